"""Smooth shapes. pygame's own have jagged edges, so these are drawn large, shrunk and kept."""

import functools
from collections.abc import Callable, Sequence

import pygame
from PIL import Image, ImageDraw

from frontends.window.theme import Colour

Point = tuple[float, float]
Box = tuple[float, float, float, float]
"""Left, top, right and bottom."""

OVERSAMPLING = 4


class Pen:
    """Draws in a square that runs from 0 to 1, whatever its size in pixels."""

    def __init__(self, width: int, height: int | None = None) -> None:
        self._size = max(1, width), max(1, height or width)
        self._unit = self._size[0] * OVERSAMPLING
        self._image = Image.new("RGBA", (self._unit, self._size[1] * OVERSAMPLING))
        self._draw = ImageDraw.Draw(self._image)

    def _scaled(self, values: Sequence[float]) -> list[float]:
        return [value * self._unit for value in values]

    def _stroke(self, width: float) -> int:
        return max(1, round(width * self._unit))

    def oval(self, colour: Colour, box: Box) -> None:
        self._draw.ellipse(self._scaled(box), colour)

    def disc(self, colour: Colour, x: float, y: float, radius: float) -> None:
        self.oval(colour, (x - radius, y - radius, x + radius, y + radius))

    def arc(self, colour: Colour, box: Box, width: float, degrees: Point = (0, 360)) -> None:
        """Clockwise from the right."""
        self._draw.arc(self._scaled(box), *degrees, colour, self._stroke(width))

    def rounded(self, colour: Colour, box: Box, radius: float) -> None:
        self._draw.rounded_rectangle(self._scaled(box), int(radius * self._unit), colour)

    def polygon(self, colour: Colour, points: Sequence[Point], rounding: float = 0) -> None:
        self._draw.polygon(self._scaled([value for point in points for value in point]), colour)
        if rounding:
            self.line(colour, [*points, points[0]], 2 * rounding)

    def line(self, colour: Colour, points: Sequence[Point], width: float) -> None:
        flat = self._scaled([value for point in points for value in point])
        self._draw.line(flat, colour, self._stroke(width))
        for x, y in points:
            self.disc(colour, x, y, width / 2)

    def within(self, paint: Callable[[], None]) -> None:
        """Paint only over what is already drawn."""
        mask = self._image.getchannel("A")
        paint()
        self._image.putalpha(mask)

    def finish(self, quarter_turns: int = 0) -> pygame.Surface:
        """The turns are anticlockwise."""
        image = self._image.resize(self._size, Image.Resampling.BOX)
        image = image.rotate(90 * quarter_turns, expand=True)
        return pygame.image.frombytes(image.tobytes(), image.size, "RGBA")


QUARTER_TURNS = {"U": 0, "L": 1, "D": 2, "R": 3}


@functools.lru_cache(maxsize=200)
def disc(colour: Colour, diameter: int) -> pygame.Surface:
    pen = Pen(diameter)
    pen.disc(colour, 0.5, 0.5, 0.5)
    return pen.finish()


@functools.lru_cache(maxsize=100)
def chevron(colour: Colour, size: int, key: str) -> pygame.Surface:
    pen = Pen(size)
    pen.line(colour, [(0.22, 0.63), (0.5, 0.35), (0.78, 0.63)], 0.15)
    return pen.finish(QUARTER_TURNS[key])


@functools.lru_cache(maxsize=20)
def cross(colour: Colour, size: int) -> pygame.Surface:
    pen = Pen(size)
    pen.line(colour, [(0.25, 0.25), (0.75, 0.75)], 0.17)
    pen.line(colour, [(0.75, 0.25), (0.25, 0.75)], 0.17)
    return pen.finish()


def rounded_rect(surface: pygame.Surface, colour: Colour, rect: pygame.Rect, radius: int) -> None:
    radius = max(0, min(radius, rect.width // 2, rect.height // 2))
    if radius:
        corner = disc(colour, 2 * radius)
        for x in (rect.left, rect.right - 2 * radius):
            for y in (rect.top, rect.bottom - 2 * radius):
                surface.blit(corner, (x, y))
    for shrink in ((-2 * radius, 0), (0, -2 * radius)):
        surface.fill(colour, rect.inflate(shrink).clip(surface.get_rect()))


def stamp(
    surface: pygame.Surface, sprite: pygame.Surface, centre: Point, scale: float = 1.0
) -> None:
    if scale <= 0:
        return
    if scale != 1:
        sprite = pygame.transform.smoothscale_by(sprite, scale)
    surface.blit(
        sprite, (round(centre[0] - sprite.width / 2), round(centre[1] - sprite.height / 2))
    )


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def eased(progress: float, start: float = 0.0, end: float = 1.0) -> float:
    """From 0 to 1 as `progress` crosses a span, gently at both ends."""
    share = min(max((progress - start) / (end - start), 0.0), 1.0)
    return share * share * (3 - 2 * share)
