"""A puzzle for someone who is waiting, made with nothing compiled where a game knows how."""

import time

from generators.batch import first_puzzle
from generators.recipe import AnyMade, AnyRecipe, Made, QuickRecipe
from puzzlecore.rng import Rng
from puzzlecore.running.budget import Budget
from solvers import refereed

QUICK_SECONDS = 1.0
QUICK_DRAWS = 20


def quick_puzzle(recipe: AnyRecipe, seed: int, time_limit: float | None, *, exact: bool) -> AnyMade:
    """A puzzle: if `exact`, the one that `generate` would give first. Raises ShortfallError."""
    if isinstance(recipe, QuickRecipe):
        budget = Budget(time.time() + QUICK_SECONDS)
        for number in range(1 if exact else QUICK_DRAWS):
            if made := recipe.draw_quickly(Rng(seed, number), budget, exact=exact):
                return Made(made.puzzle, refereed(made.puzzle, made.answer))
    return first_puzzle(recipe, seed, time_limit)
