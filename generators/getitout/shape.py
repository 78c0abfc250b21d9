"""The limits that a Get It Out board is built within, and the forms that a board takes there."""

import functools
import itertools
from typing import NamedTuple

from puzzlecore.compiling.bits import bitset, members
from puzzlecore.games.getitout import GetItOut, Position, door_to
from puzzlecore.games.grid import Size
from solvers.getitout.layout import CLOSED, DOOR, OPEN, Layout
from solvers.getitout.levels import Board, cell_of, number_of, strides

_DIGIT_IF = {kind: bytes(b"01"[byte == kind] for byte in range(256)) for kind in (OPEN, DOOR)}
_DIGIT_VALUES = bytes.maketrans(b"01", b"\0\1")


class Frame(NamedTuple):
    """The tables of a shape that portable functions use."""

    rows: int
    cols: int
    strides: list[int]
    """By key. The opposite of `key` is `key ^ 1`."""
    cells: list[int]
    inside: list[bool]
    openings: list[list[int]]
    """For each possible door, the cells of the wall that it opens, repeated to make four."""
    opening_at: list[int]
    """By cell of the wall, its index in `openings`."""


class Shape:
    """Cells and doors are numbered as in `Board`."""

    def __init__(self, size: Size, balls: int, max_doors: int, corner_exits: bool) -> None:
        self.size, self.balls = size, balls
        self.cell_count = (size.rows + 2) * (size.cols + 2)
        self._cells = [cell_of(number, size) for number in range(self.cell_count)]
        self._doors = [door_to(cell, size) for cell in self._cells]
        self.frame = self._frame(corner_exits)
        self.max_doors = min(max_doors, len(self.frame.openings))

    def _frame(self, corner_exits: bool) -> Frame:
        steps = list(strides(self.size).values())
        cells = [number_of(cell, self.size) for cell in self.size.cells()]
        inside = [self.size.holds(cell) for cell in self._cells]
        openings, opening_at = list[list[int]](), [0] * self.cell_count
        for cell in cells:
            wall = [cell + step for step in steps if not inside[cell + step]]
            for together in [wall] if (corner_exits and wall) else [[place] for place in wall]:
                for place in together:
                    opening_at[place] = len(openings)
                openings.append((together * 4)[:4])
        return Frame(*self.size, steps, cells, inside, openings, opening_at)

    def blank_layout(self) -> Layout:
        return Layout(bytearray([CLOSED]) * self.cell_count, [0] * self.balls, [0] * self.max_doors)

    def layout_of(self, board: Board) -> Layout:
        grid = self.blank_layout().grid
        for kind, cells in (OPEN, board.floor), (DOOR, board.doors):
            for cell in members(cells):
                grid[cell] = kind
        doors = sorted({self.frame.opening_at[cell] for cell in members(board.doors)})
        return Layout(grid, list(board.balls), doors + doors[:1] * (self.max_doors - len(doors)))

    def floor_and_doors(self, layout: Layout) -> tuple[int, int]:
        grid = bytes(layout.grid)[::-1]
        return int(grid.translate(_DIGIT_IF[OPEN]), 2), int(grid.translate(_DIGIT_IF[DOOR]), 2)

    def board_of(self, layout: Layout) -> Board:
        floor, doors = self.floor_and_doors(layout)
        return Board(self.size, floor, doors, tuple(sorted(map(int, layout.balls))))

    def tidy_puzzle(self, board: Board) -> GetItOut:
        """The puzzle, without the cells and doors that no ball could ever come to."""
        width, floor, near = self.size.cols + 2, 0, bitset(board.balls)
        while floor != near & board.floor:
            floor = near & board.floor
            near |= (floor << 1) | (floor >> 1) | (floor << width) | (floor >> width)
        is_floor = f"{floor:b}"[::-1].encode().translate(_DIGIT_VALUES)
        return GetItOut(
            self.size,
            frozenset(itertools.compress(self._cells, is_floor)),
            frozenset([self._doors[cell] for cell in members(board.doors & near)]),
            Position(frozenset([self._cells[cell] for cell in board.balls])),
        )


shape_of = functools.lru_cache(maxsize=8)(Shape)
