"""How a cell looks: one byte, and the colour for each value of it.

A look is a texture, three bits of colour, and ODD, which picks the second of the texture's two
shades. `patterns` says where that shade goes.
"""

import numpy as np

from frontends.art.colours import Rgb
from puzzlecore.dots.kinds import WHITE

ODD = 32
IS_FILTER, IS_LIQUID, IS_SOURCE, IS_DRAIN = 8, 16, 64, 128
"""Textures. A liquid inside a filter is IS_LIQUID | IS_FILTER, and no others combine."""
IS_POWDER, IS_GAS, IS_POWDER_SOURCE, IS_GAS_SOURCE = 80, 88, 136, 144
IS_HEATER, IS_CHILLER, IS_FULL_HEATER, IS_FULL_CHILLER = 192, 200, 208, 216
"""A full one has a dot or a filter in its cell, whose colour shows through."""

HAS_FILTER, HAS_LIQUID, HAS_POWDER, HAS_GAS = 8, 16, 32, 64
"""What a cell holds, as flags above the OR of its colours."""

LIQUID_COLOURS: tuple[Rgb, ...] = (
    (88, 84, 108), (56, 92, 255), (48, 224, 72), (48, 228, 255),
    (255, 56, 56), (255, 64, 240), (255, 228, 56), (255, 255, 255),
)  # fmt: skip
"""Black is drawn grey, since an empty cell is black."""
HEATER_COLOUR, CHILLER_COLOUR = (255, 150, 40), (190, 230, 255)

_BRIGHTNESS = {
    IS_FILTER: (0.58, 0.4),
    IS_LIQUID: (1, 1),
    IS_LIQUID | IS_FILTER: (1, 0.85),
    IS_DRAIN: (0.75, 0.12),
    IS_POWDER: (1, 0.5),
    IS_GAS: (0.9, 0.2),
}


def _dimmed(colour: Rgb, share: float) -> Rgb:
    red, green, blue = (round(part * share) for part in colour)
    return red, green, blue


def _colour(look: int) -> Rgb:
    texture, colour, odd = look & ~(ODD | WHITE), LIQUID_COLOURS[look & WHITE], bool(look & ODD)
    if texture == IS_SOURCE:
        return (255, 255, 255) if odd else colour
    if texture in (IS_POWDER_SOURCE, IS_GAS_SOURCE):
        return _dimmed(colour, 0.7) if odd else (255, 255, 255)
    if texture >= IS_HEATER:
        own = HEATER_COLOUR if texture in (IS_HEATER, IS_FULL_HEATER) else CHILLER_COLOUR
        behind = _dimmed(colour, 0.5) if texture >= IS_FULL_HEATER else _dimmed(own, 0.2)
        return behind if odd else own
    return _dimmed(colour, _BRIGHTNESS.get(texture, (0, 0))[odd])


def _look_of(contents: int) -> int:
    """A cell with several forms in it has the texture of the heaviest."""
    if contents & HAS_POWDER:
        return IS_POWDER | contents & WHITE
    if contents & HAS_GAS and not contents & HAS_LIQUID:
        return IS_GAS | contents & WHITE
    return contents & (HAS_FILTER | HAS_LIQUID | WHITE)


PALETTE = [_colour(look) for look in range(256)]
LOOKS = np.array([_look_of(contents) for contents in range(128)], np.uint8)
"""The look of a cell with no fitting, by what it holds."""
