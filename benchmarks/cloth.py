"""Cloth: proofs, the kernel's speed, and generation."""

from collections.abc import Iterator
from pathlib import Path

import numpy as np

from benchmarks.measure import Figure, Record, puzzlecli, quickest, read_cases, solve
from generators.cloth import FULL_SIZE, random_board
from puzzlecore.games.cloth import Cloth
from puzzlecore.games.cloth.ranks import RANKS, Rank
from puzzlecore.games.cloth.triangles import group_at
from puzzlecore.games.notation import read_gameid, read_solution
from puzzlecore.games.puzzle import replay
from puzzlecore.rng import Rng
from solvers.cloth.beam import Problem, run_beam
from solvers.cloth.plans import aim_of, goals, styles

NEVER = np.zeros(1, np.int64)
"""A beam's flag to stop, which nothing sets."""


def figures(folder: Path) -> Iterator[Figure]:
    yield _kernel_speed(read_cases("cloth-full")[3])
    yield _proofs(read_cases("cloth"))
    yield _generating("able", count=200)
    yield _generating("ultimate", count=20)
    sizes = [mean_group_size(rank, boards=500) for rank in RANKS.values()]
    yield Figure(
        "Mean group size by rank, from `able`",
        ", ".join(f"{size:.2f}" for size in sizes),
        "`ultimate`",
        sizes[0] / sizes[-1],
        "falling",
        sizes == sorted(sizes, reverse=True),
    )


def mean_group_size(rank: Rank, boards: int) -> float:
    woven = [random_board(rank, FULL_SIZE, Rng(1, index)) for index in range(boards)]
    groups = sum(len({min(group_at(rows, cell)) for cell in FULL_SIZE.cells()}) for rows in woven)
    return boards * FULL_SIZE.area / groups


def _kernel_speed(case: Record) -> Figure:
    puzzle = read_gameid(case["gameid"])
    assert isinstance(puzzle, Cloth)
    clicks, problem = read_solution(puzzle, case["solution"]), Problem.of(puzzle)
    aim = aim_of(problem, goals(problem)[-1], styles().for_colours(puzzle.rank.colours))
    tried = run_beam(problem, aim, 1000, NEVER).work
    beam, plain = quickest(
        5,
        lambda: run_beam(problem, aim, 1000, NEVER),
        lambda: [replay(puzzle, clicks) for _ in range(100)],
    )
    rate, baseline = tried / beam, 100 * len(clicks) / plain
    return Figure(
        "Beam clicks, evaluation included, one core",
        f"{rate:,.0f}/s",
        f"the plain rules: {baseline:,.0f}/s",
        rate / baseline,
        "50",
        rate >= 50 * baseline,
    )


def _proofs(cases: list[Record]) -> Figure:
    runs = [solve(case["gameid"], "--algorithm", "cpsat") for case in cases]
    slowest = max(run.seconds for run in runs)
    default = max(solve(case["gameid"]).seconds for case in cases)
    proved = all(
        record["optimal"] and record["score"] == case["best"]
        for case, (_, record) in zip(cases, runs, strict=True)
    )
    return Figure(
        f"Slowest of {len(cases)} small proofs by `cpsat`",
        f"{slowest:.1f} s",
        f"by default: {default:.1f} s",
        slowest / default,
        "10 s",
        proved and slowest <= 10,
    )


def _generating(rank: str, count: int) -> Figure:
    def rate(jobs: int) -> float:
        options = ("--rank", rank, "--count", count, "--seed", 1, "--jobs", jobs)
        return count / puzzlecli("generate", "cloth", *options).seconds

    one, two = rate(1), rate(2)
    return Figure(
        f"Generating `{rank}`, one core, start-up included",
        f"{one:.1f}/s",
        f"two cores: {two:.1f}/s",
        one / two,
    )
