"""A Get It Out puzzle as a maze for one walker.

The balls move together, so a position is one offset from the start and the set of balls still in.
Each offset is deadly to some balls and lets some out; a move looks up both.

Fewer balls are never worse, and so every move can be taken back: the way just come was safe for
all the balls that are left. There are no dead ends, and taking any exit in reach, again and
again, decides whether the puzzle can be won.
"""

from collections.abc import Iterator
from typing import NamedTuple

from puzzlecore.compiling.bits import members
from puzzlecore.games.getitout import GetItOut, Position
from puzzlecore.games.grid import STEPS, Cell


class Fates(NamedTuple):
    """What one offset does to each ball. Sets of balls are bits."""

    deadly: int
    leaving: int
    by_distance: list[tuple[int, int]]
    """(moves that a ball alone would need from here, its bit), farthest first."""


class Maze:
    def __init__(self, puzzle: GetItOut, state: Position) -> None:
        self.size = puzzle.size
        # Twice the width, so that no two offsets share a number.
        self._width = 2 * (puzzle.size.cols + 2)
        self.strides = [(key, self._number(step)) for key, step in STEPS.items()]
        self.balls = sorted(state.balls)
        self.all_balls = (1 << len(self.balls)) - 1
        self._starts = [(1 << i, self._number(ball)) for i, ball in enumerate(self.balls)]
        self._distance = self._distances_to_doors(puzzle)
        self.known_fates: dict[int, Fates] = {}
        """By offset. Filled by `fates_at` as offsets are met."""

    def _number(self, cell: Cell) -> int:
        return cell[0] * self._width + cell[1]

    def _cell(self, number: int) -> Cell:
        row, col = divmod(number + 1, self._width)
        return row, col - 1

    def distances(self) -> Iterator[tuple[Cell, int]]:
        """Each cell that has a way out, and the moves that a ball alone needs from it."""
        return ((self._cell(number), moves) for number, moves in self._distance.items())

    def _distances_to_doors(self, puzzle: GetItOut) -> dict[int, int]:
        """Zero outside each door. Cells with no way to a door are left out, like closed ones."""
        floor = {row * self._width + col for row, col in puzzle.floor}
        queue = [self._number(door.outside(puzzle.size)) for door in puzzle.doors]
        distance = dict.fromkeys(queue, 0)
        for cell in queue:
            for _, stride in self.strides:
                if cell + stride in floor and cell + stride not in distance:
                    distance[cell + stride] = distance[cell] + 1
                    queue.append(cell + stride)
        return distance

    def fates_at(self, offset: int) -> Fates:
        if known := self.known_fates.get(offset):
            return known
        deadly = leaving = 0
        by_distance = []
        for bit, start in self._starts:
            distance = self._distance.get(start + offset)
            if distance is None:
                deadly |= bit
            elif distance == 0:
                leaving |= bit
            else:
                by_distance.append((distance, bit))
        self.known_fates[offset] = Fates(deadly, leaving, sorted(by_distance, reverse=True))
        return self.known_fates[offset]

    def estimate(self, offset: int, balls: int) -> int:
        """The farthest ball's distance from a door: no win is shorter."""
        for distance, bit in self.fates_at(offset).by_distance:
            if balls & bit:
                return distance
        return 0

    def exits(self, offset: int, balls: int) -> Iterator[tuple[str, int, int]]:
        """Each way to let a ball out, nearest first: the keys, the offset and the balls left."""
        paths = {offset: ""}
        queue = [offset]
        for here in queue:
            for key, stride in self.strides:
                there = here + stride
                if there in paths:
                    continue
                deadly, leaving, _ = self.known_fates.get(there) or self.fates_at(there)
                if balls & deadly:
                    continue
                paths[there] = paths[here] + key
                if balls & leaving:
                    yield paths[there], there, balls & ~leaving
                else:
                    queue.append(there)

    def cells(self, offset: int, balls: int) -> set[Cell]:
        """Where some balls are, on the board or just off it."""
        return {self._cell(self._starts[index][1] + offset) for index in members(balls)}

    def starting_cells(self, balls: int) -> list[Cell]:
        return [self.balls[index] for index in members(balls)]
