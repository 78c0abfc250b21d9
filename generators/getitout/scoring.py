"""What the annealer seeks in a Get It Out board. `count_flaws` is the whole of it."""

import math
from collections.abc import Callable
from typing import Any, NamedTuple

from generators.getitout.mutate import move_door
from generators.getitout.portable import portable
from generators.getitout.searching import (
    MAX_POSITIONS,
    PlainSearch,
    fates,
    shortest_wins,
    take_up,
    write_win,
)
from generators.getitout.shape import Frame, Shape
from generators.liveliness import LONGEST_LAST_RUN, LONGEST_MEAN_RUN, SHORT
from solvers.getitout.layout import Layout

MAX_DOORS = 62
"""The doors that a win uses are the bits of one word."""
FLAW = 2
"""What a spare ball, or four times the solutions, weighs against a move of Best."""
LONGEST_ROUTE = 128
HOPELESS = 1 << 50
NO_BALL = NO_KEY = -1


class Wish(NamedTuple):
    low: int
    high: int
    unique: bool = False
    tight: bool = False
    lively: bool = False
    choices: int = 0
    """How many moves in a hundred have a rival: a key that neither loses nor goes back."""
    lasting: int = 0
    """How many in a hundred have a rival after which there is again such a key."""
    lures: int = 0
    """How many in a hundred have a lasting rival that looks better than the right key."""


class Verdict(NamedTuple):
    flaws: int
    best: int
    spare_ball: int


class Routes(NamedTuple):
    solution: list[int]
    """Room for the keys of the board in hand."""
    without_ball: list[int]
    """For each ball, two recent wins without it, each as its length and then its keys."""

    @classmethod
    def of(cls, shape: Shape, zeros: Callable[[int], Any] = lambda count: [0] * count) -> "Routes":
        return cls(zeros(MAX_POSITIONS), zeros(2 * LONGEST_ROUTE * shape.balls))


@portable
def count_flaws(
    frame: Frame, board: Layout, search: PlainSearch, routes: Routes, wish: Wish, allowed: int
) -> Verdict:
    """How far a board is from the wish. The cheap flaws come first, and it stops past `allowed`.

    For a tight board, the doors that no solution uses are closed on the way.
    """
    take_up(board, search)
    for door in range(len(board.doors) if wish.tight else 0):
        for cell in frame.openings[board.doors[door]]:
            search.door_bits[cell] = 1 << door
    best, solutions, used_doors = shortest_wins(
        board, search, _all_balls(board), wish.high + allowed, wish.unique or wish.tight
    )
    if not best:
        return Verdict(HOPELESS, best, NO_BALL)
    flaws, spare_ball = max(wish.low - best, best - wish.high, 0), NO_BALL
    others = solutions - 1 if wish.unique else 0
    while others:
        flaws, others = flaws + FLAW, others >> 2
    if flaws <= allowed and (wish.lively or wish.choices):
        write_win(search, routes.solution)
        if wish.lively and best > SHORT:
            flaws += _missing_turns(routes.solution, best)
    if wish.tight and flaws <= allowed:
        flaws += FLAW * _close_unused_doors(frame, board, used_doors)
        take_up(board, search)
    if wish.choices and flaws <= allowed:
        flaws += _missing_choices(frame, board, search, routes.solution, best, wish)
    for ball in range(len(board.balls) if (wish.tight and len(board.balls) > 1) else 0):
        if flaws <= allowed and _is_spare(frame, board, search, routes, ball, best, solutions):
            flaws, spare_ball = flaws + FLAW, ball
    return Verdict(flaws, best, spare_ball)


@portable
def _all_balls(board: Layout) -> int:
    return ~(-2 << (len(board.balls) - 1))


@portable
def _missing_turns(keys: list[int], best: int) -> int:
    """How far a solution is from having the short runs that `is_tame` asks for."""
    runs = last_run = 1
    for move in range(1, best):
        turns = keys[move] != keys[move - 1]
        runs, last_run = runs + turns, 1 if turns else last_run + 1
    return max(0, math.ceil(best / LONGEST_MEAN_RUN) - runs) + (last_run > LONGEST_LAST_RUN)


@portable
def _missing_choices(
    frame: Frame, board: Layout, search: PlainSearch, keys: list[int], best: int, wish: Wish
) -> int:
    """How many more of a solution's moves need a rival, a lasting one, and a lure."""
    choices = (best * wish.choices + 99) // 100
    lasting = (best * wish.lasting + 99) // 100
    lures = (best * wish.lures + 99) // 100
    balls, offset, back = _all_balls(board), len(board.grid), NO_KEY
    for move in range(best):
        has_rival = lasts = tempts = False
        ahead, to_beat = offset + frame.strides[keys[move]], -1
        for key in range(4):
            if (tempts if lures > 0 else lasts) or key == keys[move] or key == back:
                continue
            there = offset + frame.strides[key]
            deadly, leaving = fates(board, search, there)
            if balls & deadly:
                continue
            has_rival = True
            if _goes_on(frame, board, search, balls & ~leaving, there, key):
                lasts = True
                if lures > 0:
                    if to_beat < 0:
                        to_beat = _from_doors(frame, board, balls, ahead)
                    tempts = _from_doors(frame, board, balls, there) < to_beat
        choices, lasting, lures = choices - has_rival, lasting - lasts, lures - tempts
        offset = ahead
        _, leaving = fates(board, search, offset)
        # A ball that has left does not come back, so then no key restores the position before.
        back = NO_KEY if balls & leaving else keys[move] ^ 1
        balls &= ~leaving
    return max(0, choices) + max(0, lasting) + max(0, lures)


@portable
def _goes_on(
    frame: Frame, board: Layout, search: PlainSearch, balls: int, offset: int, last_key: int
) -> bool:
    """Whether some key is safe, other than the opposite of the last."""
    for key in range(4):
        if key != last_key ^ 1 and not balls & fates(board, search, offset + frame.strides[key])[0]:
            return True
    return False


@portable
def _from_doors(frame: Frame, board: Layout, balls: int, offset: int) -> int:
    """How far from a win it looks to the player that `effort` models, who ignores closed cells."""
    width, total = frame.cols + 2, 0
    for ball in range(len(board.balls)):
        if (balls >> ball) & 1:
            cell, nearest = board.balls[ball] + offset - len(board.grid), len(board.grid)
            row, col = cell // width, cell % width
            for index, door in enumerate(board.doors):
                if not index or door != board.doors[0]:  # Unused doors mostly repeat the first.
                    goal = frame.openings[door][0]
                    nearest = min(nearest, abs(row - goal // width) + abs(col - goal % width))
            total += nearest
    return total


@portable
def _close_unused_doors(frame: Frame, board: Layout, used: int) -> int:
    """Gives how many corners' pairs of doors are left, since half of one is nearly always spare."""
    pairs = first_used = 0
    while not (used >> first_used) & 1:
        first_used += 1
    for door in range(len(board.doors)):
        opening = frame.openings[board.doors[door]]
        if (used >> door) & 1:
            pairs += opening[0] != opening[1]
        elif board.doors[door] != board.doors[first_used]:
            move_door(frame, board, door, board.doors[first_used])
    return pairs


@portable
def _is_spare(
    frame: Frame,
    board: Layout,
    search: PlainSearch,
    routes: Routes,
    ball: int,
    best: int,
    solutions: int,
) -> bool:
    """Whether a ball is spare. A route that showed it to be needed is cheaper than a search."""
    known, kept = routes.without_ball, 2 * LONGEST_ROUTE * ball
    latest = kept + LONGEST_ROUTE
    for route in (kept, latest):
        if _shows_need(frame, board, search, known, route, ball, best):
            for move in range(known[route] + 1 if route == latest else 0):
                known[kept + move] = known[latest + move]
            return False
    fewer, ways, _ = shortest_wins(board, search, _all_balls(board) ^ (1 << ball), best, True)
    if not fewer or (fewer == best and ways == solutions):
        return True
    if fewer < LONGEST_ROUTE:
        write_win(search, routes.solution)
        known[latest] = fewer
        for move in range(fewer):
            known[latest + 1 + move] = routes.solution[move]
    return False


@portable
def _shows_need(
    frame: Frame,
    board: Layout,
    search: PlainSearch,
    known: list[int],
    route: int,
    ball: int,
    best: int,
) -> bool:
    """Whether a route wins within Best once the ball is gone, and is no solution with it."""
    balls, lost, offset = _all_balls(board), 0, len(board.grid)
    for move in range(1, min(known[route], best) + 1):
        offset += frame.strides[known[route + move]]
        deadly, leaving = fates(board, search, offset)
        lost |= balls & deadly
        balls &= ~leaving
        if lost & ~(1 << ball):
            break
        if not balls & ~(1 << ball):
            return bool(lost | balls)
    return False
