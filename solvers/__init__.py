"""Puzzle to answer. Whatever a search finds is replayed by the rules before anyone sees it."""

from typing import Protocol

from puzzlecore.answer import Answer
from puzzlecore.budget import Budget
from puzzlecore.errors import one_of
from puzzlecore.games import game_module
from puzzlecore.games.puzzle import AnyPuzzle, replay


class Solver(Protocol):
    """A game's package in this layer. Importing it must be cheap."""

    ALGORITHMS: tuple[str, ...]

    def solve(
        self, puzzle: AnyPuzzle, algorithm: str | None, budget: Budget, known: Answer | None
    ) -> Answer:
        """With no algorithm named, pick one. The answer says which ran.

        `known` is a win for the search to beat, or to prove best. A solver may ignore it.
        """


def solver_for(game: str) -> Solver:
    solver: Solver = game_module("solvers", game)
    return solver


def solve(
    puzzle: AnyPuzzle,
    algorithm: str | None = None,
    budget: Budget | None = None,
    known: Answer | None = None,
) -> Answer:
    solver = solver_for(puzzle.game)
    if algorithm is not None:
        algorithm = one_of(algorithm, solver.ALGORITHMS, f"{puzzle.game} algorithm")
    return refereed(puzzle, solver.solve(puzzle, algorithm, budget or Budget(), known))


def refereed(puzzle: AnyPuzzle, answer: Answer, budget: Budget | None = None) -> Answer:
    """The answer, with its score, once the rules agree that it wins. May run out of time."""
    if answer.status != "solved":
        return answer
    end, _, failure = replay(puzzle, answer.moves, budget)
    if failure:
        raise AssertionError(f"{answer.algorithm} is wrong about {puzzle.gameid}: {failure}")
    score = puzzle.score(end)
    return answer if score is None else answer._replace(score=score)
