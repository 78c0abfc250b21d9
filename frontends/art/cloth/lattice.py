"""Where the triangles lie on the canvas."""

import math
from typing import NamedTuple

from frontends.art.geometry import Box, Point
from puzzlecore.games.cloth.triangles import points_up
from puzzlecore.games.grid import Cell, Size

HEIGHT = math.sqrt(3) / 2
"""The height of a triangle whose side is 1."""
MAX_SIDE_SHARE = 0.3


class Lattice(NamedTuple):
    size: Size
    half: int
    """Half a side: the step from one column to the next."""
    height: int
    box: Box

    @classmethod
    def fit(cls, size: Size, area: Box) -> "Lattice":
        side = min(2 * area.width / (size.cols + 1), area.height / size.rows / HEIGHT)
        side = min(side, max(90, MAX_SIDE_SHARE * min(area.width, area.height)))
        half, height = max(2, int(side / 2)), max(3, int(side * HEIGHT))
        return cls(size, half, height, area.centred((size.cols + 1) * half, size.rows * height))

    def at_origin(self) -> "Lattice":
        """The same lattice at (0, 0), so that a layer of it is kept when the board is panned."""
        return self._replace(box=Box(0, 0, self.box.width, self.box.height))

    @property
    def tall(self) -> float:
        """A triangle's height, in sides."""
        return self.height / (2 * self.half)

    def middle(self, cell: Point) -> Point:
        """The centre of the box around a triangle."""
        left, top = self.box.left, self.box.top
        return left + (cell[1] + 1) * self.half, top + (cell[0] + 0.5) * self.height

    def centroid(self, cell: Cell) -> Point:
        x, y = self.middle(cell)
        return x, y + self.height / (6 if points_up(cell) else -6)

    def corners(self, cell: Cell) -> list[Point]:
        """The tip, and then the left and right ends of the flat side."""
        x, y = self.middle(cell)
        drop = self.height / (2 if points_up(cell) else -2)
        return [(x, y - drop), (x - self.half, y + drop), (x + self.half, y + drop)]

    def cell_at(self, point: Point) -> Cell | None:
        row, down = divmod((point[1] - self.box.top) / self.height, 1)
        col, across = divmod((point[0] - self.box.left) / self.half, 1)
        # Each half-side strip is crossed by the left edge of the triangle that starts in it.
        edge = 1 - down if points_up((int(row), int(col))) else down
        cell = int(row), int(col) - (across < edge)
        return cell if self.size.holds(cell) else None
