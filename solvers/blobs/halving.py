"""From the target back to the usual start, nearly halving the blobs in every round.

Belief propagation guesses each round, and cold annealing mends the guess.
"""

import contextlib
import itertools

from puzzlecore.games.blobs import USUAL_START, Blobs, Picture, Round
from puzzlecore.games.grid import Size
from puzzlecore.rng import Rng
from puzzlecore.running.budget import Budget, OutOfTimeError
from solvers.blobs import bfs
from solvers.blobs.beliefs import cost_of_sweep, likely_goals
from solvers.blobs.facts import (
    TABLE_CELLS,
    Step,
    Window,
    containment_step,
    fewest_rounds,
    fits_bfs,
    steps_of,
)
from solvers.blobs.shrink import anneal_from, cost_of_step

WORK_TO_FIND = 1_000_000_000
"""In the annealer's units, when there is no time limit."""
WORK_TO_SHORTEN_PER_CELL = 500_000
NEAR = 2
"""A solution with at most this many rounds over the doubling bound ends the work to find one."""
SWEEPS_PER_BLOB, STEPS_PER_BLOB = 1.5, 50
MENDING = 140, 60
"""The annealer's first and last lenience: too little for it to stray far from the guess."""
WORK_PER_ROUND, MAX_GUESSES = 6_000_000, 12
"""A picture with few blobs is cheap, so it gets several guesses, and the best is kept."""
RETRIES = (1, 2, 4)
"""How many times the usual work a picture gets while no guess makes all of it."""
WORK_PER_PATIENCE, MAX_PATIENCE = 500_000_000, 8
WORK_PER_GUESS = 250_000
"""For the Python around the kernels."""


def by_halving(
    puzzle: Blobs, budget: Budget, known: list[Round] | None, rng: Rng
) -> list[Round] | None:
    """The shortest solution found. It stops early at one that nothing can beat."""
    search, best = _Search(puzzle.size, budget, rng), known
    at_least = fewest_rounds(puzzle.start, puzzle.target)
    with contextlib.suppress(OutOfTimeError):
        for attempt in itertools.count():
            if is_near_bound(best, puzzle):
                more = WORK_TO_SHORTEN_PER_CELL * puzzle.size.area
                search.limit = min(search.limit, search.work + more)
            if search.exhausted or (best is not None and len(best) == at_least):
                break
            # The last rounds cost the most to find, so two attempts in three keep some of them.
            kept = list(steps_of(best))[len(best) - attempt % 3 :] if best else []
            most = len(best) - 1 if best else len(puzzle.target)
            blobs = kept[0].before if kept else puzzle.target
            if (rounds := search.descend(blobs, most - len(kept))) is not None:
                best = rounds + [step.move for step in kept]
    return best


def is_near_bound(rounds: list[Round] | None, puzzle: Blobs) -> bool:
    return rounds is not None and len(rounds) <= fewest_rounds(puzzle.start, puzzle.target) + NEAR


class _Search:
    def __init__(self, size: Size, budget: Budget, rng: Rng) -> None:
        self._size, self._budget, self._rng = size, budget, rng
        self.work, self.limit = 0, WORK_TO_FIND

    @property
    def exhausted(self) -> bool:
        return self._budget.spent(self.work, self.limit)

    def descend(self, blobs: Picture, most: int) -> list[Round] | None:
        """At most so many rounds from the start to a picture, or None if this descent fails."""
        rounds: list[Round] = []
        self.work += WORK_PER_GUESS
        while len(rounds) + fewest_rounds(USUAL_START, blobs) <= most:
            rest = Blobs(self._size, blobs)
            window = Window.around(rest)
            part = window.inner(rest)
            if part.size.area <= TABLE_CELLS and fits_bfs(part.size):
                first = bfs.shortest(part, self._budget)
                if first is None or len(first) + len(rounds) > most:
                    return None
                return [*map(window.outer_round, first), *reversed(rounds)]
            step = self._step_back(part.target, part.size)
            if step is None:
                return None
            blobs = window.outer_picture(step.before)
            rounds.append(window.outer_round(step.move))
        return None

    def _step_back(self, blobs: Picture, size: Size) -> Step | None:
        best, started = containment_step(blobs, size), self.work
        # Slower guesses find more, so later descents are given more.
        patience = min(1 + self.work // WORK_PER_PATIENCE, MAX_PATIENCE)
        retries = (patience * times for times in RETRIES)
        times, guessed = next(retries), False
        for _ in range(MAX_GUESSES):
            to_beat = len(best.before if best else blobs)
            if 2 * to_beat <= len(blobs) + 1:
                break
            if self.exhausted:
                return None
            if step := self._guess(blobs, size, times, to_beat):
                best, guessed = step, True
            if self.work - started > WORK_PER_ROUND and (
                guessed or not (times := next(retries, 0))
            ):
                break
        return best

    def _guess(self, blobs: Picture, size: Size, times: int, to_beat: int) -> Step | None:
        sweeps = times * (20 + int(SWEEPS_PER_BLOB * len(blobs)))
        steps = times * STEPS_PER_BLOB * len(blobs)
        self.work += sweeps * cost_of_sweep(blobs, size) + steps * cost_of_step(blobs, size)
        self.work += WORK_PER_GUESS
        goals = likely_goals(blobs, size, self._rng, sweeps, self._budget)
        seed = self._rng.below(2**63)
        return anneal_from(goals, MENDING, blobs, size, seed, steps, self._budget, to_beat)
