"""A Get It Out board as flat arrays, which the compiled search reads and the generators change."""

from typing import NamedTuple

CLOSED, DOOR, OPEN = range(3)


class Layout(NamedTuple):
    """Cells are numbered as in `Board`. A kernel is given numpy arrays in place of these fields."""

    grid: bytearray
    """CLOSED, or DOOR plus a lower bound on the moves that a ball alone needs to get out."""
    balls: list[int]
    doors: list[int]
    """For the generators: indices of `Frame.openings`. A door not yet used repeats another."""
