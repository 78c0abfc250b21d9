"""Get It Out puzzles: reverse play, then annealing where the walk alone falls short.

The maker gives a plain puzzle. The annealer takes that further: to a Best that the maker fell
short of (`reach`), to a unique or tight puzzle (`design`), or to the greatest Best (`hunt`).
"""

import functools
import math
import sys
from typing import NamedTuple, cast

from generators.getitout.maker import FEW_BALLS, Rated, first_walk, make_plainly
from generators.getitout.searching import has_few_positions
from generators.getitout.shape import Shape, shape_of
from generators.hardest import Find, Hunter
from generators.recipe import AnyRecipe, Made, Miss
from generators.request import DIFFICULTIES, TIGHT, UNIQUE, Band, Option, Request
from puzzlecore.answer import solved
from puzzlecore.errors import InputError
from puzzlecore.games.getitout import MAX_BALLS, MAX_SIDE, GetItOut, Position
from puzzlecore.games.grid import Size
from puzzlecore.rng import Rng
from puzzlecore.running.budget import Budget, OutOfTimeError
from solvers.allowance import Allowance
from solvers.getitout.wins import WinCounter

USUAL_SIZE, USUAL_BALLS, USUAL_DIFFICULTY = Size(10, 10), 5, "medium"

OPTIONS = (
    Option(
        "size",
        "size",
        "The board (default: sized to the puzzle, up to 10x10).",
        high=MAX_SIDE,
        usual=USUAL_SIZE,
        fitted=True,
    ),
    Option(
        "balls", "number", "Exactly this many balls (default 5).", high=MAX_BALLS, usual=USUAL_BALLS
    ),
    Option(
        "doors",
        "number",
        "At most this many doors (default: one a ball).",
        high=4 * MAX_SIDE,
        usual=USUAL_BALLS,
    ),
    Option("corner_exits", "flag", "A door at a corner opens both ways, as in the original."),
    UNIQUE,
    TIGHT,
)

BAND_STARTS = (6, 13, 21, 33)
"""The least Best of each difficulty, at 10 x 10 with 5 balls."""
FITTED_SIDES = (6, 8, 9, 10)
"""By difficulty, the side of a board that was not asked for. A short walk fills no larger one."""

FARTHEST_REACH = 5
"""The annealer seldom multiplies Best by more than this."""
ALLOWANCE = Allowance(700_000)
"""The plain maker's work in about the time that its compiled form takes to load."""
TIME_TO_COMPILE = 30
"""In seconds, with room for a slow machine."""


def plan(request: Request) -> "Recipe":
    size = request.options.get("size", USUAL_SIZE)
    balls = request.options.get("balls", max(1, min(USUAL_BALLS, size.area // 3)))
    doors = request.options.get("doors", balls)
    corner_exits = request.options.get("corner_exits", False)
    if balls > size.area:
        raise InputError(f"{balls} balls do not fit on a {size} board")
    band = request.moves or band_of(request.difficulty or USUAL_DIFFICULTY, size, balls)
    unique, tight = (request.options.get(name, False) for name in ("unique", "tight"))
    recipe = Recipe(band, size, balls, doors, corner_exits, unique, tight)
    # More balls than usual need the room, and their trails fill it.
    if "size" in request.options or balls > USUAL_BALLS:
        return recipe
    side = FITTED_SIDES[DIFFICULTIES.index(_grade(band.high, size, balls))]
    return recipe._replace(size=Size(side, side), fitted=True)


def finer_plans(request: Request) -> list["Recipe"]:
    finest = plan(request)._replace(unique=True, tight=True, plainly=True)
    if finest.balls > FEW_BALLS or not has_few_positions(finest.shape):
        return []
    return [finest._replace(corridors_allowed=True), finest]


def hunter(request: Request) -> Hunter[Position, str]:
    return _Hunter(plan(request._replace(moves=Band(1)))._replace(fitted=False))


@functools.cache
def band_of(difficulty: str, size: Size, balls: int) -> Band:
    """Best grows with the side of the board. Past five balls, their trails open up the floor."""
    scale = math.sqrt(size.area * min(1, 5 / balls)) / 10
    if size.area < 25:
        scale *= math.sqrt(size.area) / 5  # Tiny boards have no room for a detour.
    queueing = (balls - 1) // max(size)  # At most one side's length of balls leaves on a move.
    starts: list[float] = []
    for start in BAND_STARTS:
        starts.append(max(queueing + round(start * scale), starts[-1] + 1 if starts else 1))
    starts.append(math.inf)
    level = DIFFICULTIES.index(difficulty)
    return Band(int(starts[level]), starts[level + 1] - 1)


def difficulty_of(puzzle: GetItOut, best: int) -> str:
    return _grade(best, puzzle.size, len(puzzle.start.balls))


def _grade(best: float, size: Size, balls: int) -> str:
    return next(name for name in DIFFICULTIES if best <= band_of(name, size, balls).high)


class Recipe(NamedTuple):
    band: Band
    size: Size
    balls: int
    max_doors: int
    corner_exits: bool
    unique: bool = False
    tight: bool = False
    large_batch: bool = False
    fitted: bool = False
    """Whether the size was chosen to suit the band. Difficulty is then that of the usual size."""
    plainly: bool = False
    """Whether a unique or tight puzzle is designed with no kernel."""
    corridors_allowed: bool = False
    """Whether a unique puzzle may have as few choices as it happens to, which is quicker."""

    @property
    def wants_choices(self) -> bool:
        return self.unique and not self.corridors_allowed

    @property
    def shape(self) -> Shape:
        return shape_of(self.size, self.balls, self.max_doors, self.corner_exits)

    def draw(self, rng: Rng, budget: Budget) -> Made[Position, str] | Miss:
        shape = self.shape
        aim = self.band.aim(rng, spread=max(7, self.band.low // 3))
        if self.unique or self.tight:
            return self._designed(shape, aim, rng, budget)
        if _kernel_pays(shape, self.large_batch, budget):
            from generators.getitout import compiled  # numba is slow to import.

            closest = compiled.make(shape, self.band, aim, rng)
        else:
            closest, work = make_plainly(shape, self.band, aim, rng, budget)
            ALLOWANCE.left -= work
        if budget.expired():
            return Miss(closest and closest.best)
        if closest is None:
            return Miss(doubt=1 / 4, proved=self._ruled_out())
        if not self.band.holds(closest.best):
            if self._ruled_out() or self.band.low > FARTHEST_REACH * (closest.best + 2):
                return Miss(closest.best, proved=self._ruled_out())
            from generators.getitout.reach import reach  # numba is slow to import.

            closest = reach(shape, closest, self.band, rng, budget)
            if not self.band.holds(closest.best):
                return Miss(closest.best)
        return self._made(closest)

    def compiled_at_once(self) -> AnyRecipe | None:
        return cast(AnyRecipe, self._replace(large_batch=True)) if self.balls <= FEW_BALLS else None

    def allows_one_key_wins(self) -> bool:
        """One key takes every ball across the board in as many moves as the board is long."""
        return self.band.low <= max(self.size)

    def _designed(
        self, shape: Shape, aim: int, rng: Rng, budget: Budget
    ) -> Made[Position, str] | Miss:
        if self._ruled_out():
            walked = first_walk(shape, aim, rng)
            return Miss(walked and walked.best, proved=True)
        from generators.getitout.design import design  # It imports this module.

        if (designed := design(self, aim, rng, budget)) is None:
            return Miss(doubt=1 / 4)
        rated, suits = designed
        if suits:
            return self._made(rated)
        return Miss(None if self.band.holds(rated.best) else (rated.best or None), doubt=1 / 3)

    def _made(self, rated: Rated) -> Made[Position, str] | Miss:
        puzzle = self.shape.tidy_puzzle(rated.board)
        try:
            keys = rated.solution or WinCounter(puzzle, Budget()).wins(rated.best).first
        except OutOfTimeError:
            return Miss(doubt=1 / 4)
        assert len(keys) == rated.best
        difficulty = _grade(rated.best, USUAL_SIZE, self.balls) if self.fitted else None
        return Made(puzzle, solved("bfs", keys, optimal=True), difficulty=difficulty)

    def _ruled_out(self) -> bool:
        # A move lets out at most one ball at each door of one side.
        least = -(-self.balls // min(self.max_doors, max(self.size)))
        # Between one exit and the next, a best win never puts the balls in the same place twice.
        most = sum(self.size.area - others for others in range(self.balls))
        return self.band.high < least or self.band.low > most


def _kernel_pays(shape: Shape, large_batch: bool, budget: Budget) -> bool:
    """For a large batch or a spent allowance, unless a compile might take most of the time left."""
    if (ALLOWANCE.left >= 0 and not large_batch) or shape.balls > FEW_BALLS:
        return False
    return "generators.getitout.compiled" in sys.modules or budget.seconds_left() > TIME_TO_COMPILE


class _Hunter(NamedTuple):
    easy: Recipe
    fixed_runs: int = 16

    def quick_puzzle(self, rng: Rng) -> Made[Position, str] | Miss:
        return self.easy.draw(rng, Budget())

    def warm_up(self) -> None:
        from generators.getitout import annealer  # numba is slow to import.

        annealer.warm_up()

    def run(self, rng: Rng, budget: Budget, start: Find | None) -> list[Find]:
        from generators.getitout import hunt

        return hunt.run(self.easy, rng, budget, start)
