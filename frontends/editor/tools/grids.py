"""What the editors of grids share: resizing, turning, shifting, and finding a square cell."""

from collections.abc import Iterable
from typing import NamedTuple

from frontends.art.geometry import Point
from frontends.art.squares import Squares
from frontends.editor.tools import Setting
from puzzlecore.errors import InputError
from puzzlecore.games.grid import Cell, Size, Symmetry, transformed

ROWS, COLUMNS = "Rows", "Columns"
FLIP_ACROSS = Symmetry(flips_rows=False, flips_cols=True, transposes=False)
FLIP_DOWN = Symmetry(flips_rows=True, flips_cols=False, transposes=False)
TURN_CLOCKWISE = Symmetry(flips_rows=True, flips_cols=False, transposes=True)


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


def transformed_size(size: Size, symmetry: Symmetry) -> Size:
    return Size(size.cols, size.rows) if symmetry.transposes else size


def transformed_cells(cells: Iterable[Cell], size: Size, symmetry: Symmetry) -> frozenset[Cell]:
    return frozenset(transformed(cell, size, symmetry) for cell in cells)


def pushed_off(piece: str) -> InputError:
    return InputError(f"that would push {piece} off the board; move or remove it first")


def shifted_cells(cells: Iterable[Cell], size: Size, step: Cell, piece: str) -> frozenset[Cell]:
    """Raises InputError, which names the `piece`, if a cell would leave the board."""
    moved = frozenset((row + step[0], col + step[1]) for row, col in cells)
    if not all(map(size.holds, moved)):
        raise pushed_off(piece)
    return moved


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
