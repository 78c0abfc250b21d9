"""The sandbox's picture in the chooser. It is drawn by hand, since a real one would load numba."""

import functools

import pygame

from frontends.sandbox.looks import IS_FILTER, IS_LIQUID, ODD, PALETTE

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


@functools.cache
def _sketch() -> pygame.Surface:
    image = pygame.Surface((len(SKETCH[0]), len(SKETCH)))
    for y, row in enumerate(SKETCH):
        for x, symbol in enumerate(row):
            look = {".": 0, "#": IS_FILTER | 7 | (((x + y) % 2) * ODD)}.get(symbol)
            image.set_at((x, y), PALETTE[(IS_LIQUID | int(symbol)) if look is None else look])
    return image


def draw_card(surface: pygame.Surface, area: pygame.Rect) -> None:
    image = _sketch()
    image = pygame.transform.scale_by(
        image, max(1, min(area.w // image.width, area.h // image.height))
    )
    surface.blit(image, image.get_rect(center=area.center))
