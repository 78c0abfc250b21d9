"""Small changes to a Get It Out board, for every annealer to try."""

from generators.getitout.portable import below, copy_items, portable
from generators.getitout.shape import Frame
from puzzlecore.rng import Rng
from solvers.getitout.layout import CLOSED, DOOR, OPEN, Layout


@portable
def mutate(frame: Frame, board: Layout, rng: Rng) -> None:
    """Move a door or a ball, play one move backwards, or open, close or swap cells."""
    kind, cell = below(rng, 20), cell_near_floor(frame, board, rng)
    ball, stride = below(rng, len(board.balls)), frame.strides[below(rng, 4)]
    if kind < 2:
        opening = below(rng, len(frame.openings))
        move_door(frame, board, below(rng, len(board.doors)), opening)
        for inward in frame.strides:
            doorstep = frame.openings[opening][0] + inward
            if 0 <= doorstep < len(board.grid) and frame.inside[doorstep]:
                board.grid[doorstep] = OPEN
    elif kind < 4:
        move_ball(frame, board, ball, cell if kind == 2 else board.balls[ball] + stride)
    elif kind == 4:
        if can_shift(frame, board, len(board.balls), stride):
            shift(board, len(board.balls), stride)
    elif _is_free(frame, board, cell):
        before = board.grid[cell]
        board.grid[cell] = OPEN if before == CLOSED else CLOSED
        # Swapping it with a neighbour shifts a wall, and keeps the passage beside it.
        if kind < 10 and _is_free(frame, board, cell + stride):
            board.grid[cell + stride] = before


@portable
def cell_near_floor(frame: Frame, board: Layout, rng: Rng) -> int:
    """A cell that is open or beside an open one, since a change to any other does nothing."""
    grid, width = board.grid, frame.cols + 2
    while True:
        cell = frame.cells[below(rng, len(frame.cells))]
        if grid[cell] | grid[cell - 1] | grid[cell + 1] | grid[cell - width] | grid[cell + width]:
            return cell


@portable
def _is_free(frame: Frame, board: Layout, cell: int) -> bool:
    free = frame.inside[cell]
    for ball in board.balls:
        free &= ball != cell
    return free


@portable
def move_ball(frame: Frame, board: Layout, ball: int, cell: int) -> None:
    if _is_free(frame, board, cell):
        board.balls[ball], board.grid[cell] = cell, OPEN


@portable
def move_door(frame: Frame, board: Layout, door: int, opening: int) -> None:
    for cell in frame.openings[board.doors[door]]:
        board.grid[cell] = CLOSED
    board.doors[door] = opening
    for each in board.doors:
        for cell in frame.openings[each]:
            board.grid[cell] = DOOR


@portable
def can_shift(frame: Frame, board: Layout, count: int, stride: int) -> bool:
    """Whether a move keeps the first `count` balls on the board."""
    inside = True
    for ball in range(count):
        inside &= frame.inside[board.balls[ball] + stride]
    return inside


@portable
def shift(board: Layout, count: int, stride: int) -> None:
    """Move the first `count` balls, and open the cells that they come to."""
    for ball in range(count):
        board.balls[ball] += stride
        board.grid[board.balls[ball]] = OPEN


@portable
def copy_board(source: Layout, target: Layout) -> None:
    copy_items(source.grid, target.grid)
    copy_items(source.balls, target.balls)
    copy_items(source.doors, target.doors)
