"""CP-SAT models of blob rounds."""

from collections.abc import Sequence

from ortools.sat.python.cp_model import CpModel, CpSolver, IntVar

from puzzlecore.games.blobs import Blobs, Picture, Round
from puzzlecore.games.grid import Cell, Size
from solvers.blobs.facts import COLS, ROWS, Step, lines_of
from solvers.cpsat import Effort, Outcome

Cells = dict[Cell, IntVar]
"""Whether each cell holds a blob. A cell that is left out holds none."""

Maps = list[list[dict[int, IntVar]]]
"""Whether a line is sent to a goal, by axis, line and goal."""


def _fixed(model: CpModel, picture: Picture) -> Cells:
    return dict.fromkeys(sorted(picture), model.new_constant(1))


def _free(model: CpModel, size: Size) -> Cells:
    return {cell: model.new_bool_var("") for cell in size.cells()}


def _landings(maps: Maps, row: int, col: int) -> list[tuple[Cell, IntVar]]:
    vertical = [((goal, col), sent) for goal, sent in maps[ROWS][row].items()]
    return vertical + [((row, goal), sent) for goal, sent in maps[COLS][col].items()]


def _add_maps(model: CpModel, places: Sequence[Sequence[Sequence[int]]]) -> Maps:
    """Send each line to exactly one of its places."""
    maps = [[{goal: model.new_bool_var("") for goal in line} for line in axis] for axis in places]
    for goals in maps[ROWS] + maps[COLS]:
        model.add_exactly_one(goals.values())
    return maps


def _add_round(model: CpModel, size: Size, before: Cells, after: Cells) -> Maps:
    maps = _add_maps(model, [[range(count)] * count for count in size])
    causes: dict[Cell, list[IntVar]] = {cell: [] for cell in after}
    for (row, col), blob in before.items():
        for cell, sent in _landings(maps, row, col):
            if cell not in after:
                model.add_bool_or([~blob, ~sent])
                continue
            model.add_bool_or([~blob, ~sent, after[cell]])
            cause = model.new_bool_var("")
            model.add_bool_and([blob, sent]).only_enforce_if(cause)
            causes[cell].append(cause)
    for cell, blob in after.items():
        model.add_bool_or([~blob, *causes[cell]])
    return maps


def _read_round(solver: CpSolver, maps: Maps) -> Round:
    rows, cols = (
        tuple(goal for goals in axis for goal, sent in goals.items() if solver.boolean_value(sent))
        for axis in maps
    )
    return Round(rows, cols)


def in_exactly(
    rounds: int, puzzle: Blobs, effort: Effort, most_work: float = 1e9
) -> tuple[Outcome, list[Round]]:
    """A win in so many rounds. One may change nothing, so "infeasible" rules out fewer too."""
    model = CpModel()
    between = [_free(model, puzzle.size) for _ in range(rounds - 1)]
    pictures = [_fixed(model, puzzle.start), *between, _fixed(model, puzzle.target)]
    maps = [_add_round(model, puzzle.size, *pictures[i : i + 2]) for i in range(rounds)]
    for played, cells in enumerate(between, start=1):
        fewest = -(-len(puzzle.target) >> (rounds - played))
        most = min(len(puzzle.start) << played, puzzle.size.area)
        model.add_linear_constraint(sum(cells.values()), min(fewest, most), most)
    outcome, solver = effort.solve(model, most_work)
    return outcome, [_read_round(solver, each) for each in maps] if outcome == "optimal" else []


def round_between(before: Picture, after: Picture, size: Size, effort: Effort) -> Round | None:
    """A round from one picture to the other. A line has few places to go, so it is quick."""
    places = [
        [
            [goal for goal, room in enumerate(rooms) if not line & ~room] if line else [index]
            for index, line in enumerate(lines_of(before, size, axis))
        ]
        for axis in (ROWS, COLS)
        for rooms in [lines_of(after, size, axis)]
    ]
    if 2 * len(before) < len(after) or not all(places[ROWS] + places[COLS]):
        return None
    model = CpModel()
    maps = _add_maps(model, places)
    causes: dict[Cell, list[IntVar]] = {cell: [] for cell in sorted(after)}
    for row, col in sorted(before):
        for cell, sent in _landings(maps, row, col):
            causes[cell].append(sent)
    if not all(causes.values()):
        return None
    for each in causes.values():
        model.add_bool_or(each)
    outcome, solver = effort.solve(model, 0.05)
    return _read_round(solver, maps) if outcome == "optimal" else None


def smaller_predecessor(
    target: Picture, size: Size, effort: Effort, most_work: float = 1e9
) -> Step | None:
    """A valid picture with fewer blobs, from which one round makes the target."""
    model = CpModel()
    before = _free(model, size)
    maps = _add_round(model, size, before, _fixed(model, target))
    model.add(sum(before.values()) < len(target))
    for axis in (ROWS, COLS):
        model.add_bool_or([blob for cell, blob in before.items() if cell[axis] == 0])
    outcome, solver = effort.solve(model, most_work)
    if outcome != "optimal":
        return None
    picture = frozenset(cell for cell, blob in before.items() if solver.boolean_value(blob))
    return Step(picture, _read_round(solver, maps))
