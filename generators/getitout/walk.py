"""Reverse play: bring the balls in through doors, opening every cell that they touch.

The walk never doubles back, so that its reverse is seldom much longer than Best.
"""

from typing import NamedTuple

from generators.getitout.mutate import can_shift, move_door, shift
from generators.getitout.portable import below, fill, portable
from generators.getitout.shape import Frame, Shape
from puzzlecore.rng import Rng
from solvers.getitout.layout import CLOSED, DOOR, OPEN, Layout

HUDDLE_GAP = 6
"""In a huddle, how far from the others a ball may come in."""
ANYWHERE = -1


class WalkMemory(NamedTuple):
    visits: list[int]
    """By offset, the last step that came to it, from 1."""
    entry_steps: list[int]
    """By ball, the step on which it falls due."""
    options: list[int]
    """The keys or places that the walk is choosing among."""

    @classmethod
    def of(cls, shape: Shape) -> "WalkMemory":
        return cls([0] * 4 * shape.cell_count, [0] * shape.balls, [0] * max(4, *shape.size))


@portable
def reverse_play(
    frame: Frame, board: Layout, memory: WalkMemory, length: int, huddle: bool, rng: Rng
) -> bool:
    """Lay out a board that the walk, reversed, wins. False if it could not bring in every ball.

    Many balls from all sides soon span the board and cannot move. With `huddle` they come in
    early and side by side, which leaves the group room to travel.
    """
    visits, entry_steps, options = memory
    fill(board.grid, CLOSED)
    fill(visits, 0)
    last_entry = length
    if huddle:
        last_entry = 1 + below(rng, max(1, min(length, max(frame.rows, frame.cols) // 2)))
    for ball in range(1, len(entry_steps)):
        entry_steps[ball] = below(rng, last_entry)
    momentum, offset, key = below(rng, 8), len(visits) // 2, 4
    step = balls = doors = due = 0
    trail_start = 1  # The step on which a ball last came in.
    while step < length or balls < len(board.balls):
        for entry_step in entry_steps:
            due += entry_step == step
        keys = entering = 0
        for each in range(4):
            if can_shift(frame, board, balls, frame.strides[each]):
                keys |= 1 << each
                if due:
                    places = _near_balls(frame, board, balls, each) if huddle else ANYWHERE
                    if _entrances(frame, board, each, places, doors, options):
                        entering |= 1 << each
        keys = entering if entering else _onward(frame, keys, offset, visits, trail_start)
        if not keys or step > 2 * length + len(board.balls):
            break
        if not ((keys >> key) & 1 and below(rng, 10) < momentum):
            key = _any_key(keys, options, rng)
        places = _near_balls(frame, board, balls, key) if (huddle and due) else ANYWHERE
        stride = frame.strides[key]
        shift(board, balls, stride)
        offset, step = offset + stride, step + 1
        while entering and due:
            count = _entrances(frame, board, key, places, doors, options)
            if not count:
                break
            along = options[below(rng, count)]
            cell = _edge_cell(frame, key, along)
            board.balls[balls], board.grid[cell] = cell, OPEN
            if board.grid[cell - stride] != DOOR:
                if not doors:
                    fill(board.doors, frame.opening_at[cell - stride])
                move_door(frame, board, doors, frame.opening_at[cell - stride])
                doors += 1
            places &= ~(1 << along)
            due, balls, trail_start = due - 1, balls + 1, step
        visits[offset] = step
    return balls == len(board.balls)


@portable
def _any_key(keys: int, options: list[int], rng: Rng) -> int:
    count = 0
    for key in range(4):
        if (keys >> key) & 1:
            options[count], count = key, count + 1
    return options[below(rng, count)]


@portable
def _edge_cell(frame: Frame, key: int, along: int) -> int:
    """A cell of the side at which a ball that moves by this key comes in."""
    if key < 2:
        return (frame.rows if key == 0 else 1) * (frame.cols + 2) + along + 1
    return (along + 1) * (frame.cols + 2) + (frame.cols if key == 2 else 1)


@portable
def _near_balls(frame: Frame, board: Layout, balls: int, key: int) -> int:
    """The places along that side that are in a huddle with the balls so far, as bits."""
    places = 0 if balls else ANYWHERE
    side_row, side_col = divmod(_edge_cell(frame, key, 0), frame.cols + 2)
    for ball in range(balls):
        row, col = divmod(board.balls[ball], frame.cols + 2)
        spread = HUDDLE_GAP - abs(row - side_row if key < 2 else col - side_col)
        if spread >= 0:
            places |= (((2 << (2 * spread)) - 1) << ((col if key < 2 else row) - 1)) >> spread
    return places


@portable
def _entrances(
    frame: Frame, board: Layout, key: int, places: int, doors: int, into: list[int]
) -> int:
    """List those of the places along that side that have a door or may get one."""
    count = 0
    for along in range(frame.cols if key < 2 else frame.rows):
        if (places >> along) & 1 and (
            doors < len(board.doors)
            or board.grid[_edge_cell(frame, key, along) - frame.strides[key]] == DOOR
        ):
            into[count], count = along, count + 1
    return count


@portable
def _onward(frame: Frame, keys: int, offset: int, visits: list[int], trail_start: int) -> int:
    """The keys that do not double back; if possible, those that do not even touch the walk."""
    clear = 0
    for key in range(4):
        there = offset + frame.strides[key]
        if visits[there] >= trail_start:
            keys &= ~(1 << key)
        touches = False
        for side in range(4):
            touches |= side != key ^ 1 and visits[there + frame.strides[side]] > 0
        clear |= (not touches) << key
    return (keys & clear) if (keys & clear) else keys
