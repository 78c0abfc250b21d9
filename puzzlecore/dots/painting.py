"""Painting on the bit planes with numpy alone, so that a scene needs nothing compiled."""

import numpy as np
from numpy.typing import NDArray

from puzzlecore.dots.arrays import (
    BLACK_POWDER,
    BLOCK_CELLS,
    BONDS,
    FILTERS,
    GAS,
    IS_FILTER,
    LEFTWARD,
    POWDER,
    RIGHTWARD,
    WORDS,
    Arrays,
)
from puzzlecore.dots.kinds import BLACK, BLUE, FILTER, GREEN, HEADINGS, RED, Form, Material
from puzzlecore.games.grid import Cell
from puzzlecore.rng import GOLDEN_GAMMA, mix

Mask = NDArray[np.bool_]
Words = NDArray[np.uint64]

BAND_CELLS = 1 << 16
"""A large mask is worked through in bands of about this size, to bound the memory."""


def paint(
    arrays: Arrays, material: Material, corner: Cell, mask: Mask, steps: int, seed: int
) -> None:
    """Put a dot in each cell of the mask that has room, or with the eraser take their dots."""
    for band in _bands(mask):
        patch = _Patch(arrays, (corner[0] + band.start, corner[1]), mask[band], steps)
        if material.role == "eraser":
            patch.erase()
        else:
            patch.place(material.kind, material.form, seed)


def scatter(mask: Mask, seed: int, density: float) -> None:
    """Set each cell of the mask with a chance of `density`."""
    for band in _bands(mask):
        downs, acrosses = (np.arange(n, dtype=np.uint64) for n in mask[band].shape)
        drawn = _draws(seed, ((downs[:, None] + np.uint64(band.start)) << np.uint64(32)) + acrosses)
        mask[band] = drawn >> np.uint64(11) < density * 2**53


def _bands(mask: Mask) -> list[slice]:
    height = max(1, BAND_CELLS // max(BLOCK_CELLS, mask.shape[1]))
    return [slice(top, top + height) for top in range(0, len(mask) if mask.size else 0, height)]


def _draws(seed: int, places: Words) -> Words:
    """`puzzlecore.rng.draw` for many places, each `(stream << 32) + index`."""
    z = np.uint64(mix(seed)) + np.uint64(GOLDEN_GAMMA) * (places + np.uint64(1))
    z = (z ^ (z >> np.uint64(30))) * np.uint64(0xBF58476D1CE4E5B9)
    z = (z ^ (z >> np.uint64(27))) * np.uint64(0x94D049BB133111EB)
    return z ^ (z >> np.uint64(31))


class _Patch:
    """A mask, and the blocks of the planes that lie under it."""

    def __init__(self, arrays: Arrays, corner: Cell, mask: Mask, steps: int) -> None:
        self._arrays, self._mask, self._steps = arrays, mask, steps
        (top, left), (height, width) = corner, mask.shape
        self._rows, self._cols = range(top, top + height), slice(left, left + width)
        blocks = slice(left // BLOCK_CELLS, -(-(left + width) // BLOCK_CELLS))
        self._planes = np.moveaxis(arrays.planes[top : top + height, blocks], 2, 0)
        self._forms = np.moveaxis(arrays.forms[top : top + height, blocks], 2, 0)

    def _packed(self, mask: Mask) -> Words:
        _, height, blocks, _ = self._planes.shape
        padded, start = np.zeros((height, blocks * BLOCK_CELLS), bool), self._cols.start
        padded[:, start % BLOCK_CELLS :][:, : mask.shape[1]] = mask
        words = np.packbits(padded, bitorder="little").view("<u8")
        return words.astype(np.uint64).reshape(height, blocks, WORDS)

    def erase(self) -> None:
        kept = ~self._packed(self._mask)
        self._planes &= kept
        self._forms &= kept
        for row, cells in zip(self._rows, self._mask, strict=True):
            for form in ("liquid", "gas"):
                if (dots := self._arrays.black_of(form).in_row(row, self._steps, form)) is not None:
                    dots[:, self._cols][:, cells] = 0

    def place(self, kind: int, form: Form, seed: int) -> None:
        if kind == BLACK and form != "powder":
            self._place_black(form, self._heads_left(kind, seed))
            return
        planes, forms, room = self._planes, self._forms, self._packed(self._mask)
        colours = [k for k, colour in enumerate((RED, GREEN, BLUE)) if kind & colour]
        for k in colours:
            room &= ~(planes[RIGHTWARD + k] | planes[LEFTWARD + k] | planes[FILTERS + k])
        if kind & FILTER:
            room &= ~planes[IS_FILTER]
            for plane in (IS_FILTER, *(FILTERS + k for k in colours)):
                planes[plane] |= room
            return
        if form == "powder":
            for plane in (POWDER, POWDER + 1, POWDER + 2, BLACK_POWDER, BLACK_POWDER + 1):
                room &= ~forms[plane]
        leftward = self._packed(self._heads_left(kind, seed))
        if kind == BLACK:
            forms[BLACK_POWDER] |= room & ~leftward
            forms[BLACK_POWDER + 1] |= room & leftward
        for k in colours:
            planes[LEFTWARD + k] |= room & leftward
            planes[RIGHTWARD + k] |= room & ~leftward
            if form != "liquid":
                forms[(GAS if form == "gas" else POWDER) + k] |= room
        for k, pair in enumerate((RED | GREEN, RED | BLUE, GREEN | BLUE)):
            if kind & pair == pair:
                planes[BONDS + k] |= room
        in_rows = self._arrays.has_gas if form == "gas" else self._arrays.has_liquid
        in_rows[self._rows.start : self._rows.stop] |= room.any(axis=(1, 2))

    def _heads_left(self, kind: int, seed: int) -> Mask:
        one, width = np.uint64(1), np.uint64(self._arrays.drains.shape[1])
        cols = np.arange(self._cols.start, self._cols.stop, dtype=np.uint64)
        cells = np.array(self._rows, np.uint64)[:, None] * width + cols
        coins = _draws(seed, np.uint64((HEADINGS + kind) << 32) + (cells >> one))
        leftward: Mask = (cells ^ coins) & one == 0
        return leftward

    def _place_black(self, form: Form, leftward: Mask) -> None:
        black = self._arrays.black_of(form)
        by_heading = np.stack([self._mask & ~leftward, self._mask & leftward], axis=1)
        for row, dots in zip(self._rows, by_heading, strict=True):
            if dots.any():
                black.to_fill(row, self._steps, form)[:, self._cols] += dots
