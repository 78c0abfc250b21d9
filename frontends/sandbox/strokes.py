"""The cells that a brush, a line or a rectangle covers."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from puzzlecore.games.grid import Cell, Size

MAX_BRUSH = 7


class Patch(NamedTuple):
    corner: Cell
    mask: NDArray[np.bool_]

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
