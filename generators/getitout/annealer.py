"""The compiled annealer, which runs `climb` as a kernel."""

import functools
from typing import Any

import numpy as np

from generators.getitout.climb import Slice, climb
from generators.getitout.compiled import frame_of, stream_of, with_arrays
from generators.getitout.maker import Rated
from generators.getitout.scoring import Routes, Verdict, Wish
from generators.getitout.searching import MAX_POSITIONS
from generators.getitout.shape import Frame, Shape, shape_of
from puzzlecore.compiling.kernels import lean_kernel
from puzzlecore.games.grid import Size
from puzzlecore.rng import Rng
from solvers.getitout.dominance_kernels import new_search
from solvers.getitout.layout import Layout
from solvers.getitout.levels import Board


class Annealer:
    def __init__(self, shape: Shape, start: Board, rng: Rng) -> None:
        self._shape, self._rng = shape, stream_of(rng.below(2**63))
        layout = shape.layout_of(start)
        self._boards = with_arrays(layout), with_arrays(layout), with_arrays(layout)
        strides = shape.frame.strides
        self._search = new_search(shape.cell_count, strides, MAX_POSITIONS, can_count=True)
        self._routes = Routes.of(shape, functools.partial(np.zeros, dtype=np.int64))

    def run(self, wish: Wish, stretch: Slice) -> tuple[Rated, int]:
        """Go on for a slice. Gives the board in it with the fewest flaws, and how many."""
        memory = frame_of(self._shape), self._boards, self._search, self._routes
        flaws, best, _ = _anneal(*memory, self._rng, wish, stretch)
        return Rated(self._shape.board_of(self._boards[0]), best), flaws


@functools.cache
def warm_up() -> None:
    shape = shape_of(Size(1, 1), 1, 1, False)
    Annealer(shape, Board(shape.size, 1 << 4, 1 << 1, (4,)), Rng(0)).run(Wish(1, 1), Slice(0, 0))


@lean_kernel
def _anneal(
    frame: Frame,
    boards: tuple[Layout, Layout, Layout],
    search: Any,
    routes: Routes,
    rng: Rng,
    wish: Wish,
    stretch: Slice,
) -> Verdict:
    return climb(frame, boards, search, routes, rng, wish, stretch)
