"""Cloth boards, each with a winning play."""

import functools
import math
from typing import NamedTuple

from generators.recipe import Made, Miss
from generators.request import DIFFICULTIES, Option, Request
from puzzlecore.answer import solved
from puzzlecore.errors import InputError
from puzzlecore.games.cloth import MAX_CLICKS, MAX_METER, MAX_SIDE, Cloth, Position
from puzzlecore.games.cloth.ranks import COLOURS, RANKS, Rank
from puzzlecore.games.cloth.triangles import touching
from puzzlecore.games.grid import Cell, Size
from puzzlecore.rng import Rng
from puzzlecore.running.budget import Budget
from puzzlecore.words import counted
from solvers.cloth.par import play_by_sight

FULL_SIZE, FULL_METER, FULL_CLICKS = Size(12, 14), 100, 35
USUAL_DIFFICULTY = "easy"

OPTIONS = (
    Option("size", "size", "The board (default 12x14).", high=MAX_SIDE, usual=FULL_SIZE),
    Option(
        "rank",
        "choice",
        "In place of --difficulty (default able).",
        choices=tuple(RANKS),
        sets_difficulty=True,
    ),
    Option(
        "meter",
        "number",
        "Triangles to cut (default 100, or to scale).",
        high=MAX_METER,
        usual=FULL_METER,
    ),
    Option(
        "clicks",
        "number",
        "The click limit (default 35, or to scale).",
        high=MAX_CLICKS,
        usual=FULL_CLICKS,
    ),
)

RANK_OF_DIFFICULTY = dict(
    zip(DIFFICULTIES, ("able", "respected", "renowned", "ultimate"), strict=True)
)
DIFFICULTY_ALIASES = {rank: difficulty for difficulty, rank in RANK_OF_DIFFICULTY.items()}

COPY_CHANCE = dict(zip(RANKS, (0.28, 0.2, 0.2, 0.13, 0.13, 0.07, 0.07, 0), strict=True))
"""The chance that a triangle copies one that it touches. It and the rank's colours take turns to
make each rank more scattered than the last."""

WIN_WORK = {4: 200_000, 5: 600_000, 6: 1_200_000, 7: 2_000_000}
"""How many clicks the search for a win may try, by the number of colours."""
BOARDS_PER_DRAW = 3
LUCKY_CUT = 20
"""Triangles that one click may bring beyond what a narrow search expects."""
CLICKS_TO_JUDGE_PACE = 50
"""After so many clicks a play by sight that is far behind is dropped: a long one takes seconds."""
NEAR, HOPELESS = 2.5, 7
"""Shortfalls, in square roots of the meter. What boards can fill varies by about one of those."""


def difficulty_of(puzzle: Cloth, best: int) -> str:
    """The highest difficulty whose rank the puzzle's has reached."""
    reached = [*RANKS][: [*RANKS].index(puzzle.rank.name) + 1]
    return next((rank for rank in reversed(reached) if rank in DIFFICULTY_ALIASES), "easy")


def plan(request: Request) -> "Recipe":
    if request.moves:
        raise InputError("cloth is played for score, so it has no --moves; try --clicks or --rank")
    options = request.options
    if request.difficulty and "rank" in options:
        raise InputError("give --difficulty or --rank, not both")
    rank = RANKS[options.get("rank") or RANK_OF_DIFFICULTY[request.difficulty or USUAL_DIFFICULTY]]
    size = options.get("size", FULL_SIZE)
    meter = options.get("meter") or max(1, FULL_METER * size.area // FULL_SIZE.area)
    if "clicks" in options and "meter" not in options:
        meter = options["clicks"] * FULL_METER // FULL_CLICKS
    clicks = options.get("clicks") or min(-(-meter * FULL_CLICKS // FULL_METER), MAX_CLICKS)
    if meter > clicks * size.area:
        raise InputError(f"{counted(clicks, 'click')} cannot cut {meter:,} triangles from {size}")
    return Recipe(rank, size, meter, clicks)


class Recipe(NamedTuple):
    rank: Rank
    size: Size
    meter: int
    clicks: int
    band: None = None

    def draw(self, rng: Rng, budget: Budget) -> Made[Position, Cell] | Miss:
        from puzzlecore.compiling.kernels import excusing_compilation  # numba is slow to import.
        from solvers.cloth.search import first_win, warm_up

        shortfall = math.inf
        for _ in range(BOARDS_PER_DRAW):
            puzzle = self._random_puzzle(rng)
            if budget.timed:
                budget = excusing_compilation(
                    budget, functools.partial(warm_up, puzzle, repairs=False)
                )
            # The whole search seldom fills a third more than its first play does.
            least_meter = self.meter // 2 - LUCKY_CUT
            play = first_win(puzzle, budget.repeatable(), WIN_WORK[self.rank.colours], least_meter)
            if budget.expired():
                return Miss()
            if play.wins:
                return Made(puzzle, solved("beam", play.clicks, optimal=play.complete))
            if made := _won_by_sight(puzzle, budget):  # Or `draw_quickly` could not be exact.
                return made
            if budget.expired():
                return Miss()
            shortfall = min(shortfall, (self.meter - play.meter) / math.sqrt(self.meter))
            if play.meter and shortfall > HOPELESS:
                break
        return Miss(doubt=max(1 / 4, shortfall - NEAR))

    def draw_quickly(self, rng: Rng, budget: Budget, *, exact: bool) -> Made[Position, Cell] | None:
        return _won_by_sight(self._random_puzzle(rng), budget)

    def _random_puzzle(self, rng: Rng) -> Cloth:
        start = Position.fresh(random_board(self.rank, self.size, rng))
        return Cloth(self.rank, rng.below(2**32), self.meter, self.clicks, start)


def _won_by_sight(puzzle: Cloth, budget: Budget) -> Made[Position, Cell] | None:
    def far_behind(state: Position) -> bool:
        if state.clicks < CLICKS_TO_JUDGE_PACE:
            return False
        best_pace = 2 * state.meter / state.clicks + LUCKY_CUT
        return state.meter + best_pace * (puzzle.click_limit - state.clicks) < puzzle.full_meter

    outcome = play_by_sight(puzzle, budget, resigns=far_behind)
    if outcome and puzzle.won(outcome.end):
        return Made(puzzle, solved("greedy", outcome.clicks, optimal=False))
    return None


def random_board(rank: Rank, size: Size, rng: Rng) -> list[str]:
    """A board whose cells are coloured in a random order, so that groups lean no one way."""
    colour_at: dict[tuple[int, int], str] = {}
    for cell in rng.shuffled(size.cells()):
        near = [colour_at[other] for other in touching(cell, size) if other in colour_at]
        copies = near and rng.chance(COPY_CHANCE[rank.name])
        colour_at[cell] = rng.choice(near if copies else COLOURS[: rank.colours])
    return ["".join(colour_at[row, col] for col in range(size.cols)) for row in range(size.rows)]
