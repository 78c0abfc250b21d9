"""The page's colours, as CSS variables for the dark and the light theme."""

from collections.abc import Iterable

from frontends import themes
from frontends.art.colours import Blend, Colour, Paint, Rgb, Role
from frontends.themes import DARK, Look, Theme

DAYLIGHT = Theme(
    {
        **DARK.looks,
        Role.BACKGROUND: Look((243, 241, 236)),
        Role.CAPTION: Look((84, 92, 116)),
        Role.FRAME: Look((150, 160, 186)),
        Role.TRAY: Look((84, 93, 120)),
        Role.TILE: Look((218, 223, 236)),
        Role.TARGET_TILE: Look((212, 240, 222)),
        Role.GOAL: Look((62, 186, 118)),
        Role.SETTLED: Look((140, 152, 182)),
    }
)

INTERFACE: dict[str, tuple[Rgb, Rgb]] = {
    "panel": (themes.PANEL, (255, 255, 255)),
    "raised": (themes.RAISED, (220, 222, 230)),
    "raised-hover": (themes.HOVERED, (200, 204, 218)),
    "arrow": (themes.RAISED, themes.HOVERED),
    "ink": (themes.INK, themes.BACKGROUND),
    "accent": (themes.AMBER, (150, 90, 0)),
    "good": (themes.GREEN, (16, 112, 62)),
    "bad": (themes.RED, (184, 32, 40)),
}
"""What lies around the board, in the dark and in the light."""


def variable_for(colour: Colour) -> str:
    return f"--{_name(colour)}"


def style_sheet(others: Iterable[Colour]) -> str:
    """CSS with a variable for every role, for these other colours, and for the interface."""
    colours = dict.fromkeys([*Role, *others])
    pairs = {variable_for(each): (DARK.rgb(each), DAYLIGHT.rgb(each)) for each in colours}
    pairs |= {f"--{name}": pair for name, pair in INTERFACE.items()}
    dark, light = (
        "".join(f"{name}:#{bytes(pair[side]).hex()};" for name, pair in pairs.items())
        for side in (0, 1)
    )
    return f":root{{{dark}}}\n@media (prefers-color-scheme: light){{:root{{{light}}}}}\n"


def _name(colour: Colour) -> str:
    if isinstance(colour, Blend):
        return f"{_name(colour.colour)}-{_name(colour.other)}-{round(100 * colour.share)}"
    return colour.name if isinstance(colour, Paint) else colour.value.replace("_", "-")
