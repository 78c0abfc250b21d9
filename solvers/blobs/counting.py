"""Counting the shortest sequences of pictures, on the grids that `bfs` takes."""

import numpy as np
from numpy.typing import NDArray

from puzzlecore.compiling.kernels import Bytes, Ints, excusing_compilation, kernel
from puzzlecore.games.blobs import USUAL_START, Blobs
from puzzlecore.games.grid import Size
from puzzlecore.running.budget import Budget, OutOfTimeError
from solvers.blobs import bfs
from solvers.blobs.bfs_kernels import BARRED, Scratch, halves_of_round, list_halves, permuted
from solvers.blobs.trail import kept_by_size

FIXED_WORK = 4_000_000_000
"""The pairs of halves to try with no time limit. From the usual start a count always finishes."""
SLICE = 64
"""The pictures taken between looks at the clock."""


@kernel
def _pass_on(
    pictures: Ints,
    rows: int,
    cols: int,
    symmetries: Ints,
    depth: Bytes,
    ways: Ints,
    sums: Ints,
    last_source: NDArray[np.int32],
    scratch: Scratch,
) -> int:
    """Add the ways of each picture's class to each picture a round deeper. Returns the work."""
    work = 0
    for picture in pictures:
        fixed_by = 0
        for cells in symmetries:
            fixed_by += permuted(picture, cells) == picture
        weight, deeper = ways[picture] * (len(symmetries) // fixed_by), depth[picture] + 1
        verticals, horizontals = list_halves(picture, rows, cols, -1, scratch)
        for vertical in scratch.vertical[:verticals]:
            if depth[vertical] == BARRED:
                continue
            work += horizontals
            for horizontal in scratch.horizontal[:horizontals]:
                after = vertical | horizontal
                if depth[after] == deeper and last_source[after] != picture:
                    last_source[after] = picture
                    sums[after] += weight
    return work


@kernel
def _share_out(pictures: Ints, symmetries: Ints, sums: Ints, ways: Ints) -> None:
    """The pictures of a class have equal ways, which is the mean of what was passed on to them."""
    for picture in pictures:
        total = 0
        for cells in symmetries:
            total += sums[permuted(picture, cells)]
        for cells in symmetries:
            ways[permuted(picture, cells)] = total // len(symmetries)


@kernel
def _into(pictures: Ints, target: int, rows: int, cols: int, ways: Ints, scratch: Scratch) -> int:
    total = 0
    for picture in pictures:
        if halves_of_round(picture, target, rows, cols, scratch)[0] >= 0:
            total += ways[picture]
    return total


class Ways:
    """The number of shortest ways to each picture of a search, as deep as has been asked."""

    def __init__(self, search: bfs.Search, fixed_work: float) -> None:
        self._search, self._depth, self._work_left = search, 0, fixed_work
        self.counts = (search.depth == 0).astype(np.int64)

    def deepen(self, depth: int, budget: Budget) -> None:
        """Count the ways to every picture down to this depth. Raises OutOfTimeError."""
        search = self._search
        while self._depth < depth:
            sums, last_source = np.zeros_like(self.counts), np.full(len(self.counts), -1, np.int32)
            search.complete_depth(self._depth + 1, budget)
            classes = search.classes_at(self._depth)
            for at in range(0, len(classes), SLICE):
                if budget.spent(0, self._work_left):
                    raise OutOfTimeError
                self._work_left -= _pass_on(
                    classes[at : at + SLICE], *search.size, search.symmetries,
                    search.depth, self.counts, sums, last_source, search.scratch,
                )  # fmt: skip
            _share_out(search.classes_at(self._depth + 1), search.symmetries, sums, self.counts)
            self._depth += 1

    def to(self, target: int, best: int, budget: Budget) -> int:
        if self._depth >= best:
            return int(self.counts[target])
        self.deepen(best - 1, budget)
        before = np.flatnonzero(self._search.depth == best - 1)
        return _into(before, target, *self._search.size, self.counts, self._search.scratch)


@kept_by_size
def table_ways(size: Size) -> Ways:
    """The ways from the usual start, as far as this thread has counted them."""
    return Ways(bfs.table_search(size), float("inf"))


def count_solutions(puzzle: Blobs, best: int, budget: Budget) -> int:
    """How many solutions take `best` rounds. Raises OutOfTimeError."""
    budget = excusing_compilation(budget, warm_up)
    if puzzle.start == USUAL_START:
        search, ways = bfs.table_search(puzzle.size), table_ways(puzzle.size)
    else:
        ways = Ways(search := bfs.search_towards(puzzle), FIXED_WORK)
    return ways.to(search.number(puzzle.target), best, budget)


def warm_up() -> None:
    Ways(bfs.table_search(Size(2, 2)), float("inf")).to(0b1111, 2, Budget())
