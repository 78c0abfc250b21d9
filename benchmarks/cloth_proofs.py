"""Cloth: how many clicks can be proved, against one beam wide enough to hold every position."""

from collections.abc import Iterator
from pathlib import Path

from benchmarks.cloth import NEVER
from benchmarks.measure import Figure, solve
from generators.cloth import FULL_CLICKS, FULL_METER, FULL_SIZE, random_board
from puzzlecore.games.cloth import Cloth, Position
from puzzlecore.games.cloth.ranks import RANKS
from puzzlecore.games.grid import Size
from puzzlecore.rng import Rng
from solvers.cloth import proof
from solvers.cloth.beam import Problem, run_beam
from solvers.cloth.plans import JUST_FILL, aim_of, styles

TIME_LIMIT = 60
BOARD_RANKS = ("able", "distinguished", "master", "ultimate")
SIZES_AND_CLICKS = ((Size(5, 6), 8), (FULL_SIZE, 6))


def figures(folder: Path) -> Iterator[Figure]:
    proof.warm_up(seeded_puzzle(0, FULL_SIZE, 1))
    for size, clicks in SIZES_AND_CLICKS:
        yield _proofs(size, clicks)


def seeded_puzzle(index: int, size: Size, clicks: int) -> Cloth:
    """With the meter that `generate` gives so many clicks. It may have no win."""
    rank, rng = RANKS[BOARD_RANKS[index]], Rng(16, index)
    start = Position.fresh(random_board(rank, size, rng))
    return Cloth(rank, rng.below(2**32), clicks * FULL_METER // FULL_CLICKS, clicks, start)


def _proofs(size: Size, clicks: int) -> Figure:
    boards = range(len(BOARD_RANKS))
    options = ("--jobs", 2, "--time-limit", TIME_LIMIT)
    runs = [solve(seeded_puzzle(index, size, clicks).gameid, *options) for index in boards]
    wins = sum(bool(run.record["optimal"]) for run in runs)
    proved = sum(run.proved for run in runs)
    reaches = [_clicks_proved_by_beam(index, size, clicks) for index in boards]
    return Figure(
        f"Proving {len(runs)} boards of {size} with {clicks} clicks, `able` to `ultimate`",
        f"{proved} proved, {wins} with a win; {', '.join(f'{run.seconds:.1f}' for run in runs)} s",
        f"the widest beam proves {', '.join(map(str, reaches))} clicks",
        clicks * len(reaches) / sum(reaches),
        f"all, in {TIME_LIMIT} s each",
        proved == len(runs),
    )


def _clicks_proved_by_beam(index: int, size: Size, most: int) -> int:
    """Memory is what stops it, long before the time limit."""
    for clicks in range(1, most + 1):
        problem = Problem.of(seeded_puzzle(index, size, clicks))
        aim = aim_of(problem, JUST_FILL, styles().for_colours(problem.fixed.colours))
        if not run_beam(problem, aim, problem.max_width(), NEVER, only_if_complete=True).complete:
            return clicks - 1
    return most
