"""Points, shapes and motion. y runs down, and angles are degrees clockwise from the right."""

import math
from collections.abc import Sequence
from typing import NamedTuple

Point = tuple[float, float]


class Box(NamedTuple):
    """A rectangle. Its methods keep whole numbers whole, so that edges stay sharp on a screen."""

    left: float
    top: float
    right: float
    bottom: float
    radius: float = 0
    """The radius of the corners."""

    @classmethod
    def at(cls, left: float, top: float, width: float, height: float) -> "Box":
        return cls(left, top, left + width, top + height)

    @property
    def width(self) -> float:
        return self.right - self.left

    @property
    def height(self) -> float:
        return self.bottom - self.top

    @property
    def centre(self) -> Point:
        return (self.left + self.right) / 2, (self.top + self.bottom) / 2

    def centred(self, width: float, height: float) -> "Box":
        """A box of another size, in the middle of this one."""
        left, top = self.width // 2 - width // 2, self.height // 2 - height // 2
        return Box.at(self.left + left, self.top + top, width, height)

    def grown(self, margin: float) -> "Box":
        return Box(self.left - margin, self.top - margin, self.right + margin, self.bottom + margin)

    def shrunk(self, gap: int) -> "Box":
        """The box, smaller by the gap that it leaves between itself and a neighbour."""
        return Box.at(
            self.left + gap // 2, self.top + gap // 2, self.width - gap, self.height - gap
        )

    def overlap(self, other: "Box") -> "Box":
        left, top = max(self.left, other.left), max(self.top, other.top)
        return Box(left, top, min(self.right, other.right), min(self.bottom, other.bottom))

    def rounded(self, radius: float) -> "Box":
        return Box(*self[:4], max(0, min(radius, self.width / 2, self.height / 2)))


class Oval(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float


class Polygon(NamedTuple):
    points: tuple[Point, ...]


Shape = Box | Oval | Polygon


def circle(x: float, y: float, radius: float) -> Oval:
    return Oval(x - radius, y - radius, x + radius, y + radius)


def polygon(corners: Sequence[Point], rounding: float = 0) -> Polygon:
    """A polygon that grows by `rounding` on every side. Only a convex one can be rounded."""
    if not rounding:
        return Polygon(tuple(corners))
    edges = list(zip(corners, [*corners[1:], corners[0]], strict=True))
    if sum(x * next_y - next_x * y for (x, y), (next_x, next_y) in edges) < 0:
        return polygon(corners[::-1], rounding)  # What follows needs them clockwise.
    points = []
    for n, corner in enumerate(corners):
        start, end = heading(*edges[n - 1]) - 90, heading(*edges[n]) - 90
        points += [around(corner, rounding, start + (end - start) % 360 * i / 6) for i in range(7)]
    return Polygon(tuple(points))


def perimeter(shape: Shape) -> tuple[Point, ...]:
    """The corners of a polygon that follows a shape's edge closely."""
    if isinstance(shape, Polygon):
        return shape.points
    box = Box(*shape)
    if isinstance(shape, Oval):
        (x, y), ring = box.centre, (around((0, 0), 0.5, turn) for turn in range(0, 360, 6))
        return tuple((x + right * box.width, y + down * box.height) for right, down in ring)
    # A little less than the radius, since an edge with no length has no heading.
    left, top, right, bottom, _ = box.grown(-0.999 * box.radius)
    return polygon([(left, top), (right, top), (right, bottom), (left, bottom)], box.radius).points


def bounds(points: Sequence[Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs), max(ys))


def around(centre: Point, radius: float, degrees: float) -> Point:
    angle = math.radians(degrees)
    return centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)


def heading(start: Point, end: Point) -> float:
    return math.degrees(math.atan2(end[1] - start[1], end[0] - start[0]))


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def eased(progress: float, start: float = 0.0, end: float = 1.0) -> float:
    """A share that goes from 0 to 1 as `progress` crosses a span, gently at both ends."""
    share = min(max((progress - start) / (end - start), 0.0), 1.0)
    return share * share * (3 - 2 * share)
