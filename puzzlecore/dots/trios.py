"""What the kernels do with three planes of a block, which is 512 cells."""

from typing import TypeVar

import numpy as np

from puzzlecore.compiling.kernels import Words, lean
from puzzlecore.compiling.vectors import (
    Vector,
    load,
    nonzero_lanes,
    prefetch,
    store,
    to_next_lane,
    to_previous_lane,
)
from puzzlecore.dots.arrays import (
    BLACK_POWDER,
    BLOCK_WORDS,
    FILTERS,
    FORM_WORDS,
    LEFTWARD,
    POWDER,
    RIGHTWARD,
    WORDS,
)

Trio = tuple[Vector, Vector, Vector]
"""Three planes of one block."""

Bits = TypeVar("Bits", Vector, np.uint64)

TRIO_WORDS = 3 * WORDS


@lean
def read(words: Words, at: int, plane: int) -> Trio:
    at += plane * WORDS
    return load(words, at), load(words, at + WORDS), load(words, at + 2 * WORDS)


@lean
def write(words: Words, at: int, plane: int, trio: Trio) -> None:
    at += plane * WORDS
    store(words, at, trio[0])
    store(words, at + WORDS, trio[1])
    store(words, at + 2 * WORDS, trio[2])


@lean
def either(a: Trio, b: Trio) -> Trio:
    return a[0] | b[0], a[1] | b[1], a[2] | b[2]


@lean
def both(a: Trio, b: Trio) -> Trio:
    return a[0] & b[0], a[1] & b[1], a[2] & b[2]


@lean
def without(a: Trio, b: Trio) -> Trio:
    return a[0] & ~b[0], a[1] & ~b[1], a[2] & ~b[2]


@lean
def differing(a: Trio, b: Trio) -> Trio:
    return a[0] ^ b[0], a[1] ^ b[1], a[2] ^ b[2]


@lean
def cells_of(trio: Trio) -> Vector:
    return trio[0] | trio[1] | trio[2]


@lean
def any_set(trio: Trio) -> bool:
    return bool(nonzero_lanes(cells_of(trio)))


@lean
def prefetch_planes(words: Words, at: int, first: int, end: int) -> None:
    for plane in range(first, end):
        prefetch(words, at + plane * WORDS)


@lean
def add(words: Words, at: int, plane: int, trio: Trio) -> None:
    write(words, at, plane, either(read(words, at, plane), trio))


@lean
def remove(words: Words, at: int, plane: int, trio: Trio) -> None:
    write(words, at, plane, without(read(words, at, plane), trio))


@lean
def whole_dots(
    some: tuple[Bits, Bits, Bits], bonds: tuple[Bits, Bits, Bits]
) -> tuple[Bits, Bits, Bits]:
    """The bits, with the rest of each mixed dot. White has all three bonds, so one pass does."""
    (r, g, b), (rg, rb, gb) = some, bonds
    return r | g & rg | b & rb, g | r & rg | b & gb, b | r & rb | g & gb


@lean
def bonds_of(dots: Trio, bonds: Trio) -> Trio:
    return bonds[0] & dots[0], bonds[1] & dots[0], bonds[2] & dots[1]


@lean
def dots_in(planes: Words, at: int) -> Trio:
    return either(read(planes, at, RIGHTWARD), read(planes, at, LEFTWARD))


@lean
def shift(cells: Vector, beside: Vector, rightward: bool) -> Vector:
    if rightward:
        return (cells << 1) | (to_next_lane(cells, beside) >> 63)
    return (cells >> 1) | (to_previous_lane(cells, beside) << 63)


@lean
def shifted(trio: Trio, beside: Trio, rightward: bool) -> Trio:
    """The planes moved one cell along. The cell left free is filled from the block `beside`."""
    return (
        shift(trio[0], beside[0], rightward),
        shift(trio[1], beside[1], rightward),
        shift(trio[2], beside[2], rightward),
    )


@lean
def shifted_in_words(trio: Trio, rightward: bool) -> Trio:
    """The planes moved one cell along, but for the bits that leave a word. It is much quicker."""
    r, g, b = trio
    return (r << 1, g << 1, b << 1) if rightward else (r >> 1, g >> 1, b >> 1)


@lean
def place_in_forms(at: int) -> int:
    """Where a word's first plane of forms is, given where its first plane is."""
    return at // BLOCK_WORDS * FORM_WORDS + at % WORDS


@lean
def powder_cells(forms: Words, at: int) -> Vector:
    """The cells that hold a powder, of any colour."""
    r, g, b = read(forms, at, POWDER)
    black = at + BLACK_POWDER * WORDS
    return r | g | b | load(forms, black) | load(forms, black + WORDS)


@lean
def taken_in(planes: Words, at: int) -> Trio:
    """The colour bits that are in use, by dots or by filters."""
    return either(dots_in(planes, at), read(planes, at, FILTERS))
