"""Falling and sliding, 512 cells at a time."""

from typing import TypeVar

import numpy as np

from puzzlecore.compiling.kernels import Words, drawn, lean, signed
from puzzlecore.compiling.vectors import (
    Vector,
    filled,
    load,
    nonzero_lanes,
    prefetch,
    store,
    to_next_lane,
    to_previous_lane,
)
from puzzlecore.dots.arrays import (
    BLOCK_WORDS,
    BONDS,
    FILTERS,
    LEFTWARD,
    PLANES,
    RIGHTWARD,
    WORDS,
    Arrays,
)
from puzzlecore.dots.kinds import COINS

Trio = tuple[Vector, Vector, Vector]
"""Three planes of one block."""

Bits = TypeVar("Bits", Vector, np.uint64)

TRIO_WORDS = 3 * WORDS


@lean
def _read(words: Words, at: int, plane: int) -> Trio:
    at += plane * WORDS
    return load(words, at), load(words, at + WORDS), load(words, at + 2 * WORDS)


@lean
def _write(words: Words, at: int, plane: int, trio: Trio) -> None:
    at += plane * WORDS
    store(words, at, trio[0])
    store(words, at + WORDS, trio[1])
    store(words, at + 2 * WORDS, trio[2])


@lean
def _either(a: Trio, b: Trio) -> Trio:
    return a[0] | b[0], a[1] | b[1], a[2] | b[2]


@lean
def _both(a: Trio, b: Trio) -> Trio:
    return a[0] & b[0], a[1] & b[1], a[2] & b[2]


@lean
def _without(a: Trio, b: Trio) -> Trio:
    return a[0] & ~b[0], a[1] & ~b[1], a[2] & ~b[2]


@lean
def _any(trio: Trio) -> bool:
    return bool(nonzero_lanes(trio[0] | trio[1] | trio[2]))


@lean
def _add(words: Words, at: int, plane: int, trio: Trio) -> None:
    _write(words, at, plane, _either(_read(words, at, plane), trio))


@lean
def whole_dots(
    some: tuple[Bits, Bits, Bits], bonds: tuple[Bits, Bits, Bits]
) -> tuple[Bits, Bits, Bits]:
    """The bits, with the rest of each mixed dot. White has all three bonds, so one pass does."""
    (r, g, b), (rg, rb, gb) = some, bonds
    return r | g & rg | b & rb, g | r & rg | b & gb, b | r & rb | g & gb


@lean
def _bonds_of(dots: Trio, bonds: Trio) -> Trio:
    return bonds[0] & dots[0], bonds[1] & dots[0], bonds[2] & dots[1]


@lean
def _liquids(planes: Words, at: int) -> Trio:
    return _either(_read(planes, at, RIGHTWARD), _read(planes, at, LEFTWARD))


@lean
def _shift(cells: Vector, beside: Vector, rightward: bool) -> Vector:
    if rightward:
        return (cells << 1) | (to_next_lane(cells, beside) >> 63)
    return (cells >> 1) | (to_previous_lane(cells, beside) << 63)


@lean
def _shifted(trio: Trio, beside: Trio, rightward: bool) -> Trio:
    """The planes moved one cell along. The cell left free is filled from the block `beside`."""
    return (
        _shift(trio[0], beside[0], rightward),
        _shift(trio[1], beside[1], rightward),
        _shift(trio[2], beside[2], rightward),
    )


@lean
def _fall(planes: Words, start: int, row_words: int) -> tuple[bool, bool]:
    """Let a row's dots fall. Returns whether any fell, and whether any stayed."""
    fell = stayed = False
    for at in range(start, start + row_words, BLOCK_WORDS):
        here, below = _liquids(planes, at), at + row_words
        if not _any(here):
            continue
        # The rows go up while the blocks go along, which the processor does not foresee.
        for plane in range(PLANES - 1):
            prefetch(planes, at - row_words + plane * WORDS)
        bonds = _read(planes, at, BONDS)
        taken = _either(_liquids(planes, below), _read(planes, below, FILTERS))
        held = whole_dots(_both(here, taken), bonds)
        falling = _without(here, held)
        stayed |= _any(held)
        if _any(falling):
            fell = True
            for heading in (RIGHTWARD, LEFTWARD):
                dots = _read(planes, at, heading)
                _add(planes, below, heading, _both(dots, falling))
                _write(planes, at, heading, _both(dots, held))
            _add(planes, below, BONDS, _bonds_of(falling, bonds))
            _write(planes, at, BONDS, _bonds_of(held, bonds))
    return fell, stayed


@lean
def _slide(planes: Words, start: int, movers: Words, beyond_edge: Words, rightward: bool) -> None:
    """Slide a row's `movers`: block by block, the dots that had this heading before any turned."""
    blocks = len(beyond_edge) // WORDS
    heading, turned = (RIGHTWARD, LEFTWARD) if rightward else (LEFTWARD, RIGHTWARD)
    none = filled(load(planes, 0), 0)
    nothing, ahead = (none, none, none), (~none, ~none, ~none)
    for n in range(blocks):
        block = blocks - 1 - n if rightward else n
        at, wall = start + block * BLOCK_WORDS, load(beyond_edge, block * WORDS)
        moving, bonds = _read(movers, block * TRIO_WORDS, 0), _read(planes, at, BONDS)
        fixed = _either(_read(planes, at, FILTERS), (wall, wall, wall))
        staying = _either(fixed, _without(_liquids(planes, at), moving))
        # A dot that is stopped stops the one behind it, and so on back along the queue.
        while True:
            in_front = _shifted(staying, ahead, not rightward)
            stopped = whole_dots(_both(moving, in_front), bonds)
            if not _any(_without(stopped, staying)):
                break
            staying = _either(staying, stopped)
        going = _without(moving, stopped)
        carried = _bonds_of(going, bonds)
        others = _without(_read(planes, at, heading), moving)
        _write(planes, at, heading, _either(others, _shifted(going, nothing, rightward)))
        _write(
            planes,
            at,
            BONDS,
            _either(_without(bonds, carried), _shifted(carried, nothing, rightward)),
        )
        _add(planes, at, turned, stopped)
        if n:
            next_block = at + BLOCK_WORDS if rightward else at - BLOCK_WORDS
            _add(planes, next_block, heading, _shifted(nothing, going, rightward))
            _add(planes, next_block, BONDS, _shifted(nothing, carried, rightward))
        ahead = staying


@lean
def move_row(arrays: Arrays, row: int, seed: np.uint64, beyond_edge: Words, movers: Words) -> None:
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
            _write(movers[1], block * TRIO_WORDS, 0, _read(planes, at, RIGHTWARD))
            _write(movers[0], block * TRIO_WORDS, 0, _read(planes, at, LEFTWARD))
        first = signed(drawn(seed, COINS, row) & np.uint64(1))
        for rightward in (first, 1 - first):
            if rightward:
                _slide(planes, start, movers[1], beyond_edge, True)
            else:
                _slide(planes, start, movers[0], beyond_edge, False)
