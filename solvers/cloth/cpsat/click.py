"""One click: where it lands, what it removes and what it earns."""

from typing import NamedTuple

from ortools.sat.python.cp_model import IntVar

from puzzlecore.games.cloth.ranks import BANDANA, BUTTON, COLOURS, PIECES, TORN
from puzzlecore.games.cloth.rules import BANDANA_POINTS
from puzzlecore.games.cloth.triangles import touching
from puzzlecore.games.grid import Cell, Size
from solvers.cloth.cpsat.bounds import Pieces, Reach, reach_of
from solvers.cloth.cpsat.logic import FALSE, Lit, Logic

MOST_DOUBLINGS = 30
"""Buttons beyond this many are cut but not scored, which keeps every score exact as a float."""

EXACT_BELOW = 2 << MOST_DOUBLINGS
"""A cut whose points the model understates gets at least this many even so."""

Cells = dict[Cell, Lit]


class Click(NamedTuple):
    at: Cells
    kinds: dict[str, Lit]
    """Which piece is clicked."""
    removed: Cells
    meter: IntVar
    points: IntVar
    reach: Reach
    most_points: int

    def on(self, logic: Logic, pieces: Pieces, kind: str) -> Cells:
        """Where a piece of this kind is clicked, for each cell that may hold one."""
        return _clicks_on(logic, pieces, self.at, self.kinds, kind)


def add_click(logic: Logic, pieces: Pieces, size: Size, playing: Lit) -> Click:
    """Add a click to the model, which is made if and only if `playing` holds."""
    reach = reach_of(pieces, size)
    at, kinds = _choose(logic, pieces, playing)
    cutting = logic.any_of(*(lit for kind, lit in kinds.items() if kind in COLOURS))
    group = _group(logic, pieces, size, at, kinds, cutting)
    _connect(logic, size, at, group, reach.group)
    bandanas = _clicks_on(logic, pieces, at, kinds, BANDANA)

    counted, buttons = {}, {}
    for cell, piece in pieces.items():
        around = touching(cell, size)
        blast = logic.any_of(*(bandanas.get(other, FALSE) for other in (cell, *around)))
        counted[cell] = logic.any_of(group[cell], logic.all_of(blast, ~piece.get(TORN, FALSE)))
        if BUTTON in piece:
            beside_group = logic.any_of(*(group[other] for other in around))
            buttons[cell] = logic.all_of(piece[BUTTON], beside_group)
    removed = {cell: logic.any_of(lit, buttons.get(cell, FALSE)) for cell, lit in counted.items()}

    meter = logic.total(counted.values(), reach.meter)
    doublings = min(reach.buttons, MOST_DOUBLINGS)
    most_points = max(BANDANA_POINTS, max(0, 2 * reach.group - 2) << doublings)
    model, bandana = logic.model, kinds.get(BANDANA, FALSE)
    points = model.new_int_var(0, most_points, "")
    model.add(points == BANDANA_POINTS * logic.number(bandana)).only_enforce_if(
        logic.literal(~cutting)
    )
    touched = logic.total(buttons.values(), reach.buttons)
    doubled = [logic.at_least(touched, times, doublings) for times in range(doublings + 2)]
    for times in range(doublings + 1):
        worth = (2 * meter - 2) * 2**times
        model.add(points >= worth).only_enforce_if(
            [logic.literal(cutting), logic.literal(doubled[times])]
        )
        model.add(points <= worth).only_enforce_if(
            [logic.literal(cutting), logic.literal(~doubled[times + 1])]
        )
    return Click(at, kinds, removed, meter, points, reach, most_points)


def _choose(logic: Logic, pieces: Pieces, playing: Lit) -> tuple[Cells, dict[str, Lit]]:
    present = {kind for piece in pieces.values() for kind in piece} - {BUTTON, TORN}
    kinds = {kind: logic.new() for kind in PIECES if kind in present}
    at = {cell: logic.new() for cell in pieces}
    logic.exactly_one([~playing, *kinds.values()])
    logic.exactly_one([~playing, *at.values()])
    for cell, piece in pieces.items():
        for kind, holds in piece.items():
            logic.clause(~at[cell], ~holds, kinds.get(kind, FALSE))
        for kind, clicked in kinds.items():
            logic.clause(~at[cell], ~clicked, piece.get(kind, FALSE))
    return at, kinds


def _clicks_on(logic: Logic, pieces: Pieces, at: Cells, kinds: dict[str, Lit], kind: str) -> Cells:
    return {cell: logic.all_of(at[cell], kinds[kind]) for cell in at if kind in pieces[cell]}


def _group(
    logic: Logic, pieces: Pieces, size: Size, at: Cells, kinds: dict[str, Lit], cutting: Lit
) -> Cells:
    """Cells of the clicked colour that include the click, and their like neighbours."""
    group = {cell: logic.new() for cell in pieces}
    for cell, piece in pieces.items():
        alike = logic.new()
        logic.clause(~alike, cutting)
        for kind, holds in piece.items():
            clicked = kinds[kind] if kind in COLOURS else FALSE
            logic.clause(~holds, ~clicked, alike)
            logic.clause(~holds, clicked, ~alike)
        for kind, clicked in kinds.items():
            logic.clause(~alike, ~clicked, piece.get(kind, FALSE))
        logic.clause(~group[cell], alike)
        logic.clause(~at[cell], ~cutting, group[cell])
        for other in touching(cell, size):
            logic.clause(~group[other], ~alike, group[cell])
    return group


def _connect(logic: Logic, size: Size, at: Cells, group: Cells, largest: int) -> None:
    """Every member but the clicked one has a parent in the group that is nearer the click."""
    model = logic.model
    depths = {cell: model.new_int_var(0, largest, "") for cell in group}
    parents = {cell: {other: logic.new() for other in touching(cell, size)} for cell in group}
    clicked_by_now = FALSE
    for cell, member in group.items():
        # Any member would do as the click, so take the first.
        clicked_by_now = logic.any_of(clicked_by_now, at[cell])
        logic.clause(~member, clicked_by_now)
        root = logic.all_of(member, at[cell])
        logic.exactly_one([~member, root, *parents[cell].values()])
        for other, is_parent in parents[cell].items():
            logic.clause(~is_parent, group[other])
            logic.clause(~is_parent, ~parents[other][cell])
            model.add(depths[cell] > depths[other]).only_enforce_if(logic.literal(is_parent))
