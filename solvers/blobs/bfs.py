"""Proved Best on small grids, by breadth-first search."""

from collections.abc import Iterator

import numpy as np

from puzzlecore.compiling.kernels import Ints
from puzzlecore.games.blobs import USUAL_START, Blobs, Picture, Round, count_valid
from puzzlecore.games.grid import Size
from puzzlecore.running.budget import Budget, OutOfTimeError
from solvers.blobs import bfs_kernels as kernels
from solvers.blobs.bfs_kernels import BARRED, UNSEEN
from solvers.blobs.trail import Trail, kept_by_size, symmetries_of
from solvers.stats import count_positions

SLICE_WORK = 30_000_000
"""The work done between looks at the clock, and chances for Ctrl-C."""


class Search(Trail):
    """The pictures reached from a start, each with its depth and the picture before it."""

    def __init__(self, size: Size, start: Picture, *, symmetric: bool) -> None:
        super().__init__(size, start)
        self.symmetries = np.array(symmetries_of(size, trivial=not symmetric), np.int64)
        pictures = 1 << size.area
        self.depth = np.full(pictures, UNSEEN, np.uint8)
        self._parent = np.full(pictures, -1, np.int32)
        self._queue = np.empty(pictures, np.int64)
        lists = (np.empty(max(size) ** max(size) + 1, np.int64) for _ in range(3))
        self.scratch = kernels.Scratch(np.zeros(pictures, np.uint8), *lists)
        self._queue[0] = self._start
        self._ends = np.array([0, 1])
        self.depth[self._start] = 0

    def slices(self, budget: Budget, target: int = -1) -> Iterator[bool]:
        """Search on until nothing is left. After each slice, say whether the target was met."""
        while self._ends[0] < self._ends[1]:
            if budget.expired():
                raise OutOfTimeError
            queued = self._ends[1]
            met = kernels.expand(
                self._queue, self._ends, *self.size, self.symmetries, target,
                self.depth, self._parent, self.scratch, SLICE_WORK,
            )  # fmt: skip
            count_positions(int(self._ends[1] - queued))
            yield met

    def complete_depth(self, depth: int, budget: Budget) -> None:
        """Search on until every picture of this depth is known. Raises OutOfTimeError."""
        slices = self.slices(budget)
        while self._ends[0] < self._ends[1] and self.depth[self._queue[self._ends[0]]] < depth:
            # From the usual start only valid pictures can be reached, so those are all there are.
            usual = self._start == self.number(USUAL_START)
            if usual and np.count_nonzero(self.depth < BARRED) == count_valid(self.size):
                return
            next(slices)

    def classes_at(self, depth: int) -> Ints:
        """One picture from each symmetry class."""
        queued = self._queue[: self._ends[1]]
        return np.compress(self.depth[queued] == depth, queued)

    def bar_all_that_cannot_lead_to(self, target: int) -> None:
        """A line's blobs move as one, so each line must fit in some line of the target."""
        pictures = np.arange(len(self.depth), dtype=np.int32)
        for shifts, mask in self._axes:
            misfit = np.all([np.arange(mask + 1) & ~(target >> goal) for goal in shifts], axis=0)
            for shift in shifts:
                self.depth[misfit[(pictures >> shift) & mask]] = BARRED

    def _before(self, number: int) -> int:
        return int(self._parent[number])

    def _halves_of_round(self, before: int, after: int) -> tuple[int, int] | None:
        halves = kernels.halves_of_round(before, after, *self.size, self.scratch)
        return None if halves[0] < 0 else halves


@kept_by_size
def table_search(size: Size) -> Search:
    """The search from the usual start, as far as this thread has taken it."""
    return Search(size, USUAL_START, symmetric=True)


def table(size: Size, budget: Budget) -> Search:
    """Every picture's Best from the usual start."""
    search = table_search(size)
    search.complete_depth(BARRED, budget)
    return search


def shortest(puzzle: Blobs, budget: Budget) -> list[Round] | None:
    """A shortest solution, or None if a complete search finds none. Raises OutOfTimeError."""
    if puzzle.start == USUAL_START:
        search = table_search(puzzle.size)
        target = search.number(puzzle.target)
        slices = search.slices(budget)
        while search.depth[target] == UNSEEN:
            if next(slices, None) is None:
                return None
        return search.rounds_to(target)
    search = search_towards(puzzle)
    target = search.number(puzzle.target)
    if move := search.round_between(search.number(puzzle.start), target):
        return [move]
    return search.rounds_to(target) if any(search.slices(budget, target)) else None


def search_towards(puzzle: Blobs) -> Search:
    """A new search from any start, which passes over what cannot lead to the target."""
    search = Search(puzzle.size, puzzle.start, symmetric=False)
    search.bar_all_that_cannot_lead_to(search.number(puzzle.target))
    return search
