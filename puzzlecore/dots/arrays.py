"""How a field is laid out in memory.

Dots that share a cell have no colour bit in common, so a cell is 13 bits: R, G and B heading right;
the same heading left; three bonds, which say that two bits are one mixed dot; and the filter's R,
G, B and F. Each is a plane, 64 cells to a word, with column 0 in bit 0. A row is cut into blocks of
eight words, one vector, and a block's planes lie together.

Those planes hold the dots of every form. Eight more, kept apart so that liquids alone never touch
them, mark the R, G and B that are powder, those that are gas, and black powder by its heading.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from puzzlecore.dots.kinds import FORMS, Form

RIGHTWARD, LEFTWARD, BONDS, FILTERS, IS_FILTER = 0, 3, 6, 9, 12
"""The first of three planes: R, G, B, or for bonds RG, RB, GB."""
PLANES = 13
WORDS = 8
BLOCK_CELLS, BLOCK_WORDS = 64 * WORDS, PLANES * WORDS

POWDER, GAS, BLACK_POWDER = 0, 3, 6
"""The first of the planes of forms: R, G, B, or for black powder heading right, then left."""
FORM_PLANES = 8
FORM_WORDS = FORM_PLANES * WORDS

HAS_DRAIN = 8
HEATER, CHILLER = 1, 2
MAX_BLACK_IN_AIR, MAX_BLACK_ON_FLOOR = 2**31, 2**48
"""The most black dots in one cell: at most half of what a count holds, so none can overflow."""


class BlackDots(NamedTuple):
    """Black liquid, or black gas, of which any number fit in a cell. Gas is stored upside down,
    so its depth is counted from the bottom row and its floor is the top row."""

    air: NDArray[np.uint32]
    """Those above the floor, by slot, heading (right first) and column. They all fall one row a
    step, so the slot of a depth is `(depth - steps) % len(air)` and nothing has to be moved."""
    in_use: NDArray[np.bool_]
    """Whether each slot may hold a dot."""
    floor: NDArray[np.int64]
    """Those on the floor, by heading and column."""

    @classmethod
    def empty(cls, rows: int, cols: int) -> "BlackDots":
        return cls(
            np.zeros((rows - 1, 2, cols), np.uint32),
            np.zeros(rows - 1, bool),
            np.zeros((2, cols), np.int64),
        )

    def _slot(self, row: int, steps: int, form: Form) -> int | None:
        depth = len(self.air) - row if form == "gas" else row
        return None if depth == len(self.air) else (depth - steps) % len(self.air)

    def in_row(self, row: int, steps: int, form: Form) -> NDArray[Any] | None:
        """A row's counts, by heading and column, or None if it is known to have no dots."""
        if (slot := self._slot(row, steps, form)) is None:
            return self.floor
        return self.air[slot] if self.in_use[slot] else None

    def to_fill(self, row: int, steps: int, form: Form) -> NDArray[Any]:
        """A row's counts, for adding to."""
        if (slot := self._slot(row, steps, form)) is None:
            return self.floor
        self.in_use[slot] = True
        counts: NDArray[np.uint32] = self.air[slot]
        return counts


class Arrays(NamedTuple):
    """A field's arrays. The large ones start as zeros, which take no memory until used."""

    planes: NDArray[np.uint64]
    """The bit planes, by row, block, plane and word."""
    forms: NDArray[np.uint64]
    """The planes of forms, in the same order."""
    has_liquid: NDArray[np.bool_]
    """Whether each row's planes may hold a liquid, or a powder."""
    has_gas: NDArray[np.bool_]
    black: BlackDots
    black_gas: BlackDots
    sources: NDArray[np.uint8]
    """Each cell's sources of liquid, with bit k for kind k."""
    powder_sources: NDArray[np.uint8]
    gas_sources: NDArray[np.uint8]
    drains: NDArray[np.uint8]
    """Each cell's drain: HAS_DRAIN, and the colours drained."""
    heat: NDArray[np.uint8]
    """Each cell's HEATER or CHILLER."""

    @classmethod
    def empty(cls, rows: int, cols: int) -> "Arrays":
        blocks = -(-cols // BLOCK_CELLS)
        return cls(
            aligned_words(rows, blocks, PLANES, WORDS),
            aligned_words(rows, blocks, FORM_PLANES, WORDS),
            np.zeros(rows, bool),
            np.zeros(rows, bool),
            BlackDots.empty(rows, cols),
            BlackDots.empty(rows, cols),
            *(np.zeros((rows, cols), np.uint8) for _ in range(5)),
        )

    def sources_of(self, form: Form) -> NDArray[np.uint8]:
        return (self.sources, self.powder_sources, self.gas_sources)[FORMS.index(form)]

    def black_of(self, form: Form) -> BlackDots:
        """Black liquid or gas. Black powder is one to a cell, and is in the planes of forms."""
        return self.black_gas if form == "gas" else self.black


def aligned_words(*shape: int) -> NDArray[np.uint64]:
    """Zeros that start on a cache line, since a vector that straddles two costs two loads."""
    words = np.zeros(int(np.prod(shape)) + WORDS, np.uint64)
    return words[-words.ctypes.data // 8 % WORDS :][: len(words) - WORDS].reshape(shape)
