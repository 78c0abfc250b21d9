"""Eat Ice Cream puzzles with an exact Best.

A search back from the wins rates every start on a layout of black squares at once. So the job is
to find a layout that is deep enough, and then any start on the right level will do. Annealing
moves the black squares; if a short run falls short, it starts again from a layout in `deep`.
"""

import itertools
from collections.abc import Iterator
from typing import NamedTuple

from generators.anneal import anneal
from generators.hardest import Find, Hunter
from generators.icecream.deep import deep_layout
from generators.icecream.design import needed_walls
from generators.recipe import Made, Miss
from generators.request import TIGHT, UNIQUE, Band, Option, Request
from puzzlecore.answer import solved
from puzzlecore.compiling.bits import lowest, nth_member
from puzzlecore.games.icecream import CELLS, FACINGS, MAX_WALLS, SIDE, IceCream, Position
from puzzlecore.rng import Rng
from puzzlecore.running.budget import Budget
from solvers.icecream.levels import Layout, position_of, shortest_win

OPTIONS = (
    Option("facing", "choice", "The way the cone faces (default: any).", choices=FACINGS),
    Option(
        "walls",
        "number",
        "How many black squares, 1 to 12 (default 12); with --tight, at most.",
        high=MAX_WALLS,
        usual=MAX_WALLS,
    ),
    UNIQUE,
    TIGHT,
)

USUAL_DIFFICULTY = "medium"
BANDS = {"easy": Band(4, 8), "medium": Band(9, 16), "hard": Band(17, 30), "expert": Band(31)}

ANNEALING_STEPS = 2500
LENIENCE = (0.7, 0.3)
PATIENCE = 200
"""How many layouts to try for the exact aim, once one that reaches the band is in hand."""

UNIQUE_REACH = {"up": 65, "left": 45, "right": 45, "down": 35}
"""The Best that one run usually reaches with a single solution."""

DRIFT_STEPS = 150
"""How long to wander from a deep layout, so that its puzzles differ."""


def difficulty_of(puzzle: IceCream, best: int) -> str:
    return next(name for name, band in BANDS.items() if best <= band.high)


def plan(request: Request) -> "Recipe":
    facing = request.options.get("facing")
    return Recipe(
        request.moves or BANDS[request.difficulty or USUAL_DIFFICULTY],
        (facing,) if facing else FACINGS,
        request.options.get("walls", MAX_WALLS),
        request.options.get("unique", False),
        request.options.get("tight", False),
    )


def finer_plans(request: Request) -> list["Recipe"]:
    """A tight puzzle may have fewer black squares than were asked for."""
    recipe = plan(request)
    return [recipe._replace(unique=True, tight=recipe.tight or "walls" not in request.options)]


def hunter(request: Request) -> Hunter[Position, str]:
    recipe = plan(request)
    return _Hunter(recipe.facings, recipe.walls)


def deepest_puzzle(facing: str, walls: frozenset[int]) -> IceCream:
    *_, farthest = Layout(facing, walls).levels_by_best()
    return IceCream.build(facing, walls, position_of(lowest(farthest)))


class Rated(NamedTuple):
    facing: str
    walls: frozenset[int]
    layout: Layout
    levels: list[int]
    """The starts by Best, as far as the aim. For a unique puzzle, only those with one solution."""

    @property
    def depth(self) -> int:
        return len(self.levels) - 1


class Recipe(NamedTuple):
    band: Band
    facings: tuple[str, ...]
    walls: int
    unique: bool = False
    tight: bool = False

    def draw(self, rng: Rng, budget: Budget) -> Made[Position, str] | Miss:
        aim = self.band.aim(rng, spread=19)
        deepest = None
        for tried, rated in enumerate(self._layouts(aim, rng)):
            if deepest is None or rated.depth > deepest.depth:
                deepest = rated
            if deepest.depth == aim or (deepest.depth >= self.band.low and tried > PATIENCE):
                return _puzzle_on(deepest, rng, self.tight)
            if budget.expired():
                break
        # There are no deep layouts to fall back on for a unique puzzle, so a near miss is retried.
        near = self.unique and deepest is not None and 4 * deepest.depth >= 3 * self.band.low
        return Miss(deepest and deepest.depth, doubt=1 / 6 if near else 1)

    def _layouts(self, aim: int, rng: Rng) -> Iterator[Rated]:
        def rate(facing: str, walls: frozenset[int]) -> Rated:
            return _rate(facing, walls, aim, self.unique)

        def walk(start: Rated, steps: int, lenience: tuple[float, float]) -> Iterator[Rated]:
            def move_a_wall(rated: Rated) -> Rated | None:
                walls = with_a_wall_moved(rated.walls, rng)
                return rate(rated.facing, walls) if walls else None

            return anneal(start, move_a_wall, lambda rated: rated.depth, rng, steps, lenience)

        facings = rng.shuffled(self.facings)
        if self.unique:
            facings.sort(key=lambda facing: max(0, self.band.low - UNIQUE_REACH[facing]))
        walls = frozenset(rng.sample(range(CELLS), self.walls))
        yield from walk(rate(facings[0], walls), ANNEALING_STEPS, LENIENCE)
        for facing in facings:
            deep = rate(facing, deep_layout(facing, self.walls, rng))
            *_, drifted = walk(deep, DRIFT_STEPS, (0, 0))
            yield drifted


class _Hunter(NamedTuple):
    facings: tuple[str, ...]
    walls: int
    fixed_runs: int = 16

    def quick_puzzle(self, rng: Rng) -> Made[Position, str] | Miss:
        walls = frozenset(rng.sample(range(CELLS), self.walls))
        return _puzzle_on(_rate(rng.choice(self.facings), walls, CELLS * CELLS), rng)

    def warm_up(self) -> None:
        self.run(Rng(0), Budget(deadline=0), None)

    def run(self, rng: Rng, budget: Budget, start: Find | None) -> list[Find]:
        from generators.icecream import hunt  # numba is slow to import.

        return hunt.run(self.facings, self.walls, rng, budget, start)


def _rate(facing: str, walls: frozenset[int], aim: int, unique: bool = False) -> Rated:
    layout = Layout(facing, walls)
    levels = layout.levels_with_one_win() if unique else layout.levels_by_best()
    return Rated(facing, walls, layout, list(itertools.islice(levels, aim + 1)))


def with_a_wall_moved(walls: frozenset[int], rng: Rng) -> frozenset[int] | None:
    wall = rng.choice(sorted(walls))
    nudged = wall + rng.between(-1, 1) * SIDE + rng.between(-1, 1)
    cell = nudged % CELLS if rng.chance(0.4) else rng.below(CELLS)
    return None if cell in walls else walls - {wall} | {cell}


def _puzzle_on(rated: Rated, rng: Rng, tight: bool = False) -> Made[Position, str] | Miss:
    *nearer, starts = rated.levels
    state = nth_member(starts, rng.below(starts.bit_count()))
    start, walls, moves = position_of(state), rated.walls, rated.layout.win_from(state, nearer)
    if tight:
        walls = needed_walls(rated.facing, walls, start, rated.depth, rng)
    if not walls:  # A GameID cannot say so.
        return Miss(again=True)
    puzzle = IceCream.build(rated.facing, walls, start)
    if tight:
        moves = shortest_win(puzzle, start) or ""
    # With only the square 00, the GameID would look as if a spreadsheet had rounded it.
    return Made(puzzle, solved("bfs", moves, optimal=True), dull=walls == {0})
