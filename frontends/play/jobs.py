"""Work in another process, so that neither solving nor generating can hold up a frame."""

from collections.abc import Callable
from typing import NamedTuple, TypeVar

from puzzlecore.errors import InputError, MachineError, ShortfallError
from puzzlecore.running.workers import LocalWorkers

T = TypeVar("T")


class _Job(NamedTuple):
    is_done: Callable[[], bool]
    deliver: Callable[[], None]


class BackgroundJobs:
    """A worker that does one job at a time. A new job replaces any that is not finished."""

    def __init__(self, on_failure: Callable[[str], None]) -> None:
        self._on_failure = on_failure
        self._workers: LocalWorkers | None = None
        self._job: _Job | None = None

    @property
    def busy(self) -> bool:
        return self._job is not None

    def start(self, work: Callable[[], T], then: Callable[[T], None]) -> None:
        """Begin `work`, which must be picklable. `poll` passes its result to `then`."""
        self.cancel()
        self._workers = self._workers or LocalWorkers(1)
        future = self._workers.submit(work)
        self._job = _Job(future.done, lambda: then(future.result()))

    def poll(self) -> bool:
        """Deliver the job's result if it is ready, and say whether it was."""
        if self._job is None or not self._job.is_done():
            return False
        job, self._job = self._job, None
        try:
            job.deliver()
        except (InputError, MachineError, ShortfallError) as error:
            self._on_failure(str(error))
        return True

    def cancel(self) -> None:
        if self._job and not self._job.is_done():
            self.close()
        self._job = None

    def close(self) -> None:
        if self._workers:
            self._workers.shutdown()
        self._workers = self._job = None
