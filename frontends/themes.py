"""Themes: how each role looks. Back ends read them, and art never does."""

import math
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from frontends.art.canvas import Pen
from frontends.art.colours import Blend, Colour, Paint, Rgb, Role
from frontends.art.geometry import Shape, around, bounds, perimeter

OUTLINE_WIDTH, HATCH_WIDTH, HATCH_GAP = 1.5, 1, 5
"""The widths of outlines and hatching, in pixels."""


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
    look_of_paint: Callable[[Paint], Look] = lambda paint: Look(paint.on_screen)

    def look(self, colour: Colour) -> Look:
        if isinstance(colour, Blend):
            share = min(1, self.contrast * colour.share)
            return Look(blend(self.rgb(colour.colour), self.rgb(colour.other), share))
        return self.look_of_paint(colour) if isinstance(colour, Paint) else self.looks[colour]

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
        Role.BALL: Look((52, 120, 226)),
        Role.CLOSED: Look((52, 59, 80)),
        Role.TARGET_TILE: Look((44, 74, 72)),
    }
)
