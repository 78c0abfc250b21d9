"""The two algorithms that need kernels, for a target that leaves no row or column empty.

`cpsat` first goes back from the target, by `halving` on a large grid and `backward` on a small one.
CP-SAT on the whole game then looks for fewer rounds. From other starts that is the only method.
"""

from puzzlecore.answer import Answer, solved, unknown
from puzzlecore.compiling.kernels import excusing_compilation
from puzzlecore.games.blobs import USUAL_START, Blobs, Round
from puzzlecore.games.grid import Size
from puzzlecore.rng import Rng
from puzzlecore.running.budget import Budget
from solvers.blobs import bfs
from solvers.blobs.descents.beliefs import likely_goals
from solvers.blobs.descents.halving import by_halving, is_near_bound
from solvers.blobs.descents.shrink import shrink
from solvers.blobs.facts import PROVABLE_CELLS, fewest_rounds

PROOF_WORK, LONG_SHOT_WORK = 20.0, 0.5
OTHER_START_WORK = 6.0
"""The work allowed when there is no time limit, in CP-SAT's deterministic time."""
HALVING_SHARE, STEPS_SHARE = 0.7, 0.6
"""The most of the time left that each way back from the target takes before the next is tried."""
SECONDS_FOR_BOTH = 6.0
"""A shorter limit all goes to halving, as importing CP-SAT would use up the other's share."""
MAX_MODEL_SIZE = 60_000
"""The most ways for a blob to move, over all the rounds. A larger model takes seconds to build."""
MAX_MODEL_BYTES = 600_000_000
"""What CP-SAT may add to the process. The other searches are small whatever the time limit."""


def by_kernel(puzzle: Blobs, budget: Budget) -> list[Round] | None:
    return bfs.shortest(puzzle, excusing_compilation(budget, warm_up))


def by_cpsat(puzzle: Blobs, budget: Budget, known: list[Round] | None) -> Answer[Round]:
    budget = excusing_compilation(budget, warm_up)
    if puzzle.start == USUAL_START and puzzle.size.area > PROVABLE_CELLS:
        budget = excusing_compilation(budget, _warm_up_halving)
    at_least = fewest_rounds(puzzle.start, puzzle.target)
    rounds = _from_the_target(puzzle, budget, known) if puzzle.start == USUAL_START else known
    settled = rounds is not None and len(rounds) == at_least
    if not settled and not budget.expired() and _fits_model(at_least, puzzle.size):
        rounds, at_least = _by_whole_game(puzzle, budget, rounds, at_least)
    if rounds is None:
        return unknown("cpsat", "the search gave up")._replace(bound=at_least)
    optimal = len(rounds) == at_least
    return solved("cpsat", rounds, optimal=optimal)._replace(bound=None if optimal else at_least)


def _from_the_target(
    puzzle: Blobs, budget: Budget, known: list[Round] | None
) -> list[Round] | None:
    if puzzle.size.area <= PROVABLE_CELLS:
        # On a small grid the fixed work takes moments, and the time is better spent on the proof.
        return _step_by_step(puzzle, Budget(), known)
    rng = Rng(0)
    if budget.seconds_left() < SECONDS_FOR_BOTH:
        return by_halving(puzzle, budget, known, rng)
    rounds = by_halving(puzzle, budget.share(HALVING_SHARE).repeatable(), known, rng)
    if not is_near_bound(rounds, puzzle):
        other = _step_by_step(puzzle, budget.share(STEPS_SHARE).repeatable(), None)
        rounds = min(filter(None, (rounds, other)), key=len, default=None)
    return by_halving(puzzle, budget, rounds, rng) if budget.timed else rounds


def _step_by_step(puzzle: Blobs, budget: Budget, known: list[Round] | None) -> list[Round] | None:
    from solvers.blobs.descents.backward import work_backwards  # CP-SAT is slow to import.

    return work_backwards(puzzle, budget, known)


def _fits_model(rounds: int, size: Size) -> bool:
    return rounds * size.area * sum(size) <= MAX_MODEL_SIZE


def _by_whole_game(
    puzzle: Blobs, budget: Budget, rounds: list[Round] | None, at_least: int
) -> tuple[list[Round] | None, int]:
    """The shortest solution known and the fewest rounds possible, once CP-SAT has tried both."""
    from solvers.blobs.models import in_exactly  # CP-SAT is slow to import.
    from solvers.cpsat import Effort

    provable = puzzle.size.area <= PROVABLE_CELLS
    other_start = OTHER_START_WORK if puzzle.start != USUAL_START else LONG_SHOT_WORK
    effort = Effort(budget, PROOF_WORK if provable else other_start, most_bytes=MAX_MODEL_BYTES)
    trying = at_least
    while rounds is None or trying < len(rounds):
        if effort.exhausted or not _fits_model(trying, puzzle.size):
            break
        # With a win in hand, one proof settles the matter. With none, leave work for longer ones.
        trying = len(rounds) - 1 if rounds else trying
        outcome, shorter = in_exactly(trying, puzzle, effort, 1e9 if rounds else 1.0 + trying / 2)
        if outcome == "optimal":
            rounds, trying = _up_to_the_win(puzzle, shorter), at_least
        else:
            trying += 1
            at_least = trying if outcome == "infeasible" else at_least
    return rounds, at_least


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
    shrink(full, size, 0, 0, Budget())


def _warm_up_halving() -> None:
    size = Size(2, 2)
    likely_goals(frozenset(size.cells()), size, Rng(0), 1, Budget())
