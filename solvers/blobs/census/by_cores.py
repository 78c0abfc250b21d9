"""The census by induction over cores: run every shard, and keep count."""

import contextlib
import functools
import time
from collections.abc import Callable, Generator

from puzzlecore.games.grid import Size
from puzzlecore.running.budget import Budget, OutOfTimeError
from puzzlecore.running.parallel import Cores, ordered_map
from solvers.blobs.census.checkpoint import Checkpoint
from solvers.blobs.census.shards import Shard, run_shard, shards_of
from solvers.blobs.census.tally import NOTHING_YET, Tally

SAVE_SECONDS = 1.0
FIRST_SHARD_SECONDS = 0.3
"""The least time that a run's first shard gets, so that even very short runs make progress."""


def warm_up(grid: Size) -> None:
    """Compile the grid's kernels here, so that workers find them in the cache."""
    run_shard(Budget(), shards_of(Size(2, max(2, *grid)))[0])


def _tallies(shards: list[Shard], budget: Budget, cores: Cores) -> Generator[Tally, None, None]:
    """Each shard's tally, in order. Raises OutOfTimeError."""

    def check_clock() -> None:
        if budget.expired():
            raise OutOfTimeError

    if shards and budget.deadline is not None:
        # The first runs here, since a short limit may end before any worker has loaded.
        yield run_shard(Budget(max(budget.deadline, time.time() + FIRST_SHARD_SECONDS)), shards[0])
        shards = shards[1:]
        check_clock()
    work = functools.partial(run_shard, budget)
    yield from ordered_map(work, shards, cores, read_ahead=False, while_waiting=check_clock)


class CoreCensus:
    def __init__(self, grid: Size, checkpoint_path: str | None = None) -> None:
        self.shards = shards_of(grid)
        self.tally = NOTHING_YET
        """The tally of the shards done, replaced whole so that it is never half updated."""
        self._checkpoint = None
        self._saved: Tally | None = None
        if checkpoint_path is not None:
            self._checkpoint = Checkpoint(checkpoint_path, grid, self.shards)
            self.tally = self._checkpoint.load()
            if self.finished and self.tally.shards:
                self._saved = self.tally  # A finished checkpoint may be read-only.
            self._save()  # A file that cannot be written is better found before the work.

    @property
    def finished(self) -> bool:
        return self.tally.shards == len(self.shards)

    def run(self, budget: Budget, cores: Cores, advance: Callable[[int], None]) -> None:
        """Go on until finished or out of time, telling `advance` how many shards are done."""
        results = _tallies(self.shards[self.tally.shards :], budget, cores)
        next_save = time.monotonic() + SAVE_SECONDS
        try:
            with contextlib.closing(results), contextlib.suppress(OutOfTimeError):
                for result in results:
                    self.tally = self.tally.plus(result)
                    advance(self.tally.shards)
                    if time.monotonic() >= next_save:
                        self._save()
                        next_save = time.monotonic() + SAVE_SECONDS
        finally:
            self._save()

    def _save(self) -> None:
        if self._checkpoint and self.tally != self._saved:
            self._checkpoint.save(self.tally)
            self._saved = self.tally
