"""Searching for a Get It Out board that is unique, tight, or both."""

import functools

import numpy as np

from generators.getitout import Recipe
from generators.getitout.design_kernels import MAX_DOORS, Scratch, Wish, improve
from generators.getitout.hunt import MAX_STATES, board_of, maze_of, random_state
from generators.getitout.maker import Rated
from generators.getitout.shape import Shape, shape_of
from generators.request import Band
from puzzlecore.compiling.kernels import excusing_compilation
from puzzlecore.games.grid import Size
from puzzlecore.rng import Rng
from puzzlecore.running.budget import Budget
from solvers.getitout.levels import Board

SLICE_WORK, SLICES, SLICES_FOR_THE_AIM = 300_000, 120, 6
LENIENCE = 250
"""In thousandths. It need not fall, since the search ends at the first board with no flaw."""


def design(recipe: Recipe, start: Board, aim: int, rng: Rng, budget: Budget) -> tuple[Rated, bool]:
    """The board that the search ended on, and whether it is all that the recipe asks for."""
    budget = excusing_compilation(budget, _warm_up)
    return _search(recipe, start, aim, rng, budget)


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
        wish = Wish(
            max(low, aim - slack**2), min(high, aim + slack**2), recipe.unique, recipe.tight
        )
        flaws, best = improve(maze, trial, scratch, state, wish, SLICE_WORK, LENIENCE)
        if not flaws or budget.expired():
            break
    return Rated(board_of(maze, shape), best), not flaws


def _scratch(shape: Shape) -> Scratch:
    cells = (shape.size.rows + 2) * (shape.size.cols + 2)
    return Scratch(
        spots=np.zeros((4, 2 * cells), np.int64),
        states=np.empty((MAX_STATES, 6), np.int64),
        door_bit=np.zeros(cells, np.int64),
        counters=np.zeros(4, np.int64),
        known_grid=np.zeros(cells, np.int8),
        known_balls=np.zeros(shape.balls, np.int64),
    )


@functools.cache
def _warm_up() -> None:
    recipe = Recipe(Band(1), Size(1, 1), 1, 1, corner_exits=False, unique=True)
    _search(recipe, Board(recipe.size, 1 << 4, 1 << 1, (4,)), 1, Rng(0), Budget())
