"""A field's fittings as short lists, so that a step need not look at every cell."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from puzzlecore.dots.arrays import BLOCK_WORDS, CHILLER, HEATER, WORDS, Arrays
from puzzlecore.dots.kinds import BLACK, BLUE, FORMS, GREEN, LIQUIDS, RED

ANY_BIT = 255

Cells = NDArray[np.int32]
"""Cell numbers, each row * columns + column."""


class Masks(NamedTuple):
    """The words, of 64 cells each, that hold any fitting of one sort. They are in order of row."""

    row_starts: NDArray[np.int64]
    """Row r has the entries from `row_starts[r]` up to `row_starts[r + 1]`."""
    places: NDArray[np.int64]
    """Where the word's first plane is in the field's planes."""
    first_cells: NDArray[np.int64]
    masks: NDArray[np.uint64]
    """The words' bits, by entry and layer."""


class Fittings(NamedTuple):
    sources: tuple[Masks, ...]
    """Those of each form, in the order of FORMS, with a layer for each kind."""
    drains: Masks
    """The layers are R, G, B, and any drain at all."""
    heat: Masks
    """The layers are heaters and chillers."""
    black_sources: Cells
    black_gas_sources: Cells
    black_drains: Cells

    @classmethod
    def of(cls, arrays: Arrays) -> "Fittings":
        blocks, kinds = arrays.planes.shape[1], [1 << kind for kind in LIQUIDS]
        return cls(
            tuple(_masks(arrays.sources_of(form), kinds, blocks) for form in FORMS),
            _masks(arrays.drains, [RED, GREEN, BLUE, ANY_BIT], blocks),
            _masks(arrays.heat, [HEATER, CHILLER], blocks),
            _cells(arrays.sources, 1 << BLACK),
            _cells(arrays.gas_sources, 1 << BLACK),
            _cells(arrays.drains, ANY_BIT),
        )


def _cells(field: NDArray[np.uint8], bits: int) -> Cells:
    used = np.flatnonzero(field.any(axis=1)).astype(np.int32)
    which, cols = np.nonzero(field[used] & bits)
    cells: Cells = used[which] * np.int32(field.shape[1]) + cols.astype(np.int32)
    return cells


def _masks(field: NDArray[np.uint8], bits: list[int], blocks: int) -> Masks:
    used = np.flatnonzero(field.any(axis=1))
    cells = field[used]
    packed = np.zeros((len(bits), len(used), blocks * WORDS * 8), np.uint8)
    for layer, bit in zip(packed, bits, strict=True):
        layer[:, : -(-field.shape[1] // 8)] = np.packbits(cells & bit, axis=1, bitorder="little")
    layers = packed.view("<u8")
    which, words = np.nonzero(layers.any(axis=0))
    rows = used[which]
    return Masks(
        np.searchsorted(rows, np.arange(len(field) + 1)).astype(np.int64),
        ((rows * blocks + words // WORDS) * BLOCK_WORDS + words % WORDS).astype(np.int64),
        (rows * field.shape[1] + words * 64).astype(np.int64),
        np.ascontiguousarray(layers[:, which, words].T, np.uint64),
    )
