from itertools import combinations

import numpy as np
import pytest

from frontends.sandbox import plain_render, render
from frontends.sandbox.pictures import picture
from puzzlecore.dots.kinds import FILTER, FORMS, LIQUIDS, Material
from puzzlecore.dots.world import World
from puzzlecore.games.grid import Size
from tests.puzzlecore.test_dots import random_pair


def compiled_looks(world, rows, cols, reach):
    """Each look drawn as its own number, inside a border that must be left alone."""
    screen = np.full((len(rows) + 2, len(cols) + 3), 256, np.uint32)
    render.render(world, rows, cols, reach, tuple(range(256)), screen, (1, 2))
    assert (screen != 256).sum() == len(rows) * len(cols)
    return screen[1:-1, 2:-1]


@pytest.mark.parametrize(("zoom", "reach"), [(4.5, 1), (1, 1), (0.4, 3), (0.1, 10)])
@pytest.mark.parametrize(("fittings", "heat"), [(300, 500), (4, 2), (0, 0)])
def test_both_renderers_draw_every_form_alike(zoom, reach, fittings, heat):
    world, _ = random_pair(Size(12, 600), 1, 3000, fittings=fittings, forms=FORMS, heat=heat)
    world.advance(2)
    rows, cols = ((np.arange(int(n * zoom)) / zoom).astype(np.int64) for n in world.size)
    for view in ((rows, cols), (rows[1:], cols[70:-70]), (rows[:0], cols), (rows, cols[:0])):
        assert np.array_equal(
            compiled_looks(world, *view, reach), plain_render.render(world, *view, reach)
        )


def test_a_picture_that_does_not_fit_is_refused():
    lines, screen = np.arange(3), np.zeros((4, 4), np.uint32)
    for corner in ((2, 0), (0, 2), (-1, 0)):
        with pytest.raises(ValueError, match="does not fit"):
            render.render(World(Size(3, 3), 1), lines, lines, 1, (1,) * 256, screen, corner)
    assert not screen.any()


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
