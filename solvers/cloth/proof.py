"""Proving a play best, by running the proof kernel on each first click."""

import math
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from puzzlecore.compiling.kernels import Ints, excusing_compilation
from puzzlecore.games.cloth import Cloth
from puzzlecore.running.budget import Budget
from puzzlecore.running.parallel import result_of
from solvers.cloth import search
from solvers.cloth.beam import Play, Problem, one_click_of, stopping_at
from solvers.cloth.facts import likely_depth
from solvers.cloth.kernels import proof as proof_kernel
from solvers.cloth.kernels.proof import EVERY_BRANCH, FIGURES, FRAME_VECTORS, NEVER, Stack
from solvers.stats import count_positions

MAX_BYTES = 30_000_000
"""The most memory that a proof takes on each core, at the largest board and click limit."""
PROOF_WORK = 80_000_000
"""The positions to search when there is no time limit. A proof starts only if it expects half."""
POSITIONS_PER_SECOND = 50_000_000
"""A generous rate for one core. It decides only whether a proof is worth starting."""
MOST_CLICKS = 16
SAMPLE_POSITIONS = 20_000
SLOWING = 0.85
"""Each click multiplies the positions by about this share of what the one before did."""

FIRST_BEAM_WORK = 1_000_000
FIRST_BEAM_SHARE = 0.3
PROOF_SHARE = 0.9
"""The proof's share of the time left. The rest is for the beam, should the proof not finish."""


def best_play_with_proof(puzzle: Cloth, budget: Budget, beam_work: int) -> Play:
    """The best play of all where a proof is within reach, and otherwise the beam's."""
    depth, groups = likely_depth(puzzle), len(list(puzzle.legal_moves(puzzle.start)))
    # Even if every two cuts commuted, there would be about this many positions.
    if depth > MOST_CLICKS or math.comb(groups, depth - 1) > _affordable(budget):
        return search.best_play(puzzle, budget, beam_work)

    if budget.timed:
        budget = excusing_compilation(budget, lambda: search.warm_up(puzzle))
    play = search.best_play(puzzle, budget.share(FIRST_BEAM_SHARE).repeatable(), FIRST_BEAM_WORK)
    if not play.complete and not budget.expired():
        budget = excusing_compilation(budget, lambda: warm_up(puzzle))
        if _expected_positions(puzzle, budget) <= _affordable(budget):
            play = prove(puzzle, play, budget.share(PROOF_SHARE), PROOF_WORK)
    if play.complete:
        return play
    wider = search.best_play(puzzle, budget, beam_work - FIRST_BEAM_WORK)
    return wider if wider.worth >= play.worth else play


def warm_up(puzzle: Cloth) -> None:
    """Compile the kernel for this size of board."""
    _Prover(one_click_of(puzzle), np.zeros(1, np.int64)).follow(EVERY_BRANCH, NEVER, NEVER, 1)


def _affordable(budget: Budget) -> float:
    if budget.timed:
        return POSITIONS_PER_SECOND * budget.seconds_left() * budget.jobs
    return PROOF_WORK / 2


def _expected_positions(puzzle: Cloth, budget: Budget) -> float:
    """How many a proof will search, judging by how the first few clicks multiply them."""
    prover, depth = _Prover(Problem.of(puzzle), np.zeros(1, np.int64)), likely_depth(puzzle)
    clicks, positions, growth = 1, 1.0, 1.0
    while clicks < depth and positions < SAMPLE_POSITIONS:
        if budget.expired():
            return math.inf
        clicks += 1
        counted = max(1, prover.follow(EVERY_BRANCH, NEVER, NEVER, clicks).work)
        positions, growth = counted, counted / positions
    for _ in range(clicks, depth):
        growth = max(1.0, growth * SLOWING)
        positions *= growth
    return positions


def prove(puzzle: Cloth, known: Play, budget: Budget, fixed_work: int) -> Play:
    """`known`, or a better play. With no deadline it does not depend on `jobs`.

    `fixed_work` is in positions.
    """
    problem, best, work, complete = Problem.of(puzzle), known, 0, True
    most_work = NEVER if budget.timed else fixed_work

    def follow(branch: int) -> Play:
        # However stale `best` and `work` are here, the loop below comes to the same end.
        return prover.follow(branch, best.worth, most_work - work, problem.depth)

    with ThreadPoolExecutor(budget.jobs) as threads, stopping_at(budget) as stop:
        prover = _Prover(problem, stop)
        branches = range(len(list(puzzle.legal_moves(puzzle.start))))
        for started in [threads.submit(follow, branch) for branch in branches]:
            play = result_of(started)
            work += play.work
            complete = play.complete and work <= most_work
            if play.worth > best.worth and work <= most_work:
                best = play
            if not complete:
                break
    count_positions(work)
    return best._replace(work=work, complete=complete)


class _Prover:
    def __init__(self, problem: Problem, stop: Ints) -> None:
        self._problem, self._stop = problem, stop
        self._no_bonuses = np.zeros(problem.fixed.bolt.shape, np.int64)

    def follow(self, branch: int, to_beat: int, most_work: int, depth: int) -> Play:
        """The best play of a branch. It has no clicks unless it is worth more than `to_beat`."""
        problem = self._problem
        fixed, start = problem.fixed, problem.start
        stack = Stack(
            np.empty((depth + 1) * FRAME_VECTORS * fixed.lanes, start.dtype),
            np.empty((depth, FIGURES), np.int64),
            np.empty(depth, np.int64),
            np.empty((2, fixed.rows * fixed.cols + 3), np.int64),
            self._no_bonuses,
            self._stop,
        )
        stack.frames[: len(start)] = start
        stack.figures[0, :2] = problem.score, problem.meter
        found = proof_kernel.search(fixed, stack, problem.clicks_made, branch, to_beat, most_work)
        clicks = problem.cells(stack.best_clicks[: found.length])
        return Play(found.worth, clicks, found.positions, found.complete)
