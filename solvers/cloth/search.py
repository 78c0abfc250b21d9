"""Many beam searches, each a little wider than the last, around the goals that have done best."""

import contextlib
import dataclasses
import itertools
import threading
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import NamedTuple

import numpy as np

from puzzlecore.compiling.kernels import excusing_compilation
from puzzlecore.games.cloth import Cloth
from puzzlecore.games.grid import Cell
from puzzlecore.games.puzzle import replay
from puzzlecore.rng import Rng
from puzzlecore.running.budget import Budget
from puzzlecore.running.parallel import result_of
from solvers.cloth.beam import Play, Problem, run_beam
from solvers.cloth.beam_kernel import LOST
from solvers.cloth.plain import SHALLOW_CLICKS
from solvers.cloth.plans import JUST_FILL, Goal, Style, aim_of, goals, jitter, styles

FIRST_ROUND_WORK = 3_000_000
WORK_PER_RUN = 5_000
"""Setting a run up takes as long as trying this many clicks."""
RUNS_PER_ROUND = 8
WORK_DIVISOR = 60
"""Each run gets all the work done before it, divided by this."""
TOURNAMENT_SIZE = 4
"""A run takes the best of this many goals, picked at random from the leading ones."""
LEADERS = 16
BUTTON_BONUS = 10
"""Per cent added to a goal's record for each button: those goals gain most from a wider beam."""
KEEP_OPENING = 0.6
REPLAYS = 2.5
"""Time is kept for this many replays by the rules: the referee's, and one to tell of the play."""
SAMPLE_CLICKS = 30


class Run(NamedTuple):
    goal: Goal
    style: Style
    width: int
    opening: Sequence[Cell] = ()


class Result(NamedTuple):
    run: Run
    play: Play


def best_play(puzzle: Cloth, budget: Budget, fixed_work: int, least_meter: int = 0) -> Play:
    """The best play found. With no deadline it does not depend on `jobs`.

    `fixed_work` is in clicks tried. The search ends at once if its narrowest beam fills less
    than `least_meter`.
    """
    budget = excusing_compilation(budget, lambda: warm_up(puzzle))
    # Only a search that is to be dropped at the deadline can do without a first play.
    search = _Search(Problem.of(puzzle), budget if budget.by_work else Budget())
    if not search.best.wins and search.best.meter < least_meter:
        return search.best
    if budget.timed:
        budget = budget.sooner(REPLAYS * _seconds_to_replay(puzzle, search.best.clicks))
    runs = max(RUNS_PER_ROUND, 4 * budget.jobs) if budget.timed else RUNS_PER_ROUND
    with search.halting_at(budget), ThreadPoolExecutor(budget.jobs) as threads:
        try:
            result_of(threads.submit(search.try_every_play, fixed_work))
            planned = search.first_round(min(FIRST_ROUND_WORK, fixed_work))
            while not search.best.complete and not budget.spent(search.work, fixed_work):
                for started in [threads.submit(search.perform, run) for run in planned]:
                    search.record(result_of(started))
                planned = [search.next_run() for _ in range(runs)]
        finally:
            search.halt()
    return search.best


def warm_up(puzzle: Cloth) -> None:
    """Compile the kernels for this size of board."""
    _Search(Problem.of(dataclasses.replace(puzzle, click_limit=puzzle.start.clicks + 1)), Budget())


def _seconds_to_replay(puzzle: Cloth, clicks: Sequence[Cell]) -> float:
    started, sample = time.perf_counter(), clicks[:SAMPLE_CLICKS]
    replay(puzzle, sample)
    return (time.perf_counter() - started) * len(clicks) / max(1, len(sample))


class _Search:
    def __init__(self, problem: Problem, budget: Budget) -> None:
        """Makes the narrowest search at once, so that there is always a play."""
        self._problem, self._rng, self._stop = problem, Rng(0), np.zeros(1, np.int64)
        self._style = styles().for_colours(problem.fixed.colours)
        with self.halting_at(budget):
            first = self.perform(Run(JUST_FILL, self._style, 1))
        self.best, self.work = first.play, first.play.work
        self._work_per_width = max(1, first.play.work)
        self._records = {JUST_FILL: first}

    def halt(self) -> None:
        self._stop[0] = 1

    @contextlib.contextmanager
    def halting_at(self, budget: Budget) -> Iterator[None]:
        alarm = threading.Timer(min(budget.seconds_left(), threading.TIMEOUT_MAX), self.halt)
        try:
            if budget.deadline is not None:
                alarm.start()
            yield
        finally:
            alarm.cancel()

    def try_every_play(self, work: int) -> None:
        problem = self._problem
        to_cut = problem.puzzle.full_meter - problem.position.meter
        if min(problem.depth, to_cut) <= SHALLOW_CLICKS:
            width = max(1, min(problem.max_width, 2 * work // problem.puzzle.size.area))
            aim = aim_of(problem, JUST_FILL, self._style)
            play = run_beam(problem, aim, width, self._stop, only_if_complete=True)
            self.best = max(self.best, play, key=_merit)

    def first_round(self, work: int) -> list[Run]:
        every = goals(self._problem)[: max(1, work // self._work_per_width)]
        return [Run(goal, self._style, self._width_for(work // len(every))) for goal in every]

    def next_run(self) -> Run:
        rng = self._rng
        leaders = sorted(self._records.values(), key=_priority, reverse=True)[:LEADERS]
        run, play = leaders[min(rng.below(len(leaders)) for _ in range(TOURNAMENT_SIZE))]
        kept = rng.below(len(play.clicks)) if play.clicks and rng.chance(KEEP_OPENING) else 0
        width = self._width_for(self.work // WORK_DIVISOR)
        return Run(run.goal, self._style + jitter(styles().step, rng), width, play.clicks[:kept])

    def perform(self, run: Run) -> Result:
        # Replaying a long opening is slow too, so it must heed the alarm.
        opening = itertools.takewhile(lambda _: not self._stop[0], run.opening)
        problem = self._problem.after(opening) if run.opening else self._problem
        if self._stop[0]:
            return Result(run, Play(LOST, [], 0, complete=False))
        aim = aim_of(problem, run.goal, run.style)
        return Result(run, run_beam(problem, aim, run.width, self._stop))

    def record(self, result: Result) -> None:
        run, play = result
        self.work += play.work + WORK_PER_RUN
        self.best = max(self.best, play, key=_merit)
        # An equal play replaces the record, so that the openings that are kept vary.
        if run.goal not in self._records or play.worth >= self._records[run.goal].play.worth:
            self._records[run.goal] = result

    def _width_for(self, work: int) -> int:
        return max(1, min(work // self._work_per_width, self._problem.max_width))


def _merit(play: Play) -> tuple[int, bool]:
    return play.worth, play.complete


def _priority(result: Result) -> int:
    return result.play.worth * (
        100 + BUTTON_BONUS * len(result.run.goal.buttons) * result.play.wins
    )
