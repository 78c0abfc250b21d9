"""The model of a whole play, click after click, with a one-hot piece for each cell and click."""

from ortools.sat.python.cp_model import IntVar, LinearExpr

from puzzlecore.games.cloth import Cloth
from puzzlecore.games.grid import Cell
from solvers.cloth.cpsat.bounds import Pieces
from solvers.cloth.cpsat.click import Click, add_click
from solvers.cloth.cpsat.gravity import Column, fallen
from solvers.cloth.cpsat.logic import TRUE, Lit, Logic, OneOf
from solvers.cloth.cpsat.rearrange import rearranged
from solvers.cloth.facts import (
    meter_left,
)
from solvers.cpsat import Effort, Outcome


def best_play(
    logic: Logic, puzzle: Cloth, most_clicks: int, least_gain: int, effort: Effort
) -> tuple[Outcome, list[Cell]]:
    """The highest of the wins in up to `most_clicks` that add `least_gain` to the score."""
    play = _Play(logic, puzzle)
    play.add_click()
    for _ in range(most_clicks - 1):
        play.settle()
        play.add_click()
    logic.clause(~play.playing)
    logic.clause(logic.at_least(play.gain, least_gain, play.most_gain))
    logic.model.maximize(play.gain)
    # A thorough presolve costs more than it saves.
    outcome, solver = effort.solve(
        logic.model, max_presolve_iterations=1, cp_model_probing_level=0, symmetry_level=0
    )
    if outcome not in ("optimal", "feasible"):
        return outcome, []
    choices = (choice for click in play.clicks for choice in click.at.items())
    return outcome, [cell for cell, lit in choices if solver.boolean_value(logic.literal(lit))]


class _Play:
    """The state of the game after the clicks added so far."""

    def __init__(self, logic: Logic, puzzle: Cloth) -> None:
        self._logic, self._puzzle = logic, puzzle
        start = puzzle.start
        self._pieces: Pieces = {cell: {start.at(cell): TRUE} for cell in puzzle.size.cells()}
        self._entered: list[OneOf[int]] = [{count: TRUE} for count in start.entered]
        self._filled: IntVar | int = 0
        self.gain: IntVar | int = 0
        self._most_filled = self.most_gain = 0
        self.playing: Lit = TRUE
        self.clicks: list[Click] = []

    def add_click(self) -> None:
        logic, needed = self._logic, meter_left(self._puzzle)
        click = add_click(logic, self._pieces, self._puzzle.size, self.playing)
        self.clicks.append(click)
        # Only a meter that is not yet full can be added to.
        self._most_filled = max(
            self._most_filled, min(self._most_filled, needed - 1) + click.reach.meter
        )
        self.most_gain += click.most_points
        self._filled = self._named(self._filled + click.meter, self._most_filled)
        self.gain = self._named(self.gain + click.points, self.most_gain)
        was_playing = self.playing
        self.playing = ~logic.at_least(self._filled, needed, self._most_filled)
        logic.clause(~self.playing, was_playing)

    def settle(self) -> None:
        """Work out the board that the last click leaves."""
        logic, puzzle, click = self._logic, self._puzzle, self.clicks[-1]
        start = puzzle.start
        pieces = dict(
            rearranged(logic, puzzle, self._pieces, click, start.clicks + len(self.clicks))
        )
        unlocked = {
            special.piece: logic.at_least(
                self.gain, special.threshold - start.score, self.most_gain
            )
            for special in puzzle.rank.specials
        }
        # Nothing need fall after the winning click, so what is left of the meter limits the fall.
        most_taken = meter_left(puzzle) - 1 + sum(each.reach.buttons for each in self.clicks)
        for col, entered in enumerate(self._entered):
            cells = [(row, col) for row in reversed(range(puzzle.size.rows))]
            column = fallen(
                logic,
                puzzle,
                Column(col, [pieces[cell] for cell in cells], entered),
                removed=[logic.all_of(click.removed[cell], self.playing) for cell in cells],
                most_removed=min(click.reach.columns[col], most_taken),
                most_entered=start.entered[col] + most_taken,
                unlocked=unlocked,
            )
            pieces.update(zip(cells, column.pieces, strict=True))
            self._entered[col] = column.entered
        self._pieces = pieces

    def _named(self, amount: LinearExpr, most: int) -> IntVar:
        variable = self._logic.model.new_int_var(0, most, "")
        self._logic.model.add(variable == amount)
        return variable
