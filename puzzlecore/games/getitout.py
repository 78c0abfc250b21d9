"""Get It Out: every ball moves on every key, and all must leave through the doors."""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from puzzlecore.errors import InputError
from puzzlecore.games.boards import BoardReader, listed
from puzzlecore.games.grid import (
    ARROWS,
    KEYS,
    STEPS,
    Cell,
    Size,
    cells_showing,
    read_keys,
    read_picture,
    size_of,
    write_picture,
)
from puzzlecore.games.puzzle import Board, IllegalMoveError, Plane, refuse_if_over
from puzzlecore.words import quoted

MAX_SIDE = 64
MAX_BALLS = 64

# A word of the GameID starts with a door (a letter and a digit) or a cell (x, o or a dot).
SOLUTION_START = re.compile(rf"(?<=\S)\s+(?=(?![xo])[a-z{ARROWS}](?!\d))", re.IGNORECASE)


class Door(NamedTuple):
    side: str
    """T, B, L or R."""
    along: int

    def __str__(self) -> str:
        return f"{self.side}{self.along}"

    def outside(self, size: Size) -> Cell:
        """The cell just off the board that this door leads to."""
        return {
            "T": (-1, self.along),
            "B": (size.rows, self.along),
            "L": (self.along, -1),
            "R": (self.along, size.cols),
        }[self.side]


def door_to(cell: Cell, size: Size) -> Door:
    """The door that would lead to a cell just off the board."""
    row, col = cell
    if 0 <= row < size.rows:
        return Door("L" if col < 0 else "R", row)
    return Door("T" if row < 0 else "B", col)


class Crash(NamedTuple):
    ball: Cell
    into: Cell


class Position(NamedTuple):
    balls: frozenset[Cell]
    crashes: tuple[Crash, ...] = ()
    """After a losing move the balls stay where they were, and this says which hit what."""


@dataclass(frozen=True, slots=True)
class GetItOut:
    game: ClassVar[str] = "getitout"
    move_name: ClassVar[str] = "move"

    size: Size
    floor: frozenset[Cell]
    """The open cells, those under balls included."""
    doors: frozenset[Door]
    start: Position

    @property
    def gameid(self) -> str:
        picture = write_picture(self.size, "x", (".", self.floor), ("o", self.start.balls))
        return f"getitout:{picture}:{','.join(map(str, sorted(self.doors)))}"

    def legal_moves(self, state: Position) -> Iterator[str]:
        return iter("" if self.over(state) else KEYS)

    def step(self, state: Position, move: str) -> Position:
        refuse_if_over(self, state)
        if move not in STEPS:
            raise IllegalMoveError("it is not a key")
        down, right = STEPS[move]
        moved = frozenset([(row + down, col + right) for row, col in state.balls])
        if moved <= self.floor:  # As after most moves.
            return Position(moved)
        balls, crashes = [], []
        for ball in state.balls:
            cell = (ball[0] + down, ball[1] + right)
            if cell in self.floor:
                balls.append(cell)
            elif self.size.holds(cell) or door_to(cell, self.size) not in self.doors:
                crashes.append(Crash(ball, cell))
        if crashes:
            return Position(state.balls, tuple(sorted(crashes)))
        return Position(frozenset(balls))

    def won(self, state: Position) -> bool:
        return not state.balls

    def lost(self, state: Position) -> bool:
        return bool(state.crashes)

    def loss(self, state: Position) -> str | None:
        if not state.crashes:
            return None
        (row, col), into = state.crashes[0]
        obstacle = "a closed cell" if self.size.holds(into) else "the wall"
        return f"the ball at row {row}, column {col} hits {obstacle}"

    def over(self, state: Position) -> bool:
        return not state.balls or bool(state.crashes)

    def score(self, state: Position) -> None:
        return None

    def read_moves(self, text: str) -> str:
        return read_keys(text)

    def write_moves(self, moves: Sequence[str]) -> str:
        return "".join(moves)

    def board(self, state: Position) -> Board:
        crashed = listed(crash.ball for crash in state.crashes)
        return {
            "size": [*self.size],
            "balls": listed(state.balls),
            "closed": listed(self._closed()),
            "doors": list(map(str, sorted(self.doors))),
            **({"crashed": crashed} if crashed else {}),
        }

    def fixed_planes(self) -> Sequence[Plane]:
        """The closed cells, and for each key the cells from which it leads through a door."""
        outside = [door.outside(self.size) for door in self.doors]
        doorsteps = (
            [cell for row, col in outside if self.size.holds(cell := (row - down, col - right))]
            for down, right in STEPS.values()
        )
        return [self._closed(), *doorsteps]

    def planes(self, state: Position) -> Sequence[Plane]:
        return [state.balls]

    def _closed(self) -> list[Cell]:
        return [cell for cell in self.size.cells() if cell not in self.floor]


def spell_board(board: Mapping[str, object]) -> str:
    read = BoardReader(board, ("size", "balls", "closed", "doors"))
    size = read.size(MAX_SIDE)
    closed, balls = read.cells("closed", size), read.cells("balls", size)
    if set(closed) & set(balls):
        raise InputError("a ball stands on a closed cell")
    if len(set(balls)) < len(balls):
        raise InputError("two balls stand on one cell")
    picture = write_picture(size, ".", ("x", closed), ("o", balls))
    return f"{picture}:{','.join(read.words('doors'))}"


def parse(body: str, warn: Callable[[str], None]) -> GetItOut:
    parts = body.split(":")
    if len(parts) != 2:
        raise InputError("a Get It Out GameID has three parts: getitout:ROW/ROW/...:DOORS")
    rows = read_picture(parts[0].lower(), ".xo", MAX_SIDE)
    size, balls = size_of(rows), cells_showing(rows, "o")
    if len(balls) > MAX_BALLS:
        raise InputError(f"the board has {len(balls):,} balls, and the limit is {MAX_BALLS}")
    doors = frozenset(_read_door(name, size) for name in parts[1].upper().split(",") if name)
    return GetItOut(size, cells_showing(rows, ".o"), doors, Position(balls))


def _read_door(name: str, size: Size) -> Door:
    if not re.fullmatch(r"[TBLR][0-9]{1,9}", name):
        raise InputError(f"{quoted(name)} is not a door; write T, B, L or R and an index, as in T3")
    door = Door(name[0], int(name[1:]))
    length = size.cols if door.side in "TB" else size.rows
    if door.along >= length:
        raise InputError(
            f"door {door} is off the board: that side runs from {door.side}0 "
            f"to {door.side}{length - 1}"
        )
    return door
