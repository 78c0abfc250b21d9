"""Grids: their sizes, the four arrow keys, and `ROW/ROW/...` pictures."""

import itertools
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from puzzlecore.errors import InputError
from puzzlecore.words import counted, quoted

Cell = tuple[int, int]
"""Row and column, from 0 at the top left."""

KEYS = "UDLR"
STEPS = {"U": (-1, 0), "D": (1, 0), "L": (0, -1), "R": (0, 1)}
ARROWS = "^V<>\u2191\u2193\u2190\u2192\u2b06\u2b07\u2b05\u27a1"
"""Three ways to draw the keys, each in the order of KEYS."""
_KEY_OF_ARROW = str.maketrans(ARROWS, KEYS * 3, "\ufe0f")  # An emoji may carry that mark.


class Size(NamedTuple):
    rows: int
    cols: int

    def __str__(self) -> str:
        return f"{self.rows}x{self.cols}"

    @property
    def area(self) -> int:
        return self.rows * self.cols

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell[0] < self.rows and 0 <= cell[1] < self.cols

    def cells(self) -> list[Cell]:
        """Every cell, in reading order."""
        return [(row, col) for row in range(self.rows) for col in range(self.cols)]


class Symmetry(NamedTuple):
    """A way to turn or mirror a grid: the flips come first, and then the transposition."""

    flips_rows: bool
    flips_cols: bool
    transposes: bool

    @property
    def mirrors(self) -> bool:
        return sum(self) % 2 == 1


SYMMETRIES = [Symmetry(*flags) for flags in itertools.product((False, True), repeat=3)]


def transformed(cell: Cell, size: Size, symmetry: Symmetry) -> Cell:
    row = size.rows - 1 - cell[0] if symmetry.flips_rows else cell[0]
    col = size.cols - 1 - cell[1] if symmetry.flips_cols else cell[1]
    return (col, row) if symmetry.transposes else (row, col)


def read_size(text: str) -> Size:
    match = re.fullmatch(r"\s*(\d{1,9})\s*[xX*\N{MULTIPLICATION SIGN}]\s*(\d{1,9})\s*", text)
    if not match:
        raise InputError(f"{quoted(text)} is not a size; write ROWSxCOLS, such as 4x5")
    return Size(int(match[1]), int(match[2]))


def check_size(size: Size, max_side: int, min_side: int = 1) -> Size:
    if not min_side <= min(size) <= max(size) <= max_side:
        raise InputError(f"the size is {size}, but each side must be from {min_side} to {max_side}")
    return size


def read_keys(text: str) -> str:
    """A solution as the letters UDLR, as words or as arrows, with any spaces or commas between."""
    keys = re.sub(r"[\s,;]+", "", text).upper()
    if not keys.strip(KEYS):
        return keys
    # Among letters, an arrow may be a separator, as in "U > L". So the two are never mixed.
    if re.search("[UDLR]", keys):
        keys = re.sub("UP|DOWN|LEFT|RIGHT", lambda word: word[0][0], keys)
    else:
        keys = keys.translate(_KEY_OF_ARROW)
    if stray := re.search(r"[^UDLR]", keys):
        raise InputError(
            f"move {stray.start() + 1} of the solution is {quoted(stray[0])}, not U, D, L or R"
        )
    return keys


def read_picture(text: str, symbols: str, max_side: int) -> tuple[str, ...]:
    """The rows of a rectangular `ROW/ROW/...` picture, drawn with `symbols` alone."""
    if not text:
        raise InputError("the board is missing")
    rows = text.split("/")
    for number, row in enumerate(rows):
        if stray := row.strip(symbols)[:1]:
            raise InputError(
                f"row {number}, column {row.index(stray)} of the board is {quoted(stray)}, "
                f"not one of {' '.join(symbols)}"
            )
        if len(row) != len(rows[0]):
            raise InputError(
                f"row {number} of the board has {counted(len(row), 'cell')}, "
                f"but row 0 has {len(rows[0])}"
            )
    check_size(size_of(rows), max_side)
    return tuple(rows)


def write_picture(size: Size, blank: str, *layers: tuple[str, Iterable[Cell]]) -> str:
    """A `ROW/ROW/...` picture. Each layer is a symbol and its cells, drawn over those before."""
    rows = [[blank] * size.cols for _ in range(size.rows)]
    for symbol, cells in layers:
        for row, col in cells:
            rows[row][col] = symbol
    return "/".join(map("".join, rows))


def size_of(rows: Sequence[str]) -> Size:
    return Size(len(rows), len(rows[0]))


def cells_showing(rows: Sequence[str], symbols: str) -> frozenset[Cell]:
    return frozenset(
        (r, c) for r, row in enumerate(rows) for c, symbol in enumerate(row) if symbol in symbols
    )
