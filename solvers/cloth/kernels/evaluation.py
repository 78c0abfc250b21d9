"""How promising a position is, for a search that means to end on one huge cut.

Every triangle cut is worth about two points whenever it goes, so a score is decided by the last
cut: how far it overshoots the meter, and how many Gold Buttons double it. A search therefore
saves one colour, joins it into a main group, and brings buttons to that group's edge.
"""

from typing import NamedTuple

from puzzlecore.compiling.kernels import Ints, lean, popcount, trailing_zeros
from puzzlecore.compiling.vectors import (
    Vector,
    filled,
    in_lane,
    less,
    load,
    nonzero_lanes,
    tally,
    total,
)
from solvers.cloth.kernels.groups import coloured
from solvers.cloth.kernels.planes import (
    BANDANA,
    BUTTON,
    Constants,
    Lanes,
    Planes,
    count,
    first_cell,
    flood,
    grown,
    lowest_in_each_column,
    rightward,
    showing,
    touching,
)

FEATURES = (
    "score", "early_score", "meter", "behind", "ahead", "other_pairs", "bandanas",
    "saved", "coming", "side_by_side", "stacked", "linked", "spread",
    "main", "near", "farther", "farthest",
    "buttons", "digging", "touching", "button_near", "button_farther", "button_farthest",
    "lone", "diagonal", "low", "covered_pairs", "triples",
)  # fmt: skip
(
    SCORE, EARLY_SCORE, METER, BEHIND, AHEAD, OTHER_PAIRS, BANDANAS,
    SAVED, COMING, SIDE_BY_SIDE, STACKED, LINKED, SPREAD,
    MAIN, NEAR, FARTHER, FARTHEST,
    BUTTONS, DIGGING, TOUCHING, BUTTON_NEAR, BUTTON_FARTHER, BUTTON_FARTHEST,
    LONE, DIAGONAL, LOW, COVERED_PAIRS, TRIPLES,
) = range(len(FEATURES))  # fmt: skip

TOUCHING_WORTH = 6
"""The worth of a touching button in triangles, when choosing which group is the main one."""


class Aim(NamedTuple):
    """What one search is trying for."""

    colour: int
    """The colour to save."""
    wanted: Lanes
    """How many pieces must enter each column to bring in the buttons that it is dug for."""
    entry_bonuses: Ints
    """How much nearer the saved colour comes when a piece enters, by its column and place."""
    weights: Ints
    """The weight of each feature, by click and then by feature."""
    pace: Ints
    """Where the meter should stand after each click."""


@lean
def _at_or_under(cells: Vector) -> Vector:
    """The cells and those up to 15 rows under them, which is all of a full board."""
    for rows in (1, 2, 4, 8):
        cells |= cells >> rows
    return cells


@lean
def main_marker(planes: Planes, colour: int, links: Vector) -> Vector:
    """A cell in the middle of the saved colour's best group, to find it again after a cut."""
    left, buttons = showing(planes, colour), showing(planes, BUTTON)
    main, most = first_cell(left), 1
    left &= touching(left | buttons, links)
    from_buttons = TOUCHING_WORTH * count(buttons)
    while nonzero_lanes(left) and count(left) + from_buttons > most:
        group = flood(first_cell(left), left, links)
        worth = count(group) + TOUCHING_WORTH * count(grown(group, links) & buttons)
        if worth > most:
            main, most = group, worth
        left ^= group
    columns = nonzero_lanes(main)
    return in_lane(lowest_in_each_column(main), trailing_zeros(columns) + popcount(columns) // 2)


@lean
def _across_a_gap(cells: Vector, saved: Vector, links: Vector) -> Vector:
    """The cells reached by one step anywhere, and then two along the saved colour."""
    cells = grown(cells, links)
    cells |= grown(cells, links) & saved
    return cells | grown(cells & saved, links) & saved


@lean
def evaluate(
    fixed: Constants,
    aim: Aim,
    click: int,
    planes: Planes,
    entered: Vector,
    main: Vector,
    figures: tuple[int, int, int],
) -> int:
    score, meter, entry_bonus = figures
    weight, links = aim.weights[click], load(fixed.links, 0)
    a, b, c, _ = planes
    saved = showing(planes, aim.colour)
    near = _across_a_gap(main, saved, links)
    farther = _across_a_gap(near, saved, links)
    farthest = _across_a_gap(farther, saved, links)
    others = coloured(planes) & ~saved
    unlike_beside = a ^ rightward(a) | b ^ rightward(b) | c ^ rightward(c)
    unlike_below = a ^ (a << 1) | b ^ (b << 1) | c ^ (c << 1)
    beside, below = others & ~unlike_beside, others & links & ~unlike_below
    # A cut among these cells would shift the main group, or what is about to join it.
    covered = _at_or_under(near & saved)
    next_to_saved, lower_third = rightward(saved), filled(a, (1 << fixed.rows // 3) - 1)
    counts = (
        (tally(beside) + tally(below)) * weight[OTHER_PAIRS]
        + (tally(beside & covered) + tally(below & covered)) * weight[COVERED_PAIRS]
        + tally(beside & (rightward(beside) | below | below >> 1)) * weight[TRIPLES]
        + tally(saved & ~touching(saved, links)) * weight[LONE]
        + tally(saved & (next_to_saved << 1 | next_to_saved >> 1)) * weight[DIAGONAL]
        + tally(saved & lower_third) * weight[LOW]
        + tally(showing(planes, BANDANA)) * weight[BANDANAS]
        + tally(saved) * weight[SAVED]
        + tally(saved & next_to_saved) * weight[SIDE_BY_SIDE]
        + tally(saved & (saved << 1)) * weight[STACKED]
        + tally(saved & (saved << 1) & links) * weight[LINKED]
        + tally(grown(saved, links)) * weight[SPREAD]
        + tally(main) * weight[MAIN]
        + tally(near & saved) * weight[NEAR]
        + tally(farther & saved) * weight[FARTHER]
        + tally(farthest & saved) * weight[FARTHEST]
    )
    wanted, arrived = load(aim.wanted, 0), showing(planes, BUTTON)
    pending = less(entered, wanted)
    # A button still in the bolt counts as if at the top of its column.
    buttons = arrived | pending & filled(a, 1 << (fixed.rows - 1))
    value = 0
    if nonzero_lanes(buttons):
        counts += (
            tally(buttons) * weight[BUTTONS]
            + tally(arrived & grown(main, links)) * weight[TOUCHING]
            + tally(buttons & grown(near, links)) * weight[BUTTON_NEAR]
            + tally(buttons & grown(farther, links)) * weight[BUTTON_FARTHER]
            + tally(buttons & grown(grown(farthest, links), links)) * weight[BUTTON_FARTHEST]
        )
        value += total(wanted - entered & pending) * weight[DIGGING]
        value += min(score, fixed.thresholds[BUTTON]) * weight[EARLY_SCORE]
    lead = meter - aim.pace[click]
    value += lead * lead * weight[AHEAD if lead > 0 else BEHIND] + meter * weight[METER]
    value += (score - 2 * meter) * weight[SCORE] + ((entry_bonus * weight[COMING]) >> 6)
    return value + total(counts)  # type: ignore[no-any-return]
