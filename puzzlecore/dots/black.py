"""Black liquid and black gas, which meet no other dot and so are stepped apart from them."""

import numpy as np

from puzzlecore.compiling.kernels import Words, lean, lean_kernel, signed
from puzzlecore.dots.arrays import BlackDots
from puzzlecore.dots.fittings import Cells
from puzzlecore.dots.kinds import BLACK
from puzzlecore.dots.pouring import heads_left


@lean
def _slot(black: BlackDots, depth: int, steps: int) -> int:
    return (depth - steps) % len(black.air)


@lean
def may_have_black(black: BlackDots, depth: int, steps: int) -> bool:
    return depth == len(black.air) or bool(black.in_use[_slot(black, depth, steps)])


@lean
def black_at(black: BlackDots, depth: int, side: int, col: int, steps: int) -> int:
    if depth == len(black.air):
        return signed(black.floor[side, col])
    slot = _slot(black, depth, steps)
    return signed(black.air[slot, side, col]) if black.in_use[slot] else 0


@lean
def add_black(black: BlackDots, depth: int, side: int, col: int, steps: int, dots: int) -> None:
    if depth == len(black.air):
        black.floor[side, col] += dots
    else:
        slot = _slot(black, depth, steps)
        black.air[slot, side, col] += dots
        black.in_use[slot] = True


@lean
def _depth_and_column(black: BlackDots, cell: int, gas: bool) -> tuple[int, int]:
    row, col = divmod(cell, black.floor.shape[1])
    return len(black.air) - row if gas else row, col


@lean
def _pour(black: BlackDots, cells: Cells, gas: bool, steps: int, seed: np.uint64) -> None:
    for cell in cells:
        depth, col = _depth_and_column(black, signed(cell), gas)
        add_black(black, depth, heads_left(BLACK, signed(cell), seed), col, steps, signed(1))


@lean
def _drain(black: BlackDots, cells: Cells, gas: bool, steps: int) -> None:
    for cell in cells:
        depth, col = _depth_and_column(black, signed(cell), gas)
        for side in range(2):
            dots = black_at(black, depth, side, col, steps)
            if dots:
                add_black(black, depth, side, col, steps, -dots)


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
def step_black(
    black: BlackDots, gas: bool, sources: Cells, drains: Cells, seeds: Words, first_step: int
) -> None:
    """Some steps of black. `seeds` has one for each step, and one for the step after."""
    if not (len(sources) or black.in_use.any() or black.floor.any()):
        return
    _drain(black, drains, gas, first_step)
    for done in range(1, len(seeds)):
        _move(black, first_step + done - 1)
        _pour(black, sources, gas, first_step + done, seeds[done])
        _drain(black, drains, gas, first_step + done)
