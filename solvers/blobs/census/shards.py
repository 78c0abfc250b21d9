"""A census in short pieces: the cores of one size that begin with the same rows."""

from collections.abc import Iterable
from typing import NamedTuple

from puzzlecore.compiling.bits import members
from puzzlecore.games.blobs import Picture
from puzzlecore.games.grid import Size
from puzzlecore.rng import mix
from puzzlecore.running.budget import Budget
from solvers.blobs.census import checking, fallback, listing, witnesses
from solvers.blobs.census.tally import Tally

FREE_ROWS = 3
"""The rows that a shard lists for itself. With three, even an 8x8 shard is over in a moment."""


class Shard(NamedTuple):
    size: Size
    prefix: bytes

    @property
    def name(self) -> bytes:
        return bytes(self.size) + self.prefix


def core_sizes(grid: Size) -> list[Size]:
    """Each size that fits in the grid one way or the other, taken upright: that lists faster."""
    return [
        Size(rows, cols)
        for rows in range(2, max(grid) + 1)
        for cols in range(2, min(rows, *grid) + 1)
    ]


def shards_of(grid: Size) -> list[Shard]:
    """The shards, shuffled so that the share done is a fair estimate of the share of the work.

    A checkpoint counts along this list, so any change to it needs a new checkpoint version.
    """
    shards = [
        Shard(size, prefix.tobytes())
        for size in core_sizes(grid)
        for prefix in listing.prefixes(size, max(1, size.rows - FREE_ROWS))
    ]
    return sorted(shards, key=lambda shard: mix(int.from_bytes(shard.name)))


def picture_of(lines: Iterable[int]) -> Picture:
    return frozenset((row, col) for row, line in enumerate(lines) for col in members(int(line)))


def run_shard(budget: Budget, shard: Shard, jobs: int = 1) -> Tally:
    """The shard's tally. Only the check and the rules settle a core. May raise OutOfTimeError."""
    size = shard.size
    cores = listing.cores(size, list(shard.prefix))
    verdicts = checking.accepted(cores, witnesses.find_witnesses(cores, size))
    left_over = cores[verdicts == 0].tolist()
    unresolved = [
        gameid
        for lines in left_over
        for gameid in fallback.unresolved(picture_of(lines), size, budget)
    ]
    return Tally(1, {str(size): len(cores)}, len(left_over), tuple(unresolved))
