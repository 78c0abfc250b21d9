"""Counting the dots in a rectangle, with numpy alone."""

from collections import Counter
from collections.abc import Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from puzzlecore.dots.arrays import (
    BLACK_POWDER,
    BLOCK_CELLS,
    BONDS,
    FILTERS,
    GAS,
    LEFTWARD,
    POWDER,
    RIGHTWARD,
    WORDS,
    Arrays,
    BlackDots,
)
from puzzlecore.dots.kinds import BLACK, BLUE, FILTER, GREEN, RED, Form, Rect

Words = NDArray[np.uint64]

BAND_WORDS = 16_000
"""A plane is read in bands of about this size, so that temporary arrays stay in the cache."""


def count(
    arrays: Arrays, steps: int, kinds: Sequence[int], form: Form, rect: Rect
) -> dict[int, int]:
    """How many dots of this form there are of each of the kinds that is present."""
    (top, left, height, width), counts = rect, Counter[int]()
    if not (height and width):
        return {}
    if BLACK in kinds and form != "powder":
        counts[BLACK] = _count_black(arrays.black_of(form), steps, form, rect)
    blocks = slice(left // BLOCK_CELLS, -(-(left + width) // BLOCK_CELLS))
    span = (((1 << width) - 1) << left % BLOCK_CELLS).to_bytes(
        (blocks.stop - blocks.start) * WORDS * 8, "little"
    )
    inside = np.frombuffer(span, "<u8").reshape(-1, WORDS)
    band = max(1, BAND_WORDS // inside.size)
    for start in range(top, top + height, band):
        rows = slice(start, min(start + band, top + height))
        planes, forms = (
            each[rows, blocks].transpose(2, 0, 1, 3) for each in (arrays.planes, arrays.forms)
        )
        if len(kinds) > 1:  # Each plane will be read many times.
            planes, forms = np.ascontiguousarray(planes), np.ascontiguousarray(forms)
        for kind, cells in _cells(planes, forms, kinds, form):
            counts[kind] += int(np.bitwise_count(cells & inside).sum())
    return dict(sorted((+counts).items()))


def cells_holding(arrays: Arrays, kind: int, form: Form, rect: Rect) -> NDArray[np.bool_]:
    """Which cells of a rectangle hold such a dot. It is not for black liquid or black gas."""
    top, left, height, width = rect
    blocks = slice(left // BLOCK_CELLS, -(-(left + width) // BLOCK_CELLS))
    planes, forms = (
        each[top : top + height, blocks].transpose(2, 0, 1, 3)
        for each in (arrays.planes, arrays.forms)
    )
    for _, cells in _cells(planes, forms, [kind], form):
        as_bytes = cells.astype("<u8", order="C").view(np.uint8).reshape(height, -1)
        bits = np.unpackbits(as_bytes, axis=1, bitorder="little")
        return bits[:, left % BLOCK_CELLS :][:, :width].astype(bool)
    return np.zeros((height, width), bool)


def _cells(
    planes: Words, forms: Words, kinds: Sequence[int], form: Form
) -> Iterator[tuple[int, Words]]:
    for kind in kinds:
        if kind & FILTER:
            r, g, b, is_filter = planes[FILTERS:]
            if is_filter.any():
                red_green = (r if kind & RED else ~r) & (g if kind & GREEN else ~g)
                yield kind, is_filter & red_green & (b if kind & BLUE else ~b)
        elif kind != BLACK:
            yield kind, _coloured(planes, forms, kind, form)
        elif form == "powder":
            yield kind, forms[BLACK_POWDER] | forms[BLACK_POWDER + 1]


def _coloured(planes: Words, forms: Words, kind: int, form: Form) -> Words:
    """The cells with such a dot. Its first colour bit and that bit's two bonds say which it is."""
    first = 3 - kind.bit_length()
    cells: Words = forms[(POWDER if form == "powder" else GAS) + first]
    if form == "liquid":
        moving = planes[RIGHTWARD + first] | planes[LEFTWARD + first]
        cells = moving & ~(cells | forms[POWDER + first])
    for bond, pair in enumerate((RED | GREEN, RED | BLUE, GREEN | BLUE), start=BONDS):
        if pair & RED >> first:
            cells = cells & (planes[bond] if kind & pair == pair else ~planes[bond])
    return cells


def _count_black(black: BlackDots, steps: int, form: Form, rect: Rect) -> int:
    top, left, height, width = rect
    rows = (black.in_row(row, steps, form) for row in range(top, top + height))
    return sum(int(dots[:, left : left + width].sum()) for dots in rows if dots is not None)
