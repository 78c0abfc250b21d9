"""The compiled search and annealer for Get It Out. Cells are numbered as in `Board`."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from puzzlecore.compiling.kernels import Ints, Words, accepts, lean, lean_kernel, random_below

CLOSED, OPEN, DOOR = 0, 1, 2
NO_WIN = -1
CHAIN = 40
"""The chance in a hundred of one more change, since one alone often leaves no win."""

# The columns of Scratch.spots and Scratch.states.
SEARCH, DEADLY, LEAVING, LATEST = range(4)
OFFSET, BALLS, MOVES, EARLIER = range(4)


class Maze(NamedTuple):
    grid: NDArray[np.int8]
    balls: Ints
    doors: Ints
    """Each is an index into `ways`."""
    ways: Ints
    """For each possible door, the cells in the wall that it opens."""
    cells: Ints
    inside: NDArray[np.bool_]
    strides: Ints


class Scratch(NamedTuple):
    spots: Ints
    """By offset: the search that last met it, what it does to each ball, and its latest state."""
    states: Ints
    """The queue. Each state also links to the one before it at the same offset."""
    counters: Ints
    """Searches made, and work done."""


@lean
def _best(maze: Maze, scratch: Scratch) -> int:
    """Breadth first. A state is dropped if its offset has been reached with only fewer balls."""
    grid, (spots, states, counters) = maze.grid, scratch
    counters[0] += 1
    search, middle = counters[0], len(grid)
    everyone = (2 << (len(maze.balls) - 1)) - 1
    states[0, OFFSET], states[0, BALLS], states[0, MOVES], states[0, EARLIER] = 0, everyone, 0, -1
    spots[middle, SEARCH], spots[middle, LATEST] = search, 0
    spots[middle, DEADLY] = spots[middle, LEAVING] = 0
    head, tail = 0, 1
    while head < tail < len(states) - 4:
        counters[1] += 4
        for stride in maze.strides:
            offset, balls = states[head, OFFSET] + stride, states[head, BALLS]
            spot = spots[middle + offset]
            if spot[SEARCH] != search:
                deadly = leaving = 0
                for n in range(len(maze.balls)):
                    # A ball that is already out may be anywhere. Cell 0 is a corner of the wall.
                    kind = grid[max(0, min(maze.balls[n] + offset, len(grid) - 1))]
                    deadly |= (kind == CLOSED) << n
                    leaving |= (kind == DOOR) << n
                spot[SEARCH], spot[DEADLY], spot[LEAVING], spot[LATEST] = (
                    search,
                    deadly,
                    leaving,
                    -1,
                )
                counters[1] += len(maze.balls) // 2
            if balls & spot[DEADLY]:
                continue
            balls &= ~spot[LEAVING]
            if not balls:
                return states[head, MOVES] + 1  # type: ignore[no-any-return]
            seen = spot[LATEST]
            while seen >= 0 and states[seen, BALLS] & ~balls:
                seen = states[seen, EARLIER]
                counters[1] += 1
            if seen < 0:
                states[tail, OFFSET], states[tail, BALLS] = offset, balls
                states[tail, MOVES], states[tail, EARLIER] = states[head, MOVES] + 1, spot[LATEST]
                spot[LATEST] = tail
                tail += 1
        head += 1
    return NO_WIN


@lean
def copy(source: Maze, target: Maze) -> None:
    for n in range(len(source.grid)):
        target.grid[n] = source.grid[n]
    for n in range(len(source.balls)):
        target.balls[n] = source.balls[n]
    for n in range(len(source.doors)):
        target.doors[n] = source.doors[n]


@lean
def _has_ball(maze: Maze, cell: int) -> bool:
    found = False
    for ball in maze.balls:
        found |= ball == cell
    return found


@lean
def move_door(maze: Maze, door: int, way: int) -> None:
    for cell in maze.ways[maze.doors[door]]:
        maze.grid[cell] = CLOSED
    maze.doors[door] = way
    for each in maze.doors:
        for cell in maze.ways[each]:
            maze.grid[cell] = DOOR


@lean
def move_ball(maze: Maze, ball: int, cell: int) -> None:
    if maze.inside[cell] and not _has_ball(maze, cell):
        maze.balls[ball], maze.grid[cell] = cell, OPEN


@lean
def change(maze: Maze, state: Words) -> None:
    kind, cell = random_below(state, 20), maze.cells[random_below(state, len(maze.cells))]
    ball, stride = random_below(state, len(maze.balls)), maze.strides[random_below(state, 4)]
    if kind < 2:
        way = random_below(state, len(maze.ways))
        move_door(maze, random_below(state, len(maze.doors)), way)
        for inward in maze.strides:
            doorstep = max(0, min(maze.ways[way, 0] + inward, len(maze.grid) - 1))
            maze.grid[doorstep] |= OPEN * maze.inside[doorstep]
    elif kind == 2:
        move_ball(maze, ball, cell)
    elif kind == 3:
        move_ball(maze, ball, maze.balls[ball] + stride)
    elif kind == 4:  # One more move of reverse play.
        for each in maze.balls:
            if not maze.inside[each + stride]:
                return
        for each in range(len(maze.balls)):
            maze.balls[each] += stride
            maze.grid[maze.balls[each]] = OPEN
    elif not _has_ball(maze, cell):
        maze.grid[cell] ^= OPEN
        # Swapping it with a neighbour shifts a wall, and keeps the passage beside it.
        beside = cell + stride
        if kind < 10 and maze.inside[beside] and not _has_ball(maze, beside):
            maze.grid[beside] = maze.grid[cell] ^ OPEN


@lean_kernel
def anneal_maze(
    maze: Maze,
    best: Maze,
    trial: Maze,
    scratch: Scratch,
    state: Words,
    work: int,
    lenience: int,
    aim: int,
) -> int:
    """Changes `maze`, leaves the board met nearest the aim in `best`, and returns its Best."""
    scratch.counters[1] = 0
    moves = nearest = _best(maze, scratch)
    copy(maze, best)
    while scratch.counters[1] < work and nearest != aim:
        scratch.counters[1] += 20 + len(maze.grid) // 32
        copy(maze, trial)
        change(trial, state)
        while random_below(state, 100) < CHAIN:
            change(trial, state)
        tried = _best(trial, scratch)
        if tried != NO_WIN and accepts(state, abs(aim - tried) - abs(aim - moves), lenience):
            moves = tried
            copy(trial, maze)
            if abs(aim - moves) < abs(aim - nearest):
                nearest = moves
                copy(maze, best)
    return nearest
