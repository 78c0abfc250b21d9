"""From a recipe to its records."""

import contextlib
import functools
from collections.abc import Generator, Mapping, Sequence
from typing import NamedTuple

from generators import difficulty_of, generator_for, grader_for, plan, plan_hunt
from generators.batch import batch
from generators.hardest import Hunt
from generators.ramp import Stage, plan_ramp
from generators.recipe import AnyMade
from generators.variety import Sieve, Variety, twins_warning
from puzzlecli.records import Record, record_of
from puzzlecore.errors import InputError, ShortfallError
from puzzlecore.games import GAMES
from puzzlecore.rng import draw
from puzzlecore.running.budget import Budget
from puzzlecore.running.parallel import Cores
from puzzlecore.words import counted
from solvers.analysis import analysis_for

MAX_COUNT = 100_000_000

Records = Generator[Record, None, None]


class Order(NamedTuple):
    """What a user asks `generate` for. Each method raises InputError for bad options."""

    game: str
    difficulty: str | None
    moves: str | None
    options: Mapping[str, object]
    puzzles: int
    seed: int
    ramp: bool
    variety: Variety

    def records(self, budget: Budget, cores: Cores) -> Records:
        """The stream raises ShortfallError after its last record if there are too few."""
        asked = self.game, self.difficulty, self.moves, self.options
        if self.ramp:
            return _ramp(plan_ramp(*asked, self.puzzles), self.seed, budget, cores, self.variety)
        sieve = Sieve(self.variety)
        record = functools.partial(_record, difficulty=self._difficulty_asked())
        return _numbered(
            batch(plan(*asked), self.seed, self.puzzles, budget, cores, record, sieve), self.seed
        )

    def _difficulty_asked(self) -> str | None:
        is_usual = not (self.difficulty or self.moves or grader_for(self.game))
        return generator_for(self.game).USUAL_DIFFICULTY if is_usual else self.difficulty

    def hunt(self) -> Hunt:
        if self.ramp:
            raise InputError("give --hardest or --ramp, not both")
        hunter = plan_hunt(self.game, self.difficulty, self.moves, self.options)
        return Hunt(hunter, self.seed, self.puzzles, self.variety)


def _ramp(
    stages: Sequence[Stage], seed: int, budget: Budget, cores: Cores, variety: Variety
) -> Records:
    """A ramp's records by Best, stage and effort. A stage that falls short stops no other."""
    sieve, shortfalls = Sieve(variety), []
    ranked: list[tuple[int, int, float, Record]] = []
    for number, (recipe, count) in enumerate(stages):
        sieve.raise_standards()
        rated = batch(recipe, draw(seed, 2, number), count, budget, cores, _rated, sieve)
        try:
            for record, effort in rated:
                by_moves = GAMES[str(record["game"])].goal == "fewest moves"
                ranked.append(((record["moves"] or 0) * by_moves, number, effort, record))
        except ShortfallError as shortfall:
            shortfalls.append(f"step {number + 1} of the ramp {shortfall}")
            if budget.expired():
                break
    yield from _numbered((each[-1] for each in sorted(ranked, key=lambda each: each[:-1])), seed)
    if shortfalls:
        asked = counted(sum(stage.puzzles for stage in stages), "puzzle")
        raise ShortfallError(f"made {len(ranked):,} of {asked}; {shortfalls[0]}")


def hardest_records(hunt: Hunt) -> Records:
    """A hunt's records, hardest first. Raises ShortfallError after the last if they are few."""
    if hunt.families < len(hunt.hardest):
        hunt.variety.warn(twins_warning(hunt.families))
    yield from _numbered((_record(hunt.made[find]) for find in hunt.hardest), hunt.seed)
    if len(hunt.hardest) < hunt.count:
        made = f"made {len(hunt.hardest):,} of {counted(hunt.count, 'puzzle')}"
        in_time = " within the time limit" if hunt.timed else ""
        raise ShortfallError(f"{made}: the hunt met no more different ones{in_time}")


def _numbered(records: Records, seed: int) -> Records:
    with contextlib.closing(records):
        for index, record in enumerate(records):
            record["seed"], record["index"] = seed, index
            if "difficulty" in record:  # Last, so that a table's earlier columns keep their places.
                record["difficulty"] = record.pop("difficulty")
            yield record


def _record(made: AnyMade, difficulty: str | None = None) -> Record:
    record = record_of(made.puzzle, made.answer)
    if band := difficulty_of(made, difficulty):
        record["difficulty"] = band
    return record


def _rated(made: AnyMade) -> tuple[Record, float]:
    """A puzzle that the model of a player gives up on comes last."""
    effort = analysis_for(made.puzzle.game).effort(made.puzzle, Budget())
    return _record(made), float("inf") if effort is None else effort
