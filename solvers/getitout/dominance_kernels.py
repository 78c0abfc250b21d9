"""The compiled search of Get It Out, which the solver and all the generators call.

It is breadth-first over positions: an offset from the start, and the set of balls still in as the
bits of a word. Balls never touch each other, so keys that win with some balls win with any subset
of them. A position is dominated, and skipped, if its offset was reached no later with a subset.

Only positions of one level need comparing. Suppose that a move arrives where a subset of its
balls stood on an earlier level. That subset could safely have made the opposite move, and would
have dominated the position that the move came from, unless it is that position's own set. So
earlier levels rule out nothing but steps straight back, and each position notes those.

A search that counts the solutions must keep the supersets on a level, which may win as soon. By
the same argument, it need compare a position only with those of two levels before.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from puzzlecore.compiling.kernels import (
    Bytes,
    Ints,
    lean,
    lean_kernel,
    popcount,
    signed,
    trailing_zeros,
)
from solvers.getitout.layout import CLOSED, DOOR, Layout

BLOCK = 32
"""Sets compared between two branches, so that the comparisons are vectorised."""
MAX_ARRIVALS = 1 << 16
"""At one offset on one level. Comparing more would take too long between looks at the clock."""
MAX_WAYS = 1 << 40
"""A count of solutions stops here."""
NO_LIMIT = 1 << 60

GOING, WON, FULL, NO_WIN = range(4)

# The columns of Search.fates and Search.slices, and the items of Search.counters.
BOARD, DEADLY, LEAVING, FARTHEST = range(4)
LEVEL, KEYS_IN, FIRST, END = range(4)
BOARDS, START_LEVEL, MOVES, QUEUED, FILLED, HELD, WORK, WINNER = range(8)


class Positions(NamedTuple):
    balls: Ints
    origin: NDArray[np.int32]
    """Four times the index of the position before, plus the key that led on from it."""
    keys_back: Bytes
    """A bit for each key that only returns to a position of the level before."""


class Search(NamedTuple):
    """A search's memory. Boards and levels are numbered on from one search to the next, so that
    nothing need be cleared. No offset is negative, since the start's is the length of the grid.
    """

    strides: Ints
    """What each key adds to a cell. The keys are up, down, left and right."""
    fates: Ints
    """By offset: the balls that crash and that leave there, and the greatest bound of any."""
    slices: Ints
    """By the last four levels and by offset: the keys that lead there, and its positions."""
    queues: Ints
    """The offsets of the last two levels."""
    positions: Positions
    ways: Ints
    doors: Ints
    """By position, when counting: how many ways lead to it, and the doors that they use."""
    door_bits: Ints
    """By cell, what a ball that leaves there adds to `doors`."""
    arrivals: Positions
    order: Ints
    size_starts: Ints
    counters: Ints


def new_search(cells: int, strides: list[int], room: int, *, can_count: bool) -> Search:
    """Memory for `room` positions, which the system supplies only as it is written to."""

    def positions(count: int) -> Positions:
        return Positions(
            np.empty(count, np.int64), np.empty(count, np.int32), np.empty(count, np.uint8)
        )

    return Search(
        strides=np.array(strides, np.int64),
        fates=np.zeros((2 * cells, 4), np.int64),
        slices=np.zeros((4, 2 * cells, 4), np.int64),
        queues=np.empty((2, 2 * cells + 1), np.int64),
        positions=positions(room),
        ways=np.empty(room if can_count else 1, np.int64),
        doors=np.empty(room if can_count else 1, np.int64),
        door_bits=np.zeros(cells, np.int64),
        arrivals=positions(MAX_ARRIVALS),
        order=np.empty(MAX_ARRIVALS, np.int64),
        size_starts=np.empty(64 + 2, np.int64),
        counters=np.zeros(8, np.int64),
    )


@lean
def _at(index: int) -> np.uint64:
    """An unsigned index, which spares numba's test for one that counts from the end."""
    return np.uint64(index)


@lean
def all_balls(board: Layout) -> int:
    return ~(-2 << (len(board.balls) - 1))


@lean_kernel
def forget_board(search: Search) -> None:
    """Call this before searching a board that is new or has changed."""
    search.counters[BOARDS] += 1


@lean
def _under(board: Layout, ball: int, offset: int) -> int:
    """The grid under a ball. One that is already out may be off the grid, whose ends are closed."""
    cell = board.balls[ball] + offset - len(board.grid)
    return signed(board.grid[_at(max(0, min(cell, len(board.grid) - 1)))])


@lean
def fates_at(board: Layout, search: Search, offset: int) -> tuple[int, int]:
    """The rule of the game: the balls that crash at an offset, and those that leave."""
    fates = search.fates[_at(offset)]
    if fates[BOARD] != search.counters[BOARDS]:
        deadly = leaving = farthest = 0
        for ball in range(len(board.balls)):
            under = _under(board, ball, offset)
            deadly |= (under == CLOSED) << ball
            leaving |= (under == DOOR) << ball
            farthest = max(farthest, under - DOOR)
        fates[BOARD], fates[FARTHEST] = search.counters[BOARDS], farthest
        fates[DEADLY], fates[LEAVING] = deadly, leaving
        search.counters[WORK] += len(board.balls) // 2
    return fates[DEADLY], fates[LEAVING]


@lean
def _too_far(board: Layout, offset: int, moves_left: int) -> int:
    """The balls that cannot get out in the moves that are left."""
    balls = 0
    for ball in range(len(board.balls)):
        balls |= (_under(board, ball, offset) - DOOR > moves_left) << ball
    return balls


@lean
def _queue_level(board: Layout, search: Search, level: int, queued_before: int) -> int:
    """List the offsets that the level before may lead to, and say how many."""
    positions, queued = search.positions, 0
    for n in range(queued_before):
        here = search.queues[(level - 1) & 1, n]
        before = search.slices[(level - 1) & 3, _at(here)]
        common_balls = common_keys_back = -1
        for index in range(before[FIRST], before[END]):
            common_balls &= positions.balls[_at(index)]
            common_keys_back &= positions.keys_back[_at(index)]
        keys = ~common_keys_back & 15
        if not keys:
            continue
        # Finding the safe keys with no branch is quicker, since no processor can predict them.
        for key in range(4):
            deadly, _ = fates_at(board, search, here + search.strides[key])
            keys &= ~((common_balls & deadly != 0) << key)
        while keys:
            key, keys = trailing_zeros(keys), keys & (keys - 1)
            there = here + search.strides[_at(key)]
            after = search.slices[level & 3, _at(there)]
            is_new = after[LEVEL] != level
            after[LEVEL], after[KEYS_IN] = level, (0 if is_new else after[KEYS_IN]) | (1 << key)
            search.queues[level & 1, _at(queued)] = there
            queued += is_new
    return queued


@lean
def _gather(board: Layout, search: Search, level: int, offset: int, moves_left: int) -> int:
    """List what arrives at an offset, and say how many, or -1 if there is no room."""
    positions, arrivals, fates = search.positions, search.arrivals, search.fates[_at(offset)]
    hopeless, leaving = fates[DEADLY], fates[LEAVING]
    if fates[FARTHEST] > moves_left:
        hopeless |= _too_far(board, offset, moves_left)
    count, keys = 0, search.slices[level & 3, _at(offset), KEYS_IN]
    while keys:
        key, keys = trailing_zeros(keys), keys & (keys - 1)
        before = search.slices[(level - 1) & 3, _at(offset - search.strides[_at(key)])]
        if count + before[END] - before[FIRST] > MAX_ARRIVALS:
            return -1
        search.counters[WORK] += before[END] - before[FIRST]
        for index in range(before[FIRST], before[END]):
            balls, keys_back = positions.balls[_at(index)], positions.keys_back[_at(index)]
            arrivals.balls[_at(count)] = balls & ~leaving
            arrivals.origin[_at(count)] = 4 * index + key
            arrivals.keys_back[_at(count)] = 0 if balls & leaving else 1 << (key ^ 1)
            count += ((balls & hopeless) | (keys_back & (1 << key))) == 0
    return count


@lean
def _order_by_size(search: Search, count: int, most_balls: int) -> None:
    """Fewest balls first, so that a set comes after all its subsets."""
    sets, starts = search.arrivals.balls, search.size_starts
    for size in range(most_balls + 2):
        starts[size] = 0
    for index in range(count):
        starts[_at(popcount(sets[index]) + 1)] += 1
    for size in range(most_balls):
        starts[size + 1] += starts[size]
    for index in range(count):
        size = popcount(sets[index])
        search.order[_at(starts[size])] = index
        starts[size] += 1


@lean
def _find_subset(sets: Ints, first: int, end: int, balls: int) -> int:
    """The index of a subset of `balls` in a slice of `sets`, or else the slice's end."""
    while first + BLOCK <= end:
        subsets = 0
        for step in range(BLOCK):
            subsets += sets[_at(first + step)] & ~balls == 0
        if subsets:
            break
        first += BLOCK
    while first < end and sets[_at(first)] & ~balls:
        first += 1
    return first


@lean
def _store(search: Search, arrival: int, index: int) -> None:
    search.positions.balls[_at(index)] = search.arrivals.balls[_at(arrival)]
    search.positions.origin[_at(index)] = search.arrivals.origin[_at(arrival)]
    search.positions.keys_back[_at(index)] = search.arrivals.keys_back[_at(arrival)]


@lean
def _keep_smallest(board: Layout, search: Search, count: int, width: int) -> None:
    """Keep up to `width` arrivals that no other dominates."""
    positions, arrivals, counters = search.positions, search.arrivals, search.counters
    first = held = counters[HELD]
    if count > 1:
        _order_by_size(search, count, len(board.balls))
    for rank in range(count):
        arrival = search.order[rank] if count > 1 else 0
        balls = arrivals.balls[_at(arrival)]
        found = _find_subset(positions.balls, first, held, balls)
        counters[WORK] += 2 + (found - first) // BLOCK
        if found < held:
            if positions.balls[_at(found)] == balls:
                positions.keys_back[_at(found)] |= arrivals.keys_back[_at(arrival)]
            continue
        if held - first == width:
            break
        _store(search, arrival, held)
        if not balls:
            counters[WINNER] = held
        held += 1
    counters[HELD] = held


@lean
def _comes_first(origins: NDArray[np.int32], one: int, other: int) -> bool:
    """Whether the first of two origins on one level has the earlier key where their ways part."""
    while one >> 2 != other >> 2:
        one, other = origins[_at(one >> 2)], origins[_at(other >> 2)]
    return one < other


@lean
def _keep_and_count(board: Layout, search: Search, level: int, offset: int, count: int) -> None:
    """Keep every arrival that no earlier position dominates. All wins share one position."""
    positions, arrivals, counters = search.positions, search.arrivals, search.counters
    earlier, first = search.slices[(level - 2) & 3, _at(offset)], counters[HELD]
    end = earlier[END] if earlier[LEVEL] == level - 2 else earlier[FIRST]
    for arrival in range(count):
        balls, origin = arrivals.balls[arrival], arrivals.origin[arrival]
        counters[WORK] += 2 + (end - earlier[FIRST] + counters[HELD] - first) // 4
        if _find_subset(positions.balls, earlier[FIRST], end, balls) < end:
            continue
        parent = _at(origin >> 2)
        ways, doors, gone = (
            search.ways[parent],
            search.doors[parent],
            positions.balls[parent] ^ balls,
        )
        while gone:
            doors |= search.door_bits[board.balls[trailing_zeros(gone)] + offset - len(board.grid)]
            gone &= gone - 1
        same = counters[WINNER] if (counters[WINNER] and not balls) else first
        while same < counters[HELD] and positions.balls[_at(same)] != balls:
            same += 1
        if same == counters[HELD]:
            _store(search, arrival, same)
            counters[HELD] += 1
        else:
            ways, doors = min(ways + search.ways[same], MAX_WAYS), doors | search.doors[same]
            positions.keys_back[same] |= arrivals.keys_back[arrival]
            if _comes_first(positions.origin, origin, positions.origin[same]):
                positions.origin[same] = origin
        search.ways[_at(same)], search.doors[_at(same)] = ways, doors
        if not balls:
            counters[WINNER] = same


@lean_kernel
def begin(board: Layout, search: Search, balls: int) -> None:
    counters, offset = search.counters, len(board.grid)
    level = counters[START_LEVEL] = counters[START_LEVEL] + counters[MOVES] + 3
    counters[MOVES] = counters[WINNER] = 0
    counters[QUEUED] = counters[FILLED] = counters[HELD] = 1
    search.queues[level & 1, 0], start = offset, search.slices[level & 3, offset]
    start[LEVEL], start[FIRST], start[END] = level, 0, 1
    search.positions.balls[0], search.positions.keys_back[0] = balls, 0
    search.ways[0], search.doors[0] = 1, 0


@lean_kernel
def advance(
    board: Layout, search: Search, most_moves: int, width: int, counting: bool, until_work: int
) -> int:
    """Go on with a search, and give its outcome. After GOING it can be called again."""
    counters = search.counters
    while counters[WORK] < until_work:
        level = counters[START_LEVEL] + counters[MOVES]
        if counters[FILLED] == counters[QUEUED]:
            if counters[WINNER]:
                return WON
            if counters[MOVES] >= most_moves:
                return NO_WIN
            level, counters[MOVES], counters[FILLED] = level + 1, counters[MOVES] + 1, 0
            counters[QUEUED] = _queue_level(board, search, level, counters[QUEUED])
            if not counters[QUEUED]:
                return NO_WIN
        offset, first = search.queues[level & 1, _at(counters[FILLED])], counters[HELD]
        count = _gather(board, search, level, offset, most_moves - counters[MOVES])
        if not 0 <= count <= len(search.positions.balls) - first:
            return FULL
        if counting:
            _keep_and_count(board, search, level, offset, count)
        else:
            _keep_smallest(board, search, count, width)
            if counters[WINNER]:
                return WON
        here = search.slices[level & 3, _at(offset)]
        here[FIRST], here[END] = first, counters[HELD]
        counters[FILLED] += 1
        counters[WORK] += 4
    return GOING


@lean
def fewest_moves(board: Layout, search: Search, balls: int, most: int, counting: bool) -> int:
    """A whole search: Best, or 0 if it is over `most` or the memory is too small."""
    begin(board, search, balls)
    outcome = advance(
        board, search, signed(most), signed(NO_LIMIT), bool(counting), signed(NO_LIMIT)
    )
    return search.counters[MOVES] if outcome == WON else 0


@lean
def solutions_and_doors(search: Search) -> tuple[int, int]:
    """After a win that was counted: how many solutions there are, and the doors that they use."""
    return search.ways[search.counters[WINNER]], search.doors[search.counters[WINNER]]


@lean_kernel
def trace(search: Search, keys: Ints) -> None:
    """Write out the win. If it was counted, it is the first solution in the order of the keys."""
    index = search.counters[WINNER]
    for move in range(search.counters[MOVES] - 1, -1, -1):
        origin = search.positions.origin[index]
        index, keys[move] = origin >> 2, origin & 3
