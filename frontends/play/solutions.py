"""The known ways to win one puzzle: from its start, and from positions met on the way."""

import contextlib
import itertools
from collections.abc import Sequence
from typing import Generic

import solvers
from puzzlecore.answer import Answer
from puzzlecore.errors import InputError
from puzzlecore.games.notation import read_solution
from puzzlecore.games.puzzle import Move, Puzzle, State, replay


class KnownSolutions(Generic[State, Move]):
    def __init__(self, puzzle: Puzzle[State, Move]) -> None:
        self._puzzle = puzzle
        self.answer: Answer[Move] | None = None
        """The answer from the start, once the search has ended."""
        self.next_move: dict[State, Move] = {}

    def set_answer(self, answer: Answer[Move]) -> None:
        self.answer = answer
        self.add(self._puzzle.start, answer.moves)

    def add(self, state: State, moves: Sequence[Move]) -> None:
        """Remember a whole way to win, so that hints along it are instant and agree."""
        for move in moves:
            self.next_move[state] = move
            state = self._puzzle.step(state, move)


def best_answer(puzzle: Puzzle[State, Move], known: Answer[Move] | None) -> Answer[Move]:
    """The solver's answer, unless the known win is better."""
    found = solvers.solve(puzzle, known=known)
    if known and (found.status != "solved" or known.beats(found)):
        return known
    return found


def checked_win(
    puzzle: Puzzle[State, Move], solution: str | None, *, optimal: bool = False
) -> Answer[Move] | None:
    """A solution from a file, if the rules agree that it wins."""
    with contextlib.suppress(InputError):
        moves = read_solution(puzzle, solution or "")
        end, _, failure = replay(puzzle, moves)
        if solution is not None and failure is None:
            moves = _effective_moves(puzzle, moves)
            return Answer("solved", None, moves, optimal, score=puzzle.score(end))
    return None


def _effective_moves(puzzle: Puzzle[State, Move], moves: Sequence[Move]) -> list[Move]:
    """The moves that change something. Play ignores the rest, so a solution would stick at one."""
    states = itertools.accumulate(moves, puzzle.step, initial=puzzle.start)
    steps = zip(moves, itertools.pairwise(states), strict=True)
    return [move for move, (before, after) in steps if before != after]
