"""The hunt for the hardest puzzles: many runs of an annealer, on every core."""

import contextlib
import functools
import itertools
from collections.abc import Callable, Iterator
from typing import NamedTuple, Protocol

import solvers
from generators.recipe import Made
from puzzlecore.budget import Budget
from puzzlecore.errors import InputError
from puzzlecore.games.notation import read_gameid
from puzzlecore.parallel import Cores, ordered_map
from puzzlecore.rng import Rng

MAX_COUNT = 1000
FRESH_RUNS = 0.3
"""With a time limit, the share of runs that start from nothing. The rest go on from a leader."""
LEADERS = 12


class Find(NamedTuple):
    best: int
    gameid: str


class Hunter(Protocol):
    """Picklable, since runs are made in other processes."""

    @property
    def fixed_runs(self) -> int:
        """How many to make when there is no time limit. 1 means that a run is exact."""

    def warm_up(self) -> None:
        """Call the kernels."""

    def run(self, rng: Rng, budget: Budget, start: Find | None) -> list[Find]:
        """About a second's search. However short the budget, it finds something if it can."""


class Hunt:
    """`hardest` holds whatever has been found, however `run` ends."""

    def __init__(self, hunter: Hunter, seed: int, count: int) -> None:
        if count > MAX_COUNT:
            raise InputError(f"--hardest gives up to {MAX_COUNT:,} puzzles")
        self._hunter, self.seed, self.count = hunter, seed, count
        self.fixed_runs = hunter.fixed_runs
        self.hardest: list[Find] = []
        self._lines: dict[int, Find] = {}
        """The best of each line of descent, by the run that began it. Leaders come from different
        lines, or one early success would crowd out the rest."""

    def run(self, budget: Budget, cores: Cores, on_run: Callable[[], None] = lambda: None) -> None:
        from puzzlecore.compiled import excusing_compilation  # numba is slow to import.

        budget = excusing_compilation(budget, self._hunter.warm_up)
        work = functools.partial(_run, self._hunter, self.seed, budget)
        every_core = cores if cores.scheduler else Cores(cores.total)
        results = ordered_map(work, self._runs(budget), every_core, read_ahead=False)
        with contextlib.closing(results):
            for line, finds in results:
                distinct = dict.fromkeys([*self.hardest, *finds])
                self.hardest = sorted(distinct, key=lambda find: -find.best)[: self.count]
                if finds and (line not in self._lines or max(finds).best >= self._lines[line].best):
                    self._lines[line] = max(finds)
                on_run()

    def _runs(self, budget: Budget) -> Iterator[tuple[int, int, Find | None]]:
        """With no time limit no run depends on another, so the cores cannot change the result."""
        rng, endless = Rng(self.seed, -1), budget.timed and self.fixed_runs > 1
        for number in itertools.count() if endless else range(self.fixed_runs):
            if number and budget.expired():
                return
            leaders = sorted(self._lines.items(), key=lambda line: -line[1].best)[:LEADERS]
            self._lines = dict(leaders)
            if endless and leaders and not rng.chance(FRESH_RUNS):
                yield number, *leaders[min(rng.below(len(leaders)), rng.below(len(leaders)))]
            else:
                yield number, number, None


def _run(
    hunter: Hunter, seed: int, budget: Budget, run: tuple[int, int, Find | None], jobs: int
) -> tuple[int, list[Find]]:
    number, line, start = run
    if number and budget.expired():
        return line, []
    return line, hunter.run(Rng(seed, number), budget, start)


def confirmed(find: Find) -> Made:
    """By the ordinary solver, which shares no code with the hunt's kernels."""
    puzzle = read_gameid(find.gameid)
    answer = solvers.solve(puzzle)
    if answer.status != "solved" or (answer.optimal and len(answer.moves) != find.best):
        raise AssertionError(f"the hunt is wrong that {find.gameid} has Best {find.best}")
    return Made(puzzle, answer)
