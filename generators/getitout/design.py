"""Annealing for a Get It Out board that is unique, tight, or both.

It starts from a plain puzzle, since Best is far cheaper to reach with no other wish.
"""

import functools

from generators.getitout import Recipe, annealer, compiled
from generators.getitout.maker import FEW_BALLS, Rated, first_walk
from generators.getitout.scoring import MAX_DOORS, Wish
from generators.getitout.shape import shape_of
from generators.request import Band
from puzzlecore.compiling.kernels import excusing_compilation
from puzzlecore.games.grid import Size
from puzzlecore.rng import Rng
from puzzlecore.running.budget import Budget

SLICE_WORK, SLICES, SLICES_FOR_THE_AIM = 220_000, 120, 2
SLICES_FOR_LIVELINESS = 20
"""Some options allow only straight runs, so the wish for turns is then dropped."""
LENIENCE = 250
"""In thousandths. It need not fall, since the search ends at the first board with no flaw."""


def design(recipe: Recipe, aim: int, rng: Rng, budget: Budget) -> tuple[Rated, bool] | None:
    """The board that the search ended on, and whether it is all that the recipe asks for.

    None if there was no board to start from.
    """
    budget = excusing_compilation(budget, _warm_up)
    if recipe.balls > FEW_BALLS:
        start = first_walk(recipe.shape, aim, rng)
    else:
        start = compiled.make(recipe.shape, recipe.band, aim, rng)
    if start is None:
        return None
    shape = recipe._replace(max_doors=min(recipe.max_doors, MAX_DOORS)).shape
    search = annealer.Annealer(shape, start.board, rng)
    low, high = recipe.band.low, int(min(recipe.band.high, annealer.MAX_POSITIONS))
    for done in range(SLICES):
        # The aim only spreads a batch over the band, so it gives way a move at a time.
        slack = done // SLICES_FOR_THE_AIM
        least, most = max(low, aim - slack**2), min(high, aim + slack**2)
        wish = Wish(least, most, recipe.unique, recipe.tight, done < SLICES_FOR_LIVELINESS)
        rated, flaws = search.run(wish, SLICE_WORK, LENIENCE)
        if not flaws or budget.expired():
            break
    return rated, not flaws


@functools.cache
def _warm_up() -> None:
    compiled.make(shape_of(Size(1, 1), 1, 1, False), Band(1), 1, Rng(0))
    annealer.warm_up()
