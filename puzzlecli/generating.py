"""From a recipe to its records."""

import contextlib
from collections.abc import Generator, Iterable, Iterator

from generators.batch import batch
from generators.hardest import Hunt
from generators.recipe import AnyMade, AnyRecipe
from puzzlecli.records import Record, record_of
from puzzlecore.errors import ShortfallError
from puzzlecore.running.budget import Budget
from puzzlecore.running.parallel import Cores
from puzzlecore.words import counted

MAX_COUNT = 100_000_000


def generated_records(
    recipe: AnyRecipe, seed: int, count: int, time_limit: float | None, cores: Cores
) -> Generator[Record, None, None]:
    """Raises ShortfallError after the last record if there are fewer than `count`."""
    budget = Budget.starting_now(time_limit)
    with contextlib.closing(batch(recipe, seed, count, budget, cores, _record)) as records:
        yield from _numbered(records, seed)


def hardest_records(hunt: Hunt) -> Generator[Record, None, None]:
    """Those found so far, hardest first. Raises ShortfallError after the last if they are few."""
    yield from _numbered((_record(hunt.made[find]) for find in hunt.hardest), hunt.seed)
    if len(hunt.hardest) < hunt.count:
        made = f"made {len(hunt.hardest):,} of {counted(hunt.count, 'puzzle')}"
        in_time = " within the time limit" if hunt.timed else ""
        raise ShortfallError(f"{made}: the hunt met no more different ones{in_time}")


def _numbered(records: Iterable[Record], seed: int) -> Iterator[Record]:
    for index, record in enumerate(records):
        record["seed"], record["index"] = seed, index
        yield record


def _record(made: AnyMade) -> Record:
    return record_of(made.puzzle, made.answer)
