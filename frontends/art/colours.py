"""Colours, named by what they are for. A theme says how each one looks."""

from enum import StrEnum, auto
from typing import NamedTuple


class Role(StrEnum):
    # For any game.
    BACKGROUND = auto()
    CAPTION = auto()
    FRAME = auto()
    TRAY = auto()
    """What loose pieces and tiles lie on."""
    FLOOR = auto()
    ALTERNATE_FLOOR = auto()
    TILE = auto()
    WALL = auto()
    RECESS = auto()
    """The gaps between closed squares, and an empty meter."""
    PIECE = auto()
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

    # Eat Ice Cream.
    LIPS = auto()
    GULLET = auto()
    TONGUE = auto()
    WAFER = auto()
    WAFER_LINES = auto()
    SCOOP = auto()

    # Get It Out.
    BALL = auto()
    CLOSED = auto()

    # Blobs.
    TARGET_TILE = auto()

    # Cloth.
    DYE_1 = auto()
    DYE_2 = auto()
    DYE_3 = auto()
    DYE_4 = auto()
    DYE_5 = auto()
    DYE_6 = auto()
    DYE_7 = auto()
    LIGHT_CLOTH = auto()
    DARK_CLOTH = auto()
    TORN_CLOTH = auto()
    BUTTON = auto()
    BUTTON_CLOTH = auto()


class Blend(NamedTuple):
    """A plain colour that is a share of the way from one to another."""

    colour: "Colour"
    other: "Colour"
    share: float


Colour = Role | Blend
