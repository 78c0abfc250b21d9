"""The two algorithms that need kernels, for a target that leaves no row or column empty."""

from puzzlecore.answer import Answer, solved, unknown
from puzzlecore.compiling.kernels import excusing_compilation
from puzzlecore.games.blobs import USUAL_START, Blobs, Round
from puzzlecore.games.grid import Size
from puzzlecore.running.budget import Budget
from solvers.blobs import bfs
from solvers.blobs.facts import PROVABLE_CELLS, fewest_rounds
from solvers.blobs.shrink import shrink

PROOF_WORK, LONG_SHOT_WORK = 20.0, 0.5
OTHER_START_WORK = 6.0
"""In CP-SAT's deterministic time, when there is no time limit."""
MAX_MODEL_SIZE = 60_000
"""Ways for a blob to move, over all the rounds. A larger model takes seconds just to build."""


def by_kernel(puzzle: Blobs, budget: Budget) -> list[Round] | None:
    return bfs.shortest(puzzle, excusing_compilation(budget, warm_up))


def by_cpsat(puzzle: Blobs, budget: Budget, known: list[Round] | None) -> Answer[Round]:
    from solvers.blobs.backward import work_backwards  # CP-SAT is slow to import.
    from solvers.blobs.models import in_exactly
    from solvers.cpsat import Effort

    budget = excusing_compilation(budget, warm_up)
    provable = puzzle.size.area <= PROVABLE_CELLS
    at_least = fewest_rounds(puzzle.start, puzzle.target)
    rounds = known
    if puzzle.start == USUAL_START:
        # On a small grid the fixed work takes moments, and the time is better spent on the proof.
        rounds = work_backwards(puzzle, Budget() if provable else budget, known)
    other_start = OTHER_START_WORK if puzzle.start != USUAL_START else LONG_SHOT_WORK
    effort = Effort(budget, PROOF_WORK if provable else other_start)
    trying = at_least
    while rounds is None or trying < len(rounds):
        if effort.exhausted or trying * puzzle.size.area * sum(puzzle.size) > MAX_MODEL_SIZE:
            break
        # With a win in hand, one proof settles the matter. With none, leave work for longer ones.
        trying = len(rounds) - 1 if rounds else trying
        outcome, shorter = in_exactly(trying, puzzle, effort, 1e9 if rounds else 1.0 + trying / 2)
        if outcome == "optimal":
            rounds, trying = _up_to_the_win(puzzle, shorter), at_least
        else:
            trying += 1
            at_least = trying if outcome == "infeasible" else at_least
    if rounds is None:
        return unknown("cpsat", f"the search gave up; any solution has {at_least} or more rounds")
    return solved("cpsat", rounds, optimal=len(rounds) == at_least)


def _up_to_the_win(puzzle: Blobs, rounds: list[Round]) -> list[Round]:
    """Drop the rounds that change nothing, and any after the target first appears."""
    blobs, kept = puzzle.start, []
    for move in rounds:
        if not puzzle.won(blobs) and move.of(blobs) != blobs:
            blobs = move.of(blobs)
            kept.append(move)
    return kept


def warm_up() -> None:
    size = Size(2, 2)
    full = frozenset(size.cells())
    bfs.shortest(Blobs(size, full), Budget())
    shrink(full, size, 0, 10, Budget())
