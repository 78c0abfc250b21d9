"""The canvas for SVG. Each sprite is defined once, and the same drawing gives the same bytes."""

import contextlib
import html
from collections.abc import Iterator, Sequence

from frontends.art import Art, Moment, art_for
from frontends.art.canvas import Canvas, Drawing, Placement, Sprite
from frontends.art.colours import Colour
from frontends.art.geometry import Box, Oval, Point, Polygon, Shape, around
from frontends.art.picture import PictureLayout
from frontends.themes import DARK, Theme
from puzzlecore.games.puzzle import Move, Puzzle, State, replay
from puzzlecore.running.files import replacing
from puzzlecore.words import printable


def svg_picture(
    art: Art[State, Move], moment: Moment[State, Move], caption: str = "", theme: Theme = DARK
) -> str:
    layout, canvas = PictureLayout(art, captioned=bool(caption)), SvgCanvas(theme)
    layout.draw(canvas, moment, caption)
    return canvas.document(*layout.size)


def save_still(path: str, puzzle: Puzzle[State, Move], moves: Sequence[Move]) -> None:
    """Write the position after some legal moves."""
    picture = svg_picture(art_for(puzzle), Moment(replay(puzzle, moves).end))
    with replacing(path) as file:
        file.write(picture.encode())


class SvgCanvas(Canvas):
    def __init__(self, theme: Theme = DARK) -> None:
        self._theme = theme
        self._elements: list[str] = []
        self._definitions: list[str] = []
        self._symbols: dict[tuple[Sprite, int, int], str] = {}
        self._pixel = 1.0
        """The length of a pixel, which is less within a sprite."""

    def document(self, width: int, height: int) -> str:
        lines = ["", "<defs>", *self._definitions, "</defs>", *self._elements, ""]
        names = {"xmlns": "http://www.w3.org/2000/svg", "viewBox": _numbers(0, 0, width, height)}
        return _tag("svg", "\n".join(lines), **names, width=width, height=height) + "\n"

    def fill(self, colour: Colour, shape: Shape) -> None:
        self._elements.append(_shape(shape, fill=self._hex(colour)))
        self._theme.look(colour).decorate(self, shape, self._pixel)

    def line(self, colour: Colour, points: Sequence[Point], width: float) -> None:
        self._stroke(colour, f"M{_points(points)}", width, "round")

    def arc(self, colour: Colour, oval: Oval, width: float, degrees: Point = (0, 360)) -> None:
        box = Box(*oval).grown(-width / 2)
        (x, y), radii = box.centre, _numbers(box.width / 2, box.height / 2)
        # In two halves, since one arc cannot be a whole circle.
        ring = (around((0, 0), 0.5, turn) for turn in (degrees[0], sum(degrees) / 2, degrees[1]))
        stops = (_numbers(x + right * box.width, y + down * box.height) for right, down in ring)
        self._stroke(colour, "M" + f"A{radii} 0 0 1 ".join(stops), width, "butt")

    @contextlib.contextmanager
    def clipped(self, shape: Shape) -> Iterator[None]:
        self._elements.append(f'<g clip-path="url(#{self._define("clipPath", _shape(shape))})">')
        yield
        self._elements.append("</g>")

    def text(self, colour: Colour, text: str, centre: Point, size: int) -> None:
        style = {"font_family": "sans-serif", "text_anchor": "middle", "fill": self._hex(colour)}
        # The baseline is placed by hand, since not every reader can centre text vertically.
        words, y = html.escape(printable(text)), centre[1] + 0.35 * size
        self._elements.append(_tag("text", words, x=centre[0], y=y, font_size=size, **style))

    def put(self, sprite: Sprite, placement: Placement) -> None:
        centre, width, height, scale, degrees, opacity = placement
        href = f"#{self._symbol(sprite, width, height)}"
        box = Box(0, 0, width * scale, height * scale)
        where = {"x": centre[0] - box.width / 2, "y": centre[1] - box.height / 2}
        changes: dict[str, str | float] = {} if opacity == 1 else {"opacity": opacity}
        if degrees:
            changes["transform"] = f"rotate({_numbers(degrees, *centre)})"
        self._elements.append(
            _tag("use", href=href, **where, width=box.width, height=box.height, **changes)
        )

    def layer(self, layer: Drawing[Canvas], box: Box, background: Colour | None = None) -> None:
        with self.clipped(box):
            if background:
                self._elements.append(_shape(box, fill=self._hex(background)))
            self._elements.append(f'<g transform="translate({_numbers(box.left, box.top)})">')
            layer.draw(self)
            self._elements.append("</g>")

    def _symbol(self, sprite: Sprite, width: int, height: int) -> str:
        if (key := (sprite, width, height)) not in self._symbols:
            page, self._elements, self._pixel = self._elements, [], 1 / width
            sprite.draw(self)
            inside, self._elements, self._pixel = "".join(self._elements), page, 1
            view = _numbers(0, 0, 1, height / width)
            self._symbols[key] = self._define("symbol", inside, viewBox=view)
        return self._symbols[key]

    def _define(self, name: str, inside: str, **attributes: str) -> str:
        identifier = f"{name}{len(self._definitions)}"
        self._definitions.append(_tag(name, inside, id=identifier, **attributes))
        return identifier

    def _stroke(self, colour: Colour, path: str, width: float, ends: str) -> None:
        style = {"stroke": self._hex(colour), "stroke_linecap": ends, "stroke_linejoin": "round"}
        self._elements.append(_tag("path", d=path, fill="none", stroke_width=width, **style))

    def _hex(self, colour: Colour) -> str:
        return f"#{bytes(self._theme.rgb(colour)).hex()}"


def _shape(shape: Shape, **style: str) -> str:
    if isinstance(shape, Polygon):
        return _tag("polygon", points=_points(shape.points), **style)
    box = Box(*shape)
    if isinstance(shape, Oval):
        x, y = box.centre
        return _tag("ellipse", cx=x, cy=y, rx=box.width / 2, ry=box.height / 2, **style)
    size = {"width": box.width, "height": box.height}
    return _tag("rect", x=box.left, y=box.top, **size, rx=box.radius, **style)


def _tag(name: str, inside: str = "", /, **attributes: str | float) -> str:
    written = "".join(
        f' {key.replace("_", "-")}="{value if isinstance(value, str) else _numbers(value)}"'
        for key, value in attributes.items()
    )
    return f"<{name}{written}>{inside}</{name}>" if inside else f"<{name}{written}/>"


def _points(points: Sequence[Point]) -> str:
    return " ".join(_numbers(*point) for point in points)


def _numbers(*values: float) -> str:
    """Numbers rounded, with no "-0", so that the last bits of a sine do not change the bytes."""
    return " ".join(f"{value:z.4f}".rstrip("0").rstrip(".") for value in values)
