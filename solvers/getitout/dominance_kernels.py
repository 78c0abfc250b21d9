"""One level of the search in `dominance.py`. A set of balls is the bits of a 64-bit word."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from puzzlecore.compiling.kernels import Bytes, Ints, lean, lean_kernel, popcount

DEADLY = 2**15 - 1
"""In place of a distance, for a ball that has crashed or can reach no door."""
BLOCK = 32
"""Sets compared between two branches, so that the comparisons are vectorised."""
MAX_BALLS = 64

GOING, WON, FULL = range(3)


class Offsets(NamedTuple):
    """Offsets are numbered in rows of odd length, so that every move changes a number's parity."""

    distance: NDArray[np.int16]
    """For each offset and ball, the moves that the ball alone needs to get out."""
    strides: Ints
    """What each key adds to an offset. The keys are up, down, left and right."""
    first: Ints
    end: Ints
    """Each offset's slice of the positions, on the latest level of its parity."""


class Positions(NamedTuple):
    balls: Ints
    origin: NDArray[np.int32]
    """Four times the index of the position before, plus the key that led on from it."""
    ways_back: Bytes
    """A bit for each key that only returns to a position of the level before."""


class Scratch(NamedTuple):
    arrivals: Positions
    order: Ints
    starts: Ints


@lean
def _fates(offsets: Offsets, offset: int, moves_left: int) -> tuple[int, int]:
    """The balls that crash here or are too far from a door, and those that leave."""
    hopeless = leaving = 0
    for ball in range(offsets.distance.shape[1]):
        distance = offsets.distance[offset, ball]
        hopeless |= int(distance > moves_left) << ball
        leaving |= int(distance == 0) << ball
    return hopeless, leaving


@lean
def _gather(
    offsets: Offsets, positions: Positions, offset: int, moves_left: int, arrivals: Positions
) -> int:
    """List what arrives at an offset from its four neighbours, and say how many."""
    hopeless, leaving = _fates(offsets, offset, moves_left)
    count = 0
    for key in range(4):
        before = offset - offsets.strides[key]
        for index in range(offsets.first[before], offsets.end[before]):
            balls = positions.balls[index]
            if not (balls & hopeless or positions.ways_back[index] >> key & 1):
                arrivals.balls[count] = balls & ~leaving
                arrivals.origin[count] = 4 * index + key
                arrivals.ways_back[count] = 0 if balls & leaving else 1 << (key ^ 1)
                count += 1
    return count


@lean
def _order_by_size(scratch: Scratch, count: int) -> None:
    """Fewest balls first, so that a set comes after all its subsets."""
    sets, starts = scratch.arrivals.balls, scratch.starts
    for size in range(MAX_BALLS + 2):
        starts[size] = 0
    for index in range(count):
        starts[popcount(sets[index]) + 1] += 1
    for size in range(MAX_BALLS):
        starts[size + 1] += starts[size]
    for index in range(count):
        size = popcount(sets[index])
        scratch.order[starts[size]] = index
        starts[size] += 1


@lean
def _find_subset(sets: Ints, first: int, end: int, balls: int) -> int:
    """The index of a subset of `balls` in a slice of `sets`, or else the slice's end."""
    while first + BLOCK <= end:
        subsets = 0
        for step in range(BLOCK):
            # An unsigned index spares numba's test for a negative one, which stops vectorising.
            subsets += sets[np.uint64(first + step)] & ~balls == 0
        if subsets:
            break
        first += BLOCK
    while first < end and sets[first] & ~balls:
        first += 1
    return first


@lean_kernel
def advance(
    offsets: Offsets,
    positions: Positions,
    scratch: Scratch,
    offset: int,
    held: int,
    moves_left: int,
    width: int,
    most_work: int,
) -> tuple[int, int, int, int]:
    """Fill in every second offset from `offset` on, with at most `width` positions each.

    Gives the outcome, the offset to go on from, the positions now held and the work done.
    A win is the last position held.
    """
    arrivals, work = scratch.arrivals, 0
    last = len(offsets.first) - abs(offsets.strides[0])
    while offset < last and work < most_work:
        waiting = 0
        for key in range(4):
            before = offset - offsets.strides[key]
            waiting += offsets.end[before] - offsets.first[before]
        if waiting > min(len(arrivals.balls), len(positions.balls) - held):
            return FULL, offset, held, work
        first = held
        if waiting:
            count = _gather(offsets, positions, offset, moves_left, arrivals)
            _order_by_size(scratch, count)
            work += 16 + waiting
            for rank in range(count):
                arrival = scratch.order[rank]
                balls = arrivals.balls[arrival]
                found = _find_subset(positions.balls, first, held, balls)
                work += 2 + (found - first) // BLOCK
                if found < held:
                    if positions.balls[found] == balls:
                        positions.ways_back[found] |= arrivals.ways_back[arrival]
                    continue
                if held - first == width:
                    break
                positions.balls[held] = balls
                positions.origin[held] = arrivals.origin[arrival]
                positions.ways_back[held] = arrivals.ways_back[arrival]
                held += 1
                if not balls:
                    return WON, offset, held, work
        offsets.first[offset], offsets.end[offset] = first, held
        offset += 2
        work += 1
    return GOING, offset, held, work
