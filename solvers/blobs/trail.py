"""What the compiled search and the plain one share. Cell (r, c) is bit `r * cols + c`."""

import functools
import itertools
import threading
from collections.abc import Callable
from typing import TypeVar

from puzzlecore.compiling.bits import bitset, members
from puzzlecore.games.blobs import Picture, Round
from puzzlecore.games.grid import Size
from solvers.blobs.facts import COLS, ROWS, lines_of

T = TypeVar("T")


def kept_by_size(make: Callable[[Size], T]) -> Callable[[Size], T]:
    """A cache for tables. Each thread has its own, since a search is not safe to share."""
    local = threading.local()

    @functools.wraps(make)
    def kept(size: Size) -> T:
        tables: dict[Size, T] = vars(local).setdefault("by_size", {})
        if size not in tables:
            tables[size] = make(size)
        return tables[size]

    return kept


class Trail:
    """The way back from each picture that a search has reached to its start."""

    def __init__(self, size: Size, start: Picture) -> None:
        self.size = size
        self._start = self.number(start)
        a_row, a_column = (1 << size.cols) - 1, bitset(range(0, size.area, size.cols))
        self._axes = (range(0, size.area, size.cols), a_row), (range(size.cols), a_column)
        """The shift of each line and the cells of the first, for rows and then for columns."""

    def _before(self, number: int) -> int:
        raise NotImplementedError

    def _halves_of_round(self, before: int, after: int) -> tuple[int, int] | None:
        raise NotImplementedError

    def number(self, picture: Picture) -> int:
        return bitset(row * self.size.cols + col for row, col in picture)

    def picture(self, number: int) -> Picture:
        return frozenset(divmod(cell, self.size.cols) for cell in members(number))

    def rounds_to(self, number: int) -> list[Round]:
        rounds = []
        while number != self._start:
            before = self._before(number)
            move = self.round_between(before, number)
            assert move is not None
            rounds.append(move)
            number = before
        return rounds[::-1]

    def round_between(self, before: int, after: int) -> Round | None:
        if (halves := self._halves_of_round(before, after)) is None:
            return None
        rows, cols = (
            _goals(*(lines_of(self.picture(each), self.size, axis) for each in (before, half)))
            for axis, half in zip((ROWS, COLS), halves, strict=True)
        )
        return Round(rows, cols)


def _goals(lines: list[int], result: list[int]) -> tuple[int, ...]:
    """Where to send each line to make `result`, leaving lines in place where that will do."""
    places = range(len(lines))
    choices = [
        sorted((j for j in places if not line & ~result[j]), key=i.__ne__) if line else [i]
        for i, line in enumerate(lines)
    ]
    for goals in itertools.product(*choices):
        made = [0] * len(lines)
        for line, goal in zip(lines, goals, strict=True):
            made[goal] |= line
        if made == result:
            return goals
    raise AssertionError("the search listed a half that no map makes")


def symmetries_of(size: Size, *, trivial: bool = False) -> list[list[int]]:
    """The orders of the rows and columns that keep row 0 and column 0, as maps of cells."""
    row_orders, col_orders = (
        [range(n)] if trivial else [(0, *rest) for rest in itertools.permutations(range(1, n))]
        for n in size
    )
    return [
        [row * size.cols + col for row in rows for col in cols]
        for rows in row_orders
        for cols in col_orders
    ]
