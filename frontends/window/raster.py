"""The canvas for the window, PNG and GIF. It draws on a pygame surface."""

import contextlib
import functools
from collections.abc import Iterator, Sequence

import pygame
from pygame import Rect, Surface

from frontends.art import Moment, art_for
from frontends.art.canvas import Canvas, Drawing, Placement, Sprite, reusable
from frontends.art.colours import Colour, Role
from frontends.art.geometry import Box, Oval, Point, Shape, bounds, perimeter
from frontends.themes import DARK, Look, Theme
from frontends.window.shapes import SmoothPen, rendered, rounded_rect, stamp
from frontends.window.widgets.theme import lettering
from puzzlecore.games.puzzle import AnyPuzzle

_MASK = Theme({Role.MARK: Look((255, 255, 255))})
_fill, _line, _arc = reusable(SmoothPen.fill), reusable(SmoothPen.line), reusable(SmoothPen.arc)


def box_of(rect: Rect) -> Box:
    return Box(rect.left, rect.top, rect.right, rect.bottom)


def rect_of(box: Box) -> Rect:
    left, top = round(box.left), round(box.top)
    return Rect(left, top, round(box.right) - left, round(box.bottom) - top)


def draw_start(puzzle: AnyPuzzle, surface: Surface, area: Rect) -> None:
    """Draw a puzzle as it starts."""
    art_for(puzzle).draw(RasterCanvas(surface), box_of(area), Moment(puzzle.start))


class RasterCanvas(Canvas):
    def __init__(self, surface: Surface, theme: Theme = DARK) -> None:
        self._surface, self._theme = surface, theme

    def fill(self, colour: Colour, shape: Shape) -> None:
        look = self._theme.look(colour)
        if isinstance(shape, Box) and look.plain:
            rounded_rect(self._surface, look.rgb, rect_of(shape), int(shape.radius))
        else:
            self._draw_smoothly(_fill(colour, shape), bounds(perimeter(shape)))

    def line(self, colour: Colour, points: Sequence[Point], width: float) -> None:
        self._draw_smoothly(_line(colour, tuple(points), width), bounds(points).grown(width / 2))

    def arc(self, colour: Colour, oval: Oval, width: float, degrees: Point = (0, 360)) -> None:
        self._draw_smoothly(_arc(colour, oval, width, degrees), Box(*oval))

    def _draw_smoothly(self, drawing: Drawing[SmoothPen], box: Box) -> None:
        rect = rect_of(box.grown(1))
        self._surface.blit(_smooth(drawing, rect.topleft, rect.size, self._theme), rect)

    @contextlib.contextmanager
    def clipped(self, shape: Shape) -> Iterator[None]:
        surface, earlier = self._surface, self._surface.get_clip()
        if isinstance(shape, Box) and not shape.radius:
            surface.set_clip(earlier.clip(rect_of(shape)))
            yield
            surface.set_clip(earlier)
            return
        self._surface, mask = (Surface(surface.size, pygame.SRCALPHA) for _ in range(2))
        yield
        RasterCanvas(mask, _MASK).fill(Role.MARK, shape)
        self._surface.blit(mask, (0, 0), special_flags=pygame.BLEND_RGBA_MULT)
        surface.blit(self._surface, (0, 0))
        self._surface = surface

    def text(self, colour: Colour, text: str, centre: Point, size: int) -> None:
        stamp(self._surface, lettering(text, size, self._theme.rgb(colour)), centre)

    def put(self, sprite: Sprite, placement: Placement) -> None:
        centre, width, height, scale, degrees, opacity = placement
        image = rendered(sprite, width, height, self._theme)
        if scale != 1 or degrees or opacity != 1:
            image = _transformed(image, scale, degrees, opacity)
        stamp(self._surface, image, centre)

    def layer(self, layer: Drawing[Canvas], box: Box, background: Colour | None = None) -> None:
        rect = rect_of(box)
        self._surface.blit(_layer(layer, rect.size, background, self._theme), rect)


@functools.lru_cache(maxsize=200)
def _smooth(
    drawing: Drawing[SmoothPen], corner: Point, size: tuple[int, int], theme: Theme
) -> Surface:
    pen = SmoothPen(size, 1, theme, corner)
    drawing.draw(pen)
    return pen.finish()


@functools.lru_cache(maxsize=64)
def _transformed(image: Surface, scale: float, degrees: float, opacity: float) -> Surface:
    """A changed copy. It is kept, since a frame places many pieces that change alike."""
    image = pygame.transform.smoothscale_by(image, scale)
    if degrees % 90:
        image = pygame.transform.rotozoom(image, -degrees, 1)
    elif degrees:
        image = pygame.transform.rotate(image, -degrees)
    image.set_alpha(round(255 * opacity))
    return image


@functools.lru_cache(maxsize=12)
def _layer(
    layer: Drawing[Canvas], size: tuple[int, int], background: Colour | None, theme: Theme
) -> Surface:
    surface = Surface(size, 0 if background else pygame.SRCALPHA)
    if background:
        surface.fill(theme.rgb(background))
    layer.draw(RasterCanvas(surface, theme))
    return surface
