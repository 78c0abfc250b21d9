"""Small changes to a Get It Out board, for the annealer to try."""

from generators.getitout.shape import Shape
from puzzlecore.compiling.bits import bitset, members, nth_member, shifted
from puzzlecore.rng import Rng
from solvers.getitout.levels import Board


def mutate(shape: Shape, board: Board, rng: Rng) -> Board | None:
    """None where the change drawn is not possible."""
    return rng.choice(_CHANGES)(shape, board, rng)


def _any_of(cells: int, rng: Rng) -> int:
    """One of the cells as a bit, or nothing if there are none."""
    return cells and 1 << nth_member(cells, rng.below(cells.bit_count()))


def _close_cell(shape: Shape, board: Board, rng: Rng) -> Board | None:
    cell = _any_of(board.floor & ~bitset(board.balls), rng)
    return board._replace(floor=board.floor ^ cell)


def _open_cells(shape: Shape, board: Board, rng: Rng) -> Board | None:
    """Widen the floor, so that a later closure can force a detour instead of a dead end."""
    floor = board.floor
    for _ in range(rng.between(1, 3)):
        floor |= _any_of(shape.spread(floor) & shape.inside & ~floor, rng)
    return board._replace(floor=floor)


def _step_back(shape: Shape, board: Board, rng: Rng) -> Board | None:
    """One more move of reverse play."""
    balls = shifted(bitset(board.balls), rng.choice(shape.strides))
    if balls & ~shape.inside:
        return None
    return board._replace(floor=board.floor | balls, balls=tuple(members(balls)))


def _move_ball(shape: Shape, board: Board, rng: Rng) -> Board | None:
    balls = bitset(board.balls)
    cell = _any_of(board.floor & ~balls, rng)
    if not cell:
        return None
    return board._replace(balls=tuple(members(balls ^ (1 << rng.choice(board.balls)) | cell)))


def _change_doors(shape: Shape, board: Board, rng: Rng) -> Board | None:
    """Remove a door, add one, or both."""
    doors, change = board.doors, rng.below(3)
    if change != 0:
        doors &= ~shape.door_bits[rng.choice(list(members(doors)))]
    if change != 1 and (place := _any_of(shape.spread(board.floor) & ~shape.inside, rng)):
        doors |= shape.door_bits[place.bit_length() - 1]
    if not 0 < shape.door_count(doors) <= shape.max_doors:
        return None
    return board._replace(doors=doors)


_CHANGES = (_close_cell, _close_cell, _open_cells, _step_back, _move_ball, _change_doors)
