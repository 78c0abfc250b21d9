"""Cloth: the highest score, proved where that is cheap.

The default runs beams (`search`) and, where few clicks are left, follows every play (`proof`). It
leaves CP-SAT out: that takes seconds over three clicks of a full board, where one of the beams'
repairs replays a dozen in under a millisecond.
"""

import contextlib
import dataclasses
from typing import TYPE_CHECKING

from puzzlecore.answer import Answer, solved, unknown, unsolvable
from puzzlecore.games.cloth import Cloth, Position
from puzzlecore.games.grid import Cell
from puzzlecore.games.puzzle import replay
from puzzlecore.running.budget import Budget, OutOfTimeError
from solvers.allowance import AllowanceSpentError
from solvers.cloth import plain
from solvers.cloth.bound import score_bound
from solvers.cloth.facts import obstacle
from solvers.cloth.greedy import by_greedy_clicks

if TYPE_CHECKING:
    from solvers.cloth.beam import Play

ALGORITHMS = ("cpsat", "beam", "greedy")

BEAM_WORK = 25_000_000
"""How many clicks the beams try when there is no time limit."""
BEAM_SHARE_BEFORE_CPSAT = 0.4


def solve(
    puzzle: Cloth,
    state: Position,
    algorithm: str | None,
    budget: Budget,
    known: Answer[Cell] | None,
) -> Answer[Cell]:
    # The searches begin at `start`. This copy never leaves them, since its GameID would mislead.
    puzzle = dataclasses.replace(puzzle, start=state)
    if puzzle.won(puzzle.start):
        return solved(algorithm or "beam", [], optimal=True)
    if reason := obstacle(puzzle):
        return unsolvable(algorithm or "beam", reason)
    bound = score_bound(puzzle)  # First, since the search may use all the time.
    answer = _search(puzzle, algorithm, budget)
    return answer if answer.proved else answer._replace(bound=bound)


def _search(puzzle: Cloth, algorithm: str | None, budget: Budget) -> Answer[Cell]:
    if algorithm == "greedy":
        return by_greedy_clicks(puzzle, budget)
    if algorithm != "cpsat":
        return _without_kernels(puzzle, budget) or _by_beam_and_proof(puzzle, budget)

    from puzzlecore.compiling.kernels import excusing_compilation
    from solvers.cloth.cpsat import by_cpsat  # CP-SAT is slow to import.
    from solvers.cloth.search import warm_up

    budget = excusing_compilation(budget, lambda: warm_up(puzzle))
    start = by_beam(puzzle, budget.share(BEAM_SHARE_BEFORE_CPSAT), BEAM_WORK)
    return by_cpsat(puzzle, budget, start.moves if start.status == "solved" else None)


def by_beam(puzzle: Cloth, budget: Budget, fixed_work: int) -> Answer[Cell]:
    from solvers.cloth.search import best_play  # numba is slow to import.

    return _answer_for(puzzle, best_play(puzzle, budget, fixed_work))


def _by_beam_and_proof(puzzle: Cloth, budget: Budget) -> Answer[Cell]:
    from solvers.cloth.proof import best_play_with_proof  # numba is slow to import.

    return _answer_for(puzzle, best_play_with_proof(puzzle, budget, BEAM_WORK))


def _answer_for(puzzle: Cloth, play: "Play") -> Answer[Cell]:
    if play.wins:
        return solved("beam", play.clicks, optimal=play.complete)
    return _no_win(
        puzzle, play.meter or replay(puzzle, play.clicks).end.meter, proved=play.complete
    )


def _without_kernels(puzzle: Cloth, budget: Budget) -> Answer[Cell] | None:
    """What `by_beam` would say of a tiny puzzle, or None if that is too much work."""
    if plain.is_tiny(puzzle):
        # Half of any time is left for the beam, which always has some play to show.
        with contextlib.suppress(AllowanceSpentError, OutOfTimeError):
            if clicks := plain.best_of_all(puzzle, budget.share(0.5)):
                if puzzle.won(end := replay(puzzle, clicks).end):
                    return solved("beam", clicks, optimal=True)
                return _no_win(puzzle, end.meter, proved=True)
    return None


def _no_win(puzzle: Cloth, meter: int, *, proved: bool) -> Answer[Cell]:
    fullest = f"{meter} of {puzzle.full_meter}"
    if proved:
        return unsolvable("beam", f"no play fills the meter in time; the most is {fullest}")
    return unknown("beam", f"the search found no win; its best play fills {fullest}")
