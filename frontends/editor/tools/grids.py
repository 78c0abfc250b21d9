"""What the editors of grids share: resizing, and finding a square cell."""

from collections.abc import Iterable
from typing import NamedTuple

from frontends.art.geometry import Point
from frontends.art.squares import Squares
from frontends.editor.tools import Setting
from puzzlecore.errors import InputError
from puzzlecore.games.grid import Cell, Size

ROWS, COLUMNS = "Rows", "Columns"


def size_settings(size: Size) -> list[Setting]:
    return [Setting(ROWS, str(size.rows)), Setting(COLUMNS, str(size.cols))]


def whole_number(label: str, text: str, low: int, high: int) -> int:
    digits = text.strip()
    if not (digits.isdecimal() and len(digits) < 40 and low <= int(digits) <= high):
        raise InputError(f"{label.lower()} must be a whole number from {low} to {high:,}")
    return int(digits)


def changed_size(size: Size, label: str, text: str, max_side: int) -> Size:
    side = whole_number(label, text, 1, max_side)
    return Size(side, size.cols) if label == ROWS else Size(size.rows, side)


def within(size: Size, cells: Iterable[Cell]) -> frozenset[Cell]:
    return frozenset(filter(size.holds, cells))


def can_reach(size: Size, margin: int, cell: Cell) -> bool:
    """Whether a cell is on the board, or within `margin` of one side. The corners are neither."""
    beyond = [max(0, -at, at - side + 1) for at, side in zip(cell, size, strict=True)]
    return min(beyond) == 0 and max(beyond) <= margin


class SquareCells(NamedTuple):
    squares: Squares
    wall: float = 0
    """The thickness, in cells, of a wall around the board that can be edited too."""

    def cell_at(self, point: Point) -> Cell | None:
        cell = self.squares.cell_under(point)
        return cell if can_reach(self.squares.size, int(self.wall > 0), cell) else None

    def corners(self, cell: Cell) -> list[Point]:
        box = self.squares.square(cell).overlap(self.squares.frame(self.wall))
        left, top, right, bottom = box.left, box.top, box.right, box.bottom
        return [(left, top), (right, top), (right, bottom), (left, bottom)]
