"""Breadth-first search for Get It Out, on bits.

For each set of balls still in, all the offsets reached are one integer, which four shifts
advance by a move. With few balls that is several times quicker than A*.
"""

from typing import NamedTuple

from puzzlecore.compiling.bits import bitset, lowest, shifted
from puzzlecore.games.getitout import GetItOut, Position
from puzzlecore.games.grid import STEPS, Cell, Size
from puzzlecore.running.budget import Budget
from solvers.astar import Search
from solvers.stats import count_positions

MAX_BYTES = 600_000_000
"""For the offsets that one search holds, however long the time limit."""


class Board(NamedTuple):
    """A puzzle as bits. Cells are numbered in reading order, a ring for the doors included:

    0  1  2  3
    4  .  .  7
    8  9 10 11
    """

    size: Size
    floor: int
    doors: int
    balls: tuple[int, ...]

    @classmethod
    def of(cls, puzzle: GetItOut, state: Position | None = None) -> "Board":
        size = puzzle.size
        return cls(
            size,
            bitset(number_of(cell, size) for cell in puzzle.floor),
            bitset(number_of(door.outside(size), size) for door in puzzle.doors),
            tuple(sorted(number_of(ball, size) for ball in (state or puzzle.start).balls)),
        )


def number_of(cell: Cell, size: Size) -> int:
    return (cell[0] + 1) * (size.cols + 2) + cell[1] + 1


def cell_of(number: int, size: Size) -> Cell:
    row, col = divmod(number, size.cols + 2)
    return row - 1, col - 1


def strides(size: Size) -> dict[str, int]:
    """What each key adds to a cell's number."""
    return {key: down * (size.cols + 2) + right for key, (down, right) in STEPS.items()}


Level = dict[int, int]
"""For each set of balls, the offsets first reached with it in so many moves."""


def search(board: Board, budget: Budget, fixed_work: int, *, trace: bool = True) -> Search:
    """Work counts each set of balls once for each level that it is on.

    Without `trace`, a win's moves are left empty, `at_least` is its length, and the positions
    are not counted.
    """
    levels: list[Level] = []
    found = _search(board, budget, fixed_work, trace, levels)
    if trace:
        count_positions(sum(offsets.bit_count() for level in levels for offsets in level.values()))
    return found


def _search(
    board: Board, budget: Budget, fixed_work: int, trace: bool, levels: list[Level]
) -> Search:
    if not board.balls:
        return Search("", 0, 0)
    width = board.size.cols + 2
    origin = max(board.balls)  # The bit for no offset, high enough that none is negative.
    passable = board.floor | board.doors
    # For each ball: its bit, the offsets that it survives, and those at which it is out.
    fates = [
        (1 << index, passable << (origin - ball), board.doors << (origin - ball))
        for index, ball in enumerate(board.balls)
    ]
    # Python keeps 30 bits in 4 bytes, and an entry of a dict takes about 150 more.
    most_held = MAX_BYTES // ((origin + passable.bit_length()) * 4 // 30 + 150)
    unseen: dict[int, int] = {}
    exits: dict[int, int] = {}

    def meet(balls: int) -> None:
        safe, leaving = -1, 0
        for bit, survives, out in fates:
            if balls & bit:
                safe &= survives
                leaving |= out
        unseen[balls], exits[balls] = safe, leaving

    all_balls = (1 << len(fates)) - 1
    meet(all_balls)
    unseen[all_balls] ^= 1 << origin
    levels.append({all_balls: 1 << origin})
    work = 0
    while levels[-1]:
        level: Level = {}
        for balls, offsets in levels[-1].items():
            work += 1
            if not work & 255 and (
                work + len(levels[-1]) + len(level) + 2 * len(unseen) > most_held
                or budget.spent(work, fixed_work)
            ):
                return Search(None, len(levels), work)
            reached = (offsets << 1) | (offsets >> 1) | (offsets << width) | (offsets >> width)
            reached &= unseen[balls]
            if not reached:
                continue
            unseen[balls] ^= reached
            leaving = reached & exits[balls]
            if reached != leaving:
                level[balls] = level.get(balls, 0) | reached ^ leaving
            while leaving:
                offset = leaving & -leaving
                leaving ^= offset
                left = _without_leavers(balls, offset, fates)
                if not left:
                    keys = _path_to(lowest(offset), levels, fates, board.size) if trace else ""
                    return Search(keys, len(levels), work)
                if left not in unseen:
                    meet(left)
                if unseen[left] & offset:
                    unseen[left] ^= offset
                    level[left] = level.get(left, 0) | offset
        levels.append(level)
    return Search(None, None, work)


def _without_leavers(balls: int, offset_bit: int, fates: list[tuple[int, int, int]]) -> int:
    for bit, _, out in fates:
        if out & offset_bit:
            balls &= ~bit
    return balls


def _path_to(
    offset: int, levels: list[Level], fates: list[tuple[int, int, int]], size: Size
) -> str:
    """Walk back from the win, through any position on each level that leads on."""
    keys, balls, steps = "", 0, strides(size).items()
    for level in reversed(levels):
        here = 1 << offset
        leavers = sum(bit for bit, _, out in fates if out & here)
        key, offset, balls = next(
            (key, offset - stride, before)
            for before, offsets in level.items()
            if before & ~leavers == balls
            for key, stride in steps
            if offsets & shifted(here, -stride)
        )
        keys += key
    return keys[::-1]
