from itertools import combinations

import numpy as np
import pytest

from frontends.sandbox import plain_render, render
from frontends.sandbox.pictures import picture
from puzzlecore.dots.kinds import FILTER, FORMS, LIQUIDS, Material
from puzzlecore.dots.world import World
from puzzlecore.games.grid import Size
from tests.puzzlecore.test_dots import random_pair


@pytest.mark.parametrize(("zoom", "reach"), [(4.5, 1), (1, 1), (0.4, 3)])
def test_both_renderers_draw_every_form_alike(zoom, reach):
    world, _ = random_pair(Size(12, 600), 1, 3000, fittings=300, forms=FORMS, heat=500)
    world.advance(2)
    rows, cols = ((np.arange(int(n * zoom)) / zoom).astype(np.int64) for n in world.size)
    for view in ((rows, cols), (rows[1:], cols[70:-70]), (rows[:0], cols), (rows, cols[:0])):
        assert np.array_equal(
            *(each.render(world, *view, reach) for each in (plain_render, render))
        )


@pytest.mark.parametrize(("side", "scale"), [(8, 1), (4, 3), (4, 6)])
@pytest.mark.parametrize("kind", LIQUIDS)
def test_forms_and_fittings_differ_in_pattern_when_grey(kind, side, scale):
    materials = [Material("dot", kind, form) for form in FORMS]
    patterns = []
    for material in (
        *materials,
        Material("dot", FILTER | kind),
        Material("heater"),
        Material("chiller"),
    ):
        world = World(Size(side, side), 1)
        world.paint(material, (0, 0), np.ones(world.size, bool))
        grey = np.asarray(picture(world, scale).convert("L"))
        assert grey.min() > 0
        patterns.append(grey < grey.max())
    assert all((one != other).mean() > 0.2 for one, other in combinations(patterns, 2))
