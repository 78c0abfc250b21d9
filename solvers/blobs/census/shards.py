"""A census in short pieces, each of them the cores that begin with the same rows."""

from collections.abc import Iterable
from typing import NamedTuple

import numpy as np

from puzzlecore.compiling.bits import members
from puzzlecore.compiling.kernels import Bytes
from puzzlecore.games.blobs import Picture
from puzzlecore.games.grid import Size
from puzzlecore.rng import mix
from puzzlecore.running.budget import Budget, OutOfTimeError
from solvers.blobs.census import antichains, checking, fallback, listing, witnesses
from solvers.blobs.census.sizes import core_sizes, is_long, longest_core
from solvers.blobs.census.tally import Tally

FREE_ROWS = 3
"""The rows that a shard lists for itself. With three, even an 8x8 shard is over in a moment."""
BATCH_CORES = 4000
"""How many cores are settled between looks at the clock."""


class Shard(NamedTuple):
    size: Size
    prefix: bytes
    any_height: bool = False
    """Whether it lists the antichains of up to `size.rows` rows, or the cores of just that many."""

    @property
    def name(self) -> bytes:
        return bytes(self.size) + self.prefix


def shards_of(grid: Size) -> list[Shard]:
    """The shards, shuffled so that the share done is a fair estimate of the share of the work.

    A checkpoint counts along this list, so any change to it needs a new checkpoint version.
    """
    if is_long(grid):
        limits = [
            Size(min(max(grid), longest_core(cols)), cols) for cols in range(2, min(grid) + 1)
        ]
        shards = [
            Shard(limit, prefix, any_height=True)
            for limit in limits
            for prefix in antichains.prefixes(limit)
        ]
    else:
        shards = [
            Shard(size, prefix.tobytes())
            for size in core_sizes(grid)
            for prefix in listing.prefixes(size, max(1, size.rows - FREE_ROWS))
        ]
    return sorted(shards, key=lambda shard: mix(int.from_bytes(shard.name)))


def picture_of(lines: Iterable[int]) -> Picture:
    return frozenset((row, col) for row, line in enumerate(lines) for col in members(int(line)))


def run_shard(budget: Budget, shard: Shard, jobs: int = 1) -> Tally:
    """The shard's tally. Raises OutOfTimeError, and then none of it counts."""
    if budget.expired():
        raise OutOfTimeError
    prefix, width = list(shard.prefix), shard.size.cols
    if not shard.any_height:
        return _settle(listing.cores(shard.size, prefix), width, budget)._replace(shards=1)
    rows, heights = antichains.owned_by(shard.size, prefix)
    tally = Tally(1, {}, 0, (), {str(width): len(heights)})
    # A core with fewer rows than columns is the transpose of one in a narrower shard.
    for height in np.unique(heights[heights >= width]).tolist():
        cores = listing.cores_among(rows[heights == height, :height], width)
        tally = tally.plus(_settle(cores, width, budget))
    return tally


def _settle(cores: Bytes, width: int, budget: Budget) -> Tally:
    """The tally of some cores. Only the check and the rules settle one."""
    size = Size(cores.shape[1], width)
    left_over: list[list[int]] = []
    for batch in np.split(cores, range(BATCH_CORES, len(cores), BATCH_CORES)):
        if budget.expired():
            raise OutOfTimeError
        verdicts = checking.accepted(batch, witnesses.find_witnesses(batch, size))
        left_over += batch[verdicts == 0].tolist()
    unresolved = [
        gameid
        for lines in left_over
        for gameid in fallback.unresolved(picture_of(lines), size, budget)
    ]
    return Tally(0, {str(size): len(cores)}, len(left_over), tuple(unresolved), {})
