"""The canvas for PDF. Each sprite, layer and hatched shape is defined once, as a form."""

import contextlib
import functools
import math
from collections.abc import Callable, Hashable, Iterator, Sequence

from reportlab.pdfgen.canvas import Canvas as Document

from frontends.art.canvas import Canvas, Drawing, Placement, Sprite
from frontends.art.colours import Colour, Role
from frontends.art.geometry import Box, Oval, Point, Shape, around
from frontends.paper.lettering import Style
from frontends.paper.paths import arc_path, line_path, numbers, shape_path
from frontends.themes import Theme, blend

SPRITE_UNITS = 100
"""A sprite's width in its form, so that three decimals are plenty."""
SPRITE_OUTLINE = 0.034
"""The width of a sprite's outline, as a share of the sprite's."""
FORM_REACH = 10_000
"""The bounds of a form that need not clip."""


class PdfCanvas(Canvas):
    """A canvas on the document's current page, on which y must run down."""

    def __init__(self, document: Document, theme: Theme) -> None:
        self._document, self._theme = document, theme
        self._write: Callable[[str], None] = document.addLiteral
        self._forms: dict[Hashable, str] = {}
        self._opacity = 1.0
        self._sprite_fills: list[tuple[Colour, Shape]] | None = None
        """In a sprite, the latest run of fills in one colour."""

    def fill(self, colour: Colour, shape: Shape) -> None:
        look = self._theme.look(colour)
        if self._sprite_fills is not None and not look.hatching:
            self._fill_in_sprite(self._sprite_fills, colour, shape)
        elif look.plain:
            self._paint(colour, shape)
        elif isinstance(shape, Box) and not (shape.radius or look.hatching):
            self._write(_outlined_rectangle(self._theme, colour, shape))
        elif isinstance(shape, Box):
            size = 0, 0, shape.width, shape.height, shape.radius
            name = self._form((colour, size), lambda: self._decorated(colour, Box(*size)))
            self._use(name, 1, 0, 0, 1, shape.left, shape.top)
        else:
            self._decorated(colour, shape)

    def line(self, colour: Colour, points: Sequence[Point], width: float) -> None:
        self._stroke(colour, line_path(points), width, round_ends=True)

    def arc(self, colour: Colour, oval: Oval, width: float, degrees: Point = (0, 360)) -> None:
        path = arc_path(Box(*oval).grown(-width / 2), degrees)
        self._stroke(colour, path, width, round_ends=False)

    @contextlib.contextmanager
    def clipped(self, shape: Shape) -> Iterator[None]:
        self._write(f"q {shape_path(shape)} W n")
        yield
        self._write("Q")

    @contextlib.contextmanager
    def scaled(self, origin: Point, scale: float) -> Iterator[None]:
        """Move (0, 0) and change the unit, for what the `with` block draws."""
        self._write(f"q {scale:.5f} 0 0 {scale:.5f} {numbers(*origin)} cm")
        yield
        self._write("Q")

    def text(self, colour: Colour, text: str, centre: Point, size: int) -> None:
        style = Style(size)
        start = centre[0] - style.width(text) / 2, centre[1] + 0.35 * size
        self.write_lines([text], start, style, colour)

    def write_lines(
        self, lines: Sequence[str], start: Point, style: Style, colour: Colour = Role.CAPTION
    ) -> None:
        """`start` is the left end of the first baseline."""
        self._write(
            f"q {_ink(self._theme, colour, self._opacity)} rg 1 0 0 -1 {numbers(*start)} cm"
        )
        text = self._document.beginText()
        text.setFont(style.font_name, style.size, style.line_height)
        for line in lines:
            text.textLine(line)
        self._document.drawText(text)
        self._write("Q")

    def put(self, sprite: Sprite, placement: Placement) -> None:
        centre, width, height, scale, degrees, opacity = placement
        tall = height / width
        name = self._form((sprite, tall, opacity), lambda: self._sprite(sprite, tall, opacity))
        cos, sin = around((0, 0), width * scale / SPRITE_UNITS, degrees)
        self._use(name, cos, sin, -sin, cos, *centre)

    def layer(self, layer: Drawing[Canvas], box: Box, background: Colour | None = None) -> None:
        def draw() -> None:
            if background:
                self._paint(background, inside)
            layer.draw(self)

        inside = Box(0, 0, box.width, box.height)
        name = self._form((layer, inside, background), draw, inside)
        self._use(name, 1, 0, 0, 1, box.left, box.top)

    def _form(self, key: Hashable, draw: Callable[[], None], bounds: Box | None = None) -> str:
        if (name := self._forms.get(key)) is None:
            name = self._forms[key] = str(len(self._forms))
            edges = (bounds or Box(0, 0, 0, 0).grown(FORM_REACH))[:4]
            self._document.beginForm(name, *map(math.ceil, edges))
            draw()
            self._document.endForm()
        return name

    def _use(self, name: str, *matrix: float) -> None:
        self._write(_transform(*matrix))
        self._document.doForm(name)
        self._write("Q")

    def _sprite(self, sprite: Sprite, tall: float, opacity: float) -> None:
        self._sprite_fills, self._opacity = [], opacity
        with self.scaled((-SPRITE_UNITS / 2, -SPRITE_UNITS * tall / 2), SPRITE_UNITS):
            sprite.draw(self)
        self._sprite_fills, self._opacity = None, 1.0

    def _fill_in_sprite(
        self, run: list[tuple[Colour, Shape]], colour: Colour, shape: Shape
    ) -> None:
        """Shapes of one colour in a row make one part of a piece, so they share one outline."""
        outline = self._theme.look(colour).outline
        if not outline or (run and run[0][0] != colour):
            run.clear()
        if outline:
            self._stroke(outline, shape_path(shape), 2 * SPRITE_OUTLINE, round_ends=True)
        run.append((colour, shape))
        for each in run:
            self._paint(*each)

    def _decorated(self, colour: Colour, shape: Shape) -> None:
        self._paint(colour, shape)
        pixel = 1 if self._sprite_fills is None else SPRITE_OUTLINE
        self._theme.look(colour).decorate(self, shape, pixel)

    def _paint(self, colour: Colour, shape: Shape) -> None:
        self._write(f"{_ink(self._theme, colour, self._opacity)} rg {shape_path(shape)} f")

    def _stroke(self, colour: Colour, path: str, width: float, *, round_ends: bool) -> None:
        # A colour that needs an outline is too pale for a line.
        ink = _ink(self._theme, self._theme.look(colour).outline or colour, self._opacity)
        self._write(f"{ink} RG {numbers(width)} w {round_ends:d} J 1 j {path} S")


@functools.lru_cache(maxsize=1024)
def _ink(theme: Theme, colour: Colour, opacity: float) -> str:
    """A faint colour is mixed with the paper's, since some printers mishandle transparency."""
    rgb = blend(theme.rgb(Role.BACKGROUND), theme.rgb(colour), opacity)
    return numbers(*(part / 255 for part in rgb))


@functools.lru_cache(maxsize=16_384)
def _outlined_rectangle(theme: Theme, colour: Colour, box: Box) -> str:
    """Most cells are outlined rectangles, and a reader draws one faster than it does a form."""
    look = theme.look(colour)
    inks = f"{_ink(theme, colour, 1)} rg {_ink(theme, look.outline or colour, 1)} RG"
    path = shape_path(box.grown(-look.outline_width / 2))
    return f"{inks} {numbers(look.outline_width)} w 0 j {path} B"


@functools.lru_cache(maxsize=16_384)
def _transform(*matrix: float) -> str:
    return f"q {numbers(*matrix)} cm"
