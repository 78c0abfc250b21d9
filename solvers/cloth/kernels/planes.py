"""The rules again, for kernels: a board as four bit planes, each one vector.

Lane c is column c, and its bit 0 is the bottom row, so that falling is a shift. The four planes
spell each piece's code. A state is those planes, and then a vector of how many pieces each column
has taken from its bolt.
"""

from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from puzzlecore.compiling.kernels import (
    Bytes,
    Ints,
    drawn,
    lean,
    lean_kernel,
    signed,
    trailing_zeros,
)
from puzzlecore.compiling.vectors import (
    Vector,
    filled,
    in_lane,
    lane_counts,
    load,
    nonzero_lanes,
    store,
    tally,
    to_next_lane,
    to_previous_lane,
    total,
)
from puzzlecore.games.cloth import Cloth, Position
from puzzlecore.games.cloth.ranks import COLOURS, PIECES, TICKETS
from puzzlecore.games.cloth.rules import BANDANA_POINTS, CLICK_STREAMS
from puzzlecore.games.cloth.triangles import RINGS, points_up
from puzzlecore.games.grid import Cell

Lanes = NDArray[Any]
"""An array of 16-bit items for a board of up to 16 x 16, and otherwise of 32."""
Planes = tuple[Vector, Vector, Vector, Vector]

CODES = {piece: code for code, piece in enumerate(PIECES, start=1)}
LAST_COLOUR = len(COLOURS)
BANDANA, ROTATOR, GIANT_ROTATOR, BUTTON, SCRAMBLER, TORN = (CODES[piece] for piece in "ARGBSX")

ENTERED = 4
STATE_VECTORS = 5
MAX_DOUBLINGS = 30
"""With more buttons points would overflow, so they are capped and a search proves nothing."""
LOST = -(1 << 40)
"""A play that ends short of the meter is worth this, plus its meter."""

_RINGS = np.array(RINGS)


class Constants(NamedTuple):
    """All that is fixed about a puzzle."""

    rows: int
    cols: int
    lanes: int
    colours: int
    seed: np.uint64
    full_meter: int
    links: Lanes
    """The cells that touch the one below them."""
    cells: Lanes
    bolt: Bytes
    """Each bolt's pieces: a colour's code, with that of any special piece in the high half."""
    thresholds: Ints
    """The score from which each piece enters, by its code."""


def constants_of(puzzle: Cloth) -> Constants:
    rows, cols = size = puzzle.size
    thresholds = np.zeros(16, np.int64)
    chances = np.zeros(TICKETS, np.uint8)
    tickets = [CODES[each.piece] for each in puzzle.rank.specials for _ in range(each.chance)]
    chances[: len(tickets)] = tickets
    for special in puzzle.rank.specials:
        thresholds[CODES[special.piece]] = special.threshold
    # Counted from where each bolt now stands. No click takes more than a whole column.
    bolt = np.empty((cols, rows * (puzzle.click_limit - puzzle.start.clicks)), np.uint8)
    links = [cell for cell in size.cells() if points_up(cell) and cell[0] < rows - 1]
    fixed = Constants(
        rows, cols, _lanes(puzzle), puzzle.rank.colours, np.uint64(puzzle.seed),
        puzzle.full_meter, _plane(puzzle, links), _plane(puzzle, size.cells()), bolt, thresholds,
    )  # fmt: skip
    _unroll_bolts(fixed, np.array(puzzle.start.entered, np.int64), chances)
    return fixed


def _lanes(puzzle: Cloth) -> int:
    return 16 if max(puzzle.size) <= 16 else 32


def _plane(puzzle: Cloth, cells: list[Cell]) -> Lanes:
    columns, rows = [0] * _lanes(puzzle), puzzle.size.rows
    for row, col in cells:
        columns[col] |= 1 << (rows - 1 - row)
    return np.array(columns, f"uint{len(columns)}")


def state_of(puzzle: Cloth, position: Position) -> Lanes:
    codes = {cell: CODES[position.at(cell)] for cell in puzzle.size.cells()}
    planes = [_plane(puzzle, [cell for cell in codes if (codes[cell] >> k) & 1]) for k in range(4)]
    entered = np.zeros_like(planes[0])
    entered[: puzzle.size.cols] = np.subtract(position.entered, puzzle.start.entered)
    return np.concatenate([*planes, entered])


@lean_kernel
def _unroll_bolts(fixed: Constants, entered: Ints, chances: Bytes) -> None:
    for col in range(fixed.cols):
        for place in range(fixed.bolt.shape[1]):
            number = drawn(fixed.seed, col, entered[col] + place)
            colour = 1 + signed(number >> np.uint64(32)) % fixed.colours
            special = chances[signed(number & np.uint64(0xFFFFFFFF)) % TICKETS]
            fixed.bolt[col, place] = colour | (special << 4)


@lean
def planes_at(fixed: Constants, states: Lanes, at: int) -> Planes:
    step = fixed.lanes
    return (
        load(states, at), load(states, at + step),
        load(states, at + 2 * step), load(states, at + 3 * step),
    )  # fmt: skip


@lean
def store_state(fixed: Constants, states: Lanes, at: int, planes: Planes, entered: Vector) -> None:
    store(states, at, planes[0])
    store(states, at + fixed.lanes, planes[1])
    store(states, at + 2 * fixed.lanes, planes[2])
    store(states, at + 3 * fixed.lanes, planes[3])
    store(states, at + ENTERED * fixed.lanes, entered)


@lean
def showing(planes: Planes, code: int) -> Vector:
    a, b, c, d = planes
    low = (a ^ filled(a, (code & 1) - 1)) & (b ^ filled(a, ((code >> 1) & 1) - 1))
    return low & (c ^ filled(a, ((code >> 2) & 1) - 1)) & (d ^ filled(a, (code >> 3) - 1))


@lean
def count(cells: Vector) -> int:
    return total(tally(cells))  # type: ignore[no-any-return]


@lean
def rightward(cells: Vector) -> Vector:
    return to_next_lane(cells, filled(cells, 0))


@lean
def leftward(cells: Vector) -> Vector:
    return to_previous_lane(cells, filled(cells, 0))


@lean
def touching(cells: Vector, links: Vector) -> Vector:
    """The cells that touch these, with perhaps some beyond the board's right edge."""
    return rightward(cells) | leftward(cells) | ((cells & links) >> 1) | (cells << 1) & links


@lean
def grown(cells: Vector, links: Vector) -> Vector:
    return cells | touching(cells, links)


@lean
def flood(cells: Vector, within: Vector, links: Vector) -> Vector:
    while True:
        more = grown(cells, links) & within
        if not nonzero_lanes(more ^ cells):
            return cells
        cells = more


@lean
def lowest_in_each_column(cells: Vector) -> Vector:
    return cells & filled(cells, 0) - cells


@lean
def first_cell(cells: Vector) -> Vector:
    return in_lane(lowest_in_each_column(cells), trailing_zeros(nonzero_lanes(cells)))


@lean
def cell_number(fixed: Constants, cell: Vector) -> int:
    """The cell's number, in reading order."""
    col = trailing_zeros(nonzero_lanes(cell))
    return (fixed.rows - 1 - count(in_lane(cell - filled(cell, 1), col))) * fixed.cols + col


@lean
def worth_of(fixed: Constants, score: int, meter: int) -> int:
    return score if meter >= fixed.full_meter else LOST + meter


@lean
def doublings_by(buttons: Vector) -> int:
    return min(count(buttons), MAX_DOUBLINGS) if nonzero_lanes(buttons) else 0


@lean
def cut_by(planes: Planes, code: int, group: Vector, links: Vector) -> tuple[Vector, int, int]:
    """What a click on a colour's group or on a bandana removes, its points, and its meter."""
    if code == BANDANA:
        on_board = planes[0] | planes[1] | planes[2] | planes[3]
        taken = grown(group, links) & on_board & ~showing(planes, TORN)
        return taken, BANDANA_POINTS, count(taken)
    size, buttons = count(group), grown(group, links) & showing(planes, BUTTON)
    return group | buttons, (2 * size - 2) << doublings_by(buttons), size


@lean
def close_lowest_gaps(
    fixed: Constants, planes: Planes, marker: Vector, gaps: Vector, entering: Vector
) -> tuple[Planes, Vector, Vector]:
    """The planes, marker and gaps once each column with a gap has fallen by one row."""
    a, b, c, d = planes
    one, top, gap = filled(a, 1), fixed.rows - 1, lowest_in_each_column(gaps)
    below = gap - one
    a = a & below | (a >> 1) & ~below | ((entering & one) << top)
    b = b & below | (b >> 1) & ~below | (((entering >> 1) & one) << top)
    c = c & below | (c >> 1) & ~below | (((entering >> 2) & one) << top)
    d = d & below | (d >> 1) & ~below | ((entering >> 3) << top)
    return (a, b, c, d), marker & below | (marker >> 1) & ~below, (gaps ^ gap) >> 1


@lean
def fall(
    fixed: Constants,
    states: Lanes,
    at: int,
    removed: Vector,
    score: int,
    marker: Vector,
    entry_bonuses: Ints,
) -> tuple[Planes, Vector, Vector, int]:
    """The planes and the entered counts after a cut, and two things for the search.

    They are where the `marker` cell has fallen to, and the entering pieces' bonuses in all.
    """
    planes = planes_at(fixed, states, at)
    entered = load(states, at + ENTERED * fixed.lanes) + lane_counts(removed)
    marker &= ~removed
    taken = entry_bonus = 0
    while nonzero_lanes(removed):
        columns, entering = nonzero_lanes(removed), filled(removed, 0)
        while columns:
            col = trailing_zeros(columns)
            columns &= columns - 1
            place = states[at + ENTERED * fixed.lanes + col] + taken
            both = signed(fixed.bolt[col, place])
            piece, special = both & 15, both >> 4
            if special and score >= fixed.thresholds[special]:
                piece = special
            entering |= in_lane(filled(removed, piece), col)
            entry_bonus += entry_bonuses[col, place]
        planes, marker, removed = close_lowest_gaps(fixed, planes, marker, removed, entering)
        taken += 1
    return planes, entered, marker, entry_bonus


@lean_kernel
def rearrange(fixed: Constants, state: Lanes, clicked: int, click_number: int, work: Ints) -> None:
    """Click a rotator or a Scrambler, in place. These are rare, so it goes cell by cell."""
    rows, cols = fixed.rows, fixed.cols
    codes, ring = work[0], work[1]
    for cell in range(rows * cols):
        codes[cell] = 0
        for k in range(4):
            codes[cell] |= (
                (state[k * fixed.lanes + cell % cols] >> (rows - 1 - cell // cols)) & 1
            ) << k
    row, col, stream = clicked // cols, clicked % cols, CLICK_STREAMS + click_number
    becomes = 1 + signed(drawn(fixed.seed, stream, 0) % np.uint64(fixed.colours))
    if codes[clicked] == SCRAMBLER:
        listed = 0
        for cell in range(rows * cols):
            ring[listed] = cell
            listed += cell != clicked and codes[cell] != TORN
        for i in range(listed - 1, 0, -1):
            j = signed(drawn(fixed.seed, stream, i) % np.uint64(i + 1))
            codes[ring[i]], codes[ring[j]] = codes[ring[j]], codes[ring[i]]
    else:
        sign = 1 - 2 * ((row + col) & 1)
        for n in range(len(_RINGS) if codes[clicked] == GIANT_ROTATOR else 1):
            listed = 0
            for k in range(3):
                r, c = row + sign * _RINGS[n, k, 0], col + sign * _RINGS[n, k, 1]
                ring[listed] = r * cols + c
                listed += 0 <= r < rows and 0 <= c < cols
            for i in range(listed - 1, 0, -1):
                codes[ring[i]], codes[ring[i - 1]] = codes[ring[i - 1]], codes[ring[i]]
        if col and codes[clicked - 1] <= LAST_COLOUR:
            becomes = codes[clicked - 1]
    codes[clicked] = becomes
    for k in range(4):
        for c in range(cols):
            column = 0
            for r in range(rows):
                column = (column << 1) | (codes[r * cols + c] >> k) & 1
            state[k * fixed.lanes + c] = column
