"""A grid of square cells, fitted to an area."""

import math
from typing import NamedTuple

from pygame import Rect

from frontends.window.shapes import Point
from puzzlecore.games.grid import Cell, Size

MAX_CELL_SHARE = 0.27
"""Of the area's shorter side, so that a tiny board is not comically large."""


class Squares(NamedTuple):
    size: Size
    side: int
    rect: Rect

    @classmethod
    def fit(cls, size: Size, area: Rect, border: float) -> "Squares":
        """`border` is the room to leave on each side, in cells."""
        side = min(area.width / (size.cols + 2 * border), area.height / (size.rows + 2 * border))
        pixels = max(2, int(min(side, max(72, MAX_CELL_SHARE * min(area.size)))))
        rect = Rect(0, 0, size.cols * pixels, size.rows * pixels).move_to(center=area.center)
        return cls(size, pixels, rect)

    def square(self, cell: Cell) -> Rect:
        corner = self.rect.left + cell[1] * self.side, self.rect.top + cell[0] * self.side
        return Rect(corner, (self.side, self.side))

    def centre(self, cell: Point) -> Point:
        left, top = self.rect.topleft
        return left + (cell[1] + 0.5) * self.side, top + (cell[0] + 0.5) * self.side

    def cell_at(self, point: Point) -> Cell | None:
        cell = (point[1] - self.rect.top) // self.side, (point[0] - self.rect.left) // self.side
        return (int(cell[0]), int(cell[1])) if self.rect.collidepoint(point) else None

    def frame(self, border: float) -> Rect:
        return self.rect.inflate((2 * max(1, round(border * self.side)),) * 2)


def natural_size(size: Size, border: float, largest_cell: int) -> tuple[int, int]:
    side = max(14, min(largest_cell, 640 // max(size)))
    return math.ceil((size.cols + 2 * border) * side), math.ceil((size.rows + 2 * border) * side)
