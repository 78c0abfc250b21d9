"""The compiled annealer that makes a Get It Out board unique, tight, or both."""

import math
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from generators.getitout.hunt_kernels import CLOSED, DOOR, Maze, change, copy, move_ball, move_door
from generators.liveliness import LONGEST_LAST_RUN, LONGEST_MEAN_RUN, SHORT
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

# The rows of Scratch.spots, the columns of Scratch.states, and the items of Scratch.counters.
SAFE, LEAVING, BOARD, LATEST = range(4)
OFFSET, BALLS, MOVES, EARLIER, WAYS, USED, PARENT = range(7)
BOARDS, STATES, WORK, SPARE_BALL, LAST_STATE, LAST_OFFSET = range(6)
"""The last two are where the latest win's final move starts and ends."""


class Scratch(NamedTuple):
    spots: Ints
    """By offset: the balls that survive it and that leave, and the last board and state at it.

    States are numbered on through all the searches, so that none need clear them.
    """
    states: Ints
    door_bit: Ints
    """By cell of the wall, the bit of a door that opens it."""
    counters: Ints
    known_grid: NDArray[np.int8]
    known_balls: Ints
    """These two are the board that SAFE and LEAVING describe."""
    routes: Ints
    """For each ball, two recent wins without it, each as its length and then its offsets."""


class Wish(NamedTuple):
    low: int
    high: int
    unique: bool
    tight: bool
    lively: bool


@lean
def _learn_board(maze: Maze, scratch: Scratch) -> None:
    """Bring SAFE and LEAVING up to date. A trial differs little from the one before it."""
    grid, known, middle = maze.grid, scratch.known_grid, len(maze.grid)
    safe, leaving = scratch.spots[SAFE], scratch.spots[LEAVING]
    scratch.counters[BOARDS] += 1
    for n in range(len(maze.balls)):
        old, new = middle - scratch.known_balls[n], middle - maze.balls[n]
        if old != new:
            scratch.known_balls[n] = maze.balls[n]
            for cell in range(middle):
                safe[_index(old + cell)] &= ~(1 << n)
                leaving[_index(old + cell)] &= ~(1 << n)
            for cell in range(middle):
                safe[_index(new + cell)] |= (known[cell] != CLOSED) << n
                leaving[_index(new + cell)] |= (known[cell] == DOOR) << n
    for cell in range(middle):
        if grid[cell] != known[cell]:
            safety = (grid[cell] == CLOSED) != (known[cell] == CLOSED)
            door = (grid[cell] == DOOR) != (known[cell] == DOOR)
            known[cell] = grid[cell]
            for n in range(len(maze.balls)):
                safe[_index(middle - maze.balls[n] + cell)] ^= safety << n
                leaving[_index(middle - maze.balls[n] + cell)] ^= door << n


@lean
def _index(number: int) -> np.uint64:
    """Unsigned, which spares numba's check for an index that counts from the end."""
    return np.uint64(number)


@lean_kernel
def _wins(maze: Maze, scratch: Scratch, start: int, most: int) -> tuple[int, int, int]:
    """Best, the number of solutions and the doors that they use. No solutions if not found.

    A state is dropped if its offset was reached in fewer moves with only some of its balls.
    """
    states, counters, spots = scratch.states, scratch.counters, scratch.spots
    safe, exits, boards, latest = spots[SAFE], spots[LEAVING], spots[BOARD], spots[LATEST]
    middle, board, first = len(maze.grid), counters[BOARDS], counters[STATES] + 1
    strides = maze.strides[0], maze.strides[1], maze.strides[2], maze.strides[3]
    work, new_spots = 0, int(boards[middle] != board)
    boards[middle], latest[middle] = board, first
    states[0, OFFSET], states[0, BALLS], states[0, MOVES] = middle, start, 0
    states[0, EARLIER], states[0, WAYS], states[0, USED] = -1, 1, 0
    head, tail, solutions, used = 0, 1, 0, 0
    while head < tail and states[_index(head), MOVES] < most:
        if tail > len(states) - 4:
            most = solutions = used = 0
            break
        state = states[_index(head)]
        here, before, moves, ways = state[OFFSET], state[BALLS], state[MOVES] + 1, state[WAYS]
        head, work = head + 1, work + 4
        # Finding the safe keys with no branch is quicker, since no processor can predict them.
        keys = 0
        for key in range(4):
            spot = _index(here + strides[key])
            new_spots += boards[spot] != board
            boards[spot] = board
            keys |= (before & ~safe[spot] == 0) << key
        while keys:
            offset = here + maze.strides[_index(trailing_zeros(keys))]
            keys &= keys - 1
            spot, doors = _index(offset), state[USED]
            leaving = before & exits[spot]
            balls = before ^ leaving
            while leaving:
                doors |= scratch.door_bit[maze.balls[trailing_zeros(leaving)] + offset - middle]
                leaving &= leaving - 1
            if not balls:
                most, solutions, used = moves, min(solutions + ways, MAX_WAYS), used | doors
                counters[LAST_STATE], counters[LAST_OFFSET] = head - 1, offset
                continue
            seen = latest[spot] - first
            while seen >= 0:
                other = states[_index(seen)]
                sooner = (other[MOVES] < moves) & (other[BALLS] & ~balls == 0)
                if sooner | (other[BALLS] == balls):
                    break
                seen, work = other[EARLIER], work + 1
            other = states[_index(tail if seen < 0 else seen)]
            if seen < 0:
                other[OFFSET], other[BALLS], other[MOVES] = offset, balls, moves
                other[EARLIER], other[WAYS], other[USED] = latest[spot] - first, ways, doors
                other[PARENT] = head - 1
                latest[spot], tail = first + tail, tail + 1
            elif other[MOVES] == moves:
                other[WAYS], other[USED] = min(other[WAYS] + ways, MAX_WAYS), other[USED] | doors
    counters[STATES] += tail
    counters[WORK] += work + new_spots * (len(maze.balls) // 2)
    return most, solutions, used


@lean
def _missing_turns(scratch: Scratch, best: int) -> int:
    """How far the last search's win is from having the short runs that `is_tame` asks for."""
    state, offset = scratch.counters[LAST_STATE], scratch.counters[LAST_OFFSET]
    runs = last_run = stride = 0
    for _ in range(best):
        before = scratch.states[_index(state), OFFSET]
        runs += offset - before != stride
        last_run += runs == 1
        state, offset, stride = scratch.states[_index(state), PARENT], before, offset - before
    return max(0, math.ceil(best / LONGEST_MEAN_RUN) - runs) + (last_run > LONGEST_LAST_RUN)


@lean
def _keep_route(scratch: Scratch, moves: int, route: Ints) -> None:
    """Store the last search's win, if it fits."""
    if moves < len(route):
        state = scratch.counters[LAST_STATE]
        route[0], route[moves] = moves, scratch.counters[LAST_OFFSET]
        for move in range(moves - 1, 0, -1):
            route[move], state = scratch.states[state, OFFSET], scratch.states[state, PARENT]


@lean
def _shows_need(scratch: Scratch, route: Ints, everyone: int, ball: int, best: int) -> bool:
    """Whether a route wins within Best once the ball is gone, and is no solution with it."""
    safe, leaving = scratch.spots[SAFE], scratch.spots[LEAVING]
    balls, lost = everyone, 0
    for move in range(1, min(route[0], best) + 1):
        spot = _index(route[_index(move)])
        lost |= balls & ~safe[spot]
        balls &= ~leaving[spot]
        if lost & ~(1 << ball):
            break
        if not balls & ~(1 << ball):
            return bool(lost | balls)
    return False


@lean
def _is_spare(
    maze: Maze, scratch: Scratch, everyone: int, ball: int, best: int, solutions: int
) -> bool:
    """Playing a route that showed the ball to be needed is far cheaper than a search."""
    kept, latest = scratch.routes[ball, 0], scratch.routes[ball, 1]
    scratch.counters[WORK] += best // 2
    if _shows_need(scratch, kept, everyone, ball, best):
        return False
    if _shows_need(scratch, latest, everyone, ball, best):
        for move in range(latest[0] + 1):
            kept[move] = latest[move]
        return False
    fewer, ways, _ = _wins(maze, scratch, everyone ^ (1 << ball), best)
    if not ways or (fewer == best and ways == solutions):
        return True
    _keep_route(scratch, fewer, latest)
    return False


@lean
def _flaws(maze: Maze, scratch: Scratch, wish: Wish, allowed: int) -> tuple[int, int]:
    """How far a board is from the wish, and its Best. Counting stops once past `allowed`.

    For a tight board, the doors that no solution uses are closed on the way.
    """
    _learn_board(maze, scratch)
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
    if wish.lively and best > SHORT:
        flaws += _missing_turns(scratch, best)
    if not wish.tight or flaws > allowed:
        return flaws, best
    for door in range(len(maze.doors)):
        way = maze.ways[maze.doors[door]]
        if not (used >> door) & 1:
            move_door(maze, door, maze.doors[trailing_zeros(used)])
        elif way[0] != way[1]:  # Half of a corner's pair of doors is nearly always spare.
            flaws += FLAW
    _learn_board(maze, scratch)
    for ball in range(len(maze.balls) if len(maze.balls) > 1 else 0):
        if flaws > allowed:
            break
        if _is_spare(maze, scratch, everyone, ball, best, solutions):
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
