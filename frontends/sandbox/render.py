"""From a world to pixels, written straight into a screen's memory."""

import functools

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
from puzzlecore.compiling.vectors import Vector, filled, load, nonzero_lanes, prefetch, store
from puzzlecore.dots.arrays import (
    BLOCK_CELLS,
    BLOCK_WORDS,
    BONDS,
    FILTERS,
    FORM_WORDS,
    GAS,
    HEATER,
    IS_FILTER,
    POWDER,
    RIGHTWARD,
    WORDS,
    Arrays,
    BlackDots,
    aligned_words,
)
from puzzlecore.dots.kinds import BLUE, GREEN, RED, WHITE
from puzzlecore.dots.trios import (
    cells_of,
    dots_in,
    either,
    powder_cells,
    prefetch_planes,
    read,
    shift,
    without,
)
from puzzlecore.dots.world import World

Pixels = NDArray[np.uint32]
Indices = NDArray[np.uint32]
"""Unsigned, so that a kernel need not allow for counting from the end."""

CONTENTS = len(LOOKS)
SHOWN = np.concatenate([LOOKS, np.arange(256, dtype=np.uint8)])
"""The look of a cell by what it holds, and then every look as itself, for cells with fittings."""
EVERY_BYTE = 0x0101010101010101


def render(
    world: World,
    rows: Ints,
    cols: Ints,
    reach: int,
    colours: tuple[int, ...],
    screen: Pixels,
    corner: tuple[int, int] = (0, 0),
) -> None:
    """Draw on `screen` from the `corner`'s row and column, with a pixel value for each look.

    `rows` and `cols` say in order which cell each line shows. When a pixel stands for several
    cells, it shows any filter within `reach` of its own, so that thin walls do not vanish.
    """
    top, left = corner
    if min(corner) < 0 or top + len(rows) > len(screen) or left + len(cols) > screen.shape[1]:
        raise ValueError("the picture does not fit on the screen")
    if not (len(rows) and len(cols)):
        return
    arrays, fittings = world.arrays, world.fittings
    starts = np.sum([m.row_starts for m in (*fittings.sources, fittings.drains, fittings.heat)], 0)
    fitted: Ints = np.diff(starts)
    down, across = phases(rows, cols, reach)
    # Where `_flag` puts each column's byte.
    places = cols - cols % BLOCK_CELLS + cols % 8 * (BLOCK_CELLS // 8) + cols % BLOCK_CELLS // 8
    columns = np.array([cols, places, across * len(SHOWN)], np.uint32)
    line = aligned_words(arrays.planes.shape[1] * BLOCK_CELLS // 8)
    has_forms, shaded, contents = not world.liquids_only, _shaded(colours), line.view(np.uint8)
    view = has_forms, fitted, rows, down, columns, reach, shaded
    _render(arrays, world.steps, *view, line, contents, screen[top:], left)


@functools.lru_cache(maxsize=2)
def _shaded(colours: tuple[int, ...]) -> Pixels:
    """For each phase of a row, the pixel values by the column's phase and by entry of SHOWN."""
    odd = SHADES[:, :, None] >> (SHOWN >> 3) & 1
    shaded: Pixels = np.array(colours, np.uint32)[SHOWN | odd * ODD]
    return shaded.reshape(len(SHADES), -1)


@lean
def _filters_near(planes: Words, row: int, block: int, plane: int, reach: int) -> Vector:
    rows, blocks = planes.shape[:2]
    own = after = none = filled(load(planes, 0), 0)
    for near in range(row, min(row + reach, rows)):
        at = (near * blocks + block) * BLOCK_WORDS + plane * WORDS
        own |= load(planes, at)
        if block + 1 < blocks:
            after |= load(planes, at + BLOCK_WORDS)
    for _ in range(1, reach):
        own, after = own | shift(own, after, False), after | shift(after, none, False)
    return own


@lean
def _flag(line: Words, block: int, cells: Vector, flag: int) -> None:
    """Set a flag in the bytes of a block's cells.

    The bytes of every eighth cell lie together, since a shift and a mask then make 64 of them.
    """
    if nonzero_lanes(cells):
        for first in range(8):
            at, ones = (block * 8 + first) * WORDS, cells >> first & filled(cells, EVERY_BYTE)
            store(line, at, load(line, at) | ones << trailing_zeros(flag))


@lean
def _read_block(
    arrays: Arrays, row: int, block: int, reach: int, has_forms: bool, line: Words
) -> None:
    """Note what each of a block's cells holds, but for black liquid and black gas."""
    planes, forms, number = arrays.planes, arrays.forms, row * arrays.planes.shape[1] + block
    colours = liquid = dots_in(planes, number * BLOCK_WORDS)
    for first in range(8):
        store(line, (block * 8 + first) * WORDS, filled(colours[0], 0))
    if has_forms:
        marks = number * FORM_WORDS
        powder, gas = read(forms, marks, POWDER), read(forms, marks, GAS)
        _flag(line, block, powder_cells(forms, marks), HAS_POWDER)
        _flag(line, block, cells_of(gas), HAS_GAS)
        liquid = without(liquid, either(powder, gas))
    _flag(line, block, cells_of(liquid), HAS_LIQUID)
    for k, flag in enumerate((RED, GREEN, BLUE)):
        _flag(line, block, colours[k], flag)
    if nonzero_lanes(_filters_near(planes, row, block, signed(IS_FILTER), reach)):
        for k, flag in enumerate((RED, GREEN, BLUE, HAS_FILTER)):
            _flag(line, block, _filters_near(planes, row, block, FILTERS + k, reach), flag)


@lean
def _prefetch_block(planes: Words, row: int, block: int, reach: int) -> None:
    """Ask for the dots and filters of a row, since the processor does not foresee skipped rows."""
    blocks = planes.shape[1]
    at = (row * blocks + block) * BLOCK_WORDS
    prefetch_planes(planes, at, RIGHTWARD, BONDS)
    for near in range(reach):
        prefetch(planes, at + near * blocks * BLOCK_WORDS + IS_FILTER * WORDS)


@lean
def _read_black(
    black: BlackDots, depth: int, steps: int, flag: int, columns: Indices, contents: Bytes
) -> None:
    cols, places = columns[0], columns[1]
    if depth == len(black.air):
        for x in range(len(cols)):
            contents[places[x]] |= flag * (black.floor[0, cols[x]] | black.floor[1, cols[x]] != 0)
        return
    slot = (depth - steps) % len(black.air)
    if black.in_use[slot]:
        counts = black.air[slot]
        for x in range(len(cols)):
            contents[places[x]] |= flag * (counts[0, cols[x]] | counts[1, cols[x]] != 0)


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
    has_forms: bool,
    fittings_in_rows: Ints,
    rows: Ints,
    down: Ints,
    columns: Indices,
    reach: int,
    shaded: Pixels,
    line: Words,
    contents: Bytes,
    screen: Pixels,
    left: int,
) -> None:
    """`contents` is scratch, a byte for each cell of a row, and `line` is the same memory.

    `columns` has each pixel's column, its place in `contents`, and its start in a row of `shaded`.
    """
    cols, places, starts = columns[0], columns[1], columns[2]
    for y in range(len(rows)):
        row = rows[y]
        if not y or row != rows[y - 1]:
            for block in range(cols[0] // BLOCK_CELLS, cols[-1] // BLOCK_CELLS + 1):
                _prefetch_block(arrays.planes, rows[min(y + 1, len(rows) - 1)], block, reach)
                _read_block(arrays, row, block, reach, has_forms, line)
            height = len(arrays.heat) - 1 - row
            _read_black(arrays.black, row, steps, signed(HAS_LIQUID), columns, contents)
            _read_black(arrays.black_gas, height, steps, signed(HAS_GAS), columns, contents)
        pixels, colours = screen[y][left:], shaded[down[y]]
        if fittings_in_rows[row]:
            for x in range(len(cols)):
                look = _with_fittings(arrays, row, cols[x], signed(LOOKS[contents[places[x]]]))
                pixels[x] = colours[starts[x] + CONTENTS + look]
        else:
            for x in range(len(cols)):
                pixels[x] = colours[starts[x] + contents[places[x]]]
