"""What is done a cell at a time: sources, drains, and black."""

import numpy as np
from numpy.typing import NDArray

from puzzlecore.compiling.kernels import drawn, lean, lean_kernel, signed
from puzzlecore.dots.arrays import (
    BLOCK_CELLS,
    BONDS,
    FILTERS,
    IS_FILTER,
    LEFTWARD,
    RIGHTWARD,
    Arrays,
)
from puzzlecore.dots.kinds import BLACK, BLUE, FILTER, GREEN, HEADINGS, RED, WHITE

Cells = NDArray[np.int32]
"""Cell numbers, each row * columns + column."""


@lean
def _trio(arrays: Arrays, row: int, col: int, first: int) -> int:
    """Three planes' bits, the first highest: so R, G and B come out as in a kind."""
    words, word, trio = arrays.planes[row, col // BLOCK_CELLS], (col % BLOCK_CELLS) >> 6, 0
    for plane in range(first, first + 3):
        trio = (trio << 1) | (signed(words[plane, word]) >> (col & 63)) & 1
    return trio


@lean
def _flip(arrays: Arrays, row: int, col: int, first: int, trio: int) -> None:
    words, word = arrays.planes[row, col // BLOCK_CELLS], (col % BLOCK_CELLS) >> 6
    for k in range(3):
        words[first + k, word] ^= np.uint64((trio >> (2 - k)) & 1) << np.uint64(col & 63)


@lean
def _bonds_in(colours: int) -> int:
    r, g, b = colours >> 2, (colours >> 1) & 1, colours & 1
    return ((r & g) << 2) | ((r & b) << 1) | g & b


@lean
def _slot(arrays: Arrays, row: int, steps: int) -> int:
    return (row - steps) % len(arrays.air)


@lean
def _place(arrays: Arrays, kind: int, row: int, col: int, steps: int, seed: np.uint64) -> None:
    liquids = _trio(arrays, row, col, RIGHTWARD) | _trio(arrays, row, col, LEFTWARD)
    is_filter = _trio(arrays, row, col, IS_FILTER - 2) & 1
    if kind & (liquids | _trio(arrays, row, col, FILTERS) | is_filter * FILTER):
        return
    if kind & FILTER:
        _flip(arrays, row, col, FILTERS, kind & WHITE)
        _flip(arrays, row, col, IS_FILTER - 2, 1)
        return
    cell = row * arrays.floor.shape[1] + col
    leftward = (1 + cell + signed(drawn(seed, HEADINGS + kind, cell >> 1) & np.uint64(1))) & 1
    if kind != BLACK:
        _flip(arrays, row, col, LEFTWARD if leftward else RIGHTWARD, kind)
        _flip(arrays, row, col, BONDS, _bonds_in(kind))
        arrays.has_liquid[row] = True
    elif row == len(arrays.air):
        arrays.floor[leftward, col] += 1
    else:
        arrays.air[_slot(arrays, row, steps), leftward, col] += 1
        arrays.has_black[_slot(arrays, row, steps)] = True


@lean
def _drain(arrays: Arrays, colours: int, row: int, col: int, steps: int) -> None:
    bonds, taken = _trio(arrays, row, col, BONDS), colours
    for pair in (RED | GREEN, RED | BLUE, GREEN | BLUE):
        if colours & pair and bonds & _bonds_in(pair):
            taken |= pair
    for heading in (RIGHTWARD, LEFTWARD):
        _flip(arrays, row, col, heading, _trio(arrays, row, col, heading) & taken)
    _flip(arrays, row, col, BONDS, bonds & _bonds_in(taken))
    for side in range(2):
        if row == len(arrays.air):
            arrays.floor[side, col] = 0
        elif arrays.has_black[_slot(arrays, row, steps)]:
            arrays.air[_slot(arrays, row, steps), side, col] = 0


@lean_kernel
def run_sources(arrays: Arrays, cells: Cells, steps: int, seed: np.uint64) -> None:
    for cell in cells:
        row, col = divmod(signed(cell), arrays.floor.shape[1])
        for kind in range(8):
            if (arrays.sources[row, col] >> kind) & 1:
                _place(arrays, kind, row, col, steps, seed)


@lean_kernel
def run_drains(arrays: Arrays, cells: Cells, steps: int) -> None:
    for cell in cells:
        row, col = divmod(signed(cell), arrays.floor.shape[1])
        _drain(arrays, signed(arrays.drains[row, col]) & WHITE, row, col, steps)


@lean_kernel
def move_black(arrays: Arrays, steps: int) -> None:
    """Nothing stops black, so it slides only on the floor and turns only at the edges."""
    rightward, leftward = arrays.floor[0], arrays.floor[1]
    last = len(rightward) - 1
    at_right_edge, at_left_edge = rightward[last], leftward[0]
    for col in range(last):
        rightward[last - col], leftward[col] = rightward[last - col - 1], leftward[col + 1]
    rightward[0], leftward[last] = at_left_edge, at_right_edge
    if len(arrays.air):
        landing = _slot(arrays, len(arrays.air) - 1, steps)
        if arrays.has_black[landing]:
            arrays.has_black[landing] = False
            for side in range(2):
                for col in range(last + 1):
                    arrays.floor[side, col] += arrays.air[landing, side, col]
                    arrays.air[landing, side, col] = 0
