"""A world as a picture."""

import numpy as np
from PIL import Image

from frontends.sandbox.looks import PALETTE
from frontends.sandbox.plain_render import render
from puzzlecore.dots.world import World
from puzzlecore.errors import InputError
from puzzlecore.games.grid import Size

MAX_PIXELS, MAX_SIDE = 1 << 26, 65_535


def check_scale(size: Size, scale: int) -> None:
    if size.area * scale**2 > MAX_PIXELS or max(size) * scale > MAX_SIDE:
        raise InputError(
            f"a {size} field at scale {scale} is past the limit of {MAX_PIXELS:,} pixels, "
            f"or {MAX_SIDE:,} on a side"
        )


def picture(world: World, scale: int = 1) -> Image.Image:
    """The world as an image with a palette, which is the same in every picture."""
    rows, cols = (np.arange(count * scale, dtype=np.int64) // scale for count in world.size)
    image = Image.fromarray(render(world, rows, cols))
    image.putpalette([part for colour in PALETTE for part in colour])
    return image
