"""From the target back to the usual start, nearly halving the blobs in every round.

Belief propagation guesses each round, and cold annealing mends the guess. Where many lines lie
inside others, taking them out serves instead. Descents repeat, often from part of the last one.
"""

import contextlib
import itertools

from puzzlecore.games.blobs import USUAL_START, Blobs, Picture, Round
from puzzlecore.games.grid import Size
from puzzlecore.rng import Rng
from puzzlecore.running.budget import Budget, OutOfTimeError
from solvers.blobs.descents.beliefs import cost_of_sweep, likely_goals
from solvers.blobs.descents.search import Descent
from solvers.blobs.descents.shrink import anneal_from, cost_of_step
from solvers.blobs.facts import Step, containment_step, fewest_rounds

WORK_TO_FIND, WORK_TO_SHORTEN = 600_000_000, 200_000_000
"""The work allowed when there is no time limit, in the annealer's units."""
NEAR = 2
"""A solution with at most this many rounds over the doubling bound ends the work to find one."""
ROUNDS_KEPT = (0, 2, 3, 1, 2, 3)
"""How many of the final rounds, which cost the most to find, each descent keeps from the last."""
SWEEPS_PER_BLOB, STEPS_PER_BLOB, MOST_BLOBS_PAID_FOR = 1.5, 50, 300
GUESS_LENIENCES = 140, 60
"""The annealer's first and last lenience: too little for it to stray far from the guess."""
WORK_PER_ROUND, MAX_GUESSES = 6_000_000, 12
"""A picture with few blobs is cheap, so it gets several guesses, and the best is kept."""
CONTAINED_SHARE = 0.7
"""A containment step that leaves at most this share of the blobs is a fair match for a guess."""
RETRIES = (1, 2, 4)
"""How many times the usual work a picture gets while it has no good predecessor."""
WORK_PER_PATIENCE, MAX_PATIENCE = 500_000_000, 8
WORK_PER_GUESS = 250_000
"""The work charged for the Python around the kernels."""


def by_halving(
    puzzle: Blobs, budget: Budget, known: list[Round] | None, rng: Rng
) -> list[Round] | None:
    """The shortest solution found. It stops early at one that nothing can beat."""
    search, best = _Search(puzzle, budget, rng, WORK_TO_FIND), known
    last: list[Step] = []
    at_least = fewest_rounds(puzzle.start, puzzle.target)
    with contextlib.suppress(OutOfTimeError):
        for cautious, kept in itertools.cycle(itertools.product((True, False), ROUNDS_KEPT)):
            if is_near_bound(best, puzzle):
                search.limit = min(search.limit, search.work + WORK_TO_SHORTEN)
            if search.exhausted or (best is not None and len(best) == at_least):
                break
            most = len(best) - 1 if best else len(puzzle.target)
            del last[kept:]
            search.work += WORK_PER_GUESS
            if steps := search.descend(last, cautious and not kept, most):
                best = [step.move for step in steps]
    return best


def is_near_bound(rounds: list[Round] | None, puzzle: Blobs) -> bool:
    return rounds is not None and len(rounds) <= _doublings(puzzle.target) + NEAR


def _doublings(blobs: Picture) -> int:
    return fewest_rounds(USUAL_START, blobs)


class _Search(Descent):
    def _step_back(self, blobs: Picture, size: Size, cautious: bool) -> Step | None:
        best, started = containment_step(blobs, size), self.work
        good = best is not None and len(best.before) <= CONTAINED_SHARE * len(blobs)
        # Containment costs nothing and keeps what structure there is, which a guess may not.
        if cautious and good and best and _doublings(best.before) < _doublings(blobs):
            return best
        # Slower guesses find more, so later descents are given more.
        patience = min(1 + self.work // WORK_PER_PATIENCE, MAX_PATIENCE)
        retries = (patience * times for times in RETRIES)
        times = next(retries)
        for _ in range(MAX_GUESSES):
            to_beat = len(best.before if best else blobs)
            if 2 * to_beat <= len(blobs) + 1:
                break
            if self.exhausted:
                return None
            if step := self._guess(blobs, size, times, to_beat):
                best, good = step, True
            if self.work - started > WORK_PER_ROUND and (good or not (times := next(retries, 0))):
                break
        return best

    def _guess(self, blobs: Picture, size: Size, times: int, to_beat: int) -> Step | None:
        paid_for = min(len(blobs), MOST_BLOBS_PAID_FOR)
        sweeps = times * (20 + int(SWEEPS_PER_BLOB * paid_for))
        steps = times * STEPS_PER_BLOB * paid_for
        self.work += sweeps * cost_of_sweep(blobs, size) + steps * cost_of_step(blobs, size)
        self.work += WORK_PER_GUESS
        goals = likely_goals(blobs, size, self._rng, sweeps, self._budget)
        seed = self._rng.below(2**63)
        return anneal_from(goals, GUESS_LENIENCES, blobs, size, seed, steps, self._budget, to_beat)
