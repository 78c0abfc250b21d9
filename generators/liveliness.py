"""What makes a puzzle that is played with keys dull, and recipes that avoid it."""

import itertools
from typing import NamedTuple, Protocol, runtime_checkable

from generators.recipe import AnyMade, AnyRecipe, HasCompiledTwin, Miss, QuickRecipe
from generators.request import Band
from puzzlecore.games.puzzle import AnyPuzzle, IllegalMoveError
from puzzlecore.rng import Rng
from puzzlecore.running.budget import Budget
from solvers.analysis import analysis_for
from solvers.effort import RUNS

TRIES = 4
SHORT = 8
"""A solution of up to this many moves may be as plain as it likes."""
LONGEST_MEAN_RUN = 2.5
LONGEST_LAST_RUN = 5


@runtime_checkable
class KnowsOneKeyWins(Protocol):
    """A recipe may offer this, to spare its puzzles the check."""

    def allows_one_key_wins(self) -> bool: ...


class MarksOneKeyWins(NamedTuple):
    """A recipe for a named difficulty, which a puzzle that one key wins does not live up to."""

    recipe: AnyRecipe

    @property
    def band(self) -> Band | None:
        return self.recipe.band

    def draw(self, rng: Rng, budget: Budget) -> AnyMade | Miss:
        made = self.recipe.draw(rng, budget)
        if not isinstance(made, Miss) and _keys(made) and won_by_one_key(made.puzzle):
            return made._replace(dull=True)
        return made

    def draw_quickly(self, rng: Rng, budget: Budget, *, exact: bool) -> AnyMade | None:
        if not isinstance(self.recipe, QuickRecipe):
            return None
        made = self.recipe.draw_quickly(rng, budget, exact=exact)
        return None if made and _keys(made) and won_by_one_key(made.puzzle) else made

    def compiled_at_once(self) -> AnyRecipe | None:
        twin = self.recipe.compiled_at_once() if isinstance(self.recipe, HasCompiledTwin) else None
        return twin and MarksOneKeyWins(twin)


class PrefersLively(NamedTuple):
    """A recipe that draws again, a few times at most, if it gets a tame puzzle."""

    recipe: AnyRecipe

    @property
    def band(self) -> Band | None:
        return self.recipe.band

    def draw(self, rng: Rng, budget: Budget) -> AnyMade | Miss:
        if isinstance(made := self.recipe.draw(rng, budget), Miss):
            return made
        for _ in range(TRIES - 1):
            if not is_tame(made):
                break
            if isinstance(again := self.recipe.draw(rng, budget), Miss):
                return again if budget.expired() else made
            made = again
        return made


def is_tame(made: AnyMade) -> bool:
    """Whether its length is mostly straight runs, or the model of a player is never misled."""
    if len(keys := _keys(made)) <= SHORT:
        return False
    runs = [len(list(run)) for _, run in itertools.groupby(keys)]
    if len(keys) > LONGEST_MEAN_RUN * len(runs) or runs[-1] > LONGEST_LAST_RUN:
        return True
    # No run takes fewer tries than Best, so one that takes more than this lifts the rounded mean.
    budget = Budget(most_work=len(keys) + RUNS // 2) if made.answer.optimal else Budget()
    return analysis_for(made.puzzle.game).effort(made.puzzle, budget) == len(keys)


def won_by_one_key(puzzle: AnyPuzzle) -> bool:
    for key in puzzle.legal_moves(puzzle.start):
        state, seen = puzzle.start, set()
        try:
            while state not in seen and not puzzle.over(state):
                seen.add(state)
                state = puzzle.step(state, key)
        except IllegalMoveError:
            continue
        if puzzle.won(state):
            return True
    return False


def _keys(made: AnyMade) -> str:
    """The solution, in a game whose moves are keys."""
    moves: object = made.answer.moves
    return moves if isinstance(moves, str) else ""
