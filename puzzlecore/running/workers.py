"""An executor of local processes that can be stopped at once and survives a killed worker.

`ProcessPoolExecutor` can do neither: it cannot cancel running work, and its workers share one
result pipe, so a worker that dies in mid-write hangs the pool. Here each process has a pipe and a
thread of its own.
"""

import contextlib
import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Callable
from concurrent.futures import Future, ThreadPoolExecutor
from multiprocessing import resource_tracker
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import Any, TypeVar

from puzzlecore.errors import MachineError
from puzzlecore.running.budget import count_start_up

T = TypeVar("T")

ATTEMPTS = 3
"""Work that kills this many workers in a row is not tried again."""


class LocalWorkers(ThreadPoolExecutor):
    def __init__(self, count: int) -> None:
        if hasattr(signal, "pthread_sigmask"):
            # Starting the tracker unblocks signals, so it must be up before threads block them.
            resource_tracker.ensure_running()
        super().__init__(count, initializer=_leave_interrupts_to_the_main_thread)
        self._own = threading.local()
        self._lock = threading.Lock()
        self._processes: list[BaseProcess] = []
        self._pipes: list[Connection] = []
        self._stopped = False

    def submit(self, fn: Callable[..., T], /, *args: Any, **kwargs: Any) -> Future[T]:
        return super().submit(self._run_in_own_process, (fn, args, kwargs))

    def shutdown(self, wait: bool = True, *, cancel_futures: bool = False) -> None:
        """Kill the workers, whatever they are doing."""
        with self._lock:
            self._stopped = True
            for process in self._processes:
                process.kill()
        super().shutdown(cancel_futures=True)
        for process in self._processes:
            process.join()
        for pipe in self._pipes:
            pipe.close()

    def _run_in_own_process(self, call: tuple[Any, ...]) -> Any:
        for _ in range(ATTEMPTS):
            try:
                if getattr(self._own, "pipe", None) is None:
                    self._own.pipe = self._start_process()
                self._own.pipe.send(call)
                result, error = self._own.pipe.recv()
            except (EOFError, OSError):
                self._own.pipe = None
                continue
            if error:
                raise error
            return result
        raise MachineError("worker processes keep dying; if memory is short, try fewer --jobs")

    def _start_process(self) -> Connection:
        # `spawn` is the one method that every platform has, and it is safe beside threads.
        context = multiprocessing.get_context("spawn")
        with self._lock:
            if self._stopped:
                raise MachineError("the workers were stopped")
            try:
                ours, theirs = context.Pipe()
                self._pipes.append(ours)
                process = context.Process(target=_serve, args=(theirs,), daemon=True)
                with theirs:
                    process.start()
            except OSError as error:  # macOS allows only 256 open files, and a worker takes three.
                raise MachineError(f"cannot start a worker ({error}); try fewer --jobs") from None
            self._processes.append(process)
        return ours


def _leave_interrupts_to_the_main_thread() -> None:
    """Block Ctrl-C. A child inherits that, and so is safe even while it is starting."""
    if hasattr(signal, "pthread_sigmask"):
        signal.pthread_sigmask(signal.SIG_BLOCK, [signal.SIGINT])


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    count_start_up()
    threading.Thread(target=_exit_with_parent, daemon=True).start()
    with contextlib.suppress(EOFError, OSError):
        while True:
            function, args, kwargs = pipe.recv()
            try:
                reply: tuple[Any, Exception | None] = (function(*args, **kwargs), None)
            except Exception as error:
                error.add_note(f"In a worker:\n{traceback.format_exc()}")
                reply = (None, error)
            pipe.send(reply)


def _exit_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(1)
