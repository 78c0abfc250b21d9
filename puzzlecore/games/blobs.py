"""Blobs: split, move and regrow blobs until they form a target picture."""

import itertools
import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from puzzlecore.errors import InputError
from puzzlecore.games import grid
from puzzlecore.games.boards import BoardReader, listed
from puzzlecore.games.grid import Cell, Size, cells_showing, read_picture, size_of
from puzzlecore.games.puzzle import Board, IllegalMoveError, Plane, refuse_if_over
from puzzlecore.words import quoted

MAX_SIDE = 32

SOLUTION_START = re.compile(r"(?<=\S)\s+(?=\d)")

Picture = frozenset[Cell]
"""The cells that hold a big blob."""

USUAL_START: Picture = frozenset({(0, 0)})


class Round(NamedTuple):
    rows: tuple[int, ...]
    """The row that each row's vertical movers go to."""
    cols: tuple[int, ...]
    """The column that each column's horizontal movers go to."""

    @classmethod
    def standing_still(cls, size: Size) -> "Round":
        return cls(tuple(range(size.rows)), tuple(range(size.cols)))

    def of(self, blobs: Picture) -> Picture:
        vertical = {(self.rows[row], col) for row, col in blobs}
        horizontal = {(row, self.cols[col]) for row, col in blobs}
        return frozenset(vertical | horizontal)


@dataclass(frozen=True, slots=True)
class Blobs:
    game: ClassVar[str] = "blobs"
    move_name: ClassVar[str] = "round"

    size: Size
    target: Picture
    start: Picture = USUAL_START

    @property
    def gameid(self) -> str:
        pictures = [self.target] if self.start == USUAL_START else [self.start, self.target]
        return ":".join(["blobs", *(write_picture(picture, self.size) for picture in pictures)])

    def legal_moves(self, state: Picture) -> Iterator[Round]:
        """One round for each new picture. They come one by one, as a large grid has too many."""
        if self.over(state):
            return
        seen, across = {state}, _halves(state, self.size, 1)
        for rows, vertical in _halves(state, self.size, 0):
            across, again = itertools.tee(across)
            for cols, horizontal in again:
                if (after := vertical | horizontal) not in seen:
                    seen.add(after)
                    yield Round(rows, cols)

    def step(self, state: Picture, move: Round) -> Picture:
        refuse_if_over(self, state)
        for name, goals, count in zip(("row", "column"), move, self.size, strict=True):
            if len(goals) != count:
                raise IllegalMoveError(f"it must list {count} {name}s, not {len(goals)}")
            for goal in (max(goals), min(goals)):
                if not 0 <= goal < count:
                    raise IllegalMoveError(f"there is no {name} {goal}")
        return move.of(state)

    def won(self, state: Picture) -> bool:
        return state == self.target

    def lost(self, state: Picture) -> bool:
        return False

    def loss(self, state: Picture) -> None:
        return None

    def over(self, state: Picture) -> bool:
        return self.won(state)

    def score(self, state: Picture) -> None:
        return None

    def read_moves(self, text: str) -> list[Round]:
        words = re.sub(r" ?([,/]) ?", r"\1", " ".join(text.split())).split()
        return [_read_round(word, number) for number, word in enumerate(words, start=1)]

    def write_moves(self, moves: Sequence[Round]) -> str:
        return " ".join("/".join(",".join(map(str, goals)) for goals in move) for move in moves)

    def board(self, state: Picture) -> Board:
        return {"size": [*self.size], "blobs": listed(state), "target": listed(self.target)}

    def fixed_planes(self) -> Sequence[Plane]:
        return [self.target]

    def planes(self, state: Picture) -> Sequence[Plane]:
        return [state]


def _halves(blobs: Picture, size: Size, axis: int) -> Iterator[tuple[tuple[int, ...], Picture]]:
    """Each picture that the movers along one axis can make, with a map of lines that makes it."""
    occupied, seen = {cell[axis] for cell in blobs}, set()
    lines = range(size[axis])
    for goals in itertools.product(*(lines if line in occupied else [line] for line in lines)):
        half = frozenset((r, goals[c]) if axis else (goals[r], c) for r, c in blobs)
        if half not in seen:
            seen.add(half)
            yield goals, half


def spell_board(board: Mapping[str, object]) -> str:
    read = BoardReader(board, ("size", "blobs", "target"))
    size = read.size(MAX_SIDE)
    start = read.cells("blobs", size) if read.has("blobs") else USUAL_START
    pictures = (start, read.cells("target", size))
    return ":".join(write_picture(frozenset(each), size) for each in pictures)


def _read_round(word: str, number: int) -> Round:
    if not re.fullmatch(r"[0-9]{1,9}(,[0-9]{1,9})*/[0-9]{1,9}(,[0-9]{1,9})*", word):
        raise InputError(
            f"round {number} of the solution is {quoted(word)}; write where each row goes, "
            "a slash, and where each column goes, as in 1,1,2/2,1,2"
        )
    rows, cols = (tuple(map(int, half.split(","))) for half in word.split("/"))
    return Round(rows, cols)


def write_picture(blobs: Picture, size: Size) -> str:
    return grid.write_picture(size, ".", ("o", blobs))


def is_valid(blobs: Picture) -> bool:
    """Whether the top row and the left column each hold a blob."""
    return any(row == 0 for row, _ in blobs) and any(col == 0 for _, col in blobs)


def count_valid(size: Size) -> int:
    rows, cols = size.rows - 1, size.cols - 1
    with_corner = 1 << (size.area - 1)
    return with_corner + (1 << (rows * cols)) * ((1 << rows) - 1) * ((1 << cols) - 1)


def parse(body: str, warn: Callable[[str], None]) -> Blobs:
    parts = body.lower().split(":")
    if len(parts) > 2:
        raise InputError("a blobs GameID is blobs:TARGET or blobs:START:TARGET")
    *start, target = (read_picture(part, "o.", MAX_SIDE) for part in parts)
    if not start:
        return Blobs(size_of(target), cells_showing(target, "o"))
    if size_of(start[0]) != size_of(target):
        raise InputError(f"the start is {size_of(start[0])}, but the target is {size_of(target)}")
    return Blobs(size_of(target), cells_showing(target, "o"), cells_showing(start[0], "o"))
