"""Every play, depth first, but for those that only reorder the cuts of an earlier one.

Two cuts commute when each leaves the other's group as it was. Once a cut has been tried, its group
is *covered*, and stays so in the later branches for as long as it commutes with each cut made
there. A covered group is not cut, unless that ends the game. (This is the method of sleep sets.)
Nothing commutes with a bandana, a rotator, a Scrambler or a button, or across a score threshold.

No positions are stored, so a proof rests on no hash.
"""

from typing import NamedTuple

from puzzlecore.compiling.kernels import Ints, lean, lean_kernel
from puzzlecore.compiling.vectors import Vector, filled, load, nonzero_lanes, store
from solvers.cloth.kernels.groups import (
    Joins,
    coloured,
    flat_groups,
    group_of,
    inner_cells,
    joins_of,
    large_regions,
    largest_group,
    lone,
)
from solvers.cloth.kernels.planes import (
    BANDANA,
    BUTTON,
    ENTERED,
    LAST_COLOUR,
    LOST,
    MAX_DOUBLINGS,
    STATE_VECTORS,
    TORN,
    Constants,
    Lanes,
    Planes,
    cell_number,
    count,
    cut_by,
    doublings_by,
    fall,
    first_cell,
    grown,
    planes_at,
    rearrange,
    showing,
    store_state,
    worth_of,
)

UNTRIED, COVERED, CLICKED, EAST, SOUTH = range(STATE_VECTORS, STATE_VECTORS + 5)
FRAME_VECTORS = SOUTH + 1
SCORE, METER, ROW, LARGEST, NEXT_THRESHOLD = range(5)
FIGURES = NEXT_THRESHOLD + 1

EVERY_BRANCH = -1
BANDANA_CELLS = 4
PAIR_POINTS = 2
NEVER = 1 << 62


class Stack(NamedTuple):
    """A frame for each click of the play that is being followed."""

    frames: Lanes
    """A state, and then the vectors from UNTRIED on. There is one more frame, for scratch."""
    figures: Ints
    best_clicks: Ints
    work: Ints
    no_bonuses: Ints
    stop: Ints
    """A flag of one item, which another thread sets to end the search."""


class Outcome(NamedTuple):
    worth: int
    length: int
    """How many of `Stack.best_clicks` make a better play than the one given, or 0."""
    positions: int
    complete: bool


@lean
def _at_or_below(cells: Vector) -> Vector:
    cells |= cells >> 1
    cells |= cells >> 2
    cells |= cells >> 4
    cells |= cells >> 8
    return cells | (cells >> 8) >> 8  # One shift by a whole lane's width would be undefined.


@lean
def _next_threshold(fixed: Constants, score: int) -> int:
    least = NEVER
    for threshold in fixed.thresholds:
        if score < threshold < least:
            least = threshold
    return least


@lean
def _least_size(fixed: Constants, score: int, meter: int, best: int, doublings: int) -> int:
    """How large a group must be for its cut to make a play worth more than `best`."""
    least_meter = min(fixed.full_meter, best - LOST + 1) - meter
    return max(least_meter, ((best - score) >> (doublings + 1)) + 2)


@lean
def _best_last_cut(
    fixed: Constants,
    planes: Planes,
    joins: Joins,
    changed: Vector,
    largest_before: int,
    standing: tuple[int, int, int],
) -> tuple[int, Vector]:
    """The worth and the cell of the best cut to end on, if that beats the best play so far.

    A group with no `changed` cell has at most `largest_before` cells.
    """
    score, meter, best = standing
    links, best_cell = load(fixed.links, 0), changed
    least_size = _least_size(fixed, score, meter, best, doublings_by(showing(planes, BUTTON)))
    cells, near = inner_cells(coloured(planes), joins, least_size, changed)
    if largest_before < least_size:
        cells &= near
    bandanas = showing(planes, BANDANA)
    if least_size <= BANDANA_CELLS:
        cells |= bandanas
    while nonzero_lanes(cells):
        cell = first_cell(cells)
        group = group_of(cell, joins)
        cells &= ~group
        code = BANDANA if nonzero_lanes(cell & bandanas) else 1
        _, points, gain = cut_by(planes, code, group, links)
        if worth_of(fixed, score + points, meter + gain) > best:
            best, best_cell = worth_of(fixed, score + points, meter + gain), cell
    return best, best_cell


@lean
def _enter(
    fixed: Constants, stack: Stack, level: int, planes: Planes, joins: Joins, covered: Vector
) -> None:
    """Complete a frame whose state, score and meter are in place."""
    frames, lanes = stack.frames, fixed.lanes
    at = level * FRAME_VECTORS * lanes
    clickable = load(fixed.cells, 0) & ~(showing(planes, BUTTON) | showing(planes, TORN))
    store(frames, at + UNTRIED * lanes, clickable & ~covered)
    store(frames, at + COVERED * lanes, covered)
    store(frames, at + EAST * lanes, joins[0])
    store(frames, at + SOUTH * lanes, joins[1])
    stack.figures[level, ROW] = fixed.rows - 1
    stack.figures[level, LARGEST] = largest_group(planes, joins)
    stack.figures[level, NEXT_THRESHOLD] = _next_threshold(fixed, stack.figures[level, SCORE])


@lean
def _drop_futile_cuts(fixed: Constants, stack: Stack, level: int, joins: Joins, best: int) -> int:
    """With two clicks left, drop the flat groups that cannot set up a better play, and count them.

    After such a cut each cell holds its own piece or the one above it. So the last group lies
    within the cells that have its colour either way.
    """
    frames, figures, links = stack.frames, stack.figures, load(fixed.links, 0)
    at = level * FRAME_VECTORS * fixed.lanes
    score, meter = figures[level, SCORE] + PAIR_POINTS, figures[level, METER] + 2
    least_size = _least_size(fixed, score, meter, best, 0)
    if least_size <= figures[level, LARGEST] or score >= figures[level, NEXT_THRESHOLD]:
        return 0
    planes, bottom_row = planes_at(fixed, frames, at), load(fixed.cells, 0) & filled(links, 1)
    lowered, _, _, _ = fall(fixed, frames, at, bottom_row, score, bottom_row, stack.no_bonuses)
    if nonzero_lanes(showing(planes, BUTTON) | showing(lowered, BUTTON)):
        return 0
    large = filled(links, 0)
    for code in range(1, LAST_COLOUR + 1):
        large |= large_regions(showing(planes, code) | showing(lowered, code), links, least_size)
    untried = load(frames, at + UNTRIED * fixed.lanes)
    flat = untried & flat_groups(planes, joins)
    futile = flat & ~group_of(flat & _at_or_below(large), joins)
    store(frames, at + UNTRIED * fixed.lanes, untried ^ futile)
    # A cut that fills the meter is counted nowhere, or the count would depend on `best`.
    room = fixed.full_meter - figures[level, METER]
    return count(futile & (~joins[0] if room > 2 else lone(joins))) if room > 1 else 0


@lean_kernel
def _note_play(fixed: Constants, stack: Stack, length: int) -> None:
    for level in range(length):
        cell = load(stack.frames, (level * FRAME_VECTORS + CLICKED) * fixed.lanes)
        stack.best_clicks[level] = cell_number(fixed, cell)


@lean_kernel
def search(
    fixed: Constants, stack: Stack, clicks_made: int, branch: int, best: int, most_positions: int
) -> Outcome:
    """Look for a play worth more than `best` among those whose first click is number `branch`."""
    frames, figures, lanes = stack.frames, stack.figures, fixed.lanes
    links, size, depth = load(fixed.links, 0), FRAME_VECTORS * lanes, len(stack.best_clicks)
    nothing = filled(links, 0)
    planes = planes_at(fixed, frames, 0)
    _enter(fixed, stack, 0, planes, joins_of(planes, links), nothing)
    exact = count(showing(planes, BUTTON)) <= MAX_DOUBLINGS
    level = length = positions = branches = 0
    while level >= 0:
        at = level * size
        untried = load(frames, at + UNTRIED * lanes)
        if not nonzero_lanes(untried):
            if stack.stop[0] or positions > most_positions:
                return Outcome(best, length, positions, False)
            level -= 1
            continue
        deeper = level + 2 < depth
        choices = untried
        if deeper:  # From the top down, since a high cut seldom disturbs a low one.
            while not nonzero_lanes(untried & filled(links, 1 << figures[level, ROW])):
                figures[level, ROW] -= 1
            choices &= filled(links, 1 << figures[level, ROW])
        cell = first_cell(choices)
        planes = planes_at(fixed, frames, at)
        joins = load(frames, at + EAST * lanes), load(frames, at + SOUTH * lanes)
        group = group_of(cell, joins)
        store(frames, at + UNTRIED * lanes, untried ^ group)
        store(frames, at + CLICKED * lanes, cell)

        score, meter = figures[level, SCORE], figures[level, METER]
        is_colour = not nonzero_lanes(cell & planes[3])
        cuts = is_colour or nonzero_lanes(cell & showing(planes, BANDANA)) != 0
        removed, covered = nothing, load(frames, at + COVERED * lanes)
        if cuts:
            removed, points, gain = cut_by(planes, 1 if is_colour else BANDANA, group, links)
            score, meter = score + points, meter + gain
        if worth_of(fixed, score, meter) > best:
            best, length = worth_of(fixed, score, meter), level + 1
            _note_play(fixed, stack, length)
        ends = meter >= fixed.full_meter or level + 1 == depth
        if deeper and is_colour and not ends and not nonzero_lanes(removed ^ group):
            store(frames, at + COVERED * lanes, covered | group)
        branches += level == 0
        if ends or (level == 0 and branch != EVERY_BRANCH and branches != branch + 1):
            continue

        positions += 1
        changed = removed | nothing - removed if cuts else ~nothing
        disturbed = grown(changed, links)
        # What enters depends on the score, so cuts that may straddle a threshold do not commute.
        highest_score = score + 2 * max(0, fixed.full_meter - meter - 2)
        if deeper and cuts and highest_score < figures[level, NEXT_THRESHOLD]:
            # A lone triangle may fall or get new neighbours, so long as it stays lone.
            uncovered = _at_or_below(grown(removed, links)) | disturbed & ~lone(joins)
            covered &= ~group_of(uncovered & covered, joins)
        else:
            covered = nothing
        if cuts:
            after, entered, covered, _ = fall(
                fixed, frames, at, removed, score, covered, stack.no_bonuses
            )
        else:
            entered, number = load(frames, at + ENTERED * lanes), clicks_made + level + 1
            store_state(fixed, frames, at + size, planes, entered)
            rearrange(fixed, frames[at + size :], cell_number(fixed, cell), number, stack.work)
            after = planes_at(fixed, frames, at + size)
        joins, buttons = joins_of(after, links), showing(after, BUTTON)
        if nonzero_lanes(buttons):
            exact &= count(buttons) <= MAX_DOUBLINGS
        worth, last = _best_last_cut(
            fixed, after, joins, changed, figures[level, LARGEST], (score, meter, best)
        )
        if worth > best:
            best, length = worth, level + 2
            store(frames, at + size + CLICKED * lanes, last)
            _note_play(fixed, stack, length)
        if deeper:
            level += 1
            store_state(fixed, frames, at + size, after, entered)
            figures[level, SCORE], figures[level, METER] = score, meter
            covered &= ~(disturbed & ~lone(joins) | grown(buttons, links))
            _enter(fixed, stack, level, after, joins, covered)
            if level + 2 == depth:
                positions += _drop_futile_cuts(fixed, stack, level, joins, best)
    return Outcome(best, length, positions, exact)
