"""Which part of a field is in view, and how large."""

import functools
import math

import numpy as np
from numpy.typing import NDArray

from puzzlecore.games.grid import Cell, Size

Pixel = tuple[float, float]
"""A point's x and y from the top left of the view."""

ZOOMS = (1 / 16, 1 / 12, 1 / 8, 1 / 6, 1 / 4, 1 / 3, 1 / 2, 1, 2, 3, 4, 5, 6, 8, 12, 16, 24, 32)
"""Pixels to a cell. From 1 up they are whole, so that cells are crisp."""


class Camera:
    def __init__(self, size: Size) -> None:
        self.size = size
        self.view = (1, 1)
        """The view's width and height, in pixels."""
        self._chosen_zoom: float | None = None
        self._middle = size.cols / 2, size.rows / 2

    @property
    def _fitting_zoom(self) -> float:
        zoom = min(self.view[0] / self.size.cols, self.view[1] / self.size.rows)
        return max(zoom, 1 / 60) if zoom < 1 else math.floor(zoom)

    @property
    def zoom(self) -> float:
        return max(self._chosen_zoom or 0, self._fitting_zoom)

    @property
    def zoomed_in(self) -> bool:
        return self.zoom > self._fitting_zoom

    def fit(self) -> None:
        self._chosen_zoom = None

    def _origin(self, axis: int) -> int:
        """Where the field starts. It is centred if it fits, and otherwise fills the view."""
        room, length = self.view[axis], self.size[1 - axis] * self.zoom
        if length <= room:
            return int((room - length) / 2)
        return round(min(0, max(room - length, room / 2 - self._middle[axis] * self.zoom)))

    def _point_at(self, pixel: Pixel) -> tuple[float, float]:
        return (pixel[0] - self._origin(0)) / self.zoom, (pixel[1] - self._origin(1)) / self.zoom

    def cell_at(self, pixel: Pixel) -> Cell:
        """The cell under a pixel, which may be off the field."""
        x, y = self._point_at(pixel)
        return math.floor(y), math.floor(x)

    def pixel_of(self, row: float, col: float) -> Pixel:
        return self._origin(0) + col * self.zoom, self._origin(1) + row * self.zoom

    def pan(self, right: float, down: float) -> None:
        self._middle = self._point_at((self.view[0] / 2 + right, self.view[1] / 2 + down))

    def zoom_by(self, steps: int, about: Pixel | None = None) -> None:
        """Zoom in or out, keeping the cell under `about` in its place."""
        middle = self.view[0] / 2, self.view[1] / 2
        about = about or middle
        x, y = self._point_at(about)
        if steps > 0:
            self._chosen_zoom = min((z for z in ZOOMS if z > self.zoom), default=self.zoom)
        else:
            self._chosen_zoom = max((z for z in ZOOMS if z < self.zoom), default=None)
        self._middle = (
            x + (middle[0] - about[0]) / self.zoom,
            y + (middle[1] - about[1]) / self.zoom,
        )

    def lines(self, axis: int) -> tuple[int, NDArray[np.int64]]:
        """The first pixel on the field, along x or y, and the cell shown by each from there on."""
        return _lines(self._origin(axis), self.view[axis], self.zoom, self.size[1 - axis])


@functools.lru_cache(maxsize=4)
def _lines(origin: int, pixels: int, zoom: float, length: int) -> tuple[int, NDArray[np.int64]]:
    first = max(0, origin)
    cells = ((np.arange(first, pixels) - origin) / zoom).astype(np.int64)
    return first, cells[cells < length]
