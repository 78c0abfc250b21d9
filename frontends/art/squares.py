"""A grid of square cells, fitted to an area."""

import math
from typing import NamedTuple

from frontends.art import Grid
from frontends.art.colours import Role
from frontends.art.geometry import Box, Point
from puzzlecore.games.grid import Cell, Size

MAX_CELL_SHARE = 0.27
"""The largest cell, as a share of the area's shorter side. It keeps a tiny board small."""


class Squares(NamedTuple):
    size: Size
    side: int
    box: Box

    @classmethod
    def fit(cls, size: Size, area: Box, border: float) -> "Squares":
        """`border` is the room to leave on each side, in cells."""
        side = min(area.width / (size.cols + 2 * border), area.height / (size.rows + 2 * border))
        pixels = max(2, int(min(side, max(72, MAX_CELL_SHARE * min(area.width, area.height)))))
        return cls(size, pixels, area.centred(size.cols * pixels, size.rows * pixels))

    def moved_to(self, left: float, top: float) -> "Squares":
        return self._replace(box=Box.at(left, top, self.box.width, self.box.height))

    def square(self, cell: Cell) -> Box:
        corner = self.box.left + cell[1] * self.side, self.box.top + cell[0] * self.side
        return Box.at(*corner, self.side, self.side)

    def centre(self, cell: Point) -> Point:
        left, top = self.box.left, self.box.top
        return left + (cell[1] + 0.5) * self.side, top + (cell[0] + 0.5) * self.side

    def cell_under(self, point: Point) -> Cell:
        """The cell at a point, which may be off the board."""
        row, col = (point[1] - self.box.top) // self.side, (point[0] - self.box.left) // self.side
        return int(row), int(col)

    def cell_at(self, point: Point) -> Cell | None:
        return cell if self.size.holds(cell := self.cell_under(point)) else None

    def frame(self, border: float) -> Box:
        return self.box.grown(max(1, round(border * self.side)))

    def grid(self, border: float) -> Grid:
        return Grid(self.size, self.centre((0, 0)), (self.side, self.side), self.frame(border))


def floor_colour(cell: Cell) -> Role:
    return Role.ALTERNATE_FLOOR if sum(cell) % 2 else Role.FLOOR


def natural_size(size: Size, border: float, largest_cell: int) -> tuple[int, int]:
    side = max(14, min(largest_cell, 640 // max(size)))
    return math.ceil((size.cols + 2 * border) * side), math.ceil((size.rows + 2 * border) * side)
