"""The triangles. Each colour has a pattern of its own, and each special piece an emblem."""

import functools
import math

import pygame

from frontends.window import theme
from frontends.window.shapes import Pen, Point
from frontends.window.theme import Colour
from puzzlecore.games.cloth.ranks import BANDANA, BUTTON, GIANT_ROTATOR, ROTATOR, SCRAMBLER, TORN

DYES: dict[str, Colour] = {
    "1": (226, 76, 84),
    "2": (62, 126, 226),
    "3": (92, 196, 122),
    "4": (248, 222, 124),
    "5": (136, 88, 200),
    "6": (244, 146, 62),
    "7": (136, 222, 230),
    BANDANA: theme.CREAM,
    ROTATOR: theme.CREAM,
    GIANT_ROTATOR: theme.PANEL,
    BUTTON: (74, 52, 30),
    SCRAMBLER: theme.CREAM,
    TORN: theme.RAISED,
}
GOLD = (255, 200, 48)
SEAM = 0.04


@functools.lru_cache(maxsize=200)
def piece_sprite(piece: str, up: bool, half: int, height: int) -> pygame.Surface:
    pen, tall = _triangle(DYES[piece], up, half, height), height / (2 * half)
    centre = 0.5, tall * (2 / 3 if up else 1 / 3)
    paint = _weave if piece.isdigit() else _emblem
    pen.within(lambda: paint(pen, piece, centre))
    return pen.finish()


@functools.lru_cache(maxsize=20)
def veil(colour: Colour, alpha: int, up: bool, half: int, height: int) -> pygame.Surface:
    sprite = _triangle(colour, up, half, height).finish()
    sprite.set_alpha(alpha)
    return sprite


def _triangle(colour: Colour, up: bool, half: int, height: int) -> Pen:
    pen, tall = Pen(2 * half, height), height / (2 * half)
    tip, base = (2 * SEAM, tall - SEAM) if up else (tall - 2 * SEAM, SEAM)
    pen.polygon(colour, [(0.5, tip), (SEAM * 1.73, base), (1 - SEAM * 1.73, base)], SEAM / 2)
    return pen


def _weave(pen: Pen, colour: str, centre: Point) -> None:
    dye, (x, y) = DYES[colour], centre
    light, dark = theme.blend(dye, theme.INK, 0.5), theme.blend(dye, theme.NIGHT, 0.33)
    offsets = [step * 0.17 for step in range(-4, 5)]
    for offset in offsets:
        if colour == "2":
            pen.line(light, [(0, y + offset), (1, y + offset)], 0.045)
        if colour in "36":
            pen.line(dark, [(x + offset, 0), (x + offset, 1)], 0.05 if colour == "3" else 0.025)
        if colour == "6":
            pen.line(dark, [(0, y + offset), (1, y + offset)], 0.025)
        if colour == "4":
            for row, down in enumerate(offsets):
                pen.disc(dark, x + offset + row % 2 * 0.085, y + down, 0.033)
    if colour == "5":
        pen.polygon(light, [_around(centre, 0.06 if n % 2 else 0.2, 45 * n) for n in range(8)])
    if colour == "7":
        pen.arc(dark, _box(centre, 0.15), 0.055)


def _emblem(pen: Pen, piece: str, centre: Point) -> None:
    x, y = centre
    if piece == BUTTON:
        pen.disc(GOLD, x, y, 0.235)
        pen.arc(theme.blend(GOLD, theme.NIGHT, 0.3), _box(centre, 0.185), 0.025)
        for angle in (45, 135, 225, 315):
            pen.disc(DYES[BUTTON], *_around(centre, 0.08, angle), 0.032)
    elif piece == BANDANA:
        scarf = theme.blend(DYES["1"], theme.NIGHT, 0.25)
        pen.polygon(scarf, [(x - 0.18, y - 0.05), (x + 0.18, y - 0.05), (x, y + 0.18)], 0.015)
        for side in (-1, 1):
            pen.line(scarf, [(x, y - 0.07), (x + side * 0.09, y - 0.15)], 0.06)
        for dot in ((x - 0.07, y), (x + 0.07, y), (x, y + 0.08)):
            pen.disc(theme.CREAM, *dot, 0.022)
    elif piece in (ROTATOR, GIANT_ROTATOR):
        ink = theme.NIGHT if piece == ROTATOR else theme.INK
        pen.arc(ink, _box(centre, 0.19), 0.055, (0, 285))
        _arrowhead(pen, ink, _around(centre, 0.165, 290), 20)
        if piece == GIANT_ROTATOR:
            pen.arc(theme.AMBER, _box(centre, 0.085), 0.045)
    elif piece == SCRAMBLER:
        for angle in (-35, 35):
            ends = [_around(centre, 0.19, angle + 180), _around(centre, 0.11, angle)]
            pen.line(theme.NIGHT, ends, 0.045)
            _arrowhead(pen, theme.NIGHT, ends[1], angle)
    else:
        rip = [(step / 8, y + (0.07 if step % 2 else -0.07)) for step in range(9)]
        pen.line(theme.NIGHT, rip, 0.07)


def _arrowhead(pen: Pen, colour: Colour, at: Point, degrees: float) -> None:
    corners = ((0.115, 0), (0.08, 95), (0.08, -95))
    pen.polygon(colour, [_around(at, reach, degrees + turn) for reach, turn in corners])


def _around(centre: Point, radius: float, degrees: float) -> Point:
    angle = math.radians(degrees)
    return centre[0] + radius * math.cos(angle), centre[1] + radius * math.sin(angle)


def _box(centre: Point, radius: float) -> tuple[float, float, float, float]:
    return centre[0] - radius, centre[1] - radius, centre[0] + radius, centre[1] + radius
