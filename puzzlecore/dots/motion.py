"""Falling and sliding, 512 cells at a time."""

import numpy as np

from puzzlecore.compiling.kernels import Words, drawn, lean, signed
from puzzlecore.compiling.vectors import (
    filled,
    load,
    nonzero_lanes,
)
from puzzlecore.dots.arrays import (
    BLOCK_WORDS,
    BONDS,
    FILTERS,
    IS_FILTER,
    LEFTWARD,
    RIGHTWARD,
    WORDS,
    Arrays,
)
from puzzlecore.dots.kinds import COINS
from puzzlecore.dots.trios import (
    TRIO_WORDS,
    add,
    any_set,
    bonds_of,
    both,
    cells_of,
    dots_in,
    either,
    prefetch_planes,
    read,
    shift,
    shifted,
    shifted_in_words,
    taken_in,
    whole_dots,
    without,
    write,
)

QUICK_ROUNDS = 3
"""How many dots of a queue are stopped inside each word, between looks across the words' ends."""


@lean
def _fall(planes: Words, start: int, row_words: int) -> tuple[bool, bool]:
    """Let a row's dots fall. Returns whether any fell, and whether any stayed."""
    fell = stayed = False
    for at in range(start, start + row_words, BLOCK_WORDS):
        here, below = dots_in(planes, at), at + row_words
        if not any_set(here):
            continue
        # The rows go up while the blocks go along, which the processor does not foresee.
        prefetch_planes(planes, at - row_words, RIGHTWARD, IS_FILTER)
        bonds = read(planes, at, BONDS)
        taken = taken_in(planes, below)
        held = whole_dots(both(here, taken), bonds)
        falling = without(here, held)
        stayed |= any_set(held)
        if any_set(falling):
            fell = True
            for heading in (RIGHTWARD, LEFTWARD):
                dots = read(planes, at, heading)
                add(planes, below, heading, both(dots, falling))
                write(planes, at, heading, both(dots, held))
            add(planes, below, BONDS, bonds_of(falling, bonds))
            write(planes, at, BONDS, bonds_of(held, bonds))
    return fell, stayed


@lean
def _slide(
    planes: Words,
    start: int,
    movers: Words,
    beyond_edge: Words,
    rightward: bool,
    patchy: bool,
    later: int,
) -> None:
    """Slide a row's `movers`: block by block, the dots that had this heading before any turned."""
    blocks = len(beyond_edge) // WORDS
    heading, turned = (RIGHTWARD, LEFTWARD) if rightward else (LEFTWARD, RIGHTWARD)
    none = filled(load(planes, 0), 0)
    nothing, ahead = (none, none, none), (~none, ~none, ~none)
    for n in range(blocks):
        block = blocks - 1 - n if rightward else n
        at, wall = start + block * BLOCK_WORDS, load(beyond_edge, block * WORDS)
        if patchy:
            half = RIGHTWARD if rightward else BONDS
            prefetch_planes(planes, at + later, half, half + BONDS)
        moving, bonds = read(movers, block * TRIO_WORDS, 0), read(planes, at, BONDS)
        fixed = either(read(planes, at, FILTERS), (wall, wall, wall))
        staying = either(fixed, without(dots_in(planes, at), moving))
        if patchy and not any_set(moving):
            ahead = staying
            continue
        # A dot that is stopped stops the one behind it, and so on back along the queue.
        while True:
            in_front = shifted(staying, ahead, not rightward)
            stopped = whole_dots(both(moving, in_front), bonds)
            unsettled = cells_of(without(stopped, staying))
            staying = either(staying, stopped)
            if patchy:  # Most have no mover behind them, which saves going round again.
                unsettled = shift(unsettled, none, not rightward) & cells_of(moving)
            if not nonzero_lanes(unsettled):
                break
            for _ in range(QUICK_ROUNDS):
                in_front = shifted_in_words(staying, not rightward)
                staying = either(staying, whole_dots(both(moving, in_front), bonds))
        going = without(moving, stopped)
        carried = bonds_of(going, bonds)
        others = without(read(planes, at, heading), moving)
        write(planes, at, heading, either(others, shifted(going, nothing, rightward)))
        write(
            planes,
            at,
            BONDS,
            either(without(bonds, carried), shifted(carried, nothing, rightward)),
        )
        add(planes, at, turned, stopped)
        if n and (not patchy or any_set(shifted(nothing, going, rightward))):
            next_block = at + BLOCK_WORDS if rightward else at - BLOCK_WORDS
            add(planes, next_block, heading, shifted(nothing, going, rightward))
            add(planes, next_block, BONDS, shifted(nothing, carried, rightward))
        ahead = staying


@lean
def right_goes_first(seed: np.uint64, row: int) -> int:
    """The coin for a step and a row, as 1 or 0."""
    return signed(drawn(seed, COINS, row) & np.uint64(1))


@lean
def slide_row(
    planes: Words,
    start: int,
    movers: Words,
    beyond_edge: Words,
    first: int,
    patchy: bool,
    later: int,
) -> None:
    """Slide the `movers` that head left, and those that head right, in the coin's order.

    `patchy` looks for work to pass over where movers are few, which does not pay among liquids
    alone. It also fetches the row that is `later` words on, since sliding leaves the memory idle.
    """
    for rightward in (first, 1 - first):
        if rightward:
            _slide(planes, start, movers[1], beyond_edge, True, patchy, later)
        else:
            _slide(planes, start, movers[0], beyond_edge, False, patchy, later)


@lean
def move_row(arrays: Arrays, row: int, seed: np.uint64, beyond_edge: Words, movers: Words) -> None:
    """A row's turn, in a field of liquids alone."""
    planes, has_liquid = arrays.planes, arrays.has_liquid
    blocks = planes.shape[1]
    row_words = blocks * BLOCK_WORDS
    start = row * row_words
    for slide_next in (True, False):
        if has_liquid[row] and row < len(has_liquid) - 1:
            fell, has_liquid[row] = _fall(planes, start, row_words)
            has_liquid[row + 1] |= fell
        if not (has_liquid[row] and slide_next):
            break
        for block in range(blocks):
            at = start + block * BLOCK_WORDS
            write(movers[1], block * TRIO_WORDS, 0, read(planes, at, RIGHTWARD))
            write(movers[0], block * TRIO_WORDS, 0, read(planes, at, LEFTWARD))
        slide_row(planes, start, movers, beyond_edge, right_goes_first(seed, row), False, signed(0))
