"""Breadth-first search for large Get It Out boards, which skips dominated positions.

Balls never touch each other, so keys that win with some balls win with any subset of them. A
position is dominated if its offset was reached no later with a subset of its balls.

Only positions of one level need comparing. Suppose that a move arrives where a subset of its
balls stood on an earlier level. That subset could safely have made the opposite move, and would
have dominated the position that the move came from, unless it is that position's own set. So
earlier levels rule out nothing but steps straight back, and each position notes those.
"""

import functools
from typing import NamedTuple

import numpy as np

from puzzlecore.compiling.kernels import excusing_compilation
from puzzlecore.games.getitout import Door, GetItOut, Position
from puzzlecore.games.grid import STEPS, Size
from puzzlecore.running.budget import Budget
from solvers.getitout import dominance_kernels as kernels
from solvers.getitout.dominance_kernels import DEADLY, Offsets, Positions, Scratch
from solvers.getitout.maze import Maze
from solvers.stats import count_positions

FIXED_WORK = 500_000_000
"""For each pass when there is no time limit. A position takes about 11."""
NARROW_WIDTH = 16
MAX_BYTES = 600_000_000
"""For the positions that one search holds, however long the time limit."""
BYTES_PER_POSITION = 13
MAX_ARRIVALS = 1 << 16
"""At one offset on one level. Comparing more would take too long between looks at the clock."""
WORK_PER_CALL = 1_000_000
KEYS = "UDLR"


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
    full = _Search(maze, len(keys) - 1, MAX_ARRIVALS)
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
    _Search(Maze(puzzle, puzzle.start), 1, 1).advance(0, most_work=0)


class _Search:
    """Looks for a win of at most `most_moves`, dropping what the estimate rules out.

    At each offset of a level, it keeps the `width` sets with the fewest balls.
    """

    def __init__(self, maze: Maze, most_moves: int, width: int) -> None:
        self.win: str | None = None
        self._most_moves, self._width = most_moves, width
        self._offsets = _offsets_of(maze)
        self._positions = _room_for(MAX_BYTES // BYTES_PER_POSITION)
        order, starts = np.empty(MAX_ARRIVALS, np.int64), np.empty(kernels.MAX_BALLS + 2, np.int64)
        self._scratch = Scratch(_room_for(MAX_ARRIVALS), order, starts)
        self._start = len(self._offsets.first) // 2
        self._offsets.end[self._start] = 1
        self._positions.balls[0] = np.uint64(maze.all_balls).view(np.int64)
        self._positions.ways_back[0] = 0
        self._held, self._work = 1, 0
        self._moves = 0
        """Of the last level that is complete."""

    def finishes(self, budget: Budget) -> bool:
        """Whether the search finds a win or runs out of positions before it has to stop."""
        margin = int(self._offsets.strides.max())
        last = len(self._offsets.first) - margin
        while self._moves < self._most_moves:
            held, offset = self._held, margin + (margin + self._start + self._moves + 1) % 2
            while offset < last:
                if budget.spent(self._work, FIXED_WORK):
                    return False
                outcome, offset = self.advance(offset, WORK_PER_CALL)
                if outcome == kernels.FULL:
                    return False
                if outcome == kernels.WON:
                    self.win = self._keys_to(self._held - 1)
                    return True
            if self._held == held:
                break
            self._moves += 1
        return True

    def advance(self, offset: int, most_work: int) -> tuple[int, int]:
        moves_left = min(self._most_moves - self._moves - 1, DEADLY - 1)
        outcome, offset, held, work = kernels.advance(
            self._offsets,
            self._positions,
            self._scratch,
            offset,
            self._held,
            moves_left,
            self._width,
            most_work,
        )
        count_positions(held - self._held)
        self._held, self._work = held, self._work + work
        return outcome, offset

    def at_least(self) -> int:
        """The moves to the last complete level, plus the least estimate on it."""
        distance, _, first, end = self._offsets
        least = self._most_moves + 1 - self._moves
        on_level = np.flatnonzero(end > first)
        on_level = on_level[(on_level + self._start + self._moves) % 2 == 0]
        bits = np.int64(1) << np.arange(distance.shape[1], dtype=np.int64)
        for offset in on_level.tolist():
            sets = self._positions.balls[first[offset] : end[offset]]
            while least > 1 and not (sets & bits[distance[offset] >= least].sum()).all():
                least -= 1
        return self._moves + least

    def _keys_to(self, index: int) -> str:
        keys = []
        while index:
            index, key = divmod(int(self._positions.origin[index]), 4)
            keys.append(KEYS[key])
        return "".join(reversed(keys))


def _room_for(count: int) -> Positions:
    """The system supplies the memory only as it is written to."""
    return Positions(
        np.empty(count, np.int64), np.empty(count, np.int32), np.empty(count, np.uint8)
    )


def _offsets_of(maze: Maze) -> Offsets:
    """Every offset that leaves a ball on the board or at a door, within a deadly border."""
    rows, cols = maze.size
    height, width = 2 * rows + 3, 2 * cols + 3
    by_cell = np.full((rows + height, cols + width), DEADLY, np.int16)
    for (row, col), moves in maze.distances():
        by_cell[row + rows + 1, col + cols + 1] = moves
    views = [by_cell[row : row + height, col : col + width].ravel() for row, col in maze.balls]
    strides = [STEPS[key][0] * width + STEPS[key][1] for key in KEYS]
    first = np.zeros(height * width, np.int64)
    return Offsets(np.stack(views, axis=1), np.array(strides, np.int64), first, first.copy())
