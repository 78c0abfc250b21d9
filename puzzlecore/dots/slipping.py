"""Powder slipping down diagonals, 512 cells at a time."""

from puzzlecore.compiling.kernels import Words, lean
from puzzlecore.compiling.vectors import Vector, filled, load, nonzero_lanes, store
from puzzlecore.dots.arrays import (
    BLACK_POWDER,
    BLOCK_WORDS,
    BONDS,
    FORM_WORDS,
    OBSTACLE_WORDS,
    POWDER,
    WORDS,
    Arrays,
)
from puzzlecore.dots.trios import (
    TRIO_WORDS,
    both,
    either,
    powder_cells,
    read,
    shift,
    shifted,
    taken_in,
    write,
)


@lean
def _find_obstacles(arrays: Arrays, row: int, beyond_edge: Words, obstacles: Words) -> None:
    """Note the cells that a powder may not enter, in this row or in the one below."""
    planes, forms, blocks = arrays.planes, arrays.forms, arrays.planes.shape[1]
    for block in range(blocks):
        here, to = row * blocks + block, (block + 1) * OBSTACLE_WORDS
        below = here + blocks
        taken = either(taken_in(planes, here * BLOCK_WORDS), taken_in(planes, below * BLOCK_WORDS))
        full = powder_cells(forms, here * FORM_WORDS) | powder_cells(forms, below * FORM_WORDS)
        full |= load(beyond_edge, block * WORDS)
        write(obstacles, to, 0, either(taken, (full, full, full)))
        store(obstacles, to + TRIO_WORDS, full)


@lean
def _carry(words: Words, at: int, to: int, cells: Vector, beyond: int, rightward: bool) -> None:
    """Move one plane's bits in `cells` to the block at `to`, and one cell along.

    `beyond` is the distance on to the next block, or 0 if no bit crosses into it.
    """
    plane, none = load(words, at), filled(cells, 0)
    moved = plane & cells
    store(words, at, plane ^ moved)
    store(words, to, load(words, to) | shift(moved, none, rightward))
    if beyond:
        store(words, to + beyond, load(words, to + beyond) | shift(none, moved, rightward))


@lean
def _slip(arrays: Arrays, row: int, obstacles: Words, rightward: bool) -> bool:
    """Slip a row's powder to one side. Returns whether any did."""
    planes, forms, blocks = arrays.planes, arrays.forms, arrays.planes.shape[1]
    side, slipped = 1 if rightward else -1, False
    for block in range(blocks):
        at, marks = (row * blocks + block) * BLOCK_WORDS, (row * blocks + block) * FORM_WORDS
        own = (block + 1) * OBSTACLE_WORDS
        next_door = own + side * OBSTACLE_WORDS
        in_front = shifted(read(obstacles, own, 0), read(obstacles, next_door, 0), not rightward)
        full = shift(
            load(obstacles, own + TRIO_WORDS),
            load(obstacles, next_door + TRIO_WORDS),
            not rightward,
        )
        r, g, b = both(read(forms, marks, POWDER), in_front)
        # A cell has one powder at most, so a cell stands for its powder from here on.
        cells = powder_cells(forms, marks) & ~(r | g | b | full)
        if not nonzero_lanes(cells):
            continue
        slipped = True
        going = both(read(forms, marks, POWDER), (cells, cells, cells))
        crossing = side if nonzero_lanes(shift(filled(cells, 0), cells, rightward)) else 0
        for plane in range(BONDS + 3):
            # Bonds RG and RB go with R, and GB with G.
            bits = going[plane % 3 if plane < BONDS else (plane - BONDS) // 2]
            start = at + plane * WORDS
            _carry(
                planes, start, start + blocks * BLOCK_WORDS, bits, crossing * BLOCK_WORDS, rightward
            )
        for plane in (POWDER, POWDER + 1, POWDER + 2, BLACK_POWDER, BLACK_POWDER + 1):
            start = marks + plane * WORDS
            _carry(
                forms, start, start + blocks * FORM_WORDS, cells, crossing * FORM_WORDS, rightward
            )
    return slipped


@lean
def slip_row(arrays: Arrays, row: int, first: int, beyond_edge: Words, obstacles: Words) -> None:
    """Slip a row's powder to each side in the coin's order.

    `obstacles` is scratch for each block, between two blocks of ones that stand for the edges.
    """
    changed = True
    for rightward in (first, 1 - first):
        if changed:
            _find_obstacles(arrays, row, beyond_edge, obstacles)
        changed = _slip(arrays, row, obstacles, rightward == 1)
        arrays.has_liquid[row + 1] |= changed
