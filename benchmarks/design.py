"""Searching for unique, tight puzzles, beside filtering the plain generator for them."""

import json
import math
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measure import Figure, puzzlecli, seconds_for
from puzzlecli import generate
from puzzlecore.games.notation import read_gameid
from puzzlecore.running.budget import Budget
from solvers.analysis import analysis_for

# The game and its difficulty, how many to make, how many to filter, and the least rate.
ROWS = (
    ("icecream", "medium", 1000, 20_000, 20),
    ("icecream", "expert", 30, 1000, 1),
    ("getitout", "medium", 500, 5000, 20),
    ("getitout", "expert", 200, 500, 1),
)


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


def _filter(game: str, difficulty: str, count: int) -> tuple[int, float]:
    verdicts: list[bool] = []

    def run() -> None:
        records = generate(game, count=count, seed=1, difficulty=difficulty)
        verdicts.extend(_passes(record["gameid"], record["moves"] or 0) for record in records)

    seconds = seconds_for(run)
    return sum(verdicts), seconds


def _passes(gameid: str, best: int) -> bool:
    puzzle, budget = read_gameid(gameid), Budget()
    analysis = analysis_for(puzzle.game)
    return (
        analysis.solutions(puzzle, best, budget) == 1
        and analysis.spare(puzzle, best, 1, budget) == []
    )
