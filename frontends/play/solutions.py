"""The known ways to win one puzzle: from its start, and from positions met on the way."""

import contextlib
import itertools
from collections.abc import Sequence
from typing import Generic, NamedTuple, cast

import solvers
from puzzlecore.answer import Answer
from puzzlecore.errors import InputError
from puzzlecore.games import GAMES
from puzzlecore.games.notation import read_solution
from puzzlecore.games.puzzle import AnyPuzzle, Move, Puzzle, State, replay
from puzzlecore.running.budget import Budget
from solvers.analysis import analysis_for


class KnownSolutions(Generic[State, Move]):
    def __init__(self, puzzle: Puzzle[State, Move]) -> None:
        self._puzzle = puzzle
        self.answer: Answer[Move] | None = None
        """The answer from the start, once the search has ended."""
        self.solvers_answer: Answer[Move] | None = None
        """What the solver finds unaided, which is the same however the puzzle was opened."""
        self.next_move: dict[State, Move] = {}

    def set_answer(self, answer: Answer[Move]) -> None:
        self.answer = answer
        self.add(self._puzzle.start, answer.moves)

    def add(self, state: State, moves: Sequence[Move]) -> None:
        """Remember a whole way to win, so that hints along it are instant and agree."""
        for move in moves:
            self.next_move[state] = move
            state = self._puzzle.step(state, move)


class Marks(NamedTuple, Generic[Move]):
    best: Answer[Move]
    """The solver's answer, unless a known win is better."""
    solvers: Answer[Move]
    par: int | None


def find_marks(puzzle: Puzzle[State, Move], known: Answer[Move] | None) -> Marks[Move]:
    best = found = solvers.solve(puzzle, known=known)
    if known and (found.status != "solved" or known.beats(found)):
        best = known
    return Marks(best, found, par_of(puzzle, Budget()))


def par_of(puzzle: Puzzle[State, Move], budget: Budget) -> int | None:
    """Only a game that is played for score has a Par apart from its best known answer."""
    if GAMES[puzzle.game].goal != "highest score":
        return None
    return analysis_for(puzzle.game).par(cast(AnyPuzzle, puzzle), budget)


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
