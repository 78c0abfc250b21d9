"""How a cell looks: one byte, and the colour for each value of it."""

from frontends.art.colours import Rgb

IS_FILTER, IS_LIQUID, ODD, IS_SOURCE, IS_DRAIN = 8, 16, 32, 64, 128
"""Flags above the three bits of colour. ODD marks the chequer that tells filters from liquids."""

LIQUID_COLOURS: tuple[Rgb, ...] = (
    (88, 84, 108), (56, 92, 255), (48, 224, 72), (48, 228, 255),
    (255, 56, 56), (255, 64, 240), (255, 228, 56), (255, 255, 255),
)  # fmt: skip
"""Black is drawn grey, since an empty cell is black."""


def _colour(look: int) -> Rgb:
    colour, odd = LIQUID_COLOURS[look & 7], bool(look & ODD)
    if look & IS_SOURCE:
        return (255, 255, 255) if odd else colour
    if look & IS_DRAIN:
        share = 0.12 if odd else 0.75
    elif look & IS_FILTER:
        share = (0.85 if odd else 1) if look & IS_LIQUID else (0.4 if odd else 0.58)
    else:
        share = 1 if look & IS_LIQUID else 0
    red, green, blue = (round(part * share) for part in colour)
    return red, green, blue


PALETTE = [_colour(look) for look in range(256)]
