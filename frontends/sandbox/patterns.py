"""Which pixels take a texture's second shade, so that textures differ without colour.

Where a cell is large enough, it is drawn as a shape: powder as a grain, gas as a ring, a heater as
bars and a chiller as a cross. Otherwise the cells make the pattern between them: powder is
speckled, and gas, heaters and chillers are striped across, down and aslant.
"""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from frontends.sandbox import looks

Lines = NDArray[np.int64]

TILE, SHAPE, LEAST_SHAPE_PIXELS = 8, 5, 3

_SPECKLES = (
    "#..#..#.", "..#....#", "#...##..", ".#....#.",
    "...#.#..", "##.....#", "..#.#...", ".#...#.#",
)  # fmt: skip
_GRAIN = ("###..", "####.", "####.", ".###.", ".....")
_RING = (".###.", "#...#", "#...#", "#...#", ".###.")
_BARS = ("##...",) * SHAPE
_CROSS = ("#...#", ".#.#.", "..#..", ".#.#.", "#...#")

_PATTERNS: dict[tuple[int, int], tuple[Callable[[int, int], bool], tuple[str, ...]]] = {
    (looks.IS_POWDER, looks.IS_POWDER_SOURCE): (lambda y, x: _SPECKLES[y][x] == "#", _GRAIN),
    (looks.IS_GAS, looks.IS_GAS_SOURCE): (lambda y, x: y % 2 == 1, _RING),
    (looks.IS_HEATER, looks.IS_FULL_HEATER): (lambda y, x: x % 2 == 1, _BARS),
    (looks.IS_CHILLER, looks.IS_FULL_CHILLER): (lambda y, x: (x + y) % 4 > 1, _CROSS),
}
"""For some textures: whether a small cell has the second shade, and a large cell's shape."""


def _shaded_textures(y: int, x: int) -> int:
    """A bit for each texture that has its second shade at these phases."""
    small = max(y, x) < TILE
    (row, down), (col, across) = ((n, 0) if small else divmod(n - TILE, SHAPE) for n in (y, x))
    textures = 2**32 - 1 if (row + col) % 2 else 0
    for alike, (is_shaded, shape) in _PATTERNS.items():
        bits = sum(1 << (texture >> 3) for texture in alike)
        shaded = is_shaded(y, x) if small else shape[down][across] == "."
        textures = textures | bits if shaded else textures & ~bits
    return textures


_PHASES = range(TILE + 2 * SHAPE)
SHADES = np.array([[_shaded_textures(y, x) for x in _PHASES] for y in _PHASES], np.uint32)
"""By the phases of a pixel's row and column: bit `look >> 3` is set if that look is ODD there.
The chequer of filters, sources and drains is the pattern of every texture that has no other."""


def phases(rows: Lines, cols: Lines, reach: int) -> tuple[Lines, Lines]:
    """Where each line of pixels falls in the patterns, given which cell it shows."""
    if reach > 1:
        return np.arange(len(rows), dtype=np.int64) % TILE, np.arange(
            len(cols), dtype=np.int64
        ) % TILE
    (down, heights), (across, widths) = _in_shapes(rows), _in_shapes(cols)
    # The cells at the ends may be cut short by the edge of the view.
    sizes = np.concatenate([each[1:-1] if len(each) > 2 else each for each in (heights, widths)])
    if sizes.min(initial=LEAST_SHAPE_PIXELS) < LEAST_SHAPE_PIXELS:
        return rows % TILE, cols % TILE
    return down, across


def _in_shapes(lines: Lines) -> tuple[Lines, Lines]:
    """The lines' phases as parts of shapes, and how many lines each cell has."""
    starts = np.flatnonzero(np.diff(lines, prepend=-1))
    sizes = np.diff(starts, append=len(lines))
    inside = np.arange(len(lines)) - np.repeat(starts, sizes)
    part = (2 * inside + 1) * SHAPE // (2 * np.repeat(sizes, sizes))
    return TILE + lines % 2 * SHAPE + part, sizes
