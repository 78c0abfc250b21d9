"""A puzzle for someone who is waiting, made with nothing compiled where a game knows how."""

import contextlib
import time
from collections.abc import Sequence

from generators.batch import first_puzzle
from generators.recipe import AnyMade, AnyRecipe, QuickRecipe
from puzzlecore.errors import ShortfallError
from puzzlecore.rng import Rng
from puzzlecore.running.budget import Budget
from solvers import refereed

QUICK_SECONDS = 1.0
QUICK_DRAWS = 20
FINEST_SECONDS = 1.5


def quick_puzzle(recipe: AnyRecipe, seed: int, time_limit: float | None, *, exact: bool) -> AnyMade:
    """A puzzle: if `exact`, the one that `generate` would give first. Raises ShortfallError."""
    if isinstance(recipe, QuickRecipe):
        budget = Budget(time.time() + QUICK_SECONDS)
        for number in range(1 if exact else QUICK_DRAWS):
            if made := recipe.draw_quickly(Rng(seed, number), budget, exact=exact):
                return made._replace(answer=refereed(made.puzzle, made.answer))
    return first_puzzle(recipe, seed, time_limit)


def finest_in_time(
    recipes: Sequence[AnyRecipe], seed: int, time_limit: float | None
) -> AnyMade | None:
    """The puzzle of the last of these ever finer recipes that gives one soon, if any does."""
    seconds = FINEST_SECONDS if time_limit is None else min(FINEST_SECONDS, time_limit / 2)
    budget, made = Budget.starting_now(seconds), None
    with contextlib.suppress(ShortfallError):
        for recipe in recipes:
            made = first_puzzle(recipe, seed, max(0, budget.seconds_left()))
    return made
