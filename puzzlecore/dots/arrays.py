"""How a field is laid out in memory.

Dots that share a cell have no colour bit in common, so a cell is 13 bits: R, G and B heading right;
the same heading left; three bonds, which say that two bits are one mixed dot; and the filter's R,
G, B and F. Each is a plane, 64 cells to a word, with column 0 in bit 0. A row is cut into blocks of
eight words, one vector, and a block's planes lie together.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

RIGHTWARD, LEFTWARD, BONDS, FILTERS, IS_FILTER = 0, 3, 6, 9, 12
"""The first of three planes: R, G, B, or for bonds RG, RB, GB."""
PLANES = 13
WORDS = 8
BLOCK_CELLS, BLOCK_WORDS = 64 * WORDS, PLANES * WORDS

HAS_DRAIN = 8


class Arrays(NamedTuple):
    """A field's arrays. The large ones start as zeros, which take no memory until used."""

    planes: NDArray[np.uint64]
    """The bit planes, by row, block, plane and word."""
    has_liquid: NDArray[np.bool_]
    """Whether each row's planes may hold a liquid."""
    air: NDArray[np.uint32]
    """Black dots above the floor, by slot, heading (right first) and column. They all fall one row
    a step, so a row's slot is `(row - steps) % len(air)` and nothing has to be moved."""
    has_black: NDArray[np.bool_]
    """Whether each slot may hold a black dot."""
    floor: NDArray[np.int64]
    """Black dots in the bottom row, by heading and column."""
    sources: NDArray[np.uint8]
    """Each cell's sources, with bit k for liquid k."""
    drains: NDArray[np.uint8]
    """Each cell's drain: HAS_DRAIN, and the colours drained."""

    @classmethod
    def empty(cls, rows: int, cols: int) -> "Arrays":
        blocks = -(-cols // BLOCK_CELLS)
        words = np.zeros(rows * blocks * BLOCK_WORDS + WORDS, np.uint64)
        # A vector that straddles two cache lines costs two loads.
        aligned = words[-words.ctypes.data // 8 % WORDS :][: len(words) - WORDS]
        return cls(
            aligned.reshape(rows, blocks, PLANES, WORDS),
            np.zeros(rows, bool),
            np.zeros((rows - 1, 2, cols), np.uint32),
            np.zeros(rows - 1, bool),
            np.zeros((2, cols), np.int64),
            np.zeros((rows, cols), np.uint8),
            np.zeros((rows, cols), np.uint8),
        )
