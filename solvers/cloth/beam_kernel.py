"""One beam search: after each click, keep the positions with the best evaluation."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from puzzlecore.compiling.kernels import Ints, lean, lean_kernel
from puzzlecore.compiling.vectors import Vector, load, nonzero_lanes, total
from solvers.cloth.evaluation import Aim, evaluate, main_marker
from solvers.cloth.planes import (
    BANDANA,
    BUTTON,
    ENTERED,
    LAST_COLOUR,
    MAX_DOUBLINGS,
    SCRAMBLER,
    STATE_VECTORS,
    Constants,
    Lanes,
    Planes,
    cell_number,
    count,
    cut_by,
    fall,
    first_cell,
    flood,
    planes_at,
    rearrange,
    showing,
    store_state,
)

SLOT_BITS = 20
MAX_WIDTH = 1 << SLOT_BITS
CELL_BITS = 10
LOST = -(1 << 40)
"""A play that ends short of the meter is worth this, plus its meter."""
MAX_VALUE = 1 << (61 - SLOT_BITS)


class Beam(NamedTuple):
    """Two levels of `width` slots each, which take turns as parents and children."""

    states: Lanes
    """Each slot's position, and one more slot at the end for scratch."""
    figures: Ints
    """By slot: score, meter and entry_bonus."""
    heap: Ints
    """The children, worst first: each its evaluation, and then its slot in the low bits."""
    recent: NDArray[np.int32]
    """By hash, the slot of the last such child, so that most repeats are seen."""
    trail: NDArray[np.int32]
    """By click and slot: the parent's slot, and then the cell clicked in the low bits."""
    work: Ints
    stop: Ints
    """A flag of one item, which another thread sets to end the search."""


class Finish(NamedTuple):
    worth: int
    """The score of a win, or else from LOST."""
    click: int
    step: int
    """The parent's slot and the last click, packed as in `Beam.trail`."""
    clicks_tried: int
    complete: bool
    """Whether every play was followed, so that none can be better."""


@lean
def _hash(planes: Planes, entered: Vector, meter: int) -> int:
    mixed = planes[0] * 0x9E37 + planes[1] * 0x79B9 + planes[2] * 0x7F4B + entered * 0x85EB
    mixed = (mixed ^ (mixed >> 7)) * 0x2C1B
    halves = (total(mixed ^ (mixed >> 9)) << 16) ^ total((mixed ^ (mixed >> 5)) * 0x6F4D)
    return ((halves + meter) * 0x2545F4914F6CDD1D) >> 32  # type: ignore[no-any-return]


@lean
def _holds(fixed: Constants, states: Lanes, at: int, planes: Planes, entered: Vector) -> bool:
    a, b, c, d = planes_at(fixed, states, at)
    unlike = a ^ planes[0] | b ^ planes[1] | c ^ planes[2] | d ^ planes[3]
    return not nonzero_lanes(unlike | entered ^ load(states, at + ENTERED * fixed.lanes))


@lean
def _push(heap: Ints, size: int, key: int) -> None:
    while size and heap[(size - 1) >> 1] > key:
        heap[size] = heap[(size - 1) >> 1]
        size = (size - 1) >> 1
    heap[size] = key


@lean
def _replace_worst(heap: Ints, key: int) -> None:
    at = 0
    while 2 * at + 1 < len(heap):
        child = 2 * at + 1
        child += child + 1 < len(heap) and heap[child + 1] < heap[child]
        if heap[child] >= key:
            break
        heap[at], at = heap[child], child
    heap[at] = key


@lean_kernel
def search(
    fixed: Constants, aim: Aim, beam: Beam, clicks_made: int, only_if_complete: bool
) -> Finish:
    """Search from the position in slot 0, for as many clicks as the trail has room for."""
    states, figures, heap = beam.states, beam.figures, beam.heap
    links, size = load(fixed.links, 0), STATE_VECTORS * fixed.lanes
    width, depth = len(heap), len(beam.trail)
    scratch = 2 * width * size
    best, best_click, best_step = 2 * LOST, 0, 0
    parents, tried, complete = 1, 0, True
    for click in range(depth):
        first_parent, first_child = (click & 1) * width, (~click & 1) * width
        children = 0
        for parent in range(first_parent, first_parent + parents):
            if beam.stop[0] or (only_if_complete and not complete):
                return Finish(best, best_click, best_step, tried, False)
            planes = planes_at(fixed, states, parent * size)
            marker = main_marker(planes, aim.colour, links)
            complete &= count(showing(planes, BUTTON)) <= MAX_DOUBLINGS
            for code in range(1, SCRAMBLER + 1):
                left = showing(planes, code)
                while code != BUTTON and nonzero_lanes(left):
                    cell = first_cell(left)
                    group = flood(cell, left, links) if code <= LAST_COLOUR else cell
                    left ^= group
                    tried += 1
                    score, meter, entry_bonus = (
                        figures[parent, 0],
                        figures[parent, 1],
                        figures[parent, 2],
                    )
                    removed = group
                    if code <= BANDANA:
                        removed, points, gain = cut_by(planes, code, group, links)
                        score, meter = score + points, meter + gain
                    if meter >= fixed.full_meter or click == depth - 1:
                        worth = score if meter >= fixed.full_meter else LOST + meter
                        if worth > best:
                            best, best_click = worth, click
                            best_step = ((parent - first_parent) << CELL_BITS) | cell_number(
                                fixed, cell
                            )
                        continue
                    if code <= BANDANA:
                        after, entered, fallen, lured = fall(
                            fixed, states, parent * size, removed, score, marker, aim.entry_bonuses
                        )
                        entry_bonus += lured
                    else:
                        entered = load(states, parent * size + ENTERED * fixed.lanes)
                        store_state(fixed, states, scratch, planes, entered)
                        number = clicks_made + click + 1
                        rearrange(
                            fixed, states[scratch:], cell_number(fixed, cell), number, beam.work
                        )
                        after = planes_at(fixed, states, scratch)
                        fallen = main_marker(after, aim.colour, links)
                    value = evaluate(
                        fixed, aim, click, after, entered, fallen, (score, meter, entry_bonus)
                    )
                    value = max(-MAX_VALUE, min(value, MAX_VALUE))
                    if children == width and value <= heap[0] >> SLOT_BITS:
                        complete = False
                        continue
                    bucket = _hash(after, entered, meter) & len(beam.recent) - 1
                    twin = first_child + beam.recent[bucket]
                    if (
                        twin < first_child + children
                        and figures[twin, 0] == score
                        and figures[twin, 1] == meter
                        and _holds(fixed, states, twin * size, after, entered)
                    ):
                        continue
                    if children < width:
                        slot = children
                        _push(heap, children, (value << SLOT_BITS) | slot)
                        children += 1
                    else:
                        slot, complete = heap[0] & MAX_WIDTH - 1, False
                        _replace_worst(heap, (value << SLOT_BITS) | slot)
                    beam.recent[bucket], child = slot, first_child + slot
                    store_state(fixed, states, child * size, after, entered)
                    figures[child, 0], figures[child, 1], figures[child, 2] = (
                        score,
                        meter,
                        entry_bonus,
                    )
                    step = ((parent - first_parent) << CELL_BITS) | cell_number(fixed, cell)
                    beam.trail[click, slot] = step
        parents = children
    return Finish(best, best_click, best_step, tried, complete)
