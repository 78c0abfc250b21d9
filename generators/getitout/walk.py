"""Reverse play: bring the balls in through doors, opening every cell that they touch."""

from generators.getitout.shape import Shape
from puzzlecore.compiling.bits import members, shifted
from puzzlecore.rng import Rng
from solvers.getitout.levels import Board

HUDDLE_GAP = 6
"""In a huddle, how far from the others a ball may come in."""


def reverse_play(shape: Shape, length: int, huddle: bool, rng: Rng) -> Board | None:
    """A board that the walk, reversed, wins. None if the walk could not bring in every ball.

    Many balls from all sides soon span the board and cannot move. With `huddle` they come in
    early and side by side, which leaves the group room to travel.
    """
    last_entry = rng.between(1, max(1, min(length, max(shape.size) // 2))) if huddle else length
    entries = sorted([0, *(rng.below(last_entry) for _ in range(shape.balls - 1))], reverse=True)
    momentum = rng.below(8) / 10
    balls = floor = doors = offset = stride = 0
    trail: set[int] = set()  # Offsets since a ball last came in.
    visited: set[int] = set()
    step = 0
    while step < length or entries:
        ways = [way for way in shape.strides if not shifted(balls, way) & ~shape.inside]
        due = bool(entries) and entries[-1] <= step
        welcome = shape.inside
        if due and huddle and balls:
            welcome = balls
            for _ in range(HUDDLE_GAP):
                welcome = shape.spread(welcome) & shape.inside
        entering = [way for way in ways if due and _entrances(shape, doors, way, welcome)]
        ways = entering or _onward(shape, ways, offset, trail, visited)
        if not ways or step > 2 * length + shape.balls:
            break
        if not (stride in ways and rng.chance(momentum)):
            stride = rng.choice(ways)
        balls, offset = shifted(balls, stride), offset + stride
        while entering and entries and entries[-1] <= step:
            free = _entrances(shape, doors, stride, welcome & ~balls)
            if not free:
                break
            cell = rng.choice(free)
            balls, doors = balls | (1 << cell), doors | shape.door_bits[cell - stride]
            entries.pop()
            trail.clear()
        floor |= balls
        trail.add(offset)
        visited.add(offset)
        step += 1
    return None if entries else Board(shape.size, floor, doors, tuple(members(balls)))


def _entrances(shape: Shape, doors: int, stride: int, among: int) -> list[int]:
    """The cells that a ball moving this way could come in at."""
    cells = [cell for cell in shape.edge[-stride] if (among >> cell) & 1]
    if shape.door_count(doors) < shape.max_doors:
        return cells
    return [cell for cell in cells if (doors >> (cell - stride)) & 1]


def _onward(
    shape: Shape, ways: list[int], offset: int, trail: set[int], visited: set[int]
) -> list[int]:
    """The ways that do not double back; if possible, those that do not even brush the walk."""
    ways = [way for way in ways if offset + way not in trail]
    clear = [
        way
        for way in ways
        if not any(offset + way + side in visited for side in shape.strides if side != -way)
    ]
    return clear or ways
