"""Cores with no witness, taken one choice of row 0 and column 0 at a time, by the plain rules."""

import itertools
from collections.abc import Iterator
from typing import NamedTuple

from puzzlecore.games.blobs import USUAL_START, Blobs, Picture, Round, is_valid
from puzzlecore.games.grid import Size
from puzzlecore.running.budget import Budget, OutOfTimeError

CPSAT_WORK = 30.0
"""The work allowed for one picture, in CP-SAT's deterministic seconds."""


class Derivation(NamedTuple):
    """A claim that some rounds make a target from a valid picture with fewer blobs."""

    before: Picture
    rounds: tuple[Round, ...]

    def settles(self, puzzle: Blobs) -> bool:
        state = self.before
        for move in self.rounds:
            state = move.of(state)
        return puzzle.won(state) and is_valid(self.before) and len(self.before) < len(state)


def unresolved(core: Picture, size: Size, budget: Budget) -> list[str]:
    """The GameIDs of the core's placements that nothing settles. Raises OutOfTimeError."""
    return [
        puzzle.gameid
        for puzzle in placements(core, size)
        if not any(claim.settles(puzzle) for claim in _claims(puzzle, budget))
    ]


def placements(core: Picture, size: Size) -> list[Blobs]:
    """The core with each row at the top and each column at the left."""
    targets = (
        frozenset(((row - top) % size.rows, (col - left) % size.cols) for row, col in core)
        for top, left in size.cells()
    )
    return [Blobs(size, target) for target in dict.fromkeys(targets)]


def _claims(puzzle: Blobs, budget: Budget) -> Iterator[Derivation]:
    yield from _merges(puzzle)
    if puzzle.size == (2, 2):
        # The diagonal's only smaller predecessors are not valid.
        swap = Round((1, 0), (1, 0))
        yield Derivation(USUAL_START, (swap, swap))
    yield from _from_cpsat(puzzle, budget)


def _merges(puzzle: Blobs) -> Iterator[Derivation]:
    """Derivations in which one blob splits into two of the target's, and the rest stand still."""
    for (row, left), (goal, col) in itertools.permutations(sorted(puzzle.target), 2):
        rows, cols = map(list, Round.standing_still(puzzle.size))
        rows[row], cols[col] = goal, left
        before = puzzle.target - {(row, left), (goal, col)} | {(row, col)}
        yield Derivation(before, (Round(tuple(rows), tuple(cols)),))


def _from_cpsat(puzzle: Blobs, budget: Budget) -> Iterator[Derivation]:
    # OR-Tools takes longer to import than most censuses take to run.
    from solvers.blobs.models import smaller_predecessor
    from solvers.cpsat import Effort

    if step := smaller_predecessor(puzzle.target, puzzle.size, Effort(budget, CPSAT_WORK)):
        yield Derivation(step.before, (step.move,))
    elif budget.expired():
        # A resumed run must try again, and not inherit a verdict that the clock gave.
        raise OutOfTimeError
