"""What sources and drains do, 64 cells at a time."""

import numpy as np

from puzzlecore.compiling.kernels import Words, drawn, lean, signed, trailing_zeros
from puzzlecore.dots.arrays import (
    BLACK_POWDER,
    BONDS,
    FILTERS,
    GAS,
    LEFTWARD,
    POWDER,
    RIGHTWARD,
    WORDS,
    Arrays,
)
from puzzlecore.dots.fittings import Fittings, Masks
from puzzlecore.dots.kinds import BLACK, FORMS, HEADINGS, RED, WHITE
from puzzlecore.dots.trios import place_in_forms, whole_dots

BONDED = ((0, 1), (0, 2), (1, 2))
"""The two colour planes of each bond."""
AS_POWDER, AS_GAS = FORMS.index("powder"), FORMS.index("gas")


@lean
def heads_left(kind: int, cell: int, seed: np.uint64) -> int:
    """1 or 0, for a new dot. Two cells side by side share a coin, and head opposite ways."""
    return (1 + cell + signed(drawn(seed, HEADINGS + kind, cell >> 1) & np.uint64(1))) & 1


@lean
def _pour(
    words: Words, at: int, kind: int, mask: np.uint64, cell: int, seed: np.uint64
) -> tuple[np.uint64, np.uint64]:
    """Add dots where their colours fit. Returns those cells, and the ones that head left."""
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
    return mask, leftward


@lean
def pour_forms(
    arrays: Arrays, words: Words, forms: Words, fittings: Fittings, seed: np.uint64
) -> None:
    """Run every source but those of black liquid and black gas."""
    for form in range(len(fittings.sources)):
        sources = fittings.sources[form]
        in_rows = arrays.has_gas if form == AS_GAS else arrays.has_liquid
        for entry in range(len(sources.places)):
            at, cell = sources.places[entry], sources.first_cells[entry]
            in_rows[cell // arrays.heat.shape[1]], marks = True, place_in_forms(at)
            for kind in range(BLACK if form == AS_POWDER else 1, WHITE + 1):
                mask = sources.masks[entry, kind]
                if mask and form == AS_POWDER:
                    for plane in (POWDER, POWDER + 1, POWDER + 2, BLACK_POWDER, BLACK_POWDER + 1):
                        mask &= ~forms[marks + plane * WORDS]
                if not mask:
                    continue
                placed, leftward = _pour(words, at, kind, mask, cell, seed)
                if kind == BLACK:
                    forms[marks + BLACK_POWDER * WORDS] |= placed & ~leftward
                    forms[marks + (BLACK_POWDER + 1) * WORDS] |= leftward
                for colour in range(3):
                    if form and kind & RED >> colour:
                        forms[marks + ((GAS if form == AS_GAS else POWDER) + colour) * WORDS] |= (
                            placed
                        )


@lean
def drain_forms(words: Words, forms: Words, drains: Masks) -> None:
    """Run every drain, and take away the marks of the dots that have gone."""
    run_drains(words, drains, 0, len(drains.row_starts) - 1)
    for entry in range(len(drains.places)):
        at = drains.places[entry]
        marks = place_in_forms(at)
        for colour in range(3):
            kept = (
                words[at + (RIGHTWARD + colour) * WORDS] | words[at + (LEFTWARD + colour) * WORDS]
            )
            forms[marks + (POWDER + colour) * WORDS] &= kept
            forms[marks + (GAS + colour) * WORDS] &= kept
        for side in range(2):
            forms[marks + (BLACK_POWDER + side) * WORDS] &= ~drains.masks[entry, 3]


@lean
def run_sources(arrays: Arrays, words: Words, sources: Masks, row: int, seed: np.uint64) -> None:
    """Run a row's sources of coloured liquid."""
    for entry in range(sources.row_starts[row], sources.row_starts[row + 1]):
        arrays.has_liquid[row] = True
        for kind in range(1, WHITE + 1):
            mask = sources.masks[entry, kind]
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
