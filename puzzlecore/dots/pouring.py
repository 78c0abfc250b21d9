"""What sources and drains do to the liquids of a row, 64 cells at a time."""

import numpy as np

from puzzlecore.compiling.kernels import Words, drawn, lean, signed, trailing_zeros
from puzzlecore.dots.arrays import BONDS, FILTERS, LEFTWARD, RIGHTWARD, WORDS, Arrays
from puzzlecore.dots.fittings import Masks
from puzzlecore.dots.kinds import HEADINGS, RED, WHITE
from puzzlecore.dots.motion import whole_dots

BONDED = ((0, 1), (0, 2), (1, 2))
"""The two colour planes of each bond."""


@lean
def heads_left(kind: int, cell: int, seed: np.uint64) -> int:
    """1 or 0, for a new dot. Two cells side by side share a coin, and head opposite ways."""
    return (1 + cell + signed(drawn(seed, HEADINGS + kind, cell >> 1) & np.uint64(1))) & 1


@lean
def _pour(words: Words, at: int, kind: int, mask: np.uint64, cell: int, seed: np.uint64) -> None:
    for colour in range(3):
        if kind & RED >> colour:
            for first in (RIGHTWARD, LEFTWARD, FILTERS):
                mask &= ~words[at + (first + colour) * WORDS]
    leftward, rest = np.uint64(0), mask
    while rest:
        place = trailing_zeros(rest)
        leftward |= np.uint64(heads_left(kind, cell + place, seed)) << np.uint64(place)
        rest &= rest - np.uint64(1)
    for plane, (one, other) in enumerate(BONDED):
        if kind & RED >> plane:
            words[at + (RIGHTWARD + plane) * WORDS] |= mask & ~leftward
            words[at + (LEFTWARD + plane) * WORDS] |= leftward
        if kind & RED >> one and kind & RED >> other:
            words[at + (BONDS + plane) * WORDS] |= mask


@lean
def run_sources(arrays: Arrays, words: Words, sources: Masks, row: int, seed: np.uint64) -> None:
    for entry in range(sources.row_starts[row], sources.row_starts[row + 1]):
        arrays.has_liquid[row] = True
        for kind in range(1, WHITE + 1):
            mask = sources.masks[entry, kind - 1]
            if mask:
                _pour(words, sources.places[entry], kind, mask, sources.first_cells[entry], seed)


@lean
def run_drains(words: Words, drains: Masks, first_row: int, end_row: int) -> None:
    for entry in range(drains.row_starts[first_row], drains.row_starts[end_row]):
        at, masks = drains.places[entry], drains.masks
        r, g, b = masks[entry, 0], masks[entry, 1], masks[entry, 2]
        bonds = at + BONDS * WORDS
        rg, rb, gb = words[bonds], words[bonds + WORDS], words[bonds + 2 * WORDS]
        taken = whole_dots((r, g, b), (rg, rb, gb))
        for plane, (one, _) in enumerate(BONDED):
            words[at + (RIGHTWARD + plane) * WORDS] &= ~taken[plane]
            words[at + (LEFTWARD + plane) * WORDS] &= ~taken[plane]
            words[bonds + plane * WORDS] &= ~taken[one]
