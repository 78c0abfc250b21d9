"""Solving ever longer endings exactly, until one is the whole game or the effort runs out."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import count

from puzzlecore.answer import Answer, solved, unknown, unsolvable
from puzzlecore.games.cloth import Cloth
from puzzlecore.games.grid import Cell
from puzzlecore.running.budget import Budget, OutOfTimeError
from puzzlecore.words import counted
from solvers.cloth.cpsat.bounds import useful_clicks
from solvers.cloth.cpsat.click import EXACT_BELOW
from solvers.cloth.cpsat.logic import Logic, TooLargeError
from solvers.cloth.cpsat.model import best_play
from solvers.cloth.facts import (
    clicks_left,
    meter_left,
)
from solvers.cpsat import Effort

ALGORITHM = "cpsat"

FIXED_WORK = 5.5
CONSTRAINT_WORK = 1.5e-5
"""The work charged for building one constraint, which folding constants makes slow."""

MOST_CLAUSES = 150_000
MOST_CLAUSES_WITH_DEADLINE = 1_000_000

SOLVING_SHARE = 0.95
"""The share of the time allowed that solving may take. CP-SAT takes a moment to stop."""

BUILDING_SHARE = 0.3
"""The share of the time left that building a model may take. CP-SAT takes about as long again
to load it, and cannot stop meanwhile."""

SMALL_GAME = 600
"""Up to this many cells times clicks, a model of the whole game finds a first win soonest."""


def by_cpsat(puzzle: Cloth, budget: Budget, known: Sequence[Cell] | None) -> Answer[Cell]:
    """The best play that CP-SAT finds, which is never worse than the `known` win."""
    no_win = f"no play fills the meter in {counted(clicks_left(puzzle), 'click')}"
    if meter_left(puzzle) > clicks_left(puzzle) * puzzle.size.area:
        return unsolvable(ALGORITHM, no_win)
    search = _Search(puzzle, budget.share(SOLVING_SHARE), known or ())
    try:
        search.run()
    except TooLargeError:
        doubt = "the game is too large for CP-SAT to search in full"
    except OutOfTimeError:
        doubt = f"CP-SAT reached its limit on {'time' if budget.timed else 'work'}"
    else:
        if not search.moves:
            return unsolvable(ALGORITHM, no_win)
        if search.gain_after(0) < EXACT_BELOW:
            return solved(ALGORITHM, search.moves, optimal=True)
        doubt = f"the model is exact only for scores below {EXACT_BELOW:,}"
    if not search.moves:
        return unknown(ALGORITHM, f"no win was found: {doubt}")
    return solved(ALGORITHM, search.moves, optimal=False)._replace(reason=doubt)


class _Search:
    def __init__(self, puzzle: Cloth, budget: Budget, known: Sequence[Cell]) -> None:
        self._puzzle, self._budget = puzzle, budget
        self._effort = Effort(budget, FIXED_WORK, CONSTRAINT_WORK)
        self.moves = list(known)
        """The best win so far, if any."""
        self._positions = [puzzle.start]

    def run(self) -> None:
        """Search the whole game, or raise OutOfTimeError or TooLargeError."""
        self._replay_from(0)
        small = SMALL_GAME // self._puzzle.size.area
        if not self.moves and (whole := useful_clicks(self._puzzle, small + 1)) <= small:
            self._solve_ending(0, whole)
            return
        searched = set()
        for length in count(1):
            # One click more than it replaces lets an ending stop just short of a full meter.
            for replaced in (length - 1, length):
                kept = max(0, len(self.moves) - max(1, replaced))
                clicks = useful_clicks(self._after(kept), length)
                if (ending := (self._positions[kept], clicks)) not in searched:
                    searched.add(ending)
                    self._solve_ending(kept, clicks)
                if not kept and useful_clicks(self._puzzle, length + 1) == clicks:
                    return

    def gain_after(self, kept: int) -> int:
        return self._positions[-1].score - self._positions[kept].score

    def _after(self, kept: int) -> Cloth:
        return replace(self._puzzle, start=self._positions[kept])

    def _solve_ending(self, kept: int, clicks: int) -> None:
        """Keep the first clicks of the best win, and look for a better way on from there."""
        if self._effort.exhausted:
            raise OutOfTimeError
        most_clauses = MOST_CLAUSES_WITH_DEADLINE if self._budget.timed else MOST_CLAUSES
        logic = Logic(self._budget.share(BUILDING_SHARE), most_clauses)
        least_gain = self.gain_after(kept) + 1 if self.moves else 0
        outcome, ending = best_play(logic, self._after(kept), clicks, least_gain, self._effort)
        if ending:
            self.moves[kept:] = ending
        if outcome not in ("optimal", "infeasible"):
            raise OutOfTimeError
        self._replay_from(kept)

    def _replay_from(self, kept: int) -> None:
        del self._positions[kept + 1 :]
        for move in self.moves[kept:]:
            if self._budget.expired():
                raise OutOfTimeError
            self._positions.append(self._puzzle.step(self._positions[-1], move))
