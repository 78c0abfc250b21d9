"""Annealing cells, doors and balls for the longest Best, with a compiled search."""

from collections.abc import Iterator

import numpy as np

from generators.getitout import Rated, Recipe
from generators.getitout.hunt_kernels import DOOR, OPEN, Maze, Scratch, anneal_maze
from generators.getitout.shape import Shape, shape_of
from generators.hardest import Find
from generators.recipe import Made
from puzzlecore.bits import bitset, members
from puzzlecore.budget import Budget
from puzzlecore.compiled import Words
from puzzlecore.games.getitout import GetItOut
from puzzlecore.games.grid import Size
from puzzlecore.games.notation import read_gameid
from puzzlecore.rng import Rng
from solvers.getitout.levels import Board

SLICES, SLICE_WORK = 64, 2_500_000
HOT, COLD = 680, 330
"""Lenience, in thousandths."""
REHEAT = 0.7
MAX_STATES = 20_000
"""A board that has more is passed over, so that the ordinary solver can prove every find."""


def run(easy: Recipe, rng: Rng, budget: Budget, start: Find | None) -> list[Find]:
    """`easy` makes the board that a fresh run starts from."""
    shape = shape_of(easy.size, easy.balls, easy.max_doors, easy.corner_exits)
    hot = COLD + int((HOT - COLD) * REHEAT) if start else HOT
    if start is None:
        made = easy.draw(rng, Budget())
        if not isinstance(made, Made):
            return []
        start = Find(len(made.answer.moves), made.puzzle.gameid)
    finds = [start]
    for board, best in annealed(shape, Board.of(_puzzle(start.gameid)), rng, SLICES, (hot, COLD)):
        finds.append(Find(best, shape.tidy(board).puzzle().gameid))
        if budget.expired():
            break
    return finds


def warm_up() -> None:
    shape = shape_of(Size(1, 1), 1, 1, False)
    next(annealed(shape, Board.of(_puzzle("getitout:o:T0")), Rng(0), 1, (0, 0), aim=1))


def annealed(
    shape: Shape, start: Board, rng: Rng, slices: int, heat: tuple[int, int], aim: int = MAX_STATES
) -> Iterator[Rated]:
    """After each slice of work, the board in it whose Best came nearest to the aim."""
    maze, best, trial = (_maze_of(start, shape) for _ in range(3))
    scratch, state, (hot, cold) = _scratch(shape), _state(rng), heat
    for done in range(slices):
        lenience = hot + (cold - hot) * done // slices
        moves = anneal_maze(maze, best, trial, scratch, state, SLICE_WORK, lenience, aim)
        if moves > 0:
            yield Rated(_board_of(best, shape), moves)


def _puzzle(gameid: str) -> GetItOut:
    puzzle = read_gameid(gameid)
    assert isinstance(puzzle, GetItOut)
    return puzzle


def _state(rng: Rng) -> Words:
    return np.array([rng.below(2**63)], np.uint64)


def _scratch(shape: Shape) -> Scratch:
    offsets = 2 * (shape.size.rows + 2) * (shape.size.cols + 2)
    return Scratch(
        np.zeros((offsets, 4), np.int64), np.zeros((MAX_STATES, 4), np.int64), np.zeros(2, np.int64)
    )


def _maze_of(board: Board, shape: Shape) -> Maze:
    ways = sorted(set(shape.door_bits.values()))
    grid = np.zeros((shape.size.rows + 2) * (shape.size.cols + 2), np.int8)
    grid[list(members(board.floor))], grid[list(members(board.doors))] = OPEN, DOOR
    doors = [way for way, bits in enumerate(ways) if bits & board.doors]
    # Spare doors start out as repeats of the first.
    doors += doors[:1] * (min(shape.max_doors, len(ways)) - len(doors))
    return Maze(
        grid,
        np.array(board.balls, np.int64),
        np.array(doors, np.int64),
        np.array([(list(members(bits)) * 4)[:4] for bits in ways], np.int64),
        np.array(shape.cells, np.int64),
        np.isin(np.arange(len(grid)), shape.cells),
        np.array(shape.strides, np.int64),
    )


def _board_of(maze: Maze, shape: Shape) -> Board:
    floor, doors = (bitset(np.flatnonzero(maze.grid == kind).tolist()) for kind in (OPEN, DOOR))
    return Board(
        size=shape.size, floor=floor, doors=doors, balls=tuple(sorted(maze.balls.tolist()))
    )
