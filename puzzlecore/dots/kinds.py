"""A dot is four bits, FRGB. Two things may share a cell only if they share no bit."""

from typing import Literal, NamedTuple

FILTER, RED, GREEN, BLUE = 8, 4, 2, 1
BLACK, WHITE = 0, RED | GREEN | BLUE
LIQUIDS, KINDS = range(8), range(16)

COLOUR_NAMES = ("black", "blue", "green", "cyan", "red", "magenta", "yellow", "white")

# The streams that one step's seed is drawn from.
COINS, HEADINGS = 0, 1
"""A liquid's heading comes from stream HEADINGS plus its kind."""


class Material(NamedTuple):
    role: Literal["dot", "source", "drain", "eraser"]
    kind: int = 0


def bits(kind: int) -> str:
    return f"{kind:04b}"


def describe(kind: int) -> str:
    if kind == FILTER | WHITE:
        return "wall"
    return f"{COLOUR_NAMES[kind & WHITE]} {'filter' if kind & FILTER else 'liquid'}"
