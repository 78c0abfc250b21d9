"""Puzzle to answer. Whatever a search finds is replayed by the rules before anyone sees it."""

import functools
from collections.abc import Callable, Sequence
from typing import Protocol, TypeVar, cast, runtime_checkable

from puzzlecore.answer import Answer, AnyAnswer, unsolvable
from puzzlecore.errors import one_of
from puzzlecore.games import GAMES
from puzzlecore.games.puzzle import (
    AnyPuzzle,
    Move,
    P_contra,
    Puzzle,
    SomeMove,
    SomeState,
    State,
    State_contra,
    replay,
)
from puzzlecore.running.budget import Budget

Move_co = TypeVar("Move_co", covariant=True)


class Solver(Protocol[P_contra, State_contra, Move]):
    """A game's part in this layer. Importing it must be cheap."""

    @property
    def ALGORITHMS(self) -> Sequence[str]: ...

    def solve(
        self,
        puzzle: P_contra,
        state: State_contra,
        algorithm: str | None,
        budget: Budget,
        known: Answer[Move] | None,
    ) -> Answer[Move]:
        """The rest of the game from a state that has broken no rule.

        With no algorithm named, the solver picks one, and the answer says which ran. `known` is a
        win for the search to beat or to prove best. A solver may ignore it.
        """


@runtime_checkable
class ManySolver(Protocol[P_contra, Move_co]):
    """What a solver may add, if it is quicker with thousands of puzzles at once."""

    def solve_many(self, puzzles: Sequence[P_contra]) -> Sequence[Answer[Move_co]] | None:
        """What `solvers.solve` gives for each by default, whatever the time limit.

        None if they are too few to gain by it. The solver must have replayed each win by code that
        shares nothing with its search.
        """


class _HasSolver(Protocol):
    solver: Callable[[], Solver[AnyPuzzle, SomeState, SomeMove]]


@functools.cache
def solver_for(game: str) -> Solver[AnyPuzzle, SomeState, SomeMove]:
    return cast(_HasSolver, GAMES[game]).solver()


def solve(
    puzzle: Puzzle[State, Move],
    algorithm: str | None = None,
    budget: Budget | None = None,
    known: Answer[Move] | None = None,
    state: State | None = None,
) -> Answer[Move]:
    """The best way on from `state`, which by default is the start."""
    solver = cast("Solver[Puzzle[State, Move], State, Move]", solver_for(puzzle.game))
    if algorithm is not None:
        algorithm = one_of(algorithm, solver.ALGORITHMS, f"{puzzle.game} algorithm")
    if state is None:
        state = puzzle.start
    elif loss := puzzle.loss(state):
        return unsolvable(None, loss)
    answer = solver.solve(puzzle, state, algorithm, budget or Budget(), known)
    answer = refereed(puzzle, answer, None, state)
    result = len(answer.moves) if answer.score is None else answer.score
    meets_bound = answer.status == "solved" and answer.bound == result
    return answer._replace(optimal=True, bound=None) if meets_bound else answer


def takes_many(game: str) -> bool:
    return isinstance(solver_for(game), ManySolver)


def solve_together(puzzles: Sequence[AnyPuzzle | None]) -> list[AnyAnswer | None]:
    """The default answer to each puzzle that gains by being solved with the others."""
    answers: list[AnyAnswer | None] = [None] * len(puzzles)
    for game in filter(takes_many, {puzzle.game for puzzle in puzzles if puzzle}):
        solver = cast("ManySolver[AnyPuzzle, SomeMove]", solver_for(game))
        ours = {at: each for at, each in enumerate(puzzles) if each and each.game == game}
        for at, answer in zip(ours, solver.solve_many([*ours.values()]) or (), strict=False):
            answers[at] = answer
    return answers


def refereed(
    puzzle: Puzzle[State, Move],
    answer: Answer[Move],
    budget: Budget | None = None,
    state: State | None = None,
) -> Answer[Move]:
    """The answer, with its score, once the rules agree that it wins. May run out of time."""
    if answer.status != "solved":
        return answer
    end, _, failure = replay(puzzle, answer.moves, budget, state)
    if failure:
        raise AssertionError(f"{answer.algorithm} is wrong about {puzzle.gameid}: {failure}")
    score = puzzle.score(end)
    return answer if score is None else answer._replace(score=score)
