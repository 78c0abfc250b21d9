"""Black liquid, which meets no other dot and so is stepped apart from them."""

import numpy as np

from puzzlecore.compiling.kernels import Words, lean, lean_kernel, signed
from puzzlecore.dots.arrays import BlackDots
from puzzlecore.dots.fittings import Cells, Fittings
from puzzlecore.dots.kinds import BLACK
from puzzlecore.dots.pouring import heads_left


@lean
def _slot(black: BlackDots, row: int, steps: int) -> int:
    return (row - steps) % len(black.air)


@lean
def _pour(black: BlackDots, cells: Cells, steps: int, seed: np.uint64) -> None:
    for cell in cells:
        row, col = divmod(signed(cell), black.floor.shape[1])
        side = heads_left(BLACK, signed(cell), seed)
        if row == len(black.air):
            black.floor[side, col] += 1
        else:
            black.air[_slot(black, row, steps), side, col] += 1
            black.in_use[_slot(black, row, steps)] = True


@lean
def _drain(black: BlackDots, cells: Cells, steps: int) -> None:
    for cell in cells:
        row, col = divmod(signed(cell), black.floor.shape[1])
        for side in range(2):
            if row == len(black.air):
                black.floor[side, col] = 0
            elif black.in_use[_slot(black, row, steps)]:
                black.air[_slot(black, row, steps), side, col] = 0


@lean
def _move(black: BlackDots, steps: int) -> None:
    """Move black one step. Nothing stops it: it slides only on the floor, and turns at edges."""
    rightward, leftward = black.floor[0], black.floor[1]
    last = len(rightward) - 1
    at_right_edge, at_left_edge = rightward[last], leftward[0]
    for col in range(last):
        rightward[last - col], leftward[col] = rightward[last - col - 1], leftward[col + 1]
    rightward[0], leftward[last] = at_left_edge, at_right_edge
    if len(black.air):
        landing = _slot(black, len(black.air) - 1, steps)
        if black.in_use[landing]:
            black.in_use[landing] = False
            for side in range(2):
                for col in range(last + 1):
                    black.floor[side, col] += black.air[landing, side, col]
                    black.air[landing, side, col] = 0


@lean_kernel
def step_black(black: BlackDots, fittings: Fittings, seeds: Words, first_step: int) -> None:
    """Some steps of black. `seeds` has one for each step, and one for the step after."""
    if not (len(fittings.black_sources) or black.in_use.any() or black.floor.any()):
        return
    _drain(black, fittings.black_drains, first_step)
    for done in range(1, len(seeds)):
        _move(black, first_step + done - 1)
        _pour(black, fittings.black_sources, first_step + done, seeds[done])
        _drain(black, fittings.black_drains, first_step + done)
