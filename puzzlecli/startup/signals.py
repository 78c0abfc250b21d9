"""Stopping on a signal by unwinding, so that workers stop and output is left whole."""

import signal
import sys
import threading
import time

# As a shell reports a program that the signal killed.
KILLED = 128
INTERRUPTED, CLOSED_PIPE = 130, 141

ECHO_SECONDS = 1.0
"""Wrappers such as `timeout` pass on a signal that has already come from the terminal."""
RESEND_SECONDS = 0.01


class Signals:
    def __init__(self) -> None:
        self.received = 0
        """The last signal's number."""
        self._deaf_until = float("-inf")

    def listen(self) -> None:
        for name in ("SIGINT", "SIGTERM", "SIGHUP"):
            number = getattr(signal, name, None)  # Windows has no SIGHUP.
            if number and signal.getsignal(number) != signal.SIG_IGN:  # As under `nohup`.
                signal.signal(number, self._stop)
        sys.unraisablehook = self._resend

    def _stop(self, number: int, frame: object) -> None:
        # An echo would cut the tidying short. A later one still gets through, in case that hangs.
        if time.monotonic() < self._deaf_until:
            return
        self.received, self._deaf_until = number, time.monotonic() + ECHO_SECONDS
        if number == signal.SIGINT:
            raise KeyboardInterrupt
        sys.exit(KILLED + number)

    def _resend(self, lost: "sys.UnraisableHookArgs") -> None:
        """Python drops what is raised in a finalizer or a C callback, as while numba compiles."""
        if not self.received:
            sys.__unraisablehook__(lost)
        elif issubclass(lost.exc_type, KeyboardInterrupt | SystemExit):
            self._deaf_until = float("-inf")
            threading.Timer(RESEND_SECONDS, _signal_main_thread, [self.received]).start()


def _signal_main_thread(number: int) -> None:
    if hasattr(signal, "pthread_kill"):  # Only this wakes it from a wait.
        signal.pthread_kill(threading.main_thread().ident or 0, number)
    else:
        signal.raise_signal(number)
