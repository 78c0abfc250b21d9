"""Counting a Get It Out puzzle's solutions in plain Python, so that `analyze` needs no numba."""

from typing import NamedTuple

from puzzlecore.games.getitout import Door, GetItOut, door_to
from puzzlecore.games.grid import Cell
from puzzlecore.running.budget import Budget, OutOfTimeError
from solvers.getitout.maze import Maze

FIXED_WORK = 1_000_000
"""Positions, for each figure, when there is no time limit."""
MAX_BYTES = 1_000_000_000
"""For the positions that one figure holds, however long the time limit."""
BYTES_PER_POSITION = 300


class Wins(NamedTuple):
    moves: int
    solutions: int
    doors: frozenset[Door]
    """Those that any of the solutions uses."""
    first: str
    """The first solution in the order of the keys, as the compiled search also gives."""


class WinCounter:
    """Counts shortest wins. Its work adds up over all the counts."""

    def __init__(self, puzzle: GetItOut, budget: Budget) -> None:
        self._size, self._maze = puzzle.size, Maze(puzzle, puzzle.start)
        self._budget, self._work = budget, 0

    def wins(self, most: int, without: int = 0) -> Wins:
        """The wins of fewest moves, of which there must be one within `most`.

        A position is dropped if the estimate rules it out, or if its offset was reached sooner
        with only some of its balls, since no shortest win can then pass through it.
        """
        maze = self._maze
        if not (balls := maze.all_balls ^ without):
            return Wins(0, 1, frozenset(), "")
        level: dict[tuple[int, int], tuple[int, frozenset[Cell], str]]
        level = {(0, balls): (1, frozenset(), "")}
        earlier: dict[int, list[int]] = {}
        for moves in range(1, most + 1):
            for offset, balls in level:
                earlier.setdefault(offset, []).append(balls)
            before, level = level, {}
            for (offset, balls), (ways, exits, keys) in before.items():
                self._count_work(1 + len(earlier[offset]) // 16, len(level))
                for key, stride in maze.strides:
                    fates = maze.fates_at(there := offset + stride)
                    left = balls & ~fates.leaving
                    if balls & fates.deadly or moves + maze.estimate(there, left) > most:
                        continue
                    used = exits | maze.cells(there, balls ^ left) if balls != left else exits
                    if known := level.get((there, left)):
                        level[there, left] = known[0] + ways, known[1] | used, known[2]
                    elif all(sooner & ~left for sooner in earlier.get(there, ())):
                        level[there, left] = ways, used, keys + key
            if won := [found for (_, left), found in level.items() if not left]:
                doors = (door_to(cell, self._size) for _, exits, _ in won for cell in exits)
                return Wins(moves, sum(ways for ways, _, _ in won), frozenset(doors), won[0][2])
        raise AssertionError(f"there is no win within {most} moves")

    def _count_work(self, work: int, held: int) -> None:
        self._work += work
        if held > MAX_BYTES // BYTES_PER_POSITION or self._budget.spent(self._work, FIXED_WORK):
            raise OutOfTimeError
