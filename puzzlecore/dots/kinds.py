"""A dot is four bits, FRGB. Two things may share a cell only if they share no bit."""

from typing import Literal, NamedTuple

FILTER, RED, GREEN, BLUE = 8, 4, 2, 1
BLACK, WHITE = 0, RED | GREEN | BLUE
LIQUIDS, KINDS = range(8), range(16)

Form = Literal["liquid", "powder", "gas"]
FORMS: tuple[Form, ...] = ("liquid", "powder", "gas")
"""The forms of a moving dot, in the order that one cell's sources pour them."""

Role = Literal["dot", "source", "drain", "heater", "chiller", "eraser"]
FITTINGS: tuple[Role, ...] = ("heater", "chiller")

Rect = tuple[int, int, int, int]
"""Top row, left column, height and width."""

COLOUR_NAMES = ("black", "blue", "green", "cyan", "red", "magenta", "yellow", "white")

# The streams that one step's seed is drawn from.
COINS, HEADINGS = 0, 1
"""A new dot's heading comes from stream HEADINGS plus its kind."""


class Material(NamedTuple):
    role: Role
    kind: int = 0
    form: Form = "liquid"
    """The form of a moving dot or a source. Everything else leaves it as it is."""


def bits(kind: int) -> str:
    return f"{kind:04b}"


def describe(kind: int, form: Form = "liquid") -> str:
    if kind == FILTER | WHITE:
        return "wall"
    return f"{COLOUR_NAMES[kind & WHITE]} {'filter' if kind & FILTER else form}"
