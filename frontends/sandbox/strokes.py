"""The cells that a brush, a line or a rectangle covers."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from puzzlecore.dots.kinds import Rect
from puzzlecore.games.grid import Cell, Size

MAX_BRUSH = 7


class Patch(NamedTuple):
    corner: Cell
    mask: NDArray[np.bool_]

    @property
    def rect(self) -> Rect:
        return self.corner[0], self.corner[1], len(self.mask), self.mask.shape[1]

    def area_from(self, corner: Cell = (0, 0)) -> tuple[slice, slice]:
        """The patch's place in an array whose top left is at `corner`."""
        top, left = self.corner[0] - corner[0], self.corner[1] - corner[1]
        return slice(top, top + len(self.mask)), slice(left, left + self.mask.shape[1])

    def overlaid(self, other: "Patch", values: NDArray[np.bool_]) -> "Patch":
        """This patch, grown to hold the other, whose cells take `values`."""
        rects = np.array([each.rect for each in (self, other) if each.mask.size] or [self.rect])
        (top, left), end = rects[:, :2].min(axis=0), (rects[:, :2] + rects[:, 2:]).max(axis=0)
        corner, mask = (int(top), int(left)), np.zeros(end - (top, left), bool)
        if self.mask.size:
            mask[self.area_from(corner)] = self.mask
        if other.mask.size:
            np.copyto(mask[other.area_from(corner)], values, where=other.mask)
        return Patch(corner, mask)

    def within(self, size: Size) -> "Patch":
        top, left = (max(0, min(start, n)) for start, n in zip(self.corner, size, strict=True))
        mask = self.mask[max(0, -self.corner[0]) :, max(0, -self.corner[1]) :]
        return Patch((top, left), mask[: size.rows - top, : size.cols - left])


def rectangle(start: Cell, end: Cell) -> Patch:
    shape = abs(end[0] - start[0]) + 1, abs(end[1] - start[1]) + 1
    return Patch((min(start[0], end[0]), min(start[1], end[1])), np.ones(shape, bool))


def line(start: Cell, end: Cell, brush: int) -> Patch:
    """A disc of radius `brush` at every cell along the way, so that a fast stroke has no gaps."""
    (top, left), box = rectangle(start, end)
    mask = np.zeros((box.shape[0] + 2 * brush, box.shape[1] + 2 * brush), bool)
    rows, cols = np.rint(np.linspace(start, end, max(box.shape))).astype(int).T
    for down in range(-brush, brush + 1):
        for across in range(-brush, brush + 1):
            if down**2 + across**2 <= brush * (brush + 1):
                mask[rows - top + brush + down, cols - left + brush + across] = True
    return Patch((top - brush, left - brush), mask)
