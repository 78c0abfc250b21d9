"""A field's sources and drains as short lists, so that a step need not look at every cell."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from puzzlecore.dots.arrays import BLOCK_WORDS, WORDS, Arrays
from puzzlecore.dots.kinds import BLACK, BLUE, GREEN, RED, WHITE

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
    sources: Masks
    """A layer for each liquid but black, from kind 1."""
    drains: Masks
    """The layers are R, G and B."""
    black_sources: Cells
    black_drains: Cells

    @classmethod
    def of(cls, arrays: Arrays) -> "Fittings":
        blocks, sources = arrays.planes.shape[1], np.flatnonzero(arrays.sources)
        return cls(
            _masks(arrays.sources, [1 << kind for kind in range(1, WHITE + 1)], blocks),
            _masks(arrays.drains, [RED, GREEN, BLUE], blocks),
            sources[arrays.sources.flat[sources] & 1 << BLACK > 0].astype(np.int32),
            np.flatnonzero(arrays.drains).astype(np.int32),
        )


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
