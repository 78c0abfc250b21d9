"""The sandbox's picture in the chooser. It is drawn by hand, since a real one would load numba."""

import functools

import pygame

from frontends.sandbox.looks import IS_FILTER, IS_LIQUID, ODD, PALETTE
from frontends.window.widgets import theme

SKETCH = (
    "....4.......2.......1...",
    "....4.......2.......1...",
    "....4.......2.......1...",
    "..#444......2.....111#..",
    "...##444....2...111##...",
    ".....##44...2..11##.....",
    ".......#4...2..1#.......",
    "........4...2..1........",
    "........4...2..1........",
    "....#...4...2..1...#....",
    "....#..4466623311..#....",
    "....#46667777773331#....",
    "....#77777777777777#....",
    "....################....",
)
CHALLENGE_SKETCH = (
    "....3...................",
    "....3...................",
    "....3...................",
    "..#3333.................",
    "..####333...............",
    ".....####333............",
    "........####3333........",
    "...........####33.......",
    "................3.......",
    "............#...3....#..",
    "............#..333...#..",
    "............#33333333#..",
    "............#33333333#..",
    "............##########..",
)
GOAL = pygame.Rect(13, 9, 8, 4)


@functools.cache
def _image(sketch: tuple[str, ...]) -> pygame.Surface:
    image = pygame.Surface((len(sketch[0]), len(sketch)))
    for y, row in enumerate(sketch):
        for x, symbol in enumerate(row):
            look = {".": 0, "#": IS_FILTER | 7 | (((x + y) % 2) * ODD)}.get(symbol)
            image.set_at((x, y), PALETTE[(IS_LIQUID | int(symbol)) if look is None else look])
    return image


def _draw(sketch: tuple[str, ...], surface: pygame.Surface, area: pygame.Rect) -> pygame.Rect:
    image = _image(sketch)
    image = pygame.transform.scale_by(
        image, max(1, min(area.w // image.width, area.h // image.height))
    )
    return surface.blit(image, image.get_rect(center=area.center))


def draw_card(surface: pygame.Surface, area: pygame.Rect) -> None:
    _draw(SKETCH, surface, area)


def draw_challenge_card(surface: pygame.Surface, area: pygame.Rect) -> None:
    field = _draw(CHALLENGE_SKETCH, surface, area)
    zoom = field.height // len(CHALLENGE_SKETCH)
    goal = pygame.Rect([side * zoom for side in GOAL]).move(field.topleft)
    pygame.draw.rect(surface, theme.AMBER, goal, 2)
