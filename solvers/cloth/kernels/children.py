"""The positions one click on from a parent, made and evaluated as a batch.

Each step of a flood waits for the one before, so a processor is far quicker over several
positions side by side than over each in turn.
"""

from typing import NamedTuple

from puzzlecore.compiling.kernels import Ints, lean, signed
from puzzlecore.compiling.vectors import (
    Vector,
    filled,
    lane_counts,
    less,
    load,
    nonzero_lanes,
    store,
    total,
)
from solvers.cloth.kernels.evaluation import Aim, evaluate
from solvers.cloth.kernels.planes import (
    ENTERED,
    STATE_VECTORS,
    Constants,
    Lanes,
    Planes,
    close_lowest_gaps,
    grown,
    planes_at,
    showing,
)

CLICKED, CHANGED, SAVED, MAIN = range(STATE_VECTORS, STATE_VECTORS + 4)
CHILD_VECTORS = MAIN + 1
"""A child is a state, the group clicked, the cells changed, its saved colour and main group."""
SCORE, METER, ENTRY_BONUS, VALUE = range(4)
"""The columns of a table of figures."""
SIDE_BY_SIDE = 4
"""How many children are flooded at once."""
SHALLOW = 2
"""A shallow cut takes at most this many pieces from any column. Nearly all cuts are shallow."""
MAX_VALUE = 1 << 41


class Children(NamedTuple):
    vectors: Lanes
    figures: Ints
    upcoming: Lanes
    """The pieces and then their entry bonuses, for each of the parent's next SHALLOW rows."""


@lean
def read_bolts(fixed: Constants, aim: Aim, entered: Lanes, score: int, upcoming: Lanes) -> int:
    """Fill in `upcoming`, and return the score from which it would be out of date."""
    until = 1 << 62
    for row in range(SHALLOW):
        for col in range(fixed.cols):
            place = min(signed(entered[col]) + row, fixed.bolt.shape[1] - 1)
            both = signed(fixed.bolt[col, place])
            piece, special = both & 15, both >> 4
            if special:
                if score >= fixed.thresholds[special]:
                    piece = special
                else:
                    until = min(until, fixed.thresholds[special])
            upcoming[2 * row * fixed.lanes + col] = piece
            upcoming[(2 * row + 1) * fixed.lanes + col] = aim.entry_bonuses[col, place]
    return until


@lean
def is_shallow(removed: Vector) -> bool:
    return not nonzero_lanes(less(filled(removed, SHALLOW), lane_counts(removed)))


@lean
def shallow_fall(
    fixed: Constants, states: Lanes, at: int, removed: Vector, marker: Vector, upcoming: Lanes
) -> tuple[Planes, Vector, Vector, int]:
    """What `planes.fall` gives for a shallow cut, without a branch."""
    planes, nothing = planes_at(fixed, states, at), filled(removed, 0)
    entered = load(states, at + ENTERED * fixed.lanes) + lane_counts(removed)
    marker, bonuses = marker & ~removed, nothing
    for row in range(SHALLOW):
        falling = less(nothing, removed)
        entering = load(upcoming, 2 * row * fixed.lanes) & falling
        bonuses += load(upcoming, (2 * row + 1) * fixed.lanes) & falling
        planes, marker, removed = close_lowest_gaps(fixed, planes, marker, removed, entering)
    return planes, entered, marker, total(bonuses)


@lean
def vector_of(fixed: Constants, children: Children, child: int, which: int) -> Vector:
    return load(children.vectors, (child * CHILD_VECTORS + which) * fixed.lanes)


@lean
def set_vector(fixed: Constants, children: Children, child: int, which: int, to: Vector) -> None:
    store(children.vectors, (child * CHILD_VECTORS + which) * fixed.lanes, to)


@lean
def mark_main(
    fixed: Constants, children: Children, child: int, after: Planes, colour: int, marker: Vector
) -> None:
    saved = showing(after, colour)
    set_vector(fixed, children, child, SAVED, saved)
    set_vector(fixed, children, child, MAIN, marker & saved)


@lean
def _flood_main_groups(fixed: Constants, children: Children, count: int) -> None:
    links, last = load(fixed.links, 0), count - 1
    for i in range(0, count, SIDE_BY_SIDE):
        j, k, m = min(i + 1, last), min(i + 2, last), min(i + 3, last)
        a, in_a = vector_of(fixed, children, i, MAIN), vector_of(fixed, children, i, SAVED)
        b, in_b = vector_of(fixed, children, j, MAIN), vector_of(fixed, children, j, SAVED)
        c, in_c = vector_of(fixed, children, k, MAIN), vector_of(fixed, children, k, SAVED)
        d, in_d = vector_of(fixed, children, m, MAIN), vector_of(fixed, children, m, SAVED)
        while True:
            was_a, was_b, was_c, was_d = a, b, c, d
            a, b = grown(a, links) & in_a, grown(b, links) & in_b
            c, d = grown(c, links) & in_c, grown(d, links) & in_d
            if not nonzero_lanes(a ^ was_a | b ^ was_b | c ^ was_c | d ^ was_d):
                break
        set_vector(fixed, children, i, MAIN, a)
        set_vector(fixed, children, j, MAIN, b)
        set_vector(fixed, children, k, MAIN, c)
        set_vector(fixed, children, m, MAIN, d)


@lean
def evaluate_children(
    fixed: Constants, aim: Aim, click: int, children: Children, count: int
) -> int:
    """Fill in each child's VALUE, and return the highest."""
    _flood_main_groups(fixed, children, count)
    figures, highest = children.figures, -MAX_VALUE
    for child in range(count):
        value = evaluate(
            fixed,
            aim,
            click,
            planes_at(fixed, children.vectors, child * CHILD_VECTORS * fixed.lanes),
            vector_of(fixed, children, child, ENTERED),
            vector_of(fixed, children, child, MAIN),
            (figures[child, SCORE], figures[child, METER], figures[child, ENTRY_BONUS]),
        )
        figures[child, VALUE] = value = max(-MAX_VALUE, min(value, MAX_VALUE))
        highest = max(highest, value)
    return highest
