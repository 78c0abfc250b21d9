"""What heaters and chillers do, 64 cells at a time."""

import numpy as np

from puzzlecore.compiling.kernels import Words, lean, trailing_zeros
from puzzlecore.dots.arrays import (
    BLACK_POWDER,
    BONDS,
    GAS,
    LEFTWARD,
    MAX_BLACK_IN_AIR,
    POWDER,
    RIGHTWARD,
    WORDS,
    Arrays,
)
from puzzlecore.dots.black import add_black, black_at, may_have_black
from puzzlecore.dots.fittings import Masks
from puzzlecore.dots.motion import right_goes_first
from puzzlecore.dots.trios import (
    either,
    place_in_forms,
    whole_dots,
    without,
)

Colours = tuple[np.uint64, np.uint64, np.uint64]


@lean
def _colours(words: Words, at: int, plane: int) -> Colours:
    at += plane * WORDS
    return words[at], words[at + WORDS], words[at + 2 * WORDS]


@lean
def _change_colours(
    words: Words, forms: Words, at: int, heated: np.uint64, chilled: np.uint64
) -> np.uint64:
    """Change all but black. Returns the chilled cells that still have no powder."""
    marks = place_in_forms(at)
    powder, gas = _colours(forms, marks, POWDER), _colours(forms, marks, GAS)
    right, left = _colours(words, at, RIGHTWARD), _colours(words, at, LEFTWARD)
    r, g, b = liquid = without(either(right, left), either(powder, gas))
    black = forms[marks + BLACK_POWDER * WORDS] | forms[marks + (BLACK_POWDER + 1) * WORDS]
    room = chilled & ~(powder[0] | powder[1] | powder[2] | black)
    frozen = whole_dots((room & r, room & g & ~r, room & b & ~(r | g)), _colours(words, at, BONDS))
    for k in range(3):
        forms[marks + (POWDER + k) * WORDS] = powder[k] & ~heated | frozen[k]
        forms[marks + (GAS + k) * WORDS] = gas[k] & ~chilled | liquid[k] & heated
    return np.uint64(room & ~(r | g | b))


@lean
def _change_black(arrays: Arrays, row: int, col: int, steps: int, to_gas: bool) -> None:
    """Turn a cell's black liquid to gas, or its gas to liquid, so far as a count can hold them."""
    height = len(arrays.has_gas) - 1 - row
    for side in range(2):
        liquid = black_at(arrays.black, row, side, col, steps)
        gas = black_at(arrays.black_gas, height, side, col, steps)
        changing, there = (liquid, gas) if to_gas else (gas, liquid)
        changing = min(changing, MAX_BLACK_IN_AIR - there)
        if changing > 0:
            boiled = changing if to_gas else -changing
            add_black(arrays.black, row, side, col, steps, -boiled)
            add_black(arrays.black_gas, height, side, col, steps, boiled)


@lean
def run_heat(
    arrays: Arrays, words: Words, forms: Words, heat: Masks, steps: int, seed: np.uint64
) -> None:
    rows, cols = arrays.heat.shape
    for row in range(rows):
        for entry in range(heat.row_starts[row], heat.row_starts[row + 1]):
            arrays.has_liquid[row] = arrays.has_gas[row] = True
            heated, chilled = heat.masks[entry, 0], heat.masks[entry, 1]
            room = _change_colours(words, forms, heat.places[entry], heated, chilled)
            black = place_in_forms(heat.places[entry]) + BLACK_POWDER * WORDS
            cells = heated & (forms[black] | forms[black + WORDS])
            if may_have_black(arrays.black, row, steps):
                cells |= heated | room
            if may_have_black(arrays.black_gas, rows - 1 - row, steps):
                cells |= chilled
            first = 1 - right_goes_first(seed, row)
            while cells:
                place = trailing_zeros(cells)
                bit, col = (
                    np.uint64(1) << np.uint64(place),
                    heat.first_cells[entry] - row * cols + place,
                )
                cells ^= bit
                # Freezing comes first and melting last, so that no dot goes two stages.
                for side in (first, 1 - first):
                    if room & bit and black_at(arrays.black, row, side, col, steps):
                        add_black(arrays.black, row, side, col, steps, -1)
                        forms[black + side * WORDS] |= bit
                        break
                _change_black(arrays, row, col, steps, bool(heated & bit))
                for side in range(2):
                    if forms[black + side * WORDS] & heated & bit:
                        forms[black + side * WORDS] ^= bit
                        add_black(arrays.black, row, side, col, steps, 1)
