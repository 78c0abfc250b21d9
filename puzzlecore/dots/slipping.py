"""Powder slipping down diagonals, 512 cells at a time.

A cell has one powder at most, so five planes say all about it: whether it is there, whether it
heads right, and its R, G and B. Only those are shifted, and the rest are made from them.
"""

from puzzlecore.compiling.kernels import Words, lean
from puzzlecore.compiling.vectors import Vector, filled, load, nonzero_lanes, store
from puzzlecore.dots.arrays import (
    BLACK_POWDER,
    BLOCK_WORDS,
    BONDS,
    FORM_PLANES,
    FORM_WORDS,
    LEFTWARD,
    POWDER,
    RIGHTWARD,
    WORDS,
)
from puzzlecore.dots.trios import (
    Trio,
    add,
    both,
    either,
    powder_cells,
    prefetch_planes,
    read,
    remove,
    shift,
    shifted,
    taken_in,
    without,
)


@lean
def _heading_right(planes: Words, forms: Words, block: int) -> Vector:
    """The cells whose powder heads right."""
    marks = block * FORM_WORDS
    r, g, b = both(read(forms, marks, POWDER), read(planes, block * BLOCK_WORDS, RIGHTWARD))
    return r | g | b | load(forms, marks + BLACK_POWDER * WORDS)


@lean
def _add_powder(
    planes: Words, forms: Words, block: int, cells: Vector, colours: Trio, right: Vector
) -> None:
    at, marks, (r, g, b) = block * BLOCK_WORDS, block * FORM_WORDS, colours
    black = cells & ~(r | g | b)
    if nonzero_lanes(black):
        to = marks + BLACK_POWDER * WORDS
        store(forms, to, load(forms, to) | black & right)
        store(forms, to + WORDS, load(forms, to + WORDS) | black & ~right)
    add(forms, marks, POWDER, colours)
    add(planes, at, RIGHTWARD, both(colours, (right, right, right)))
    add(planes, at, LEFTWARD, without(colours, (right, right, right)))
    add(planes, at, BONDS, (r & g, r & b, g & b))


@lean
def _remove_powder(planes: Words, forms: Words, block: int, cells: Vector) -> None:
    at, marks = block * BLOCK_WORDS, block * FORM_WORDS
    r, g, b = colours = both(read(forms, marks, POWDER), (cells, cells, cells))
    if nonzero_lanes(cells & ~(r | g | b)):
        black = marks + BLACK_POWDER * WORDS
        store(forms, black, load(forms, black) & ~cells)
        store(forms, black + WORDS, load(forms, black + WORDS) & ~cells)
    remove(forms, marks, POWDER, colours)
    remove(planes, at, RIGHTWARD, colours)
    remove(planes, at, LEFTWARD, colours)
    remove(planes, at, BONDS, (r, r, g))


@lean
def _slip(planes: Words, forms: Words, row: int, beyond_edge: Words, rightward: bool) -> bool:
    """Slip a row's powder to one side. Returns whether any did.

    The blocks are taken from the front, so each is looked at before any powder has left it.
    """
    blocks, slipped = len(beyond_edge) // WORDS, False
    landed_ahead = filled(load(planes, 0), 0)
    for n in range(blocks):
        across = blocks - 1 - n if rightward else n
        block, has_behind = row * blocks + across, int(n < blocks - 1)
        behind, below = block - has_behind if rightward else block + has_behind, block + blocks
        marks, marks_behind = block * FORM_WORDS, behind * FORM_WORDS
        # Slipping leaves the memory idle, so each side fetches half of a later row's forms.
        half = rightward * FORM_PLANES // 2
        prefetch_planes(forms, marks - 3 * blocks * FORM_WORDS + half * WORDS, 0, FORM_PLANES // 2)
        cells = powder_cells(forms, marks)
        from_behind = powder_cells(forms, marks_behind) & filled(cells, -has_behind)
        full = cells | powder_cells(forms, below * FORM_WORDS) | load(beyond_edge, across * WORDS)
        landed = shift(cells, from_behind, rightward) & ~full
        if nonzero_lanes(landed):
            colours = shifted(
                read(forms, marks, POWDER), read(forms, marks_behind, POWDER), rightward
            )
            taken = taken_in(planes, block * BLOCK_WORDS)
            r, g, b = both(colours, either(taken, taken_in(planes, below * BLOCK_WORDS)))
            landed &= ~(r | g | b)
            if nonzero_lanes(landed):
                slipped = True
                right = shift(
                    _heading_right(planes, forms, block),
                    _heading_right(planes, forms, behind),
                    rightward,
                )
                colours = both(colours, (landed, landed, landed))
                _add_powder(planes, forms, below, landed, colours, right)
        gone = shift(landed, landed_ahead, not rightward)
        if nonzero_lanes(gone):
            _remove_powder(planes, forms, block, gone)
        landed_ahead = landed
    return slipped


@lean
def slip_row(planes: Words, forms: Words, row: int, first: int, beyond_edge: Words) -> bool:
    """Slip a row's powder to each side in the coin's order. Returns whether any did."""
    slipped = False
    for rightward in (first, 1 - first):
        slipped |= _slip(planes, forms, row, beyond_edge, rightward == 1)
    return slipped
