"""From the target back to the usual start, through pictures with ever fewer blobs.

It serves small grids, and a large target that `halving` leaves far from the doubling bound. It
takes contained lines out, anneals each round from nothing, and asks CP-SAT when stuck.
"""

import contextlib
import itertools

from puzzlecore.games.blobs import Blobs, Picture, Round
from puzzlecore.games.grid import Size
from puzzlecore.rng import Rng
from puzzlecore.running.budget import Budget, OutOfTimeError
from solvers.blobs.descents.search import Descent
from solvers.blobs.descents.shrink import cost_of_step, shrink
from solvers.blobs.facts import Step, containment_step, fewest_rounds, steps_of
from solvers.blobs.models import round_between, smaller_predecessor
from solvers.cpsat import Effort

STEPS_PER_CELL = 150
RETRIES = (1, 4, 12)
"""How many times the usual steps each try at one picture gets."""
WORK_TO_FIND, WORK_TO_SHORTEN = 1_500_000_000, 250_000_000
"""The work allowed when there is no time limit, in the annealer's units."""
ATTEMPTS_TO_SHORTEN = 20
PREDECESSOR_WORK, PREDECESSOR_CELLS = 1.0, 256
"""CP-SAT's effort on a picture that annealing fails on, and the largest that it is given."""


def work_backwards(puzzle: Blobs, budget: Budget, known: list[Round] | None) -> list[Round] | None:
    """The shortest solution found. It stops early at one that nothing can beat."""
    search, best = _Search(puzzle, budget, persistent=True), known
    at_least = fewest_rounds(puzzle.start, puzzle.target)
    if not at_least:
        return []
    with contextlib.suppress(OutOfTimeError):
        for attempt in itertools.count():
            if best is not None:
                search.limit = min(search.limit, search.work + WORK_TO_SHORTEN)
                if len(best) == at_least or budget.spent(attempt, ATTEMPTS_TO_SHORTEN):
                    break
            if search.exhausted:
                break
            # Annealing halves the blobs, but may leave a picture that is harder than the target.
            # Containment keeps what structure there is, so it goes first, and again when stuck.
            cautious = not best and attempt % 2 == 0
            # The last rounds are the hardest to find, so keep some of them when shortening.
            kept = list(steps_of(best))[len(best) - attempt % len(best) // 2 :] if best else []
            if steps := search.descend(kept[::-1], cautious):
                rounds = _merged(steps, puzzle, budget)
                best = min(best or rounds, rounds, key=len)
    return best


def solves_at_first_try(puzzle: Blobs, budget: Budget) -> bool:
    """Whether `work_backwards` solves it on the first try at every step. May run out of time."""
    search = _Search(puzzle, budget.repeatable(), persistent=False)
    return search.descend([], cautious=True) is not None


class _Search(Descent):
    def __init__(self, puzzle: Blobs, budget: Budget, *, persistent: bool) -> None:
        """A persistent search anneals a stubborn picture again, and then asks CP-SAT."""
        super().__init__(puzzle, budget, Rng(0), WORK_TO_FIND)
        self._persistent = persistent

    def _step_back(self, blobs: Picture, size: Size, cautious: bool) -> Step | None:
        contained = containment_step(blobs, size)
        if contained and (cautious or 2 * len(contained.before) <= len(blobs) + 1):
            return contained
        annealed = self._anneal(blobs, size)
        if steps := [step for step in (contained, annealed) if step]:
            return min(steps, key=lambda step: len(step.before))
        if size.area > PREDECESSOR_CELLS or not self._persistent or self.exhausted:
            return None
        self.work += WORK_TO_FIND // 6
        effort = Effort(self._budget, PREDECESSOR_WORK)
        return smaller_predecessor(blobs, size, effort, PREDECESSOR_WORK)

    def _anneal(self, blobs: Picture, size: Size) -> Step | None:
        # Slower cooling finds more, so later descents are given more.
        patience = 1 + self.work // 200_000_000
        for times in RETRIES if self._persistent else RETRIES[:1]:
            steps = times * patience * STEPS_PER_CELL * size.area
            if not self._budget.timed:
                steps = min(steps, (self.limit - self.work) // cost_of_step(blobs, size) + 1)
            if self.exhausted:
                break
            self.work += steps * cost_of_step(blobs, size)
            if step := shrink(blobs, size, self._rng.below(2**63), steps, self._budget):
                return step
        return None


def _merged(steps: list[Step], puzzle: Blobs, budget: Budget) -> list[Round]:
    """Wherever one round can do the work of several, let it."""
    pictures = [*(step.before for step in steps), puzzle.target]
    effort = Effort(budget, 0.5)
    rounds, at = [], 0
    while at < len(steps):
        move, reached = steps[at].move, at + 1
        for ahead in range(at + 2, len(pictures)):
            longer = round_between(pictures[at], pictures[ahead], puzzle.size, effort)
            if longer is None:
                break
            move, reached = longer, ahead
        rounds.append(move)
        at = reached
    return rounds
