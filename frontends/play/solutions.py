"""What is known of how to win one puzzle: from its start, and from positions met on the way."""

import contextlib
import itertools
from collections.abc import Hashable, Sequence
from typing import Any

from puzzlecore.answer import Answer
from puzzlecore.errors import InputError
from puzzlecore.games.notation import read_solution
from puzzlecore.games.puzzle import AnyPuzzle, replay


class KnownSolutions:
    def __init__(self, puzzle: AnyPuzzle) -> None:
        self._puzzle = puzzle
        self.answer: Answer | None = None
        """From the start."""
        self._next_move: dict[Hashable, Any] = {}

    def settle(self, answer: Answer) -> None:
        self.answer = answer
        self.learn(self._puzzle.start, answer.moves)

    def learn(self, state: Hashable, moves: Sequence[Any]) -> None:
        """Remember a whole way to win, so that hints along it are instant and agree."""
        for move in moves:
            self._next_move[state] = move
            state = self._puzzle.step(state, move)

    def move_from(self, state: Hashable) -> Any:
        return self._next_move.get(state)


def checked_win(puzzle: AnyPuzzle, solution: str | None, *, optimal: bool = False) -> Answer | None:
    """A solution from a file, if the rules agree that it wins."""
    with contextlib.suppress(InputError):
        moves = read_solution(puzzle, solution or "")
        end, _, failure = replay(puzzle, moves)
        if solution is not None and failure is None:
            moves = _counted(puzzle, moves)
            return Answer("solved", None, moves, optimal, score=puzzle.score(end))
    return None


def _counted(puzzle: AnyPuzzle, moves: Sequence[Any]) -> list[Any]:
    """A move that changes nothing is none in play, so showing the solution would stick at it."""
    states = itertools.accumulate(moves, puzzle.step, initial=puzzle.start)
    steps = zip(moves, itertools.pairwise(states), strict=True)
    return [move for move, (before, after) in steps if before != after]
