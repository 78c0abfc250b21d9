"""What can be counted about a puzzle. Each figure is exact, or None if it was not finished."""

import functools
from collections import Counter, defaultdict
from collections.abc import Callable, Mapping, Sequence
from typing import Generic, NamedTuple, Protocol, cast

from puzzlecore.games import GAMES
from puzzlecore.games.grid import Cell
from puzzlecore.games.puzzle import AnyPuzzle, Move, P, Puzzle, State
from puzzlecore.running.budget import Budget
from solvers.effort import successors

FIXED_WORK = 200_000
MAX_POSITIONS = 2_000_000
"""The most positions in a search by the plain rules: with no time limit, and with any."""


class Piece(NamedTuple):
    name: str
    """The piece's name, such as "ball 1,3" or "door T0"."""
    cell: Cell
    """Where it is drawn. A door lies just off the board."""


class Reach(NamedTuple):
    positions: int
    dead_ends: int


class Analysis(Generic[P]):
    """A game's part in judging puzzles. The base offers nothing, and a game adds what it can."""

    counts_solutions = has_pieces = counts_choices = False

    def canonical(self, puzzle: P) -> str | None:
        """A GameID that the puzzle shares with its twins. None if the game has no symmetry."""
        return None

    def solutions(self, puzzle: P, best: int, budget: Budget) -> int | None:
        """How many wins take `best` moves, which is the proved least."""
        return None

    def pieces(self, puzzle: P) -> Sequence[Piece]:
        return ()

    def spare(self, puzzle: P, best: int, solutions: int, budget: Budget) -> list[Piece] | None:
        """The pieces that can each be taken away alone, changing neither of those figures."""
        return None

    def choices(self, puzzle: P, solution: str) -> int | None:
        """How many moves of the only shortest solution have a rival.

        A rival is another key that neither loses nor goes back to the position before.
        """
        return None

    def reach(self, puzzle: P, solvable: bool, budget: Budget) -> Reach | None:
        return None

    def effort(self, puzzle: P, budget: Budget) -> int | None:
        """How much the game's model of a player has to try, on a puzzle that can be won."""
        return None

    def par(self, puzzle: P, budget: Budget | None = None) -> int | None:
        """A score that a person can aim for, which depends on the puzzle alone.

        It is 0 if any win makes Par, and None if the game has no Par or the time ran out.
        """
        return None

    def par_solution(self, puzzle: P) -> str | None:
        """The play that scores Par, in the game's notation."""
        return None

    def extras(self, puzzle: P, budget: Budget) -> Mapping[str, int | None]:
        """Any figures that only this game has."""
        return {}


class ByTheRules(Analysis[Puzzle[State, Move]]):
    """Slow, plain searches for any game of fewest moves. Tests hold the fast ones to these."""

    counts_solutions = True

    def solutions(self, puzzle: Puzzle[State, Move], best: int, budget: Budget) -> int | None:
        ways, seen = Counter([puzzle.start]), {puzzle.start}
        for _ in range(best):
            before, ways = ways, Counter()
            for state, count in before.items():
                if _too_much(len(seen) + len(ways), budget):
                    return None
                for after in successors(puzzle, state):
                    if after not in seen:
                        ways[after] += count
            seen.update(ways)
        return sum(count for state, count in ways.items() if puzzle.won(state))

    def reach(self, puzzle: Puzzle[State, Move], solvable: bool, budget: Budget) -> Reach | None:
        queue, sources = [puzzle.start], defaultdict[State, list[State]](list, {puzzle.start: []})
        for state in queue:
            if _too_much(len(queue), budget):
                return None
            for after in successors(puzzle, state):
                if after not in sources:
                    queue.append(after)
                sources[after].append(state)
        winnable = [state for state in queue if puzzle.won(state)]
        for state in winnable:
            winnable += sources.pop(state, ())
        return Reach(len(queue), len(queue) - len(set(winnable)))


def _too_much(positions: int, budget: Budget) -> bool:
    return positions > MAX_POSITIONS or budget.spent(positions, FIXED_WORK)


class _HasAnalysis(Protocol):
    analysis: Callable[[], Analysis[AnyPuzzle]] | None


@functools.cache
def analysis_for(game: str) -> Analysis[AnyPuzzle]:
    if load := cast(_HasAnalysis, GAMES[game]).analysis:
        return load()
    return ByTheRules() if GAMES[game].goal == "fewest moves" else Analysis()


def canonical(puzzle: AnyPuzzle) -> str:
    return analysis_for(puzzle.game).canonical(puzzle) or puzzle.gameid
