"""Searching for unique, tight puzzles, beside filtering, and beside seeking no choices."""

import json
import math
from collections.abc import Iterator
from pathlib import Path
from statistics import mean
from typing import NamedTuple, cast

from benchmarks.measure import Figure, puzzlecli, seconds_for
from generators import getitout, plan
from generators.batch import batch
from generators.liveliness import MarksOneKeyWins, PrefersLively
from generators.recipe import AnyMade, AnyRecipe
from generators.request import DIFFICULTIES, Request
from puzzlecli import analyze, generate
from puzzlecli.records import Record
from puzzlecore.games.notation import read_gameid
from puzzlecore.running.budget import Budget
from puzzlecore.running.parallel import Cores
from solvers.analysis import analysis_for

# The game and its difficulty, how many to make, how many to filter, and the least rate.
ROWS = (
    ("icecream", "medium", 1000, 20_000, 20),
    ("icecream", "expert", 30, 1000, 1),
    ("getitout", "medium", 500, 5000, 20),
    ("getitout", "expert", 200, 500, 1),
)
CHOICE_COUNT, LEAST_SHARE = 200, 0.6


def figures(folder: Path) -> Iterator[Figure]:
    puzzlecli("generate", "getitout", "--unique", "--seed", 1)  # Compiles.
    for game, difficulty, count, filtered, target in ROWS:
        options = "--difficulty", difficulty, "--count", count, "--seed", 1, "--jobs", 1, "--json"
        seconds, output = puzzlecli("generate", game, "--unique", "--tight", *options)
        assert all(_passes(record["gameid"], record["moves"]) for record in json.loads(output))
        passed, filter_seconds = _filter(game, difficulty, filtered)
        # A filter that finds nothing is credited with one, so that the ratio is a lower bound.
        rate, baseline = count / seconds, max(passed, 1) / filter_seconds
        yield Figure(
            f"`generate {game} --unique --tight`, {difficulty}, one core",
            f"{rate:,.1f}/s",
            f"filtering: {passed} of {filtered:,} in {math.ceil(filter_seconds)} s",
            rate / baseline,
            f"{target}/s, and at least 10",
            rate >= target and rate >= 10 * baseline,
        )
    for difficulty in DIFFICULTIES:
        yield from _choices(difficulty, CHOICE_COUNT)


class Quality(NamedTuple):
    share: float
    effort: float
    rate: float


def _choices(difficulty: str, count: int) -> Iterator[Figure]:
    """The baseline is the same designer at 10 x 10, content with any unique, tight board."""
    options = {"unique": True, "tight": True}
    usual = getitout.plan(Request(difficulty, None, options | {"size": getitout.USUAL_SIZE}))
    content = cast(AnyRecipe, usual._replace(corridors_allowed=True))
    baseline = _quality(MarksOneKeyWins(PrefersLively(content)), count)
    measured = _quality(plan("getitout", difficulty, None, options), count)
    yield Figure(
        f"`generate getitout --unique --tight`, {difficulty}: share of moves with a choice",
        f"{measured.share:.2f}, at {measured.rate:.0f}/s",
        f"seeking no choices: {baseline.share:.2f}, at {baseline.rate:.0f}/s",
        measured.share / baseline.share,
        f"a share of {LEAST_SHARE}",
        measured.share >= LEAST_SHARE,
    )
    yield Figure(
        "The same: effort",
        f"{measured.effort:.1f}",
        f"{baseline.effort:.1f}",
        measured.effort / baseline.effort,
        "over 1",
        measured.effort > baseline.effort,
    )


def _quality(recipe: AnyRecipe, count: int) -> Quality:
    made: list[AnyMade] = []
    drawn = batch(recipe, 1, count, Budget(), Cores(1), lambda each: each)
    seconds = seconds_for(lambda: made.extend(drawn))
    records = [analyze(each.puzzle.gameid) for each in made]
    share = mean((record["choices"] or 0) / (record["moves"] or 1) for record in records)
    return Quality(share, mean(record["effort"] or 0 for record in records), count / seconds)


def _filter(game: str, difficulty: str, count: int) -> tuple[int, float]:
    verdicts: list[bool] = []

    def run() -> None:
        records = generate(game, count=count, seed=1, difficulty=difficulty)
        verdicts.extend(
            _passes(record["gameid"], record["moves"] or 0) and _has_choices(record)
            for record in records
        )

    seconds = seconds_for(run)
    return sum(verdicts), seconds


def _has_choices(record: Record) -> bool:
    """Whether a unique puzzle has the share of choices that its game's designer seeks, if any."""
    puzzle, keys = read_gameid(record["gameid"]), record["solution"] or ""
    choices = analysis_for(puzzle.game).choices(puzzle, keys)
    return choices is None or choices >= LEAST_SHARE * len(keys)


def _passes(gameid: str, best: int) -> bool:
    puzzle, budget = read_gameid(gameid), Budget()
    analysis = analysis_for(puzzle.game)
    return (
        analysis.solutions(puzzle, best, budget) == 1
        and analysis.spare(puzzle, best, 1, budget) == []
    )
