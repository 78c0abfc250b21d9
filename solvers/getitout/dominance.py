"""Proving Best on large boards with the compiled search, in slices between looks at the clock."""

import functools
from typing import NamedTuple

import numpy as np

from puzzlecore.compiling.kernels import excusing_compilation
from puzzlecore.games.getitout import Door, GetItOut, Position
from puzzlecore.games.grid import KEYS, STEPS, Size
from puzzlecore.running.budget import Budget
from solvers.getitout import dominance_kernels as kernels
from solvers.getitout.dominance_kernels import END, FIRST, HELD, LEVEL, MOVES, START_LEVEL, WORK
from solvers.getitout.layout import DOOR, Layout
from solvers.getitout.maze import Maze
from solvers.stats import count_positions

FIXED_WORK = 500_000_000
"""For each pass when there is no time limit. A position takes about 11."""
NARROW_WIDTH = 16
MAX_BYTES = 600_000_000
"""For the positions that one search holds, however long the time limit."""
BYTES_PER_POSITION = 13
WORK_PER_CALL = 1_000_000


class Bounds(NamedTuple):
    keys: str
    """The shortest win known."""
    at_least: int
    """No win is shorter than this."""


def search(maze: Maze, keys: str, budget: Budget) -> Bounds:
    """Prove that no win is shorter than `keys`, or find the shortest.

    A narrow pass comes first. Its win lets the estimate drop more from the full pass, and is the
    answer if that has to stop.
    """
    narrow = _Search(maze, len(keys) - 1, NARROW_WIDTH)
    narrow.finishes(budget.share(0.5))
    keys = narrow.win or keys
    del narrow  # So that the two passes never hold memory at once.
    full = _Search(maze, len(keys) - 1, kernels.NO_LIMIT)
    if full.finishes(budget):
        keys = full.win or keys
        return Bounds(keys, len(keys))
    return Bounds(keys, full.at_least())


def once_compiled(budget: Budget) -> Budget:
    return excusing_compilation(budget, _warm_up)


@functools.cache
def _warm_up() -> None:
    cells = frozenset([(0, 0)])
    puzzle = GetItOut(Size(1, 1), cells, frozenset([Door("T", 0)]), Position(cells))
    _Search(Maze(puzzle, puzzle.start), 1, 1).finishes(Budget())


class _Search:
    """Looks for a win of at most `most_moves`, dropping what the estimate rules out.

    At each offset of a level, it keeps the `width` sets with the fewest balls.
    """

    def __init__(self, maze: Maze, most_moves: int, width: int) -> None:
        self.win: str | None = None
        self._most_moves, self._width = most_moves, width
        self._board, strides = _layout_of(maze)
        room = MAX_BYTES // BYTES_PER_POSITION
        self._search = kernels.new_search(len(self._board.grid), strides, room, can_count=False)
        kernels.forget_board(self._search)
        kernels.begin(self._board, self._search, np.uint64(maze.all_balls).view(np.int64).item())

    def finishes(self, budget: Budget) -> bool:
        """Whether the search finds a win or runs out of positions before it has to stop."""
        counters, outcome = self._search.counters, kernels.GOING
        while outcome == kernels.GOING and not budget.spent(int(counters[WORK]), FIXED_WORK):
            until = counters[WORK] + WORK_PER_CALL
            outcome = kernels.advance(
                self._board, self._search, self._most_moves, self._width, False, until
            )
        count_positions(int(counters[HELD]) - 1)
        if outcome == kernels.WON:
            keys = np.empty(counters[MOVES], np.int64)
            kernels.trace(self._search, keys)
            self.win = "".join(KEYS[key] for key in keys)
        return outcome in (kernels.WON, kernels.NO_WIN)

    def at_least(self) -> int:
        """The moves to the last complete level, plus the least estimate on it."""
        grid, balls = np.asarray(self._board.grid), np.asarray(self._board.balls)
        moves = max(0, int(self._search.counters[MOVES]) - 1)
        level, least = self._search.counters[START_LEVEL] + moves, self._most_moves + 1 - moves
        slices, bits = self._search.slices[level & 3], 1 << np.arange(len(balls), dtype=np.int64)
        for offset in np.flatnonzero(slices[:, LEVEL] == level).tolist():
            sets = self._search.positions.balls[slices[offset, FIRST] : slices[offset, END]]
            distances = grid.take(balls + offset - len(grid), mode="clip") - DOOR
            while least > 1 and not (sets & bits[distances >= least].sum()).all():
                least -= 1
        return moves + least


def _layout_of(maze: Maze) -> tuple[Layout, list[int]]:
    """The board with each cell's true distance from a door, and the strides of the keys."""
    width = 2 * (maze.size.cols + 2)  # So that no two offsets share a number.
    grid = np.zeros((maze.size.rows + 2, width), np.int16)
    for (row, col), moves in maze.distances():
        grid[row + 1, col + 1] = DOOR + moves
    balls = np.array([(row + 1) * width + col + 1 for row, col in maze.balls], np.int64)
    strides = [down * width + right for down, right in STEPS.values()]
    return Layout._make((grid.ravel(), balls, np.empty(0, np.int64))), strides
