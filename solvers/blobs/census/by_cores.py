"""The census by induction over cores: run every shard, and keep count."""

import contextlib
import functools
import time
from collections.abc import Callable

from puzzlecore.games.grid import Size
from puzzlecore.running.budget import Budget, OutOfTimeError
from puzzlecore.running.parallel import Cores, ordered_map
from solvers.blobs.census.checkpoint import Checkpoint
from solvers.blobs.census.shards import run_shard, shards_of
from solvers.blobs.census.tally import NOTHING_YET, Tally

SAVE_SECONDS = 1.0


def warm_up(grid: Size) -> None:
    """Compile the grid's kernels here, so that workers find them in the cache."""
    run_shard(Budget(), shards_of(Size(2, max(2, *grid)))[0])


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
        """Go on until finished or out of time, telling `advance` how many shards are done.

        The clock is read after each shard, so repeated runs get through however short they are.
        """
        work = functools.partial(run_shard, budget)
        results = ordered_map(work, self.shards[self.tally.shards :], cores, read_ahead=False)
        next_save = time.monotonic() + SAVE_SECONDS
        try:
            with contextlib.closing(results), contextlib.suppress(OutOfTimeError):
                for result in results:
                    self.tally = self.tally.plus(result)
                    advance(self.tally.shards)
                    if budget.expired():
                        break
                    if time.monotonic() >= next_save:
                        self._save()
                        next_save = time.monotonic() + SAVE_SECONDS
        finally:
            self._save()

    def _save(self) -> None:
        if self._checkpoint and self.tally != self._saved:
            self._checkpoint.save(self.tally)
            self._saved = self.tally
