"""A Get It Out board as a byte of flags for each cell: the compiled `walk.py` and `mutate.py`.

Each function draws the same random numbers as its plain twin, and makes the same board.
"""

from typing import NamedTuple

from puzzlecore.compiling.kernels import (
    Bytes,
    Ints,
    Words,
    lean,
    lean_kernel,
    popcount,
    rng_below,
    rng_chance,
    trailing_zeros,
)

FLOOR, DOOR, BALL, INSIDE, COUNTED, NEAR, REACHED = (1 << bit for bit in range(7))
"""COUNTED is the one that stands for doors that open together. The last two are passing marks."""
NOWHERE = -1


class Frame(NamedTuple):
    """A `Shape`, for kernels. A way is an index of KEYS, and `way ^ 1` is its opposite."""

    rows: int
    cols: int
    balls: int
    max_doors: int
    blank: Bytes
    together: Ints
    """For each place in the wall, the doors that opening it opens, repeated to make four."""


@lean
def stride_of(frame: Frame, way: int) -> int:
    return (frame.cols + 2 if way < 2 else 1) * (2 * (way & 1) - 1)


@lean
def copy(source: Bytes, target: Bytes) -> None:
    for cell in range(len(source)):
        target[cell] = source[cell]


@lean
def _count(grid: Bytes, mask: int, flags: int) -> int:
    count = 0
    for cell in range(len(grid)):
        count += grid[cell] & mask == flags
    return count


@lean
def _any_of(grid: Bytes, mask: int, flags: int, state: Words) -> int:
    """One of the cells whose flags under the mask are these, or NOWHERE."""
    count = _count(grid, mask, flags)
    cell, left = NOWHERE, rng_below(state, count) + 1 if count else 0
    while left:
        cell += 1
        left -= grid[cell] & mask == flags
    return cell


@lean
def _set_doors(frame: Frame, grid: Bytes, place: int, door: int) -> None:
    for cell in frame.together[place]:
        grid[cell] = grid[cell] & ~DOOR | door


@lean
def _mark_near_floor(frame: Frame, grid: Bytes) -> None:
    for cell in range(len(grid)):
        grid[cell] &= ~NEAR
    for cell in range(len(grid)):
        if grid[cell] & FLOOR:
            for way in range(4):
                grid[cell + stride_of(frame, way)] |= NEAR


@lean
def _edge(frame: Frame, way: int) -> range:
    """The cells from which this way leads off the board."""
    width = frame.cols + 2
    first = width * (frame.rows if way == 1 else 1) + (frame.cols if way == 3 else 1)
    step, length = (1, frame.cols) if way < 2 else (width, frame.rows)
    return range(first, first + step * length, step)


@lean
def _can_shift(frame: Frame, grid: Bytes, way: int) -> bool:
    flags = 0
    for cell in _edge(frame, way):
        flags |= grid[cell]
    return not flags & BALL


@lean
def _shift(grid: Bytes, stride: int) -> None:
    """Move every ball, the leading ones first, and open the cells that they come to."""
    for n in range(len(grid)):
        cell = n if stride < 0 else len(grid) - 1 - n
        if grid[cell] & BALL:
            grid[cell] ^= BALL
            grid[cell + stride] |= BALL | FLOOR


@lean
def _entrances(frame: Frame, grid: Bytes, way: int, taken: int, into: Ints) -> int:
    """List the cells without the flag `taken` that a ball moving this way could come in at."""
    stride = stride_of(frame, way)
    any_place, count = _count(grid, DOOR | COUNTED, DOOR | COUNTED) < frame.max_doors, 0
    for cell in _edge(frame, way ^ 1):
        if not grid[cell] & taken and (any_place or grid[cell - stride] & DOOR):
            into[count] = cell
            count += 1
    return count


@lean
def _onward(frame: Frame, ways: int, offset: int, visits: Ints, trail_start: int) -> int:
    clear = 0
    for way in range(4):
        there = offset + stride_of(frame, way)
        if visits[there] >= trail_start:
            ways &= ~(1 << way)
        brushes = False
        for side in range(4):
            brushes |= side != way ^ 1 and visits[there + stride_of(frame, side)] > 0
        clear |= (not brushes) << way
    return ways & clear if ways & clear else ways


@lean_kernel
def reverse_play(
    frame: Frame, grid: Bytes, length: int, state: Words, visits: Ints, entries: Ints, free: Ints
) -> bool:
    """Without a huddle. Sets of ways are bits, and `visits` has each offset's last step, from 1."""
    copy(frame.blank, grid)
    for n in range(len(visits)):
        visits[n] = 0
    for step in range(length):
        entries[step] = step == 0  # How many balls fall due on it.
    for _ in range(frame.balls - 1):
        entries[rng_below(state, length)] += 1
    momentum = rng_below(state, 8) / 10
    offset, way, trail_start = len(visits) // 2, 4, 1
    step, due, waiting = 0, 0, frame.balls
    while step < length or waiting:
        due += entries[step] if step < length else 0
        ways = entering = 0
        for each in range(4):
            if _can_shift(frame, grid, each):
                ways |= 1 << each
                if due and _entrances(frame, grid, each, 0, free):
                    entering |= 1 << each
        ways = entering if entering else _onward(frame, ways, offset, visits, trail_start)
        if not ways or step > 2 * length + frame.balls:
            break
        if not ((ways >> way) & 1 and rng_chance(state, momentum)):
            for _ in range(rng_below(state, popcount(ways))):
                ways &= ways - 1
            way = trailing_zeros(ways)
        stride = stride_of(frame, way)
        _shift(grid, stride)
        offset, step = offset + stride, step + 1
        while entering and due:
            count = _entrances(frame, grid, way, BALL, free)
            if not count:
                break
            cell = free[rng_below(state, count)]
            grid[cell] |= BALL | FLOOR
            _set_doors(frame, grid, cell - stride, DOOR)
            due, waiting, trail_start = due - 1, waiting - 1, step
        visits[offset] = step
    return not waiting


@lean_kernel
def mutate(frame: Frame, grid: Bytes, state: Words) -> bool:
    """Whether the change drawn was possible. If not, the grid may be left half changed."""
    kind = rng_below(state, 6)
    if kind == 2:
        for _ in range(1 + rng_below(state, 3)):
            _mark_near_floor(frame, grid)
            cell = _any_of(grid, NEAR | INSIDE | FLOOR, NEAR | INSIDE, state)
            if cell != NOWHERE:
                grid[cell] |= FLOOR
        return True
    if kind == 3:
        way = rng_below(state, 4)
        possible = _can_shift(frame, grid, way)
        if possible:
            _shift(grid, stride_of(frame, way))
        return possible
    if kind == 5:
        change = rng_below(state, 3)
        if change != 0:
            _set_doors(frame, grid, _any_of(grid, DOOR, DOOR, state), 0)
        if change != 1:
            _mark_near_floor(frame, grid)
            _set_doors(frame, grid, _any_of(grid, NEAR | INSIDE, NEAR, state), DOOR)
        return 0 < _count(grid, DOOR | COUNTED, DOOR | COUNTED) <= frame.max_doors
    cell = _any_of(grid, FLOOR | BALL, FLOOR, state)
    if cell == NOWHERE:
        return kind < 2
    if kind < 2:
        grid[cell] ^= FLOOR
    else:
        grid[_any_of(grid, BALL, BALL, state)] ^= BALL
        grid[cell] |= BALL
    return True


@lean
def tidy(frame: Frame, grid: Bytes, stack: Ints) -> None:
    count = 0
    for cell in range(len(grid)):
        if grid[cell] & BALL:
            grid[cell] |= REACHED
            stack[count], count = cell, count + 1
    while count:
        count -= 1
        cell = stack[count]
        for way in range(4):
            beside = cell + stride_of(frame, way)
            if grid[beside] & (FLOOR | REACHED) == FLOOR:
                stack[count], count = beside, count + 1
            grid[beside] |= REACHED
    for cell in range(len(grid)):
        if not grid[cell] & REACHED:
            grid[cell] &= ~(FLOOR | DOOR)
