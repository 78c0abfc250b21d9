"""Smooth shapes. pygame's own have jagged edges, so these are drawn large, shrunk and kept."""

import contextlib
import functools
from collections.abc import Iterator, Sequence

import pygame
from PIL import Image, ImageDraw

from frontends.art import symbols
from frontends.art.canvas import Sprite
from frontends.art.colours import Colour, Rgb, Role
from frontends.art.geometry import Oval, Point, Polygon, Shape, circle
from frontends.themes import DARK, Look, Theme

OVERSAMPLING = 4


class SmoothPen:
    """A `Pen` for a new image. `unit` is the pixels in a length of 1; `origin` is the top left."""

    def __init__(
        self, size: tuple[int, int], unit: int, theme: Theme = DARK, origin: Point = (0, 0)
    ) -> None:
        self._size = max(1, size[0]), max(1, size[1])
        self._unit, self._theme, self._origin = max(1, unit) * OVERSAMPLING, theme, origin
        self._image = Image.new(
            "RGBA", (self._size[0] * OVERSAMPLING, self._size[1] * OVERSAMPLING)
        )
        self._draw = ImageDraw.Draw(self._image)

    def _scaled(self, points: Sequence[Point]) -> list[float]:
        return [(at[axis] - self._origin[axis]) * self._unit for at in points for axis in (0, 1)]

    def _stroke(self, width: float) -> int:
        return max(1, round(width * self._unit))

    def _paint(self, draw: ImageDraw.ImageDraw, ink: Rgb | int, shape: Shape) -> None:
        if isinstance(shape, Polygon):
            draw.polygon(self._scaled(shape.points), ink)
        elif isinstance(shape, Oval):
            draw.ellipse(self._scaled([shape[:2], shape[2:]]), ink)
        else:
            corners = self._scaled([shape[:2], shape[2:4]])
            draw.rounded_rectangle(corners, int(shape.radius * self._unit), ink)

    def fill(self, colour: Colour, shape: Shape) -> None:
        look = self._theme.look(colour)
        self._paint(self._draw, look.rgb, shape)
        look.decorate(self, shape, OVERSAMPLING / self._unit)

    def line(self, colour: Colour, points: Sequence[Point], width: float) -> None:
        rgb = self._theme.rgb(colour)
        self._draw.line(self._scaled(points), rgb, self._stroke(width))
        for x, y in points:
            self._paint(self._draw, rgb, circle(x, y, width / 2))

    def arc(self, colour: Colour, oval: Oval, width: float, degrees: Point = (0, 360)) -> None:
        corners = self._scaled([oval[:2], oval[2:]])
        self._draw.arc(corners, *degrees, self._theme.rgb(colour), self._stroke(width))

    @contextlib.contextmanager
    def clipped(self, shape: Shape) -> Iterator[None]:
        before, outside = self._image.copy(), Image.new("L", self._image.size, 255)
        self._paint(ImageDraw.Draw(outside), 0, shape)
        yield
        self._image.paste(before, mask=outside)

    def finish(self) -> pygame.Surface:
        image = self._image.resize(self._size, Image.Resampling.BOX)
        return pygame.image.frombytes(image.tobytes(), image.size, "RGBA")


@functools.lru_cache(maxsize=500)
def rendered(sprite: Sprite, width: int, height: int, theme: Theme = DARK) -> pygame.Surface:
    pen = SmoothPen((width, height), width, theme)
    sprite.draw(pen)
    return pen.finish()


@functools.lru_cache(maxsize=200)
def disc(colour: Rgb, diameter: int) -> pygame.Surface:
    pen = SmoothPen((diameter, diameter), diameter, Theme({Role.MARK: Look(colour)}))
    pen.fill(Role.MARK, circle(0.5, 0.5, 0.5))
    return pen.finish()


@functools.lru_cache(maxsize=100)
def chevron(colour: Rgb, size: int, key: str) -> pygame.Surface:
    image = rendered(symbols.chevron(Role.MARK), size, size, Theme({Role.MARK: Look(colour)}))
    return pygame.transform.rotate(image, -symbols.DEGREES[key])


def rounded_rect(surface: pygame.Surface, colour: Rgb, rect: pygame.Rect, radius: int) -> None:
    radius = max(0, min(radius, rect.width // 2, rect.height // 2))
    if radius:
        corner = disc(colour, 2 * radius)
        for x in (rect.left, rect.right - 2 * radius):
            for y in (rect.top, rect.bottom - 2 * radius):
                surface.blit(corner, (x, y))
        surface.fill(colour, rect.inflate(-2 * radius, 0).clip(surface.get_rect()))
    surface.fill(colour, rect.inflate(0, -2 * radius).clip(surface.get_rect()))


def stamp(surface: pygame.Surface, image: pygame.Surface, centre: Point) -> None:
    surface.blit(image, (round(centre[0] - image.width / 2), round(centre[1] - image.height / 2)))
