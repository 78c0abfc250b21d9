"""What `render` gives, with numpy alone: slower, but with nothing to compile."""

import numpy as np
from numpy.typing import NDArray

from frontends.sandbox.looks import IS_DRAIN, IS_FILTER, IS_LIQUID, IS_SOURCE, ODD
from puzzlecore.dots.arrays import FILTERS, LEFTWARD, RIGHTWARD
from puzzlecore.dots.kinds import BLUE, GREEN, RED, WHITE
from puzzlecore.dots.world import World

Lines = NDArray[np.int64]
Bytes = NDArray[np.uint8]

_SOURCE_LOOKS = np.array([IS_SOURCE | max(0, (n & -n).bit_length() - 1) for n in range(256)], "u1")


def render(world: World, rows: Lines, cols: Lines, reach: int = 1) -> Bytes:
    """The look of each pixel. `rows` and `cols` say which cell each line of pixels shows."""
    (own_rows, row_at), (own_cols, col_at) = map(np.unique_inverse, (rows, cols))
    looks = _looks(world, own_rows, own_cols, reach)[row_at][:, col_at]
    down, across = (rows, cols) if reach == 1 else (np.arange(len(rows)), np.arange(len(cols)))
    if reach > 1:  # Pixels that show the same row of cells look the same.
        down = np.searchsorted(rows, rows)
    odd = (down & 1).astype(np.uint8)[:, None] ^ (across & 1).astype(np.uint8)
    return np.ascontiguousarray(looks | odd * np.uint8(ODD))


def _looks(world: World, rows: Lines, cols: Lines, reach: int) -> Bytes:
    arrays, (height, width) = world.arrays, world.size
    planes, looks = arrays.planes, np.zeros((len(rows), len(cols)), np.uint8)
    for k, colour in enumerate((RED, GREEN, BLUE)):
        dots = _bits(planes[rows, :, RIGHTWARD + k] | planes[rows, :, LEFTWARD + k])
        looks |= dots[:, cols] * np.uint8(colour | IS_LIQUID)
    for k, flag in enumerate((RED, GREEN, BLUE, IS_FILTER)):
        words = planes[rows, :, FILTERS + k]
        for by in range(1, reach):
            words |= planes[np.minimum(rows + by, height - 1), :, FILTERS + k]
        filters = _bits(words)
        for by in range(reach):
            looks |= filters[:, np.minimum(cols + by, width - 1)] * np.uint8(flag)
    for line, row in zip(looks, rows.tolist(), strict=True):
        if (black := arrays.black.in_row(row, world.steps, "liquid")) is not None:
            line[black[:, cols].any(axis=0)] |= IS_LIQUID
    sources, drains = arrays.sources[rows][:, cols], arrays.drains[rows][:, cols]
    bare_drain = (drains != 0) & (looks & (IS_LIQUID | IS_FILTER) == 0)
    looks[bare_drain] = IS_DRAIN | drains[bare_drain] & WHITE
    return np.where(sources != 0, _SOURCE_LOOKS[sources], looks)


def _bits(words: NDArray[np.uint64]) -> Bytes:
    as_bytes = words.astype("<u8", order="C").view(np.uint8)
    rows, blocks, length = as_bytes.shape
    return np.unpackbits(as_bytes.reshape(rows, blocks * length), axis=1, bitorder="little")
