"""Themes: how each role looks. Back ends read them, and art never does."""

import math
from collections.abc import Mapping
from dataclasses import dataclass
from typing import NamedTuple

from frontends.art.canvas import Pen
from frontends.art.colours import Blend, Colour, Role
from frontends.art.geometry import Shape, around, bounds, perimeter

Rgb = tuple[int, int, int]

OUTLINE_WIDTH, HATCH_WIDTH, HATCH_GAP = 1.5, 1, 5
"""In pixels."""


class Look(NamedTuple):
    rgb: Rgb
    outline: Role | None = None
    """The colour of a line just inside the edge of each shape that is filled."""
    hatching: tuple[float, ...] = ()
    """The angle of each set of lines across it. They have the outline's colour, or else MARK."""
    outline_width: float = OUTLINE_WIDTH

    @property
    def plain(self) -> bool:
        return not (self.outline or self.hatching)

    def decorate(self, pen: Pen, shape: Shape, pixel: float) -> None:
        """Add the hatching and the outline. `pixel` is the length of one in the pen's units."""
        if self.plain:
            return
        edge = perimeter(shape)
        box, gap = bounds(edge), HATCH_GAP * pixel
        reach = math.hypot(box.width, box.height) / 2
        with pen.clipped(shape):
            for degrees in self.hatching:
                for n in range(-int(reach / gap), int(reach / gap) + 1):
                    middle = around(box.centre, n * gap, degrees + 90)
                    ends = [around(middle, way, degrees) for way in (reach, -reach)]
                    pen.line(self.outline or Role.MARK, ends, HATCH_WIDTH * pixel)
            if self.outline:
                pen.line(self.outline, [*edge, edge[0]], 2 * self.outline_width * pixel)


@dataclass(frozen=True, eq=False)
class Theme:
    looks: Mapping[Role, Look]
    contrast: float = 1
    """How many times as strong each blend is."""

    def look(self, colour: Colour) -> Look:
        if isinstance(colour, Blend):
            share = min(1, self.contrast * colour.share)
            return Look(blend(self.rgb(colour.colour), self.rgb(colour.other), share))
        return self.looks[colour]

    def rgb(self, colour: Colour) -> Rgb:
        return self.look(colour).rgb


def blend(colour: Rgb, other: Rgb, share: float) -> Rgb:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(colour, other, strict=True))
    return red, green, blue


BACKGROUND = (21, 24, 34)
PANEL = (32, 37, 51)
RAISED = (48, 55, 74)
HOVERED = (66, 75, 101)
INK = (238, 240, 246)
MUTED = (158, 167, 190)
FAINT = (96, 104, 128)
NIGHT = (14, 15, 22)
CREAM = (246, 238, 222)
SAND = (235, 224, 203)
AMBER = (255, 197, 92)
GREEN = (108, 214, 150)
RED = (255, 108, 108)
BLUE = (92, 162, 250)

DARK = Theme(
    {
        Role.BACKGROUND: Look(BACKGROUND),
        Role.CAPTION: Look(MUTED),
        Role.FRAME: Look(HOVERED),
        Role.TRAY: Look(NIGHT),
        Role.FLOOR: Look(CREAM),
        Role.ALTERNATE_FLOOR: Look(SAND),
        Role.TILE: Look((38, 44, 60)),
        Role.WALL: Look(NIGHT),
        Role.RECESS: Look(PANEL),
        Role.PIECE: Look(AMBER),
        Role.GOAL: Look(GREEN),
        Role.DANGER: Look(RED),
        Role.MARK: Look(NIGHT),
        Role.LIGHT_MARK: Look(INK),
        Role.FAINT_MARK: Look(FAINT),
        Role.SHADOW: Look(NIGHT),
        Role.SHINE: Look(INK),
        Role.PREVIEW: Look(INK),
        Role.CHOSEN: Look(RED),
        Role.SETTLED: Look((176, 186, 208)),
        Role.REACHABLE: Look((44, 104, 196)),
        Role.HOVERED: Look(BLUE),
        Role.CURSOR: Look(AMBER),
        Role.LIPS: Look((222, 56, 84)),
        Role.GULLET: Look((84, 16, 40)),
        Role.TONGUE: Look((255, 140, 152)),
        Role.WAFER: Look((232, 166, 78)),
        Role.WAFER_LINES: Look((166, 102, 38)),
        Role.SCOOP: Look((86, 200, 170)),
        Role.BALL: Look((52, 120, 226)),
        Role.CLOSED: Look((52, 59, 80)),
        Role.TARGET_TILE: Look((44, 74, 72)),
        Role.DYE_1: Look((226, 76, 84)),
        Role.DYE_2: Look((62, 126, 226)),
        Role.DYE_3: Look((92, 196, 122)),
        Role.DYE_4: Look((248, 222, 124)),
        Role.DYE_5: Look((136, 88, 200)),
        Role.DYE_6: Look((244, 146, 62)),
        Role.DYE_7: Look((136, 222, 230)),
        Role.LIGHT_CLOTH: Look(CREAM),
        Role.DARK_CLOTH: Look(PANEL),
        Role.TORN_CLOTH: Look(RAISED),
        Role.BUTTON: Look((255, 200, 48)),
        Role.BUTTON_CLOTH: Look((74, 52, 30)),
    }
)
