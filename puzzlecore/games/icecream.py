"""Eat Ice Cream: steer a mouth onto a cone that copies every move from its own point of view."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar

from puzzlecore.errors import InputError, one_of
from puzzlecore.games.boards import BoardReader
from puzzlecore.games.grid import KEYS, STEPS, Size, read_keys
from puzzlecore.games.puzzle import Board, IllegalMoveError, Plane
from puzzlecore.words import counted, quoted

SIDE = 10
SIZE = Size(SIDE, SIDE)
CELLS = SIDE * SIDE
"""A cell is `10 * row + column`, as in a GameID."""
MAX_WALLS = 12
GAMEID_DIGITS = 29

FACINGS = ("up", "left", "right", "down")
"""The facings, in the order of a GameID's first digit. Any higher digit is down too."""

CONE_KEY = {
    "up": dict(zip(KEYS, "UDLR", strict=True)),
    "left": dict(zip(KEYS, "LRDU", strict=True)),
    "right": dict(zip(KEYS, "RLUD", strict=True)),
    "down": dict(zip(KEYS, "DURL", strict=True)),
}
"""The way that the cone goes on the board, for each facing and key."""

NEIGHBOUR: dict[str, list[int | None]] = {
    key: [
        (row + down) * SIDE + col + right
        if 0 <= row + down < SIDE and 0 <= col + right < SIDE
        else None
        for row in range(SIDE)
        for col in range(SIDE)
    ]
    for key, (down, right) in STEPS.items()
}
"""The next cell for each key and cell, or None off the board."""

SOLUTION_START = re.compile(r"(?<=\d)\s+(?=[^\d\s])")


Position = tuple[int, int]
"""The mouth's cell and the cone's. A named tuple would slow a large batch by a twentieth."""


@dataclass(frozen=True, slots=True)
class IceCream:
    game: ClassVar[str] = "icecream"
    move_name: ClassVar[str] = "move"
    size: ClassVar[Size] = SIZE

    gameid: str
    """The GameID as given: the order of the black squares and their repeats are part of it."""
    facing: str
    walls: frozenset[int]
    start: Position

    @classmethod
    def build(cls, facing: str, walls: frozenset[int], start: Position) -> "IceCream":
        digits = spell(FACINGS.index(facing), start, sorted(walls))
        return cls(digits, facing, walls, start)

    def legal_moves(self, state: Position) -> Iterator[str]:
        if not self.over(state):
            yield from (key for key in KEYS if self.step(state, key) != state)

    def step(self, state: Position, move: str) -> Position:
        mouth, cone = state
        if mouth == cone or move not in NEIGHBOUR:
            raise IllegalMoveError("the game is over" if mouth == cone else "it is not a key")
        to_mouth = NEIGHBOUR[move][mouth]
        to_cone = NEIGHBOUR[CONE_KEY[self.facing][move]][cone]
        if to_mouth is None or to_cone is None or to_mouth in self.walls:
            return state
        return to_mouth, cone if to_cone in self.walls else to_cone

    def refusal(self, state: Position, move: str) -> str | None:
        """Why a key would do nothing, if it would."""
        mouth, cone = state
        to_mouth = NEIGHBOUR[move][mouth]
        if to_mouth is None:
            return "the mouth would leave the board"
        if to_mouth in self.walls:
            return "the mouth would enter a black square"
        if NEIGHBOUR[CONE_KEY[self.facing][move]][cone] is None:
            return "the cone would leave the board"
        return None

    def won(self, state: Position) -> bool:
        return state[0] == state[1]

    def lost(self, state: Position) -> bool:
        return False

    def loss(self, state: Position) -> None:
        return None

    def over(self, state: Position) -> bool:
        return self.won(state)

    def score(self, state: Position) -> None:
        return None

    def read_moves(self, text: str) -> str:
        return read_keys(text)

    def write_moves(self, moves: Sequence[str]) -> str:
        return "".join(moves)

    def board(self, state: Position) -> Board:
        """The board, with the walls' order and any odd facing digit, so the GameID reads back."""
        walls = [int(self.gameid[at : at + 2]) for at in range(5, GAMEID_DIGITS, 2)]
        while len(walls) > 1 and walls[-1] == walls[-2]:
            walls.pop()
        mouth, cone, *squares = ([*divmod(cell, SIDE)] for cell in (*state, *walls))
        board: Board = {"size": [*SIZE], "facing": self.facing, "mouth": mouth, "cone": cone}
        odd_digit = {"facing_digit": int(self.gameid[0])} if self.gameid[0] > "3" else {}
        return {**board, "walls": squares, **odd_digit}

    def fixed_planes(self) -> Sequence[Plane]:
        walls = [divmod(cell, SIDE) for cell in self.walls]
        return [walls, *(SIZE.cells() if self.facing == each else () for each in FACINGS)]

    def planes(self, state: Position) -> Sequence[Plane]:
        return [(divmod(state[0], SIDE),), (divmod(state[1], SIDE),)]


def spell(facing: int, start: Position, walls: Iterable[int]) -> str:
    """A GameID, filled out by repeating the last black square."""
    cells = [start[1], start[0], *walls]
    cells += cells[-1:] * (2 + MAX_WALLS - len(cells))
    return str(facing) + "".join(f"{cell:02}" for cell in cells)


def spell_board(board: Mapping[str, object]) -> str:
    read = BoardReader(board, ("size", "facing", "facing_digit", "mouth", "cone", "walls"))
    cells = [read.cell("mouth", SIZE), read.cell("cone", SIZE), *read.cells("walls", SIZE)]
    mouth, cone, *walls = (row * SIDE + col for row, col in cells)
    if not 0 < len(walls) <= MAX_WALLS or (read.has("size") and read.size(SIDE) != SIZE):
        raise InputError(f"an ice cream board is {SIZE}, with 1 to {MAX_WALLS} walls")
    facing = one_of(read.word("facing"), FACINGS, "facing")
    digit = read.word("facing_digit") if read.has("facing_digit") else ""
    number = int(digit) if _FACING_OF_DIGIT.get(digit) == facing else FACINGS.index(facing)
    return spell(number, (mouth, cone), walls)


_FACING_OF_DIGIT = {str(digit): FACINGS[min(digit, 3)] for digit in range(10)}
_CELL_OF_DIGITS = bytes(byte // 16 * SIDE + byte % 16 for byte in range(256))


def parse(body: str, warn: Callable[[str], None]) -> IceCream:
    """Every string of one or more digits is a puzzle."""
    if not (body.isascii() and body.isdigit()):
        raise InputError(_why_not_digits(body))
    digits = body
    if len(body) != GAMEID_DIGITS:
        digits = body[:GAMEID_DIGITS].ljust(GAMEID_DIGITS, "0")
        change = "padded with zeros" if len(body) < GAMEID_DIGITS else "cut"
        warn(f"the GameID has {counted(len(body), 'digit')}, not 29, so it is {change}")
    # Reading the digits as hexadecimal splits them into pairs in one call.
    cells = bytes.fromhex(digits[1:]).translate(_CELL_OF_DIGITS)
    facing = _FACING_OF_DIGIT[digits[0]]
    return IceCream(digits, facing, frozenset(cells[2:]), (cells[1], cells[0]))


def _why_not_digits(body: str) -> str:
    if re.fullmatch(r"\d+([.,]\d*)?[eE]\+?\d+|\d+\.0+", body):
        return (
            f"{quoted(body)} is a GameID that was saved as a number and has lost digits; "
            "keep it as text"
        )
    if re.search(r"\d{20}[,;|]|[,;|]\d{20}", body):
        return (
            f"{quoted(body, 70)} looks like a row of a table, which must be CSV with a header "
            "row that has a gameid column; a list has one GameID a line"
        )
    stray = re.search(r"[^0-9]", body)
    if stray is None:
        return "the GameID is empty"
    return (
        f"character {stray.start() + 1} of {quoted(body)} is {quoted(stray[0])}; an ice cream "
        "GameID is all digits, and any other starts with its game's name and a colon"
    )
