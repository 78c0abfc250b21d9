"""What the annealer seeks in a Get It Out board. `count_flaws` is the whole of it."""

import math
from typing import NamedTuple

from generators.getitout.mutate import move_door
from generators.getitout.shape import Frame
from generators.liveliness import LONGEST_LAST_RUN, LONGEST_MEAN_RUN, SHORT
from puzzlecore.compiling.kernels import Ints, lean, lean_kernel, trailing_zeros
from solvers.getitout.dominance_kernels import (
    WORK,
    Search,
    all_balls,
    fates_at,
    fewest_moves,
    forget_board,
    solutions_and_doors,
    trace,
)
from solvers.getitout.layout import Layout

MAX_DOORS = 62
"""The doors that a win uses are the bits of one word."""
FLAW = 2
"""What a spare ball, or four times the solutions, weighs against a move of Best."""
HOPELESS = 1 << 50
NO_BALL = -1


class Wish(NamedTuple):
    low: int
    high: int
    unique: bool = False
    tight: bool = False
    lively: bool = False


class Verdict(NamedTuple):
    flaws: int
    best: int
    spare_ball: int


class Routes(NamedTuple):
    solution: Ints
    """Room for the keys of the board in hand."""
    without_ball: Ints
    """For each ball, two recent wins without it, each as its length and then its keys."""


@lean_kernel
def count_flaws(
    frame: Frame, board: Layout, search: Search, routes: Routes, wish: Wish, allowed: int
) -> Verdict:
    """How far a board is from the wish. The cheap flaws come first, and it stops past `allowed`.

    For a tight board, the doors that no solution uses are closed on the way.
    """
    forget_board(search)
    for door in range(len(board.doors) if wish.tight else 0):
        for cell in frame.openings[board.doors[door]]:
            search.door_bits[cell] = 1 << door
    counting = wish.unique or wish.tight
    best = fewest_moves(board, search, all_balls(board), wish.high + allowed, counting)
    if not best:
        return Verdict(HOPELESS, best, NO_BALL)
    flaws, spare_ball = max(wish.low - best, best - wish.high, 0), NO_BALL
    solutions, used_doors = solutions_and_doors(search)
    others = solutions - 1 if wish.unique else 0
    while others:
        flaws, others = flaws + FLAW, others >> 2
    if wish.lively and best > SHORT and flaws <= allowed:
        trace(search, routes.solution)
        flaws += _missing_turns(routes.solution, best)
    if wish.tight and flaws <= allowed:
        flaws += FLAW * _close_unused_doors(frame, board, used_doors)
        forget_board(search)
        for ball in range(len(board.balls) if len(board.balls) > 1 else 0):
            if flaws <= allowed and _is_spare(board, search, routes, ball, best, solutions):
                flaws, spare_ball = flaws + FLAW, ball
    return Verdict(flaws, best, spare_ball)


@lean
def _missing_turns(keys: Ints, best: int) -> int:
    """How far a solution is from having the short runs that `is_tame` asks for."""
    runs = last_run = 1
    for move in range(1, best):
        turns = keys[move] != keys[move - 1]
        runs, last_run = runs + turns, 1 if turns else last_run + 1
    return max(0, math.ceil(best / LONGEST_MEAN_RUN) - runs) + (last_run > LONGEST_LAST_RUN)


@lean
def _close_unused_doors(frame: Frame, board: Layout, used: int) -> int:
    """Gives how many corners' pairs of doors are left, since half of one is nearly always spare."""
    pairs = 0
    for door in range(len(board.doors)):
        opening = frame.openings[board.doors[door]]
        if not (used >> door) & 1:
            move_door(frame, board, door, board.doors[trailing_zeros(used)])
        else:
            pairs += opening[0] != opening[1]
    return pairs


@lean
def _is_spare(
    board: Layout, search: Search, routes: Routes, ball: int, best: int, solutions: int
) -> bool:
    """Whether a ball is spare. A route that showed it to be needed is cheaper than a search."""
    kept, latest = routes.without_ball[ball, 0], routes.without_ball[ball, 1]
    search.counters[WORK] += best // 2
    if _shows_need(board, search, kept, ball, best):
        return False
    if _shows_need(board, search, latest, ball, best):
        for move in range(latest[0] + 1):
            kept[move] = latest[move]
        return False
    fewer = fewest_moves(board, search, all_balls(board) ^ (1 << ball), best, True)
    if not fewer or (fewer == best and solutions_and_doors(search)[0] == solutions):
        return True
    if fewer < len(latest):
        latest[0] = fewer
        trace(search, latest[1:])
    return False


@lean
def _shows_need(board: Layout, search: Search, route: Ints, ball: int, best: int) -> bool:
    """Whether a route wins within Best once the ball is gone, and is no solution with it."""
    balls, lost, offset = all_balls(board), 0, len(board.grid)
    for move in range(1, min(route[0], best) + 1):
        offset += search.strides[route[move]]
        deadly, leaving = fates_at(board, search, offset)
        lost |= balls & deadly
        balls &= ~leaving
        if lost & ~(1 << ball):
            break
        if not balls & ~(1 << ball):
            return bool(lost | balls)
    return False
