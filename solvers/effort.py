"""A model of a player who is drawn towards the goal. It is not fitted to people."""

import functools
import heapq
from collections.abc import Callable

from puzzlecore.games.puzzle import Move, Puzzle, State
from puzzlecore.rng import Rng
from puzzlecore.running.budget import Budget

RUNS = 7
FIXED_WORK = 40_000
MAX_WORK = 2_000_000
"""The most tries in one run: with no time limit, and with any."""
POSITIONS_KEPT = 4096


def mean_of_runs(run: Callable[[Rng], int | None]) -> int | None:
    """The rounded mean of seeded runs, or None if one of them gives up."""
    total = 0
    for number in range(RUNS):
        if (tries := run(Rng(number))) is None:
            return None
        total += tries
    return (2 * total + RUNS) // (2 * RUNS)


def too_much(tries: int, budget: Budget) -> bool:
    return tries > MAX_WORK or budget.spent(tries, FIXED_WORK)


def successors(puzzle: Puzzle[State, Move], state: State) -> list[State]:
    """The states one move on, but for those that are lost."""
    reached = (puzzle.step(state, move) for move in puzzle.legal_moves(state))
    return [after for after in reached if not puzzle.lost(after)]


def explore(
    puzzle: Puzzle[State, Move], looks_far: Callable[[State], int], budget: Budget
) -> int | None:
    """How many positions are played from, by a player who undoes freely and forgets nothing.

    The player always goes on from the position that looks nearest to a win, and among equals
    from the newest.
    """

    @functools.lru_cache(POSITIONS_KEPT)  # The runs go over much the same ground.
    def onward(state: State) -> list[tuple[int, State]]:
        return [(looks_far(after), after) for after in successors(puzzle, state)]

    def run(rng: Rng) -> int | None:
        seen, tries = {puzzle.start}, 0
        waiting: list[tuple[int, int, int, State]] = [(0, 0, 0, puzzle.start)]
        while not puzzle.won(state := heapq.heappop(waiting)[-1]):
            tries += 1
            if too_much(tries, budget):
                return None
            for far, after in onward(state):
                if after not in seen:
                    seen.add(after)
                    heapq.heappush(waiting, (far, -tries, rng.below(2**63), after))
        return tries

    return mean_of_runs(run)
