"""The stages of a pack that starts gently and climbs."""

import math
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from generators import generator_for, plan
from generators.recipe import AnyRecipe
from generators.request import DIFFICULTIES, read_band
from puzzlecore.errors import InputError

MAX_COUNT = 100_000
"""A ramp is sorted, so all of it is held."""


class Stage(NamedTuple):
    recipe: AnyRecipe
    puzzles: int


def plan_ramp(
    game: str, difficulty: str | None, moves: str | None, options: Mapping[str, object], count: int
) -> list[Stage]:
    """A stage for each Best of a range, or else for each difficulty."""
    if count > MAX_COUNT:
        raise InputError(f"--ramp makes up to {MAX_COUNT:,} puzzles")
    whole = plan(game, difficulty, moves, options)
    if moves is not None:
        low, high = read_band(moves)
        if high == math.inf:
            raise InputError("--ramp needs both ends of the range, as in --moves 5-40")
        bests = _spread(int(high) - low + 1, count)
        return [Stage(plan(game, None, str(low + step), options), n) for step, n in bests.items()]
    stand_ins = [option.name for option in generator_for(game).OPTIONS if option.sets_difficulty]
    if difficulty is not None or any(options.get(name) for name in stand_ins):
        return [Stage(whole, count)]
    levels = _spread(len(DIFFICULTIES), count)
    return [Stage(plan(game, DIFFICULTIES[level], None, options), n) for level, n in levels.items()]


def _spread(steps: int, count: int) -> Counter[int]:
    """How many puzzles each step gets: evenly, with the first and the last step included."""
    if count >= steps:
        return Counter(index * steps // count for index in range(count))
    return Counter(round(index * (steps - 1) / max(count - 1, 1)) for index in range(count))
