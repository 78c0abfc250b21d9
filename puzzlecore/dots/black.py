"""Black liquid, which meets no other dot and so is stepped apart from them."""

import numpy as np

from puzzlecore.compiling.kernels import Words, lean, lean_kernel, signed
from puzzlecore.dots.arrays import Arrays
from puzzlecore.dots.fittings import Cells, Fittings
from puzzlecore.dots.kinds import BLACK
from puzzlecore.dots.pouring import heads_left


@lean
def _slot(arrays: Arrays, row: int, steps: int) -> int:
    return (row - steps) % len(arrays.air)


@lean
def _pour(arrays: Arrays, cells: Cells, steps: int, seed: np.uint64) -> None:
    for cell in cells:
        row, col = divmod(signed(cell), arrays.floor.shape[1])
        side = heads_left(BLACK, signed(cell), seed)
        if row == len(arrays.air):
            arrays.floor[side, col] += 1
        else:
            arrays.air[_slot(arrays, row, steps), side, col] += 1
            arrays.has_black[_slot(arrays, row, steps)] = True


@lean
def _drain(arrays: Arrays, cells: Cells, steps: int) -> None:
    for cell in cells:
        row, col = divmod(signed(cell), arrays.floor.shape[1])
        for side in range(2):
            if row == len(arrays.air):
                arrays.floor[side, col] = 0
            elif arrays.has_black[_slot(arrays, row, steps)]:
                arrays.air[_slot(arrays, row, steps), side, col] = 0


@lean
def _move(arrays: Arrays, steps: int) -> None:
    """Move black one step. Nothing stops it: it slides only on the floor, and turns at edges."""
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


@lean_kernel
def step_black(arrays: Arrays, fittings: Fittings, seeds: Words, first_step: int) -> None:
    """Some steps of black. `seeds` has one for each step, and one for the step after."""
    if not (len(fittings.black_sources) or arrays.has_black.any() or arrays.floor.any()):
        return
    _drain(arrays, fittings.black_drains, first_step)
    for done in range(1, len(seeds)):
        _move(arrays, first_step + done - 1)
        _pour(arrays, fittings.black_sources, first_step + done, seeds[done])
        _drain(arrays, fittings.black_drains, first_step + done)
