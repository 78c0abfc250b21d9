"""The compiled annealer that makes a Get It Out board unique, tight, or both."""

from typing import NamedTuple

from generators.getitout.hunt_kernels import CLOSED, DOOR, Maze, change, copy, move_ball, move_door
from puzzlecore.compiling.kernels import (
    Ints,
    Words,
    lean,
    lean_kernel,
    random_below,
    trailing_zeros,
)

MAX_DOORS = 62
"""The doors that a win uses are the bits of one word."""
MAX_WAYS = 1 << 40
"""A count stops here, and is then never taken to differ from another."""
CHAIN = 25
"""The chance in a hundred of one more change."""
MOVE_SPARE = 50
"""The chance in a hundred that a change moves a ball that is known to be spare."""
FLAW = 2
"""What a spare ball, or each doubling of the solutions, weighs against a move of Best."""
HOPELESS = 1 << 30

# The columns of Scratch.spots and Scratch.states.
BOARD, DEADLY, LEAVING, SEARCH, LATEST = range(5)
OFFSET, BALLS, MOVES, EARLIER, WAYS, USED = range(6)
BOARDS, SEARCHES, WORK, SPARE_BALL = range(4)


class Scratch(NamedTuple):
    spots: Ints
    """By offset: what it does to each ball on a board, and its latest state in a search."""
    states: Ints
    door_bit: Ints
    """By cell of the wall, the bit of a door that opens it."""
    counters: Ints


class Wish(NamedTuple):
    low: int
    high: int
    unique: bool
    tight: bool


@lean
def _refresh(spot: Ints, maze: Maze, counters: Ints, offset: int) -> None:
    if spot[BOARD] != counters[BOARDS]:
        deadly = leaving = 0
        for n in range(len(maze.balls)):
            # A ball that is already out may be anywhere. Cell 0 is a corner of the wall.
            kind = maze.grid[max(0, min(maze.balls[n] + offset, len(maze.grid) - 1))]
            deadly |= (kind == CLOSED) << n
            leaving |= (kind == DOOR) << n
        spot[BOARD], spot[DEADLY], spot[LEAVING] = counters[BOARDS], deadly, leaving
        counters[WORK] += len(maze.balls) // 2
    if spot[SEARCH] != counters[SEARCHES]:
        spot[SEARCH], spot[LATEST] = counters[SEARCHES], -1


@lean
def _add_state(states: Ints, at: int, spot: Ints, offset: int, balls: int, moves: int) -> None:
    states[at, OFFSET], states[at, BALLS], states[at, MOVES] = offset, balls, moves
    states[at, EARLIER], states[at, WAYS], states[at, USED] = spot[LATEST], 0, 0
    spot[LATEST] = at


@lean_kernel
def _wins(maze: Maze, scratch: Scratch, start: int, most: int) -> tuple[int, int, int]:
    """Best, the number of solutions and the doors that they use. No solutions if not found.

    A state is dropped if its offset was reached in fewer moves with only some of its balls.
    """
    states, counters = scratch.states, scratch.counters
    counters[SEARCHES] += 1
    middle = len(maze.grid)
    _refresh(scratch.spots[middle], maze, counters, 0)
    _add_state(states, 0, scratch.spots[middle], 0, start, 0)
    states[0, WAYS] = 1
    head, tail, solutions, used = 0, 1, 0, 0
    while head < tail and states[head, MOVES] < most:
        if tail > len(states) - 4:
            return 0, 0, 0
        counters[WORK] += 4
        moves = states[head, MOVES] + 1
        for stride in maze.strides:
            offset, balls, doors = (
                states[head, OFFSET] + stride,
                states[head, BALLS],
                states[head, USED],
            )
            spot = scratch.spots[middle + offset]
            _refresh(spot, maze, counters, offset)
            if balls & spot[DEADLY]:
                continue
            leaving = balls & spot[LEAVING]
            balls ^= leaving
            while leaving:
                doors |= scratch.door_bit[maze.balls[trailing_zeros(leaving)] + offset]
                leaving &= leaving - 1
            if not balls:
                most, used = moves, used | doors
                solutions = min(solutions + states[head, WAYS], MAX_WAYS)
                continue
            seen = spot[LATEST]
            while seen >= 0:
                sooner = states[seen, MOVES] < moves and not states[seen, BALLS] & ~balls
                if sooner or states[seen, BALLS] == balls:
                    break
                seen = states[seen, EARLIER]
                counters[WORK] += 1
            if seen < 0:
                _add_state(states, tail, spot, offset, balls, moves)
                seen, tail = tail, tail + 1
            if states[seen, MOVES] == moves:
                states[seen, WAYS] = min(states[seen, WAYS] + states[head, WAYS], MAX_WAYS)
                states[seen, USED] |= doors
        head += 1
    return most, solutions, used


@lean
def _flaws(maze: Maze, scratch: Scratch, wish: Wish, allowed: int) -> tuple[int, int]:
    """How far a board is from the wish, and its Best. Counting stops once past `allowed`.

    For a tight board, the doors that no solution uses are closed on the way.
    """
    scratch.counters[BOARDS] += 1
    scratch.counters[SPARE_BALL] = -1
    for door in range(len(maze.doors)):
        for cell in maze.ways[maze.doors[door]]:
            scratch.door_bit[cell] = 1 << door
    everyone = (2 << (len(maze.balls) - 1)) - 1
    best, solutions, used = _wins(maze, scratch, everyone, wish.high + allowed)
    if not solutions:
        return HOPELESS, 0
    flaws = max(wish.low - best, best - wish.high, 0)
    others = (solutions - 1) * wish.unique
    while others:
        flaws, others = flaws + FLAW, others >> 2
    if not wish.tight or flaws > allowed:
        return flaws, best
    scratch.counters[BOARDS] += 1
    for door in range(len(maze.doors)):
        way = maze.ways[maze.doors[door]]
        if not (used >> door) & 1:
            move_door(maze, door, maze.doors[trailing_zeros(used)])
        elif way[0] != way[1]:  # Half of a corner's pair of doors is nearly always spare.
            flaws += FLAW
    for ball in range(len(maze.balls) if len(maze.balls) > 1 else 0):
        if flaws > allowed:
            break
        fewer, ways, _ = _wins(maze, scratch, everyone ^ (1 << ball), best)
        if not ways or (fewer == best and ways == solutions):
            flaws += FLAW
            scratch.counters[SPARE_BALL] = ball
    return flaws, best


@lean_kernel
def improve(
    maze: Maze, trial: Maze, scratch: Scratch, state: Words, wish: Wish, work: int, lenience: int
) -> tuple[int, int]:
    """Change `maze` until it meets the wish or the work is done. Returns its flaws and Best."""
    scratch.counters[WORK] = 0
    flaws, best = _flaws(maze, scratch, wish, HOPELESS)
    spare = scratch.counters[SPARE_BALL]
    while flaws and scratch.counters[WORK] < work:
        scratch.counters[WORK] += 20 + len(maze.grid) // 32
        copy(maze, trial)
        if spare >= 0 and random_below(state, 100) < MOVE_SPARE:
            move_ball(trial, spare, trial.cells[random_below(state, len(trial.cells))])
        else:
            change(trial, state)
        while random_below(state, 100) < CHAIN:
            change(trial, state)
        # Drawing what loss will be accepted first lets a bad board be dropped half judged.
        allowed = flaws
        while random_below(state, 1000) < lenience:
            allowed += 1
        tried, its_best = _flaws(trial, scratch, wish, allowed)
        if tried <= allowed:
            flaws, best, spare = tried, its_best, scratch.counters[SPARE_BALL]
            copy(trial, maze)
    return flaws, best
