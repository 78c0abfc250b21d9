"""What a click does."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import ClassVar, NamedTuple

from puzzlecore.errors import InputError
from puzzlecore.games.cloth.ranks import (
    BANDANA,
    BUTTON,
    COLOURS,
    GIANT_ROTATOR,
    PIECE_NAMES,
    PIECES,
    SCRAMBLER,
    TORN,
    Rank,
)
from puzzlecore.games.cloth.triangles import Rows, group_at, points_up, touching, turn_about
from puzzlecore.games.grid import Cell, Size, cells_showing, size_of
from puzzlecore.games.puzzle import Board, IllegalMoveError, Plane, refuse_if_over
from puzzlecore.rng import draw
from puzzlecore.words import counted, quoted

BANDANA_POINTS = 4
TEAR_PENALTY = 50
CLICK_STREAMS = 1000
"""Click n draws from this stream plus n. The streams below are the columns' bolts."""


class Position(NamedTuple):
    board: tuple[str, ...]
    entered: tuple[int, ...]
    """How many pieces each column has taken from its bolt."""
    score: int = 0
    meter: int = 0
    clicks: int = 0

    @classmethod
    def fresh(cls, board: Rows) -> "Position":
        return cls(tuple(board), (0,) * len(board[0]))

    def at(self, cell: Cell) -> str:
        return self.board[cell[0]][cell[1]]


class Effect(NamedTuple):
    """A click either removes pieces or rearranges them."""

    removed: frozenset[Cell] = frozenset()
    points: int = 0
    meter: int = 0
    sources: Mapping[Cell, Cell] = {}
    """Where each rearranged cell's new piece comes from."""


@dataclass(frozen=True, slots=True)
class Cloth:
    game: ClassVar[str] = "cloth"
    move_name: ClassVar[str] = "click"

    rank: Rank
    seed: int
    full_meter: int
    click_limit: int
    start: Position

    @property
    def size(self) -> Size:
        return size_of(self.start.board)

    @property
    def gameid(self) -> str:
        terms = f"{self.rank.name}:{self.seed}:{self.full_meter}:{self.click_limit}"
        return f"cloth:{terms}:{'/'.join(self.start.board)}"

    def legal_moves(self, state: Position) -> Iterator[Cell]:
        """The first cell of each group. Past the limit, the first in each row, since that tears."""
        if self.over(state):
            return
        seen: set[Cell] = set()
        tears = state.clicks >= self.click_limit
        for cell in self.size.cells():
            if cell not in seen and state.at(cell) not in (BUTTON, TORN):
                if state.at(cell) in COLOURS:
                    group = group_at(state.board, cell)
                    seen.update(each for each in group if not tears or each[0] == cell[0])
                yield cell

    def effect(self, state: Position, cell: Cell) -> Effect:
        size = self.size
        if not size.holds(cell):
            raise IllegalMoveError(f"it is off the {size} board")
        piece = state.at(cell)
        if piece in (BUTTON, TORN):
            raise IllegalMoveError(f"{PIECE_NAMES[piece]} cannot be clicked")
        if piece in COLOURS:
            group = group_at(state.board, cell)
            rim = {other for member in group for other in touching(member, size)}
            buttons = {other for other in rim if state.at(other) == BUTTON}
            points = (2 * len(group) - 2) << len(buttons)
            return Effect(frozenset(group | buttons), points, len(group))
        if piece == BANDANA:
            taken = {cell, *(other for other in touching(cell, size) if state.at(other) != TORN)}
            return Effect(frozenset(taken), BANDANA_POINTS, len(taken))
        if piece == SCRAMBLER:
            cells = [each for each in size.cells() if each != cell and state.at(each) != TORN]
            order = self.shuffle_order(state.clicks + 1, len(cells))
            return Effect(sources={each: cells[i] for each, i in zip(cells, order, strict=True)})
        return Effect(sources=turn_about(cell, size, giant=piece == GIANT_ROTATOR))

    def shuffle_order(self, click_number: int, count: int) -> list[int]:
        """The place that each piece comes from, in a Scrambler's list of cells."""
        order = list(range(count))
        for i in range(count - 1, 0, -1):
            j = draw(self.seed, CLICK_STREAMS + click_number, i) % (i + 1)
            order[i], order[j] = order[j], order[i]
        return order

    def spare_colour(self, click_number: int) -> str:
        """What a Scrambler becomes, or a rotator with no colour on its left."""
        return COLOURS[draw(self.seed, CLICK_STREAMS + click_number, 0) % self.rank.colours]

    def step(self, state: Position, move: Cell) -> Position:
        refuse_if_over(self, state)
        effect = self.effect(state, move)
        score, number = state.score + effect.points, state.clicks + 1
        grid, entered = [list(row) for row in state.board], list(state.entered)
        if not effect.removed:
            for (row, col), source in effect.sources.items():
                grid[row][col] = state.at(source)
            row, col = move
            copies = state.at(move) != SCRAMBLER and col > 0 and grid[row][col - 1] in COLOURS
            grid[row][col] = grid[row][col - 1] if copies else self.spare_colour(number)
        for col in {col for _, col in effect.removed}:
            upwards = range(len(grid) - 1, -1, -1)
            stack = [grid[row][col] for row in upwards if (row, col) not in effect.removed]
            while len(stack) < len(grid):
                stack.append(self.rank.bolt_piece(self.seed, col, entered[col]).entering_at(score))
                entered[col] += 1
            for row, piece in zip(upwards, stack, strict=True):
                grid[row][col] = piece
        if number > self.click_limit:
            grid[move[0]] = [TORN] * len(grid[0])
            score -= TEAR_PENALTY
        board = tuple(map("".join, grid))
        return Position(board, tuple(entered), score, state.meter + effect.meter, number)

    def won(self, state: Position) -> bool:
        return state.meter >= self.full_meter and state.clicks <= self.click_limit

    def lost(self, state: Position) -> bool:
        return not self.won(state) and (state.clicks >= self.click_limit or self.over(state))

    def over(self, state: Position) -> bool:
        """Whether play has ended. It goes on after a tear, for the score alone."""
        return state.meter >= self.full_meter or not "".join(state.board).strip(BUTTON + TORN)

    def loss(self, state: Position) -> str | None:
        if state.clicks > self.click_limit:
            return f"the cloth tears after the limit of {counted(self.click_limit, 'click')}"
        if self.over(state) and not self.won(state):
            return "nothing is left to click"
        return None

    def score(self, state: Position) -> int:
        return state.score

    def read_moves(self, text: str) -> list[Cell]:
        spaced = " ".join(re.sub(r"\)\s*,|[();]", " ", text).split())
        # A comma after a whole click separates it from the next.
        words = re.sub(r"(?<![0-9])([0-9]+) ?, ?([0-9]+)( ?,(?= ))?", r"\1,\2", spaced).split()
        return [_read_click(word, number) for number, word in enumerate(words, start=1)]

    def write_moves(self, moves: Sequence[Cell]) -> str:
        return " ".join(f"{row},{col}" for row, col in moves)

    def board(self, state: Position) -> Board:
        """The board. Its seed is text, since JavaScript would round a number of 64 bits."""
        progress = {"score": state.score, "meter": state.meter, "clicks": state.clicks}
        return {
            "size": [*self.size],
            "rank": self.rank.name,
            "seed": str(self.seed),
            "meter": self.full_meter,
            "clicks": self.click_limit,
            "rows": list(state.board),
            **({"progress": {**progress, "entered": [*state.entered]}} if state.clicks else {}),
        }

    def fixed_planes(self) -> Sequence[Plane]:
        return [[cell for cell in self.size.cells() if points_up(cell)]]

    def planes(self, state: Position) -> Sequence[Plane]:
        shares = state.meter / self.full_meter, state.clicks / self.click_limit
        pieces = [cells_showing(state.board, piece) for piece in PIECES]
        return [*pieces, *(min(share, 1.0) for share in shares)]


def _read_click(word: str, number: int) -> Cell:
    match = re.fullmatch(r"([0-9]{1,9}),([0-9]{1,9})", word)
    if not match:
        raise InputError(
            f"click {number} of the solution is {quoted(word)}; write row,column, as in 1,2"
        )
    return int(match[1]), int(match[2])
