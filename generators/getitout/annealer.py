"""The compiled annealer, which changes a Get It Out board until `count_flaws` finds none."""

import functools

import numpy as np

from generators.getitout.compiled import frame_of, stream_of, with_arrays
from generators.getitout.maker import Rated
from generators.getitout.mutate import cell_near_floor, copy_board, move_ball, mutate
from generators.getitout.portable import below
from generators.getitout.scoring import HOPELESS, NO_BALL, Routes, Verdict, Wish, count_flaws
from generators.getitout.shape import Frame, Shape, shape_of
from puzzlecore.compiling.kernels import lean_kernel, signed
from puzzlecore.games.grid import Size
from puzzlecore.rng import Rng
from solvers.getitout.dominance_kernels import WORK, Search, new_search
from solvers.getitout.layout import Layout
from solvers.getitout.levels import Board

MAX_POSITIONS = 20_000
"""A board that has more is passed over, so that the ordinary solver can prove every find."""
LONGEST_ROUTE = 128
MORE_CHANGES, MORE_CHANGES_IN_DESIGN = 40, 25
"""The chance in a hundred of one more change, since one alone often leaves no win."""
MOVE_SPARE = 50
"""The chance in a hundred that a change moves a ball that is known to be spare."""


class Annealer:
    def __init__(self, shape: Shape, start: Board, rng: Rng) -> None:
        self._shape, self._rng = shape, stream_of(rng.below(2**63))
        layout = shape.layout_of(start)
        self._boards = with_arrays(layout), with_arrays(layout), with_arrays(layout)
        strides = shape.frame.strides
        self._search = new_search(shape.cell_count, strides, MAX_POSITIONS, can_count=True)
        self._routes = Routes(
            np.empty(MAX_POSITIONS, np.int64), np.zeros((shape.balls, 2, LONGEST_ROUTE), np.int64)
        )

    def run(self, wish: Wish, work: int, lenience: int) -> tuple[Rated, int]:
        """Go on for a slice of work. Gives the board in it with the fewest flaws, and how many.

        Each flaw more is accepted with a chance of `lenience` in a thousand.
        """
        memory = frame_of(self._shape), self._boards, self._search, self._routes
        flaws, best, _ = _anneal(*memory, self._rng, wish, work, lenience)
        return Rated(self._shape.board_of(self._boards[0]), best), flaws


@functools.cache
def warm_up() -> None:
    shape = shape_of(Size(1, 1), 1, 1, False)
    Annealer(shape, Board(shape.size, 1 << 4, 1 << 1, (4,)), Rng(0)).run(Wish(1, 1), 0, 0)


@lean_kernel
def _anneal(
    frame: Frame,
    boards: tuple[Layout, Layout, Layout],
    search: Search,
    routes: Routes,
    rng: Rng,
    wish: Wish,
    work: int,
    lenience: int,
) -> Verdict:
    closest, current, trial = boards
    more_changes = MORE_CHANGES_IN_DESIGN if (wish.unique or wish.tight) else MORE_CHANGES
    search.counters[WORK] = 0
    least = verdict = count_flaws(frame, current, search, routes, wish, signed(HOPELESS))
    copy_board(current, closest)
    while least.flaws and search.counters[WORK] < work:
        search.counters[WORK] += 20 + len(current.grid) // 32
        copy_board(current, trial)
        changing = True
        if verdict.spare_ball != NO_BALL and below(rng, 100) < MOVE_SPARE:
            move_ball(frame, trial, verdict.spare_ball, cell_near_floor(frame, trial, rng))
            changing = below(rng, 100) < more_changes
        while changing:
            mutate(frame, trial, rng)
            changing = below(rng, 100) < more_changes
        # Drawing what loss will be accepted first lets a bad board be dropped half judged.
        allowed = verdict.flaws
        while below(rng, 1000) < lenience:
            allowed += 1
        tried = count_flaws(frame, trial, search, routes, wish, allowed)
        if tried.best and tried.flaws <= allowed:
            verdict = tried
            copy_board(trial, current)
            if verdict.flaws < least.flaws:
                least = verdict
                copy_board(current, closest)
    return least
