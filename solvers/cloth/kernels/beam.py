"""One beam search: after each click, keep the positions with the best evaluation."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from puzzlecore.compiling.kernels import Ints, lean, lean_kernel, signed
from puzzlecore.compiling.vectors import Vector, filled, load, nonzero_lanes, store, total
from solvers.cloth.kernels.children import (
    CHANGED,
    CHILD_VECTORS,
    CLICKED,
    ENTRY_BONUS,
    MAIN,
    MAX_VALUE,
    METER,
    SCORE,
    VALUE,
    Children,
    evaluate_children,
    is_shallow,
    mark_main,
    read_bolts,
    set_vector,
    shallow_fall,
    vector_of,
)
from solvers.cloth.kernels.evaluation import Aim, main_marker
from solvers.cloth.kernels.planes import (
    BANDANA,
    BUTTON,
    ENTERED,
    LAST_COLOUR,
    LOST,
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
    grown,
    planes_at,
    rearrange,
    rightward,
    showing,
    store_state,
    worth_of,
)

SLOT_BITS = 20
MAX_WIDTH = 1 << SLOT_BITS
CELL_BITS = 10
LIKENESS = VALUE + 1
"""One more column of `Beam.figures`: a hash that positions share when they are much alike."""


class Shortcuts(NamedTuple):
    """What a beam gives up, along with any proof, to find a better play in the same time."""

    margin: int = 0
    """A click this far below its parent's best is not tried again until a cut disturbs it."""
    refresh: int = 1
    """Every click is tried again after this many."""
    distinct: bool = False
    """Whether to keep only the best of positions with the same main group, buttons and meter."""


class Beam(NamedTuple):
    """Two levels of `width` slots each, which take turns as parents and children."""

    states: Lanes
    """Each slot's position."""
    worth_trying: Lanes
    """Each slot's clicks to try, as a cell or more of each group."""
    figures: Ints
    """Each slot's SCORE, METER, ENTRY_BONUS, VALUE and LIKENESS."""
    heap: Ints
    """The children, worst first: each its evaluation, and then its slot in the low bits."""
    recent: NDArray[np.int32]
    """The slot of the last child with each hash, so that most repeats are seen."""
    trail: NDArray[np.int32]
    """The way to each click's slots: the parent's slot, and the cell clicked in the low bits."""
    children: Children
    work: Ints
    stop: Ints
    """A flag of one item, which another thread sets to end the search."""


class Finish(NamedTuple):
    worth: int
    """The score of a win, or else LOST plus the meter."""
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


@lean
def _expand(
    fixed: Constants, aim: Aim, beam: Beam, parent: int, number: int, is_last: bool
) -> tuple[int, int, int, int]:
    """Make the children of the parent by click `number`.

    Returns their count, the clicks tried, and the worth and cell of the best that ends the game.
    """
    states, children, links = beam.states, beam.children, load(fixed.links, 0)
    at = parent * STATE_VECTORS * fixed.lanes
    planes, entered_at = planes_at(fixed, states, at), at + ENTERED * fixed.lanes
    marker = main_marker(planes, aim.colour, links)
    worth_trying = load(beam.worth_trying, parent * fixed.lanes) | marker
    figures = beam.figures[parent]
    until = read_bolts(fixed, aim, states[entered_at:], figures[SCORE], children.upcoming)
    made, tried, best, best_cell = 0, 0, 2 * LOST, 0
    for code in range(1, SCRAMBLER + 1):
        left = starts = showing(planes, code)
        if code == BUTTON or not nonzero_lanes(left):
            continue
        if code <= LAST_COLOUR:
            # Finding where groups may start at once saves each from waiting for the last flood.
            left = flood(grown(left & worth_trying, links) & left, left, links)
            starts = left & ~(rightward(left) | (left << 1) & links)
        while nonzero_lanes(starts):
            group = cell = first_cell(starts)
            starts ^= cell
            if not nonzero_lanes(cell & left):
                continue
            if code <= LAST_COLOUR:
                group = flood(grown(grown(cell, links) & left, links) & left, left, links)
            left ^= group
            tried += 1
            score, meter, removed = figures[SCORE], figures[METER], group
            if code <= BANDANA:
                removed, points, gain = cut_by(planes, code, group, links)
                score, meter = score + points, meter + gain
            if meter >= fixed.full_meter or is_last:
                worth = worth_of(fixed, score, meter)
                if worth > best:
                    best, best_cell = worth, cell_number(fixed, cell)
                continue
            child_at = made * CHILD_VECTORS * fixed.lanes
            changed = removed | filled(cell, 0) - removed
            if code > BANDANA:
                entered, changed, bonus = load(states, entered_at), filled(cell, -1), 0
                store_state(fixed, children.vectors, child_at, planes, entered)
                clicked = cell_number(fixed, cell)
                rearrange(fixed, children.vectors[child_at:], clicked, number, beam.work)
                after = planes_at(fixed, children.vectors, child_at)
                fallen = main_marker(after, aim.colour, links)
            elif score < until and is_shallow(removed):
                after, entered, fallen, bonus = shallow_fall(
                    fixed, states, at, removed, marker, children.upcoming
                )
            else:
                after, entered, fallen, bonus = fall(
                    fixed, states, at, removed, score, marker, aim.entry_bonuses
                )
            store_state(fixed, children.vectors, child_at, after, entered)
            set_vector(fixed, children, made, CLICKED, group)
            set_vector(fixed, children, made, CHANGED, changed)
            mark_main(fixed, children, made, after, aim.colour, fallen)
            children.figures[made, SCORE], children.figures[made, METER] = score, meter
            children.figures[made, ENTRY_BONUS] = figures[ENTRY_BONUS] + bonus
            made += 1
    return made, tried, best, best_cell


@lean
def _clicks_above(fixed: Constants, children: Children, made: int, least: int) -> Vector:
    clicks = filled(load(fixed.links, 0), 0)
    for child in range(made):
        is_above = filled(clicks, -signed(children.figures[child, VALUE] >= least))
        clicks |= vector_of(fixed, children, child, CLICKED) & is_above
    return clicks


@lean
def _worst_value(heap: Ints, figures: Ints, first_child: int) -> int:
    """The worst in a full heap. A slot that has been improved keeps its old key until now."""
    while True:
        slot = heap[0] & MAX_WIDTH - 1
        value: int = figures[first_child + slot, VALUE]
        if value == heap[0] >> SLOT_BITS:
            return value
        _replace_worst(heap, (value << SLOT_BITS) | slot)


@lean_kernel
def search(
    fixed: Constants,
    aim: Aim,
    beam: Beam,
    shortcuts: Shortcuts,
    clicks_made: int,
    only_if_complete: bool,
) -> Finish:
    """Search from the position in slot 0, for as many clicks as the trail has room for."""
    states, figures, heap, children = beam.states, beam.figures, beam.heap, beam.children
    links, size = load(fixed.links, 0), STATE_VECTORS * fixed.lanes
    width, depth = len(heap), len(beam.trail)
    best, best_click, best_step = 2 * LOST, 0, 0
    parents, tried, complete = 1, 0, shortcuts.refresh == 1 and not shortcuts.distinct
    for click in range(depth):
        first_parent, first_child = (click & 1) * width, (~click & 1) * width
        refreshing = (depth - click - 2) % shortcuts.refresh == 0
        kept, worst = 0, -MAX_VALUE - 1
        for parent in range(first_parent, first_parent + parents):
            if beam.stop[0] or (only_if_complete and not complete):
                return Finish(best, best_click, best_step, tried, False)
            buttons = showing(planes_at(fixed, states, parent * size), BUTTON)
            complete &= count(buttons) <= MAX_DOUBLINGS
            made, clicks, worth, cell = _expand(
                fixed, aim, beam, parent, clicks_made + click + 1, click == depth - 1
            )
            tried += clicks
            origin = (parent - first_parent) << CELL_BITS
            if worth > best:
                best, best_click, best_step = worth, click, origin | cell
            highest = evaluate_children(fixed, aim, click, children, made)
            if made and highest <= worst:
                complete = False
                continue
            promising = filled(links, -1)
            if not refreshing:
                promising = _clicks_above(fixed, children, made, highest - shortcuts.margin)
            for child in range(made):
                new = children.figures[child]
                value = new[VALUE]
                if value <= worst:
                    complete = False
                    continue
                after = planes_at(fixed, children.vectors, child * CHILD_VECTORS * fixed.lanes)
                entered = vector_of(fixed, children, child, ENTERED)
                if shortcuts.distinct:
                    main, none = vector_of(fixed, children, child, MAIN), filled(links, 0)
                    likeness = _hash((main, showing(after, BUTTON), none, none), none, new[METER])
                else:
                    likeness = _hash(after, entered, new[METER])
                bucket = likeness & len(beam.recent) - 1
                slot = signed(beam.recent[bucket])
                twin = first_child + slot
                has_twin = slot < kept and figures[twin, LIKENESS] == likeness
                if has_twin and shortcuts.distinct:
                    if value <= figures[twin, VALUE]:
                        continue
                elif (
                    has_twin
                    and figures[twin, SCORE] == new[SCORE]
                    and figures[twin, METER] == new[METER]
                    and _holds(fixed, states, twin * size, after, entered)
                ):
                    continue
                elif kept < width:
                    slot = kept
                    _push(heap, kept, (value << SLOT_BITS) | slot)
                    kept += 1
                else:
                    slot, complete = heap[0] & MAX_WIDTH - 1, False
                    _replace_worst(heap, (value << SLOT_BITS) | slot)
                beam.recent[bucket], place = slot, first_child + slot
                store_state(fixed, states, place * size, after, entered)
                disturbed = grown(vector_of(fixed, children, child, CHANGED), links)
                store(beam.worth_trying, place * fixed.lanes, promising | disturbed)
                for column in range(LIKENESS):
                    figures[place, column] = new[column]
                figures[place, LIKENESS] = likeness
                clicked = first_cell(vector_of(fixed, children, child, CLICKED))
                beam.trail[click, slot] = origin | cell_number(fixed, clicked)
                if kept == width:
                    worst = _worst_value(heap, figures, first_child)
        parents = kept
    return Finish(best, best_click, best_step, tried, complete)


@lean_kernel
def place_start(fixed: Constants, beam: Beam, state: Lanes, score: int, meter: int) -> None:
    for index in range(len(state)):
        beam.states[index] = state[index]
    store(beam.worth_trying, 0, load(fixed.cells, 0))
    beam.figures[0, SCORE], beam.figures[0, METER], beam.figures[0, ENTRY_BONUS] = score, meter, 0


@lean_kernel
def trace(beam: Beam, finish: Finish, clicks: Ints) -> None:
    """Write out the cell numbers of the play that ends in `finish`."""
    step = finish.step
    for click in range(finish.click, -1, -1):
        clicks[click] = step & (1 << CELL_BITS) - 1
        if click:
            step = beam.trail[click - 1, step >> CELL_BITS]
