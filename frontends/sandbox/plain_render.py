"""What `render` gives, with numpy alone: slower, but with nothing to compile."""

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
from frontends.sandbox.patterns import SHADES, Lines, phases
from puzzlecore.dots.arrays import (
    BLACK_POWDER,
    CHILLER,
    FILTERS,
    GAS,
    HEATER,
    LEFTWARD,
    POWDER,
    RIGHTWARD,
)
from puzzlecore.dots.kinds import BLUE, GREEN, RED, WHITE
from puzzlecore.dots.world import World

Bytes = NDArray[np.uint8]

_LOWEST_BITS = np.array([max(0, (n & -n).bit_length() - 1) for n in range(256)], np.uint8)


def render(world: World, rows: Lines, cols: Lines, reach: int = 1) -> Bytes:
    """The look of each pixel. `rows` and `cols` say which cell each line of pixels shows."""
    (own_rows, row_at), (own_cols, col_at) = map(np.unique_inverse, (rows, cols))
    cells = _with_fittings(
        world, own_rows, own_cols, LOOKS[_contents(world, own_rows, own_cols, reach)]
    )
    looks = cells.take(col_at, axis=1).take(row_at, axis=0)
    down, across = phases(rows, cols, reach)
    for phase in np.unique(down):
        lines = looks[down == phase]
        shaded = (SHADES[phase, across] >> (lines >> 3)).astype(np.uint8) & 1
        looks[down == phase] = lines | shaded * np.uint8(ODD)
    return looks


def _contents(world: World, rows: Lines, cols: Lines, reach: int) -> Bytes:
    arrays, (height, width) = world.arrays, world.size
    planes, forms = arrays.planes, arrays.forms[rows]
    contents = np.zeros((len(rows), len(cols)), np.uint8)

    def flag(words: NDArray[np.uint64], value: int, at: Lines = cols) -> None:
        if words.any():
            np.bitwise_or(contents, _bits(words).take(at, axis=1) * np.uint8(value), out=contents)

    for k, colour in enumerate((RED, GREEN, BLUE)):
        dots = planes[rows, :, RIGHTWARD + k] | planes[rows, :, LEFTWARD + k]
        powder, gas = forms[:, :, POWDER + k], forms[:, :, GAS + k]
        flag(dots & ~(powder | gas), colour | HAS_LIQUID)
        flag(powder, colour | HAS_POWDER)
        flag(gas, colour | HAS_GAS)
    flag(forms[:, :, BLACK_POWDER] | forms[:, :, BLACK_POWDER + 1], HAS_POWDER)
    for k, value in enumerate((RED, GREEN, BLUE, HAS_FILTER)):
        words = planes[rows, :, FILTERS + k]
        for by in range(1, reach):
            words |= planes[np.minimum(rows + by, height - 1), :, FILTERS + k]
        for by in range(reach):
            flag(words, value, np.minimum(cols + by, width - 1))
    for line, row in zip(contents, rows.tolist(), strict=True):
        if (black := arrays.black.in_row(row, world.steps, "liquid")) is not None:
            line[black[:, cols].any(axis=0)] |= HAS_LIQUID
        if (black := arrays.black_gas.in_row(row, world.steps, "gas")) is not None:
            line[black[:, cols].any(axis=0)] |= HAS_GAS
    return contents


def _with_fittings(world: World, rows: Lines, cols: Lines, bare: Bytes) -> Bytes:
    arrays, looks = world.arrays, bare.copy()

    def seen(layer: Bytes) -> Bytes:
        return layer[rows].take(cols, axis=1)

    drains, heat = seen(arrays.drains), seen(arrays.heat)
    shown = (drains != 0) & (bare == 0)
    looks[shown] = IS_DRAIN | drains[shown] & WHITE
    for fitting, empty, full in (
        (HEATER, IS_HEATER, IS_FULL_HEATER),
        (CHILLER, IS_CHILLER, IS_FULL_CHILLER),
    ):
        under = bare[shown := heat == fitting]
        looks[shown] = np.where(under == 0, empty, full | under & WHITE)
    for layer, texture in (
        (arrays.gas_sources, IS_GAS_SOURCE),
        (arrays.powder_sources, IS_POWDER_SOURCE),
        (arrays.sources, IS_SOURCE),
    ):
        sources = seen(layer)
        looks[sources != 0] = texture | _LOWEST_BITS[sources[sources != 0]]
    return looks


def _bits(words: NDArray[np.uint64]) -> Bytes:
    as_bytes = words.astype("<u8", order="C").view(np.uint8)
    rows, blocks, length = as_bytes.shape
    return np.unpackbits(as_bytes.reshape(rows, blocks * length), axis=1, bitorder="little")
