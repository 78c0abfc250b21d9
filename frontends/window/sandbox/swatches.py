"""Small samples of materials, drawn as the field draws them."""

import functools

import numpy as np
import pygame

from frontends.sandbox.pictures import picture
from frontends.window.shapes import stamp
from frontends.window.widgets.ui import Ui
from puzzlecore.dots.kinds import Material
from puzzlecore.dots.world import World
from puzzlecore.games.grid import Size

SAMPLE = Size(2, 2)


def surface_of(world: World, scale: int) -> pygame.Surface:
    image = picture(world, scale).convert("RGB")
    return pygame.image.frombytes(image.tobytes(), image.size, "RGB")


@functools.lru_cache(maxsize=200)
def _swatch(material: Material, scale: int) -> pygame.Surface:
    world = World(SAMPLE, 0)
    world.paint(material, (0, 0), np.ones(SAMPLE, bool))
    return surface_of(world, scale)


def draw_swatch(ui: Ui, material: Material, rect: pygame.Rect) -> None:
    stamp(ui.surface, _swatch(material, max(1, min(rect.size) // SAMPLE.rows)), rect.center)
