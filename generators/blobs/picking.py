"""Picking a target from the classes of pictures that a table lists."""

import functools
from collections.abc import Sequence

from generators.blobs import Recipe, greatest_best
from generators.recipe import Made, Miss
from generators.request import Band
from puzzlecore.answer import solved
from puzzlecore.compiling.bits import bitset, members
from puzzlecore.games.blobs import Blobs, Picture, Round
from puzzlecore.rng import Rng
from puzzlecore.running.budget import Budget, OutOfTimeError
from solvers.blobs import plain
from solvers.blobs.trail import Trail, symmetries_of

TRIES = 2000

_symmetries = functools.lru_cache(maxsize=8)(symmetries_of)


def pick(
    recipe: Recipe, trail: Trail, classes: Sequence[int], rng: Rng
) -> Made[Picture, Round] | Miss:
    symmetries = _symmetries(recipe.size)
    for _ in range(TRIES):
        # Each class is as likely as another, so that a batch soon meets the small ones too.
        picture, cells = int(rng.choice(classes)), rng.choice(symmetries)
        number = bitset(cells[cell] for cell in members(picture))
        if recipe.suits(target := trail.picture(number)):
            answer = solved("bfs", trail.rounds_to(number), optimal=True)
            return Made(Blobs(recipe.size, target), answer)
    return Miss(doubt=1 / 4)


def from_plain_table(recipe: Recipe, rng: Rng, budget: Budget) -> Made[Picture, Round] | Miss:
    """What the compiled table would give."""
    table = plain.table(recipe.size)
    try:
        table.deepen(int(min(recipe.band.high, greatest_best(recipe.size))), budget)
    except OutOfTimeError:
        return Miss()
    return pick(recipe, table, _in_band(table, recipe.band), rng)


@functools.lru_cache(maxsize=8)
def _in_band(table: plain.Table, band: Band) -> list[int]:
    return [picture for picture, best in table.classes() if band.holds(best)]
