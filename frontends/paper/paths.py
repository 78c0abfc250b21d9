"""Shapes as PDF path operators. ReportLab's own path objects take several times as long."""

import itertools
import math
from collections.abc import Sequence

from frontends.art.geometry import Box, Oval, Point, Polygon, Shape


def numbers(*values: float) -> str:
    """Numbers rounded, with no "-0", so that the last bits of a sine do not change the bytes."""
    return " ".join([f"{round(value, 3) + 0.0:.10g}" for value in values])


def line_path(points: Sequence[Point]) -> str:
    first, *rest = (numbers(*point) for point in points)
    return f"{first} m {' l '.join(rest or [first])} l"


def arc_path(box: Box, degrees: Point, start_with: str = "m") -> str:
    """Part of the oval in a box, as curves of at most a quarter turn."""
    (x, y), across, down = box.centre, box.width / 2, box.height / 2
    count = max(1, math.ceil((degrees[1] - degrees[0]) / 90))
    turn = math.radians(degrees[1] - degrees[0]) / count
    angles = [math.radians(degrees[0]) + n * turn for n in range(count + 1)]
    handle = 4 / 3 * math.tan(turn / 4)

    def point(angle: float, along: float = 0) -> str:
        cos, sin = math.cos(angle), math.sin(angle)
        return numbers(x + across * (cos - along * sin), y + down * (sin + along * cos))

    curves = (
        f"{point(start, handle)} {point(end, -handle)} {point(end)} c"
        for start, end in itertools.pairwise(angles)
    )
    return " ".join([point(angles[0]), start_with, *curves])


def shape_path(shape: Shape) -> str:
    if isinstance(shape, Polygon):
        return f"{line_path(shape.points)} h"
    if isinstance(shape, Oval):
        return f"{arc_path(Box(*shape), (0, 360))} h"
    if not shape.radius:
        return f"{numbers(shape.left, shape.top, shape.width, shape.height)} re"
    side = 2 * shape.radius
    left, top, right, bottom = shape.left, shape.top, shape.right - side, shape.bottom - side
    corners = (
        arc_path(Box.at(*corner, side, side), (90 * n, 90 * n + 90), "l" if n else "m")
        for n, corner in enumerate([(right, bottom), (left, bottom), (left, top), (right, top)])
    )
    return f"{' '.join(corners)} h"
