"""Get It Out puzzles: reverse play, then annealing where the walk alone falls short."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from generators.anneal import anneal
from generators.getitout.mutate import mutate
from generators.getitout.shape import Shape, shape_of
from generators.getitout.walk import reverse_play
from generators.hardest import Find, Hunter
from generators.recipe import Made, Miss
from generators.request import DIFFICULTIES, TIGHT, UNIQUE, Band, Option, Request
from puzzlecore.answer import solved
from puzzlecore.errors import InputError
from puzzlecore.games.getitout import MAX_BALLS, MAX_SIDE, Position
from puzzlecore.games.grid import Size
from puzzlecore.rng import Rng
from puzzlecore.running.budget import Budget
from solvers.getitout.levels import Board, search

USUAL_SIZE, USUAL_BALLS, USUAL_DIFFICULTY = Size(10, 10), 5, "medium"

OPTIONS = (
    Option("size", "size", "The board (default 10x10).", high=MAX_SIDE, usual=USUAL_SIZE),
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

FEW_BALLS = 8
"""The more balls there are beyond this, the more often they come in as a huddle."""
WALKS = 3
"""Boards to choose from before annealing."""
WALK_TRIES = 300
ANNEALING_STEPS = 4000
LENIENCE = (0.3, 0.1)
WORK_PER_BOARD = 20_000
"""A board whose Best takes more than this to prove is passed over."""
WORK_PER_DRAW = 200_000
"""In plain Python. The compiled annealer takes on a draw that falls short."""
FARTHEST_REACH = 5
"""It seldom multiplies Best by more than this."""
WORK_TO_TRACE = 200_000


def plan(request: Request) -> "Recipe":
    size = request.options.get("size", USUAL_SIZE)
    balls = request.options.get("balls", max(1, min(USUAL_BALLS, size.area // 3)))
    doors = request.options.get("doors", balls)
    corner_exits = request.options.get("corner_exits", False)
    if balls > size.area:
        raise InputError(f"{balls} balls do not fit on a {size} board")
    band = request.moves or band_of(request.difficulty or USUAL_DIFFICULTY, size, balls)
    unique, tight = (request.options.get(name, False) for name in ("unique", "tight"))
    return Recipe(band, size, balls, doors, corner_exits, unique, tight)


def hunter(request: Request) -> Hunter[Position, str]:
    return _Hunter(plan(request)._replace(band=Band(1)))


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


class Rated(NamedTuple):
    board: Board
    best: int


class Recipe(NamedTuple):
    band: Band
    size: Size
    balls: int
    max_doors: int
    corner_exits: bool
    unique: bool = False
    tight: bool = False

    def draw(self, rng: Rng, budget: Budget) -> Made[Position, str] | Miss:
        shape = shape_of(self.size, self.balls, self.max_doors, self.corner_exits)
        aim = self.band.aim(rng, spread=max(7, self.band.low // 3))
        maker = _Maker(shape, aim, rng)
        if self.unique or self.tight:
            return self._designed(shape, next(maker.candidates(), None), aim, rng, budget)
        closest = None
        for rated in maker.candidates():
            if budget.expired():
                return Miss(closest and closest.best)
            if closest is None or self._off(rated, aim) < self._off(closest, aim):
                closest = rated
            # The aim only spreads a batch over the band, so it is not worth a long search.
            if closest.best == aim or (self.band.holds(closest.best) and maker.work > 12 * aim**2):
                break
        if closest is None:
            return Miss(doubt=1 / 4, proved=self._ruled_out())
        if not self.band.holds(closest.best):
            if self._ruled_out() or self.band.low > FARTHEST_REACH * (closest.best + 2):
                return Miss(closest.best, proved=self._ruled_out())
            from generators.getitout.reach import reach  # numba is slow to import.

            closest = reach(shape, closest, self.band, rng, budget)
            if not self.band.holds(closest.best):
                return Miss(closest.best)
        return _made(shape, closest)

    def _designed(
        self, shape: Shape, walked: Rated | None, aim: int, rng: Rng, budget: Budget
    ) -> Made[Position, str] | Miss:
        if walked is None or self._ruled_out():
            return Miss(walked and walked.best, doubt=1 / 4, proved=self._ruled_out())
        from generators.getitout.design import design  # numba is slow to import.

        rated, suits = design(self, walked.board, aim, rng, budget)
        if suits:
            return _made(shape, rated)
        return Miss(None if self.band.holds(rated.best) else (rated.best or None), doubt=1 / 3)

    def _ruled_out(self) -> bool:
        # A move lets out at most one ball at each door of one side.
        least = -(-self.balls // min(self.max_doors, max(self.size)))
        # Between one exit and the next, a best win never puts the balls in the same place twice.
        most = sum(self.size.area - others for others in range(self.balls))
        return self.band.high < least or self.band.low > most

    def _off(self, rated: Rated, aim: int) -> tuple[float, int]:
        return self.band.distance(rated.best), abs(rated.best - aim)


def _made(shape: Shape, rated: Rated) -> Made[Position, str] | Miss:
    board = shape.tidy(rated.board)
    moves = search(board, Budget(), WORK_TO_TRACE).moves
    if moves is None:
        return Miss(doubt=1 / 4)
    assert len(moves) == rated.best
    return Made(board.puzzle(), solved("bfs", moves, optimal=True))


class _Hunter(NamedTuple):
    easy: Recipe
    fixed_runs: int = 16

    def quick_puzzle(self, rng: Rng) -> Made[Position, str] | Miss:
        return self.easy.draw(rng, Budget())

    def warm_up(self) -> None:
        from generators.getitout import hunt  # numba is slow to import.

        hunt.warm_up()

    def run(self, rng: Rng, budget: Budget, start: Find | None) -> list[Find]:
        from generators.getitout import hunt

        return hunt.run(self.easy, rng, budget, start)


class _Maker:
    """Boards that tend towards one Best, until a fixed amount of work is done."""

    def __init__(self, shape: Shape, aim: int, rng: Rng) -> None:
        self._shape, self._aim, self._rng = shape, aim, rng
        self.work = 0

    def candidates(self) -> Iterator[Rated]:
        while self.work < WORK_PER_DRAW:
            walked = []
            for rated in self._walks():
                walked.append(rated)
                yield rated
            if not walked:
                return
            start = max(walked, key=self._merit)
            for rated in anneal(
                start, self._mutate, self._merit, self._rng, ANNEALING_STEPS, LENIENCE
            ):
                yield rated
                if self.work >= WORK_PER_DRAW:
                    return

    def _walks(self) -> Iterator[Rated]:
        """Each walk's length corrects for the last, which fell short, overshot or got stuck."""
        longest = 4 * sum(self._shape.size)
        length, made = self._aim + self._aim // 4, 0
        for _ in range(WALK_TRIES):
            length = max(1, min(length, longest))
            self.work += 10 * length
            huddle = not self._rng.chance(FEW_BALLS / self._shape.balls)
            board = reverse_play(self._shape, length, huddle, self._rng)
            if rated := board and self._rate(board):
                yield rated
                length += self._aim - rated.best
                made += 1
            else:
                length -= length // 16 + self._rng.below(2)
            if made == WALKS or self.work >= WORK_PER_DRAW:
                return

    def _mutate(self, rated: Rated) -> Rated | None:
        board = mutate(self._shape, rated.board, self._rng)
        return board and self._rate(board)

    def _merit(self, rated: Rated) -> int:
        return -abs(rated.best - self._aim)

    def _rate(self, board: Board) -> Rated | None:
        found = search(board, Budget(), WORK_PER_BOARD, trace=False)
        # Large boards and many balls make each step of the search dearer.
        self.work += (found.work + 10) * (
            1 + self._shape.size.area // 1000 + len(board.balls) // 16
        )
        if found.moves is None or found.at_least is None:
            return None
        return Rated(board, found.at_least)
