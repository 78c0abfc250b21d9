"""From a recipe to its records."""

import contextlib
from collections.abc import Generator

from generators.batch import batch
from generators.recipe import Made, Recipe
from puzzlecli.records import Record, record_of
from puzzlecore.budget import Budget
from puzzlecore.parallel import Cores

MAX_COUNT = 100_000_000


def generated_records(
    recipe: Recipe, seed: int, count: int, time_limit: float | None, cores: Cores
) -> Generator[Record, None, None]:
    """Raises ShortfallError after the last record if there are fewer than `count`."""
    budget = Budget.starting_now(time_limit)
    with contextlib.closing(batch(recipe, seed, count, budget, cores, _record)) as records:
        for index, record in enumerate(records):
            record["seed"], record["index"] = seed, index
            yield record


def _record(made: Made) -> Record:
    return record_of(made.puzzle, made.answer)
