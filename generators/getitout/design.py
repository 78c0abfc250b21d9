"""Searching for a Get It Out board that is unique, tight, or both."""

import functools
from typing import cast

import numpy as np

from generators.getitout import Recipe, compiled
from generators.getitout.design_kernels import MAX_DOORS, Scratch, Wish, improve
from generators.getitout.hunt import MAX_STATES, board_of, maze_of, random_state
from generators.getitout.maker import FEW_BALLS, Maker, Rated
from generators.getitout.shape import Shape, shape_of
from generators.recipe import Made
from generators.request import Band
from puzzlecore.compiling.kernels import excusing_compilation
from puzzlecore.games.getitout import GetItOut
from puzzlecore.games.grid import Size
from puzzlecore.rng import Rng
from puzzlecore.running.budget import Budget
from solvers.getitout.levels import Board

SLICE_WORK, SLICES, SLICES_FOR_THE_AIM = 300_000, 120, 2
SLICES_FOR_LIVELINESS = 20
"""Some options allow only straight runs, so the wish for turns is then dropped."""
LONGEST_ROUTE = 128
LENIENCE = 250
"""In thousandths. It need not fall, since the search ends at the first board with no flaw."""


def design(recipe: Recipe, aim: int, rng: Rng, budget: Budget) -> tuple[Rated, bool] | None:
    """The board that the search ended on, and whether it is all that the recipe asks for.

    None if there was no board to start from.
    """
    budget = excusing_compilation(budget, _warm_up)
    start = _start(recipe, aim, rng)
    return start and _search(recipe, start, aim, rng, budget)


def _start(recipe: Recipe, aim: int, rng: Rng) -> Board | None:
    """A plain puzzle if it can be had, since Best is far cheaper to reach with no other wish."""
    shape = shape_of(recipe.size, recipe.balls, recipe.max_doors, recipe.corner_exits)
    if recipe.balls > FEW_BALLS:
        walked = next(Maker(shape, aim, rng).candidates(), None)
        return walked and walked.board
    plain = compiled.closest(shape, recipe.band, aim, rng)
    if isinstance(plain, Made):
        return Board.of(cast(GetItOut, plain.puzzle))
    return plain and plain.board


def _search(recipe: Recipe, start: Board, aim: int, rng: Rng, budget: Budget) -> tuple[Rated, bool]:
    shape = shape_of(
        recipe.size, recipe.balls, min(recipe.max_doors, MAX_DOORS), recipe.corner_exits
    )
    maze, state, scratch = maze_of(start, shape), random_state(rng), _scratch(shape)
    trial = maze._replace(grid=maze.grid.copy(), balls=maze.balls.copy(), doors=maze.doors.copy())
    low, high = recipe.band.low, int(min(recipe.band.high, MAX_STATES))
    for done in range(SLICES):
        # The aim only spreads a batch over the band, so it gives way a move at a time.
        slack = done // SLICES_FOR_THE_AIM
        least, most = max(low, aim - slack**2), min(high, aim + slack**2)
        wish = Wish(least, most, recipe.unique, recipe.tight, done < SLICES_FOR_LIVELINESS)
        flaws, best = improve(maze, trial, scratch, state, wish, SLICE_WORK, LENIENCE)
        if not flaws or budget.expired():
            break
    return Rated(board_of(maze, shape), best), not flaws


def _scratch(shape: Shape) -> Scratch:
    cells = (shape.size.rows + 2) * (shape.size.cols + 2)
    return Scratch(
        spots=np.zeros((4, 2 * cells), np.int64),
        states=np.empty((MAX_STATES, 7), np.int64),
        door_bit=np.zeros(cells, np.int64),
        counters=np.zeros(6, np.int64),
        known_grid=np.zeros(cells, np.int8),
        known_balls=np.zeros(shape.balls, np.int64),
        routes=np.zeros((shape.balls, 2, LONGEST_ROUTE), np.int64),
    )


@functools.cache
def _warm_up() -> None:
    recipe = Recipe(Band(1), Size(1, 1), 1, 1, corner_exits=False, unique=True)
    _start(recipe, 1, Rng(0))
    _search(recipe, Board(recipe.size, 1 << 4, 1 << 1, (4,)), 1, Rng(0), Budget())
