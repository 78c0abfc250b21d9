"""What art draws on. Each back end supplies a `Canvas`, and a theme for the colours."""

from collections.abc import Callable, Hashable, Sequence
from contextlib import AbstractContextManager
from typing import Concatenate, Generic, NamedTuple, ParamSpec, Protocol, TypeVar

from frontends.art.colours import Colour
from frontends.art.geometry import Box, Oval, Point, Shape

Target = TypeVar("Target")
Arguments = ParamSpec("Arguments")


class Drawing(NamedTuple, Generic[Target]):
    """A call to a drawing function, as a value. Equal drawings draw the same picture."""

    function: Callable[..., None]
    args: tuple[Hashable, ...]
    keywords: tuple[tuple[str, Hashable], ...]

    def draw(self, target: Target) -> None:
        self.function(target, *self.args, **dict(self.keywords))


def reusable(
    function: Callable[Concatenate[Target, Arguments], None],
) -> Callable[Arguments, Drawing[Target]]:
    """Make sprites from a function that takes a `Pen`, or layers from one that takes a `Canvas`.

    Back ends keep what it draws, so that must depend on its arguments alone, which must hash.
    """
    return lambda *args, **keywords: Drawing(function, args, tuple(keywords.items()))


class Pen(Protocol):
    """A pen draws shapes: a box, a polygon, a circle or another oval."""

    def fill(self, colour: Colour, shape: Shape) -> None:
        """Fill a shape, with any outline and hatching that the theme gives to its role."""

    def line(self, colour: Colour, points: Sequence[Point], width: float) -> None:
        """Draw a line with round ends and joins."""

    def arc(self, colour: Colour, oval: Oval, width: float, degrees: Point = (0, 360)) -> None:
        """Draw a band inside an oval's edge, from one angle to a greater."""

    def clipped(self, shape: Shape) -> AbstractContextManager[None]:
        """Keep what the `with` block draws inside a shape."""


Sprite = Drawing[Pen]
"""A piece, drawn in a box from (0, 0) whose width is 1, whatever size it is placed at."""


class Placement(NamedTuple):
    centre: Point
    width: int
    height: int
    scale: float
    degrees: float
    opacity: float


class Canvas(Pen, Protocol):
    """A pen that measures in pixels, and can also place text, sprites and layers."""

    def text(self, colour: Colour, text: str, centre: Point, size: int) -> None: ...

    def place(
        self,
        sprite: Sprite,
        centre: Point,
        width: int,
        height: int | None = None,
        *,
        scale: float = 1,
        degrees: float = 0,
        opacity: float = 1,
    ) -> None:
        """Place a sprite. Animate it by `scale`, since each new width is drawn afresh."""
        if scale > 0:
            self.put(sprite, Placement(centre, width, height or width, scale, degrees, opacity))

    def put(self, sprite: Sprite, placement: Placement) -> None:
        """The back end's part of `place`."""

    def layer(self, layer: "Drawing[Canvas]", box: Box, background: Colour | None = None) -> None:
        """Place what seldom changes, with its (0, 0) at the top left of the box that holds it.

        A layer with a background is quicker to place.
        """
