"""From a world to the look of each pixel."""

import numpy as np
from numpy.typing import NDArray

from frontends.sandbox.looks import (
    HAS_FILTER,
    HAS_GAS,
    HAS_LIQUID,
    HAS_POWDER,
    IS_CHILLER,
    IS_DRAIN,
    IS_FULL_CHILLER,
    IS_FULL_HEATER,
    IS_GAS_SOURCE,
    IS_HEATER,
    IS_POWDER_SOURCE,
    IS_SOURCE,
    LOOKS,
    ODD,
)
from frontends.sandbox.patterns import SHADES, phases
from puzzlecore.compiling.kernels import (
    Bytes,
    Ints,
    Words,
    lean,
    lean_kernel,
    signed,
    trailing_zeros,
)
from puzzlecore.dots.arrays import (
    BLACK_POWDER,
    BLOCK_CELLS,
    FILTERS,
    GAS,
    HEATER,
    IS_FILTER,
    LEFTWARD,
    POWDER,
    RIGHTWARD,
    WORDS,
    Arrays,
    BlackDots,
)
from puzzlecore.dots.kinds import RED, WHITE
from puzzlecore.dots.world import World

SPREAD = np.unpackbits(np.arange(256, dtype=np.uint8), bitorder="little").view(np.int64)
"""For each byte, eight bytes that each hold one of its bits."""


def render(world: World, rows: Ints, cols: Ints, reach: int = 1) -> Bytes:
    """The look of each pixel. `rows` and `cols` say in order which cell each line shows.

    When a pixel stands for several cells, it shows any filter within `reach` of its own, so that
    thin walls do not vanish.
    """
    looks = np.empty((len(rows), len(cols)), np.uint8)
    if looks.size:
        line = np.zeros(world.arrays.planes.shape[1] * BLOCK_CELLS, np.uint8)
        down, across = phases(rows, cols, reach)
        shades = np.ascontiguousarray(SHADES[:, across])
        view = rows, cols.astype(np.uint32), down, shades, reach
        _render(world.arrays, world.steps, *view, line, line.view(np.int64), looks)
    return looks


@lean
def _filters_near(planes: Words, row: int, word: int, plane: int, reach: int) -> int:
    own = after = 0
    for near in range(row, min(row + reach, len(planes))):
        own |= signed(planes[near, word // WORDS, plane, word % WORDS])
        if reach > 1 and word + 1 < planes.shape[1] * WORDS:
            after |= signed(planes[near, (word + 1) // WORDS, plane, (word + 1) % WORDS])
    shown = own
    for by in range(1, reach):
        shown |= signed(np.uint64(own) >> np.uint64(by)) | (after << (64 - by))
    return shown


@lean
def _flag(eights: Ints, word: int, cells: int, flag: int) -> None:
    """Set a flag in the bytes of a word's cells, eight at a time."""
    if cells:
        for byte in range(8):
            eights[word * 8 + byte] |= SPREAD[cells >> 8 * byte & 255] * flag


@lean
def _read_word(arrays: Arrays, row: int, word: int, reach: int, eights: Ints) -> None:
    """Note what each of 64 cells holds, but for black liquid and black gas."""
    block, at = word // WORDS, word % WORDS
    planes, forms = arrays.planes[row, block], arrays.forms[row, block]
    liquids = gases = 0
    powders = signed(forms[BLACK_POWDER, at] | forms[BLACK_POWDER + 1, at])
    for byte in range(8):
        eights[word * 8 + byte] = 0
    for k in range(3):
        dots = signed(planes[RIGHTWARD + k, at] | planes[LEFTWARD + k, at])
        powder, gas = signed(forms[POWDER + k, at]), signed(forms[GAS + k, at])
        liquids, powders, gases = liquids | dots & ~(powder | gas), powders | powder, gases | gas
        _flag(
            eights,
            word,
            dots | _filters_near(arrays.planes, row, word, FILTERS + k, reach),
            RED >> k,
        )
    filters = _filters_near(arrays.planes, row, word, signed(IS_FILTER), reach)
    for cells, flag in (
        (filters, HAS_FILTER),
        (liquids, HAS_LIQUID),
        (powders, HAS_POWDER),
        (gases, HAS_GAS),
    ):
        _flag(eights, word, cells, flag)


@lean
def _read_black(black: BlackDots, depth: int, steps: int, flag: int, line: Bytes) -> None:
    if depth == len(black.air):
        for col in range(black.floor.shape[1]):
            line[col] |= flag if black.floor[0, col] | black.floor[1, col] else 0
        return
    slot = (depth - steps) % len(black.air)
    if black.in_use[slot]:
        for col in range(black.floor.shape[1]):
            line[col] |= flag if black.air[slot, 0, col] | black.air[slot, 1, col] else 0


@lean
def _has_fittings(arrays: Arrays, row: int) -> bool:
    found = np.uint8(0)
    for layer in (
        arrays.sources,
        arrays.powder_sources,
        arrays.gas_sources,
        arrays.drains,
        arrays.heat,
    ):
        cells = layer[row]
        for col in range(len(cells)):
            found = np.uint8(found | cells[col])
    return bool(found)


@lean
def _with_fittings(arrays: Arrays, row: int, col: int, look: int) -> int:
    if arrays.sources[row, col]:
        return IS_SOURCE | trailing_zeros(arrays.sources[row, col])
    if arrays.powder_sources[row, col]:
        return IS_POWDER_SOURCE | trailing_zeros(arrays.powder_sources[row, col])
    if arrays.gas_sources[row, col]:
        return IS_GAS_SOURCE | trailing_zeros(arrays.gas_sources[row, col])
    if arrays.heat[row, col] == HEATER:
        return IS_FULL_HEATER | look & WHITE if look else IS_HEATER
    if arrays.heat[row, col]:
        return IS_FULL_CHILLER | look & WHITE if look else IS_CHILLER
    if arrays.drains[row, col] and not look:
        return IS_DRAIN | signed(arrays.drains[row, col]) & WHITE
    return look


@lean_kernel
def _render(
    arrays: Arrays,
    steps: int,
    rows: Ints,
    cols: NDArray[np.uint32],
    down: Ints,
    shades: NDArray[np.uint32],
    reach: int,
    line: Bytes,
    eights: Ints,
    looks: Bytes,
) -> None:
    """`line` is scratch, a byte for each cell of a row, and `eights` is the same memory."""
    first, end = signed(cols[0]), signed(cols[-1]) + 1
    seen = line[first:end]
    for y in range(len(rows)):
        row = rows[y]
        if not y or row != rows[y - 1]:
            for word in range(first // 64, (end + 63) // 64):
                _read_word(arrays, row, word, reach, eights)
            _read_black(arrays.black, row, steps, signed(HAS_LIQUID), line)
            _read_black(arrays.black_gas, len(arrays.heat) - 1 - row, steps, signed(HAS_GAS), line)
            for x in range(len(seen)):
                seen[x] = LOOKS[seen[x]]
            if _has_fittings(arrays, row):
                for col in range(first, end):
                    line[col] = _with_fittings(arrays, row, col, signed(line[col]))
        pixels, shade = looks[y], shades[down[y]]
        # Two loops, so that the second can be vectorised.
        for x in range(len(pixels)):
            pixels[x] = line[cols[x]]
        for x in range(len(pixels)):
            pixels[x] |= (shade[x] >> (pixels[x] >> 3) & 1) * ODD
