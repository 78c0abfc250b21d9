"""Annealing for a Get It Out board that is unique, tight, or both.

It starts from a plain puzzle, since Best is far cheaper to reach with no other wish.
"""

import functools

from generators.getitout import Recipe
from generators.getitout.climb import PlainAnnealer, Slice
from generators.getitout.maker import FEW_BALLS, Rated, first_walk, make_plainly
from generators.getitout.scoring import MAX_DOORS, Wish
from generators.getitout.searching import MAX_POSITIONS, has_few_positions
from generators.getitout.shape import shape_of
from generators.request import Band
from puzzlecore.games.grid import Size
from puzzlecore.rng import Rng
from puzzlecore.running.budget import Budget

SLICE_WORK, SLICE_TRIALS, SLICES, SLICES_FOR_THE_AIM = 220_000, 600, 120, 5
SLICES_FOR_LIVELINESS = 40
"""Some options allow only straight runs, so the wish for turns is then dropped."""
CHOICES, LASTING, LURES = 62, 50, 15
"""Of a hundred moves, as in `Wish`."""
SLICES_FOR_CHOICES, GIVING_WAY = 40, 2
"""Some options allow few choices, so after this many slices the wish falls by so much in each."""
LENIENCE = 150
"""In thousandths. It need not fall, since the search ends at the first board with no flaw."""


def design(recipe: Recipe, aim: int, rng: Rng, budget: Budget) -> tuple[Rated, bool] | None:
    """The board that the search ended on, and whether it is all that the recipe asks for.

    None if there was no board to start from.
    """
    shape = recipe._replace(max_doors=min(recipe.max_doors, MAX_DOORS)).shape
    if recipe.plainly:
        start, _ = make_plainly(recipe.shape, recipe.band, aim, rng, budget)
        search = start and PlainAnnealer(shape, start.board, rng).run
    else:
        from generators.getitout import annealer, compiled  # numba is slow to import.
        from puzzlecore.compiling.kernels import excusing_compilation

        budget = excusing_compilation(budget, _warm_up)
        if recipe.balls > FEW_BALLS:
            start = first_walk(recipe.shape, aim, rng)
        else:
            start = compiled.make(recipe.shape, recipe.band, aim, rng)
        search = start and annealer.Annealer(shape, start.board, rng).run
    if not search:
        return None
    # Trials are what the plain and the compiled annealer count alike.
    small = has_few_positions(shape)
    stretch = Slice(LENIENCE, trials=SLICE_TRIALS) if small else Slice(LENIENCE, work=SLICE_WORK)
    for done in range(SLICES + SLICES_FOR_CHOICES * recipe.wants_choices):
        rated, flaws = search(_wish(recipe, aim, done), stretch)
        if not flaws or budget.expired():
            break
    return rated, not flaws


def _wish(recipe: Recipe, aim: int, done: int) -> Wish:
    """The wish after so many slices. All that was not asked for gives way in time."""
    low, high = recipe.band.low, int(min(recipe.band.high, MAX_POSITIONS))
    # The aim only spreads a batch over the band, so it gives way a move at a time.
    slack = (done // SLICES_FOR_THE_AIM) ** 2
    least, most = max(low, aim - slack), min(high, aim + slack)
    wish = Wish(least, most, recipe.unique, recipe.tight, done < SLICES_FOR_LIVELINESS)
    if not recipe.wants_choices:
        return wish
    fall = GIVING_WAY * max(0, done - SLICES_FOR_CHOICES)
    choices, lasting, lures = (max(0, share - fall) for share in (CHOICES, LASTING, LURES))
    return wish._replace(choices=choices, lasting=lasting, lures=lures)


@functools.cache
def _warm_up() -> None:
    from generators.getitout import annealer, compiled  # numba is slow to import.

    compiled.make(shape_of(Size(1, 1), 1, 1, False), Band(1), 1, Rng(0))
    annealer.warm_up()
