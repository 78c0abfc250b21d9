"""The portable functions as kernels, and the maker for a batch that is worth loading them."""

import functools
import threading
from collections.abc import Callable
from typing import Any, TypeVar, cast

import numpy as np
from numba.extending import overload

from generators.getitout.climb import climb
from generators.getitout.maker import Boards, Goal, Rated, rate
from generators.getitout.maker import make as make_board
from generators.getitout.portable import PORTABLE, below, copy_items, fill
from generators.getitout.searching import fates, shortest_wins, take_up, take_work, write_win
from generators.getitout.shape import Frame, Shape
from generators.request import Band
from puzzlecore.compiling.kernels import Ints, known_options, lean_kernel, rng_below
from puzzlecore.games.grid import KEYS
from puzzlecore.rng import Rng
from solvers.getitout.dominance_kernels import (
    NO_LIMIT,
    WORK,
    Search,
    all_balls,
    fates_at,
    fewest_moves,
    forget_board,
    new_search,
    solutions_and_doors,
    trace,
)
from solvers.getitout.layout import Layout

Record = TypeVar("Record", bound=tuple[object, ...])


def _compile_as(plain: Callable[..., Any], compiled: Callable[..., Any]) -> None:
    """Have kernels run `compiled` where they call `plain`."""
    options = {"error_model": "numpy", **known_options(_nrt=False, forceinline=True)}
    overload(plain, jit_options=options, strict=False)(lambda *types: compiled)


def _below(rng: Any, bound: int) -> int:
    return rng_below(rng, bound)


def _copy_items(source: Ints, target: Ints) -> None:
    for index in range(len(source)):
        target[index] = source[index]


def _fill(items: Ints, value: int) -> None:
    for index in range(len(items)):
        items[index] = value


def _rate(search: Search, board: Layout) -> tuple[int, int]:
    forget_board(search)
    return fewest_moves(board, search, all_balls(board), NO_LIMIT, False), 0


def _shortest_wins(
    board: Layout, search: Search, balls: int, most: int, counting: bool
) -> tuple[int, int, int]:
    best = fewest_moves(board, search, balls, most, counting)
    solutions, doors = solutions_and_doors(search)
    return best, solutions, doors


def _take_work(search: Search) -> int:
    work: int = search.counters[WORK]
    search.counters[WORK] = 0
    return work


_compile_as(below, _below)
_compile_as(copy_items, _copy_items)
_compile_as(fill, _fill)
_compile_as(rate, _rate)
_compile_as(take_up, lambda board, search: forget_board(search))
_compile_as(fates, lambda board, search, offset: fates_at(board, search, offset))
_compile_as(shortest_wins, _shortest_wins)
_compile_as(write_win, lambda search, keys: trace(search, keys))
_compile_as(take_work, _take_work)
assert climb in PORTABLE, "a portable function is listed when its module is imported"
for _function in PORTABLE:
    _compile_as(_function, _function)


def with_arrays(record: Record) -> Record:
    """A copy of a named tuple with numpy arrays for its lists, as kernels need."""

    def convert(field: Any) -> object:
        if isinstance(field, tuple):
            return cast(Any, field)._make(map(convert, field))
        return field if isinstance(field, int) else np.array(field)

    return cast(Record, convert(record))


def stream_of(state: int) -> Any:
    """What a kernel takes in place of an Rng."""
    return np.array([state], np.uint64)


@functools.lru_cache(maxsize=8)
def frame_of(shape: Shape) -> Frame:
    return with_arrays(shape.frame)


def make(shape: Shape, band: Band, aim: int, rng: Rng) -> Rated | None:
    """The board that `make_plainly` gives, for at most FEW_BALLS, with its solution."""
    boards, search, keys = _memory_for(shape, threading.get_ident())
    stream = stream_of(rng.state)
    best = _make_and_solve(frame_of(shape), boards, search, Goal.of(band, aim), stream, keys)
    rng.state = stream.item()
    if not best:
        return None
    solution = "".join([KEYS[key] for key in keys[:best].tolist()])
    return Rated(shape.board_of(boards.closest), best, solution)


@functools.lru_cache(maxsize=8)
def _memory_for(shape: Shape, thread: int) -> tuple[Boards, Search, Ints]:
    """Room for every position. Each thread has its own, since kernels run without Python's lock."""
    room = shape.cell_count << shape.balls
    search = new_search(shape.cell_count, shape.frame.strides, room, can_count=True)
    return with_arrays(Boards.of(shape)), search, np.empty(room, np.int64)


@lean_kernel
def _make_and_solve(
    frame: Frame, boards: Boards, search: Any, goal: Goal, rng: Rng, keys: Ints
) -> int:
    best, _ = make_board(frame, boards, search, goal, rng)
    if best:
        forget_board(search)
        fewest_moves(boards.closest, search, all_balls(boards.closest), best, True)
        trace(search, keys)
    return best
