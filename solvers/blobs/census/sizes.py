"""Which grids the census by cores takes, and the sizes of their cores."""

import math

from puzzlecore.games.grid import Size

MAX_SQUARE = 8
"""A row of a core is held in a byte."""

MAX_SHORT_SIDE = 7
"""The most for the short side of a long grid. With 8, there are over 10^18 classes of cores."""


def is_long(grid: Size) -> bool:
    return max(grid) > MAX_SQUARE


def longest_core(short_side: int) -> int:
    """The most lines of this length of which none contains another, by Sperner's theorem."""
    return math.comb(short_side, short_side // 2)


def covers_every_width(grid: Size) -> bool:
    """Whether making the longer side longer still would add no core."""
    return max(grid) >= longest_core(min(grid))


def core_sizes(grid: Size) -> list[Size]:
    """Each size that fits in the grid one way or the other, taken upright: that lists faster."""
    tallest = min(max(grid), longest_core(min(grid))) if is_long(grid) else max(grid)
    return [
        Size(rows, cols)
        for rows in range(2, tallest + 1)
        for cols in range(2, min(rows, *grid) + 1)
    ]
