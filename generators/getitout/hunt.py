"""Annealing cells, doors and balls for the longest Best, with a compiled search."""

import functools
from collections.abc import Iterable, Iterator

import numpy as np
from numpy.typing import NDArray

from generators.anneal import Cooling
from generators.getitout import Recipe
from generators.getitout.hunt_kernels import DOOR, OPEN, Maze, Scratch, anneal_maze
from generators.getitout.maker import Rated
from generators.getitout.shape import Shape, shape_of
from generators.hardest import Find
from generators.recipe import Made
from puzzlecore.compiling.bits import bitset, members
from puzzlecore.compiling.kernels import Ints, Words
from puzzlecore.games import getitout
from puzzlecore.games.grid import Size
from puzzlecore.rng import Rng
from puzzlecore.running.budget import Budget
from solvers.getitout.levels import Board

SLICES, SLICE_WORK = 64, 2_500_000
COOLING = Cooling(680, 330)
MAX_STATES = 20_000
"""A board that has more is passed over, so that the ordinary solver can prove every find."""


def run(easy: Recipe, rng: Rng, budget: Budget, start: Find | None) -> list[Find]:
    """`easy` makes the board that a fresh run starts from."""
    shape = shape_of(easy.size, easy.balls, easy.max_doors, easy.corner_exits)
    leniences = (COOLING.reheated() if start else COOLING).leniences(SLICES, budget)
    if start is None:
        made = easy.draw(rng, Budget())
        if not isinstance(made, Made):
            return []
        start = Find(len(made.answer.moves), made.puzzle.gameid)
    boards = annealed(shape, _board(start.gameid), rng, leniences)
    return [start, *(Find(best, shape.tidy(board).puzzle().gameid) for board, best in boards)]


def warm_up() -> None:
    next(annealed(shape_of(Size(1, 1), 1, 1, False), _board("getitout:o:T0"), Rng(0), [0], aim=1))


def annealed(
    shape: Shape, start: Board, rng: Rng, leniences: Iterable[int], aim: int = MAX_STATES
) -> Iterator[Rated]:
    """After each slice of work, the board in it whose Best came nearest to the aim."""
    maze, best, trial = (maze_of(start, shape) for _ in range(3))
    scratch, state = _scratch(shape), random_state(rng)
    for lenience in leniences:
        moves = anneal_maze(maze, best, trial, scratch, state, SLICE_WORK, lenience, aim)
        if moves > 0:
            yield Rated(board_of(best, shape), moves)


def _board(gameid: str) -> Board:
    return Board.of(getitout.parse(gameid.partition(":")[2], warn=lambda message: None))


def random_state(rng: Rng) -> Words:
    return np.array([rng.below(2**63)], np.uint64)


def _scratch(shape: Shape) -> Scratch:
    offsets = 2 * (shape.size.rows + 2) * (shape.size.cols + 2)
    return Scratch(
        np.zeros((offsets, 4), np.int64), np.zeros((MAX_STATES, 4), np.int64), np.zeros(2, np.int64)
    )


def maze_of(board: Board, shape: Shape) -> Maze:
    ways, fixed_parts = _fixed_parts(shape)
    grid = np.zeros((shape.size.rows + 2) * (shape.size.cols + 2), np.int8)
    grid[list(members(board.floor))], grid[list(members(board.doors))] = OPEN, DOOR
    doors = [way for way, bits in enumerate(ways) if bits & board.doors]
    # Spare doors start out as repeats of the first.
    doors += doors[:1] * (min(shape.max_doors, len(ways)) - len(doors))
    return Maze(grid, np.array(board.balls, np.int64), np.array(doors, np.int64), *fixed_parts)


@functools.lru_cache(maxsize=8)
def _fixed_parts(shape: Shape) -> tuple[list[int], tuple[Ints, Ints, NDArray[np.bool_], Ints]]:
    """Each possible door as bits, and the fields of a Maze that depend on the shape alone."""
    ways = sorted(set(shape.door_bits.values()))
    return ways, (
        np.array([(list(members(bits)) * 4)[:4] for bits in ways], np.int64),
        np.array(shape.cells, np.int64),
        np.isin(np.arange((shape.size.rows + 2) * (shape.size.cols + 2)), shape.cells),
        np.array(shape.strides, np.int64),
    )


def board_of(maze: Maze, shape: Shape) -> Board:
    floor, doors = (bitset(np.flatnonzero(maze.grid == kind).tolist()) for kind in (OPEN, DOOR))
    return Board(
        size=shape.size, floor=floor, doors=doors, balls=tuple(sorted(maze.balls.tolist()))
    )
