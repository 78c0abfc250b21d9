"""Running a schedule's beam searches on every core, and keeping the best play."""

import time
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor

import numpy as np

from puzzlecore.compiling.kernels import Ints, excusing_compilation
from puzzlecore.games.cloth import Cloth
from puzzlecore.games.grid import Cell
from puzzlecore.games.puzzle import replay
from puzzlecore.running.budget import Budget
from puzzlecore.running.parallel import result_of
from solvers.cloth.beam import Play, Problem, one_click_of, repaired, run_beam, stopping_at
from solvers.cloth.facts import SHALLOW_CLICKS, likely_depth
from solvers.cloth.kernels.openings import Undo
from solvers.cloth.kernels.planes import LOST
from solvers.cloth.plans import JUST_FILL, aim_of, goals, weights_of
from solvers.cloth.schedules import FirstWin, HighScore, Repair, Result, Run, Schedule
from solvers.stats import count_positions

FIRST_ROUND_WORK = 3_000_000
WORK_PER_RUN = 5_000
"""Setting a run up takes as long as trying this many clicks."""
RUNS_PER_ROUND = 8
DEEP_PROOF_WIDTH = 20_000
"""A long game can be followed in full only if it has few positions, which this soon shows."""
REPLAYS = 2.5
"""Time is kept for this many replays by the rules: the referee's, and one to tell of the play."""
SAMPLE_CLICKS = 30


def best_play(puzzle: Cloth, budget: Budget, fixed_work: int) -> Play:
    """The best play found. With no deadline it does not depend on `jobs`.

    `fixed_work` is in clicks tried.
    """
    budget = excusing_compilation(budget, lambda: warm_up(puzzle))
    return _search(puzzle, HighScore(puzzle), budget, fixed_work, 0)


def first_win(puzzle: Cloth, budget: Budget, fixed_work: int, least_meter: int = 0) -> Play:
    """A fair play for the generator, the same in every release.

    The search ends at once if its narrowest beam fills less than `least_meter`.
    """
    budget = excusing_compilation(budget, lambda: warm_up(puzzle, repairs=False))
    return _search(puzzle, FirstWin(puzzle.rank.colours), budget, fixed_work, least_meter)


def _search(
    puzzle: Cloth, schedule: Schedule, budget: Budget, fixed_work: int, least_meter: int
) -> Play:
    # Only a search that is to be dropped at the deadline can do without a first play.
    search = _Search(Problem.of(puzzle), schedule, budget if budget.by_work else Budget())
    count_positions(search.work)
    if not search.best.wins and search.best.meter < least_meter:
        return search.best
    if budget.timed:
        budget = budget.sooner(REPLAYS * _seconds_to_replay(puzzle, search.best.clicks))
    runs = max(RUNS_PER_ROUND, 4 * budget.jobs) if budget.timed else RUNS_PER_ROUND
    with ThreadPoolExecutor(budget.jobs) as threads, stopping_at(budget) as stop:
        result_of(threads.submit(search.try_every_play, fixed_work, stop))
        planned = search.first_round(min(FIRST_ROUND_WORK, fixed_work))
        while not search.best.complete and not budget.spent(search.work, fixed_work):
            for started in [threads.submit(search.perform, run, stop) for run in planned]:
                search.record(result_of(started))
            planned = [schedule.next_run(search.work) for _ in range(runs)]
    return search.best


def warm_up(puzzle: Cloth, *, repairs: bool = True) -> None:
    """Compile the kernels for this size of board. `first_win` needs no repairs."""
    problem, schedule = one_click_of(puzzle).after([], Undo()), FirstWin(puzzle.rank.colours)
    play = _Search(problem, schedule, Budget()).best
    if repairs:
        repair = Repair(JUST_FILL, [schedule.style], play, work=0, seed=0, line=0)
        _perform_repair(problem, repair, np.zeros(1, np.int64))


def _seconds_to_replay(puzzle: Cloth, clicks: Sequence[Cell]) -> float:
    started, sample = time.perf_counter(), clicks[:SAMPLE_CLICKS]
    replay(puzzle, sample)
    return (time.perf_counter() - started) * len(clicks) / max(1, len(sample))


class _Search:
    def __init__(self, problem: Problem, schedule: Schedule, budget: Budget) -> None:
        """Run the narrowest beam at once, so that there is always a play."""
        self._problem, self._schedule, self._work_per_width = problem, schedule, 1
        with stopping_at(budget) as stop:
            first = self.perform(Run(JUST_FILL, schedule.style, 1), stop)
        self.best, self.work = first.play, first.play.work
        self._work_per_width = max(1, first.play.work)
        schedule.record(first)

    def try_every_play(self, work: int, stop: Ints) -> None:
        problem = self._problem
        if likely_depth(problem.puzzle) <= SHALLOW_CLICKS:
            width = max(1, 2 * work // problem.puzzle.size.area)
        elif self._schedule.takes_shortcuts:
            width = DEEP_PROOF_WIDTH
        else:
            return
        aim = aim_of(problem, JUST_FILL, self._schedule.style)
        play = run_beam(problem, aim, min(width, problem.max_width()), stop, only_if_complete=True)
        count_positions(play.work)
        self.best = max(self.best, play, key=_merit)

    def first_round(self, work: int) -> Sequence[Run | Repair]:
        every = goals(self._problem)[: max(1, work // self._work_per_width)]
        return self._schedule.first_round(every, work)

    def perform(self, run: Run | Repair, stop: Ints) -> Result:
        if stop[0]:
            return Result(run, Play(LOST, [], 0, complete=False))
        if isinstance(run, Repair):
            return Result(run, _perform_repair(self._problem, run, stop))
        problem = self._problem.after(run.clicks, run.undo) if run.clicks else self._problem
        aim = aim_of(problem, run.goal, run.style)
        width = max(
            1, min(run.work // self._work_per_width, self._problem.max_width(run.shortcuts))
        )
        return Result(run, run_beam(problem, aim, width, stop, run.shortcuts))

    def record(self, result: Result) -> None:
        count_positions(result.play.work)
        self.work += result.play.work + WORK_PER_RUN
        self.best = max(self.best, result.play, key=_merit)
        self._schedule.record(result)


def _perform_repair(problem: Problem, repair: Repair, stop: Ints) -> Play:
    aim = aim_of(problem, repair.goal, repair.styles[0])
    variants = np.array([weights_of(problem, repair.goal, style) for style in repair.styles])
    return repaired(problem, repair.play, aim, variants, repair.work, repair.seed, stop)


def _merit(play: Play) -> tuple[int, bool]:
    return play.worth, play.complete
