"""The entry point. It imports little, so that Ctrl-C is handled from the first moments."""

import gc
import os
import sys
import threading

from puzzlecli.startup.signals import INTERRUPTED, KILLED, Signals


def main() -> None:
    signals = Signals()
    try:
        signals.listen()
        # Searches make many small tuples and no cycles, so frequent collections only cost time.
        gc.set_threshold(200_000)
        # A daemon may start us with a standard stream closed, which Python gives as None.
        for name, mode in (("stdin", "r"), ("stdout", "w"), ("stderr", "w")):
            if getattr(sys, name) is None:
                setattr(sys, name, open(os.devnull, mode, encoding="utf-8"))  # noqa: SIM115

        from puzzlecli.startup.clashes import LAYERS, LIBRARIES, check_names

        check_names([*LAYERS, *LIBRARIES])
        threading.excepthook = _report_thread

        from puzzlecli.cli import run
        from puzzlecore.running.budget import count_start_up

        count_start_up()
        run()
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
    except Exception as error:
        # A library that is interrupted as it loads may raise an error of its own instead.
        if signals.received:
            sys.exit(KILLED + signals.received)
        if not _report_fault(error, "error"):
            raise
        sys.exit(1)
    finally:
        # Python's last collections would spend half a second on numba's objects.
        gc.freeze()


def _report_fault(error: BaseException, label: str) -> bool:
    """Whether the installation is at fault. It prints without click, which may be the fault."""
    from puzzlecli.startup.diagnosis import diagnose

    if fault := diagnose(error):
        print(f"{label}: {fault}", file=sys.stderr)
    return fault is not None


def _report_thread(failure: threading.ExceptHookArgs) -> None:
    """The progress bar loads rich in a thread, and a run can do without the bar."""
    if not (failure.exc_value and _report_fault(failure.exc_value, "warning")):
        threading.__excepthook__(failure)
