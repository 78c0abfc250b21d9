"""Colours, named by what they are for. A theme says how each one looks."""

from enum import StrEnum, auto
from typing import NamedTuple

Rgb = tuple[int, int, int]


class Role(StrEnum):
    BACKGROUND = auto()
    CAPTION = auto()
    FRAME = auto()
    TRAY = auto()
    """What loose pieces and tiles lie on."""
    FLOOR = auto()
    ALTERNATE_FLOOR = auto()
    TILE = auto()
    TARGET_TILE = auto()
    WALL = auto()
    CLOSED = auto()
    RECESS = auto()
    """The gaps between closed squares, and an empty meter."""
    PIECE = auto()
    BALL = auto()
    GOAL = auto()
    DANGER = auto()
    MARK = auto()
    """Eyes, arrows and other details on a piece."""
    LIGHT_MARK = auto()
    FAINT_MARK = auto()
    SHADOW = auto()
    """Blended into a colour to darken it, as SHINE is to lighten it."""
    SHINE = auto()

    # For showing what the player may do.
    PREVIEW = auto()
    CHOSEN = auto()
    SETTLED = auto()
    REACHABLE = auto()
    HOVERED = auto()
    CURSOR = auto()


class Paint(NamedTuple):
    """A colour of one game's own, which no theme need list."""

    name: str
    """Unique among games, since the web page makes a CSS variable of it."""
    on_screen: Rgb
    on_paper: Rgb
    """Pale or dark, but not between, so that it survives a photocopier."""
    outlined_on_paper: bool = False


class Blend(NamedTuple):
    """A plain colour that is a share of the way from one to another."""

    colour: "Colour"
    other: "Colour"
    share: float


Colour = Role | Paint | Blend
