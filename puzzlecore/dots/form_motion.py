"""Falling, rising and changing places in a field of several forms, 512 cells at a time."""

import numpy as np

from puzzlecore.compiling.kernels import Words, lean
from puzzlecore.compiling.vectors import load, nonzero_lanes, store
from puzzlecore.dots.arrays import (
    BLACK_POWDER,
    BLOCK_WORDS,
    BONDS,
    FORM_PLANES,
    FORM_WORDS,
    GAS,
    IS_FILTER,
    LEFTWARD,
    POWDER,
    RIGHTWARD,
    WORDS,
    Arrays,
)
from puzzlecore.dots.motion import right_goes_first, slide_row
from puzzlecore.dots.slipping import slip_row
from puzzlecore.dots.trios import (
    TRIO_WORDS,
    Trio,
    add,
    any_set,
    bonds_of,
    both,
    differing,
    dots_in,
    either,
    powder_cells,
    prefetch_planes,
    read,
    taken_in,
    whole_dots,
    without,
    write,
)


@lean
def change_places(arrays: Arrays, row: int, exchanged: Words, any_exchanged: bool) -> bool:
    """Exchange a row's dots with lighter ones below. Returns whether there were any.

    `exchanged` has the dots below that have had their turn, if `any_exchanged`, and is left with
    this row's. The two dots are of one colour, so only their forms need move.
    """
    planes, forms, blocks = arrays.planes, arrays.forms, arrays.planes.shape[1]
    found = False
    for block in range(blocks):
        at, marks = (row * blocks + block) * BLOCK_WORDS, (row * blocks + block) * FORM_WORDS
        below, marks_below = at + blocks * BLOCK_WORDS, marks + blocks * FORM_WORDS
        prefetch_planes(forms, marks - blocks * FORM_WORDS, POWDER, FORM_PLANES)
        powder, gas = read(forms, marks, POWDER), read(forms, marks, GAS)
        gas_below, full = read(forms, marks_below, GAS), powder_cells(forms, marks_below)
        liquid = without(dots_in(planes, at), either(powder, gas))
        sinking = without(both(powder, dots_in(planes, below)), (full, full, full))
        heavier = either(sinking, both(liquid, gas_below))
        rg, rb, gb = differing(read(planes, at, BONDS), read(planes, below, BONDS))
        pairs = without(heavier, (rg | rb, rg | gb, rb | gb))
        if any_exchanged:
            pairs = without(pairs, read(exchanged, block * TRIO_WORDS, 0))
        write(exchanged, block * TRIO_WORDS, 0, pairs)
        if any_set(pairs):
            found = True
            _move_bits(forms, marks, marks_below, POWDER, pairs)
            _move_bits(forms, marks_below, marks, GAS, pairs)
    if found:
        arrays.has_gas[row] = arrays.has_liquid[row + 1] = True
    return found


@lean
def _move_bits(words: Words, at: int, to: int, plane: int, which: Trio) -> None:
    trio = read(words, at, plane)
    add(words, to, plane, both(trio, which))
    write(words, at, plane, without(trio, which))


@lean
def _send(arrays: Arrays, block: int, onward: int, going: Trio, bonds: Trio) -> None:
    at, to = block * BLOCK_WORDS, onward * BLOCK_WORDS
    _move_bits(arrays.planes, at, to, RIGHTWARD, going)
    _move_bits(arrays.planes, at, to, LEFTWARD, going)
    _move_bits(arrays.planes, at, to, BONDS, bonds_of(going, bonds))


@lean
def _fall_with_powder(arrays: Arrays, row: int) -> tuple[bool, bool, bool]:
    """Let a row's liquid and powder fall. Returns whether any fell, and whether each stayed."""
    planes, forms, blocks = arrays.planes, arrays.forms, arrays.planes.shape[1]
    fell = liquid_stayed = powder_stayed = False
    for block in range(row * blocks, (row + 1) * blocks):
        at, marks, marks_below = (
            block * BLOCK_WORDS,
            block * FORM_WORDS,
            (block + blocks) * FORM_WORDS,
        )
        # Two rows up, since the exchanges are one row ahead.
        ahead = at - 2 * blocks * BLOCK_WORDS
        prefetch_planes(planes, ahead, RIGHTWARD, BONDS)
        black = marks + BLACK_POWDER * WORDS
        if nonzero_lanes(load(forms, black) | load(forms, black + WORDS)):
            fell = powder_stayed = True
            full = powder_cells(forms, marks_below)
            for plane in (black, black + WORDS):
                to = plane + blocks * FORM_WORDS
                store(forms, to, load(forms, to) | load(forms, plane) & ~full)
                store(forms, plane, load(forms, plane) & full)
        here = without(dots_in(planes, at), read(forms, marks, GAS))
        if not any_set(here):
            continue
        powder, full = read(forms, marks, POWDER), powder_cells(forms, marks_below)
        prefetch_planes(planes, ahead, BONDS, IS_FILTER)
        bonds, taken = read(planes, at, BONDS), taken_in(planes, at + blocks * BLOCK_WORDS)
        held = whole_dots(either(both(here, taken), both(powder, (full, full, full))), bonds)
        liquid_stayed |= any_set(without(held, powder))
        powder_stayed |= any_set(both(held, powder))
        going = without(here, held)
        if any_set(going):
            fell = True
            _send(arrays, block, block + blocks, going, bonds)
            _move_bits(forms, marks, marks_below, POWDER, going)
    return fell, liquid_stayed, powder_stayed


@lean
def _fluid(arrays: Arrays, block: int, gas: bool) -> Trio:
    """A block's gas, or else its liquid."""
    gases = read(arrays.forms, block * FORM_WORDS, GAS)
    if gas:
        return gases
    others = either(gases, read(arrays.forms, block * FORM_WORDS, POWDER))
    return without(dots_in(arrays.planes, block * BLOCK_WORDS), others)


@lean
def _rise_or_fall(arrays: Arrays, row: int, gas: bool) -> tuple[bool, bool]:
    """Let a row's gas rise, or its liquid fall. Returns whether any went, and any stayed."""
    planes, blocks = arrays.planes, arrays.planes.shape[1]
    went = stayed = False
    for block in range(row * blocks, (row + 1) * blocks):
        if gas:
            prefetch_planes(arrays.forms, (block + blocks) * FORM_WORDS, GAS, GAS + 3)
        here, onward = _fluid(arrays, block, gas), block - blocks if gas else block + blocks
        if not any_set(here):
            continue
        if gas:
            prefetch_planes(planes, (block + blocks) * BLOCK_WORDS, RIGHTWARD, IS_FILTER)
        bonds = read(planes, block * BLOCK_WORDS, BONDS)
        held = whole_dots(both(here, taken_in(planes, onward * BLOCK_WORDS)), bonds)
        stayed |= any_set(held)
        going = without(here, held)
        if any_set(going):
            went = True
            _send(arrays, block, onward, going, bonds)
            if gas:
                _move_bits(arrays.forms, block * FORM_WORDS, onward * FORM_WORDS, GAS, going)
    return went, stayed


@lean
def _choose_movers(arrays: Arrays, row: int, gas: bool, movers: Words) -> None:
    planes, blocks = arrays.planes, arrays.planes.shape[1]
    for block in range(blocks):
        at, chosen = (row * blocks + block) * BLOCK_WORDS, _fluid(arrays, row * blocks + block, gas)
        write(movers[1], block * TRIO_WORDS, 0, both(read(planes, at, RIGHTWARD), chosen))
        write(movers[0], block * TRIO_WORDS, 0, both(read(planes, at, LEFTWARD), chosen))


@lean
def _invert_gas(arrays: Arrays, row: int) -> None:
    """Mark as gas just the dots that are not. Those stand still while gas slides, so inverting
    before a slide and again after it brings the marks along."""
    planes, forms, blocks = arrays.planes, arrays.forms, arrays.planes.shape[1]
    for block in range(row * blocks, (row + 1) * blocks):
        others = without(dots_in(planes, block * BLOCK_WORDS), read(forms, block * FORM_WORDS, GAS))
        write(forms, block * FORM_WORDS, GAS, others)


@lean
def flow_row(
    arrays: Arrays,
    row: int,
    gas: bool,
    seed: np.uint64,
    beyond_edge: Words,
    movers: Words,
) -> None:
    """The turn of a row's gas, or of its liquid and powder."""
    in_rows, onward = (arrays.has_gas, row - 1) if gas else (arrays.has_liquid, row + 1)
    can_slide, can_slip = True, False
    for slide_next in (True, False):
        if 0 <= onward < len(in_rows):
            if slide_next and not gas:
                went, can_slide, can_slip = _fall_with_powder(arrays, row)
            else:
                went, can_slide = _rise_or_fall(arrays, row, gas)
            in_rows[row] = can_slide or can_slip
            in_rows[onward] |= went
        if not (in_rows[row] and slide_next):
            break
        first = right_goes_first(seed, row)
        if can_slip:
            in_rows[onward] |= slip_row(arrays.planes, arrays.forms, row, first, beyond_edge)
        if not can_slide:
            break
        _choose_movers(arrays, row, gas, movers)
        if gas:
            _invert_gas(arrays, row)
        row_words = arrays.planes.shape[1] * BLOCK_WORDS
        later = (2 if gas else -3) * row_words  # The first row that has not been asked for.
        slide_row(arrays.planes, row * row_words, movers, beyond_edge, first, True, later)
        if gas:
            _invert_gas(arrays, row)
