"""The compiled twin of `solvers.getitout.levels.search`: the same work counted, the same win.

A group is one set of balls on one level, and links to the offsets first reached with it there.
"""

from typing import NamedTuple

from generators.getitout.grid_kernels import BALL, DOOR, FLOOR, Frame, stride_of
from puzzlecore.compiling.kernels import Bytes, Ints, lean, lean_kernel

NO_WIN = END = -1

# The columns of Levels.spots, Levels.groups and Levels.states, and the items of Levels.counters.
SEARCH, DEADLY, LEAVING, SEEN = range(4)
BALLS, LEVEL, FIRST = range(3)
OFFSET, NEXT = range(2)
SEARCHES, GROUPS, STATES, WINNING_OFFSET = range(4)


class Levels(NamedTuple):
    spots: Ints
    """By offset: what it does to each ball, and from SEEN on a bit for each set met there."""
    groups: Ints
    states: Ints
    latest_group: Ints
    """By set of balls. It may be left over from another search."""
    balls: Ints
    exits: Ints
    """The offsets at which the group in hand lets a ball out, in rising order."""
    counters: Ints


@lean
def _refresh(grid: Bytes, levels: Levels, offset: int) -> None:
    spots = levels.spots
    if spots[offset, SEARCH] != levels.counters[SEARCHES]:
        deadly = leaving = 0
        for n in range(len(levels.balls)):
            # A ball that is already out may be anywhere. The grid's ends are corners of the wall.
            flags = grid[max(0, min(levels.balls[n] + offset - len(grid), len(grid) - 1))]
            deadly |= (flags & (FLOOR | DOOR) == 0) << n
            leaving |= (flags & DOOR != 0) << n
        spots[offset, SEARCH] = levels.counters[SEARCHES]
        spots[offset, DEADLY], spots[offset, LEAVING] = deadly, leaving
        for column in range(SEEN, spots.shape[1]):
            spots[offset, column] = 0


@lean
def _first_visit(spots: Ints, offset: int, balls: int) -> bool:
    column, bit = SEEN + (balls >> 6), 1 << (balls & 63)
    first = not spots[offset, column] & bit
    spots[offset, column] |= bit
    return first


@lean
def _add(levels: Levels, level: int, balls: int, offset: int) -> None:
    groups, counters, group = levels.groups, levels.counters, levels.latest_group[balls]
    if group >= counters[GROUPS] or groups[group, BALLS] != balls or groups[group, LEVEL] != level:
        group = levels.latest_group[balls] = counters[GROUPS]
        groups[group, BALLS], groups[group, LEVEL], groups[group, FIRST] = balls, level, END
        counters[GROUPS] += 1
    state = counters[STATES]
    levels.states[state, OFFSET], levels.states[state, NEXT] = offset, groups[group, FIRST]
    groups[group, FIRST], counters[STATES] = state, state + 1


@lean_kernel
def search(frame: Frame, grid: Bytes, levels: Levels, fixed_work: int) -> tuple[int, int]:
    """Best or NO_WIN, and the work done."""
    spots, groups, states, _, _, exits, counters = levels
    count = 0
    for cell in range(len(grid)):
        if grid[cell] & BALL:
            levels.balls[count], count = cell, count + 1
    counters[SEARCHES] += 1
    counters[GROUPS] = counters[STATES] = work = 0
    _refresh(grid, levels, len(grid))
    _first_visit(spots, len(grid), (1 << count) - 1)
    _add(levels, 0, (1 << count) - 1, len(grid))
    while work < counters[GROUPS]:
        balls, level, state = groups[work, BALLS], groups[work, LEVEL] + 1, groups[work, FIRST]
        work, count = work + 1, 0
        if not work & 255 and work >= fixed_work:
            break
        while state != END:
            for way in range(4):
                offset = states[state, OFFSET] + stride_of(frame, way)
                _refresh(grid, levels, offset)
                if balls & spots[offset, DEADLY] or not _first_visit(spots, offset, balls):
                    continue
                if not balls & spots[offset, LEAVING]:
                    _add(levels, level, balls, offset)
                    continue
                place, count = count, count + 1
                while place and exits[place - 1] > offset:
                    exits[place], place = exits[place - 1], place - 1
                exits[place] = offset
            state = states[state, NEXT]
        for n in range(count):
            left = balls & ~spots[exits[n], LEAVING]
            if not left:
                counters[WINNING_OFFSET] = exits[n]
                return level, work
            if _first_visit(spots, exits[n], left):
                _add(levels, level, left, exits[n])
    return NO_WIN, work


@lean
def trace(frame: Frame, levels: Levels, best: int, ways: Ints) -> None:
    """Walk back from the last search's win, by the first group and then the first way that fit."""
    groups, states = levels.groups, levels.states
    offset, balls, group = levels.counters[WINNING_OFFSET], 0, levels.counters[GROUPS] - 1
    for level in range(best - 1, -1, -1):
        chosen = END
        while group >= 0 and groups[group, LEVEL] >= level:
            left = groups[group, BALLS] & ~levels.spots[offset, LEAVING]
            state = groups[group, FIRST] if groups[group, LEVEL] == level and left == balls else END
            while state != END:
                for way in range(4):
                    leads_on = states[state, OFFSET] + stride_of(frame, way) == offset
                    if leads_on and (chosen != group or way < ways[level]):
                        chosen, ways[level] = group, way
                state = states[state, NEXT]
            group -= 1
        offset, balls = offset - stride_of(frame, ways[level]), groups[chosen, BALLS]
