"""Giving a world another size, with what is in it."""

import numpy as np

from puzzlecore.dots.arrays import BLOCK_CELLS, MAX_BLACK_IN_AIR, WORDS
from puzzlecore.dots.kinds import FORMS
from puzzlecore.dots.world import World
from puzzlecore.games.grid import Size


def resized(world: World, size: Size) -> World:
    """A copy that is cut or extended at the top and the right, so that pools stay on the floor."""
    other = World(size, world.seed, world.steps)
    other.remarks, other.liquids_only = world.remarks, world.liquids_only
    old, new = world.arrays, other.arrays
    rows, cols = map(min, world.size, size)
    blocks = -(-cols // BLOCK_CELLS)
    inside = np.packbits(np.arange(blocks * BLOCK_CELLS) < cols, bitorder="little")
    kept = inside.view("<u8").reshape(blocks, 1, WORDS)
    new.planes[-rows:, :blocks] = old.planes[-rows:, :blocks] & kept
    new.forms[-rows:, :blocks] = old.forms[-rows:, :blocks] & kept
    new.has_liquid[-rows:], new.has_gas[-rows:] = old.has_liquid[-rows:], old.has_gas[-rows:]
    for source, target in (
        *((old.sources_of(form), new.sources_of(form)) for form in FORMS),
        (old.drains, new.drains),
        (old.heat, new.heat),
    ):
        target[-rows:, :cols] = source[-rows:, :cols]
    for form in ("liquid", "gas"):
        for up in range(1, rows + 1):
            dots = old.black_of(form).in_row(world.size.rows - up, world.steps, form)
            if dots is not None and dots.any():
                counts = new.black_of(form).to_fill(size.rows - up, world.steps, form)
                in_air = counts.dtype == np.uint32
                counts[:, :cols] = (dots.clip(max=MAX_BLACK_IN_AIR) if in_air else dots)[:, :cols]
    return other
