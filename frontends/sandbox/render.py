"""From a world to the look of each pixel."""

import numpy as np

from frontends.sandbox.looks import IS_DRAIN, IS_FILTER, IS_LIQUID, IS_SOURCE, ODD
from puzzlecore.compiling.kernels import Bytes, Ints, lean, lean_kernel, signed, trailing_zeros
from puzzlecore.dots import arrays as layout
from puzzlecore.dots.arrays import FILTERS, LEFTWARD, RIGHTWARD, WORDS, Arrays
from puzzlecore.dots.kinds import WHITE
from puzzlecore.dots.world import World


def render(world: World, rows: Ints, cols: Ints, reach: int = 1) -> Bytes:
    """The look of each pixel. `rows` and `cols` say which cell each line of pixels shows.

    When a pixel stands for several cells, it shows any filter within `reach` of its own, so that
    thin walls do not vanish.
    """
    looks = np.empty((len(rows), len(cols)), np.uint8)
    words = np.zeros((world.arrays.planes.shape[1] * WORDS + 1, 8), np.int64)
    _render(world.arrays, world.steps, rows, cols, reach, words, looks)
    return looks


@lean
def _read_row(arrays: Arrays, row: int, reach: int, words: Ints) -> None:
    """For each word of a row: its red, green, blue, filter and liquid cells."""
    planes = arrays.planes
    for word in range(len(words) - 2, -1, -1):
        block, at = word // WORDS, word % WORDS
        liquid = 0
        for k in range(4):
            plane, own, after = FILTERS + k, 0, 0
            for near in range(row, min(row + reach, len(planes))):
                own |= signed(planes[near, block, plane, at])
                if reach > 1 and word + 2 < len(words):
                    after |= signed(planes[near, (word + 1) // WORDS, plane, (word + 1) % WORDS])
            shown = own
            for by in range(1, reach):
                shown |= signed(np.uint64(own) >> np.uint64(by)) | (after << (64 - by))
            if plane != layout.IS_FILTER:
                here = planes[row, block]
                dots = signed(here[RIGHTWARD + k, at] | here[LEFTWARD + k, at])
                shown, liquid = shown | dots, liquid | dots
            words[word, k] = shown
        words[word, 4] = liquid


@lean_kernel
def _render(
    arrays: Arrays, steps: int, rows: Ints, cols: Ints, reach: int, words: Ints, looks: Bytes
) -> None:
    for y in range(len(rows)):
        row = rows[y]
        if y and row == rows[y - 1]:
            for x in range(len(cols)):
                looks[y, x] = looks[y - 1, x]
            continue
        _read_row(arrays, row, reach, words)
        on_floor = row == len(arrays.black.air)
        slot = 0 if on_floor else (row - steps) % len(arrays.black.air)
        has_black = not on_floor and arrays.black.in_use[slot]
        for x in range(len(cols)):
            col = cols[x]
            word, bit = words[col >> 6], col & 63
            red, green, blue = (word[0] >> bit) & 1, (word[1] >> bit) & 1, (word[2] >> bit) & 1
            look = (red << 2) | (green << 1) | blue
            look |= (((word[3] >> bit) & 1) * IS_FILTER) | (((word[4] >> bit) & 1) * IS_LIQUID)
            if has_black and (arrays.black.air[slot, 0, col] | arrays.black.air[slot, 1, col]):
                look |= IS_LIQUID
            if on_floor and (arrays.black.floor[0, col] | arrays.black.floor[1, col]):
                look |= IS_LIQUID
            if arrays.sources[row, col]:
                look = IS_SOURCE | trailing_zeros(arrays.sources[row, col])
            elif arrays.drains[row, col] and not (look & (IS_LIQUID | IS_FILTER)):
                look = IS_DRAIN | (signed(arrays.drains[row, col]) & WHITE)
            diagonal = (row + col) if reach == 1 else (x + y)
            looks[y, x] = look | ((diagonal & 1) * ODD)
