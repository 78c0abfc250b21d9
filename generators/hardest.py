"""The hunt for the hardest puzzles: many runs of an annealer, on every core."""

import contextlib
import functools
import itertools
import time
from collections.abc import Callable, Iterable, Iterator, Set
from typing import NamedTuple, Protocol

import solvers
from generators.recipe import AnyMade, Made, Miss
from generators.variety import Variety, family_of
from puzzlecore.errors import InputError
from puzzlecore.games.notation import read_gameid
from puzzlecore.games.puzzle import Move, SomeMove, SomeState, State
from puzzlecore.rng import Rng
from puzzlecore.running.budget import Budget
from puzzlecore.running.parallel import Cores, ordered_map

MAX_COUNT = 1000
FRESH_RUNS = 0.3
"""The share of a timed hunt's runs that start from nothing. The rest go on from a leader."""
LEADERS = 12
GRACE_SECONDS = 0.12
"""How long past the deadline a run may go on confirming its finds."""
LAST_RUN_SECONDS = 0.1
"""The time for one short run, when a hunt is stopped before any has ended."""


class Find(NamedTuple):
    best: int
    gameid: str


class _Run(NamedTuple):
    number: int
    line: int
    start: Find | None
    to_beat: int
    """A find that is no harder than this would not make the list."""


class _Result(NamedTuple):
    line: int
    leader: Find | None
    confirmed: dict[Find, AnyMade]


class Hunter(Protocol[State, Move]):
    """A game's part in a hunt. It must pickle, and making one must not load numba."""

    @property
    def fixed_runs(self) -> int:
        """How many runs to make when there is no time limit. 1 means that a run is exact."""

    def quick_puzzle(self, rng: Rng) -> Made[State, Move] | Miss:
        """Any puzzle with a proved Best, in a moment and with no kernel."""

    def warm_up(self) -> None:
        """Call the kernels."""

    def run(self, rng: Rng, budget: Budget, start: Find | None) -> list[Find]:
        """About a second's search. However short the budget, it finds something if it can."""


AnyHunter = Hunter[SomeState, SomeMove]


class Hunt:
    """A hunt in progress. `hardest` holds whatever has been found, however `run` ends."""

    def __init__(
        self, hunter: AnyHunter, seed: int, count: int, variety: Variety | None = None
    ) -> None:
        if count > MAX_COUNT:
            raise InputError(f"--hardest gives up to {MAX_COUNT:,} puzzles")
        self._hunter, self.seed, self.count = hunter, seed, count
        self.variety = variety or Variety()
        self._work = functools.partial(_run, hunter, seed, count, self.variety.excluded)
        self.families = 0
        """How many of `hardest` come before any twins."""
        self.fixed_runs = hunter.fixed_runs
        self.hardest: list[Find] = []
        self.made: dict[Find, AnyMade] = {}
        """Each of `hardest`, confirmed."""
        self.timed = self._warm = False
        self._lines: dict[int, Find] = {}
        """The best of each line of descent, by the run that began it. Leaders come from different
        lines, or one early success would crowd out the rest."""

    def run(self, budget: Budget, cores: Cores, on_run: Callable[[], None] = lambda: None) -> None:
        from puzzlecore.compiling.kernels import excusing_compilation  # numba is slow to import.

        budget = excusing_compilation(budget, self._hunter.warm_up)
        self.timed, self._warm = budget.timed, True
        work = functools.partial(self._work, budget)
        every_core = cores if cores.scheduler else Cores(cores.total)
        results = ordered_map(work, self._runs(budget), every_core, read_ahead=False)
        with contextlib.closing(results):
            for line, leader, made in results:
                self._keep(made)
                if leader and leader.best >= self._lines.get(line, leader).best:
                    self._lines[line] = leader
                on_run()

    def find_one_quickly(self) -> None:
        """Find something in a moment, if `run` was stopped before it had found anything."""
        if not self.hardest and self._warm:
            moment = Budget.starting_now(LAST_RUN_SECONDS)
            self._keep(self._work(moment, _Run(0, 0, None, -1), 1).confirmed)
        if not self.hardest and isinstance(made := self._hunter.quick_puzzle(Rng(self.seed)), Made):
            find = Find(len(made.answer.moves), made.puzzle.gameid)
            self._keep({find: Made(made.puzzle, solvers.refereed(made.puzzle, made.answer))})

    def _keep(self, made: dict[Find, AnyMade]) -> None:
        # In this order, so that no interruption finds one of `hardest` missing from `made`.
        self.made = {find: self.made[find] for find in self.hardest} | made
        firsts, twins = _hardest(self.made, self.variety.excluded)
        self.families = min(len(firsts), self.count)
        self.hardest = (firsts if self.variety.distinct else firsts + twins)[: self.count]

    def _runs(self, budget: Budget) -> Iterator[_Run]:
        """With no time limit no run depends on another, so the cores cannot change the result."""
        rng, endless = Rng(self.seed, -1), budget.timed and self.fixed_runs > 1
        for number in itertools.count() if endless else range(self.fixed_runs):
            if number and budget.expired():
                return
            leaders = sorted(self._lines.items(), key=lambda line: -line[1].best)[:LEADERS]
            self._lines = dict(leaders)
            to_beat = self.hardest[-1].best if self.families == self.count else -1
            if endless and leaders and not rng.chance(FRESH_RUNS):
                line, start = leaders[min(rng.below(len(leaders)), rng.below(len(leaders)))]
                yield _Run(number, line, start, to_beat)
            else:
                yield _Run(number, number, None, to_beat)


def _run(
    hunter: AnyHunter,
    seed: int,
    count: int,
    excluded: Set[int],
    budget: Budget,
    run: _Run,
    jobs: int,
) -> _Result:
    """A run confirms its own finds, so that nothing slow is left for the end of the hunt."""
    if run.number and budget.expired():
        return _Result(run.line, None, {})
    finds = hunter.run(Rng(seed, run.number), budget, run.start)
    made: dict[Find, AnyMade] = {}
    grace = Budget(max(budget.deadline, time.time()) + GRACE_SECONDS) if budget.deadline else budget
    firsts, twins = _hardest(finds, excluded)
    for find in (firsts + twins)[:count]:
        # The hunt must have one puzzle, however late.
        may_drop = budget.timed and bool(made or run.number)
        if find.best <= run.to_beat or (may_drop and grace.expired()):
            break
        checked = confirmed(find, grace.repeatable() if may_drop else None)
        if may_drop and not checked.answer.optimal:
            break
        made[find] = checked
    return _Result(run.line, max(finds, default=None), made)


def _hardest(finds: Iterable[Find], excluded: Set[int]) -> tuple[list[Find], list[Find]]:
    """The first find of each family of twins, and the rest. Both come hardest first."""
    firsts: dict[int, Find] = {}
    twins = []
    for find in sorted(dict.fromkeys(finds), key=lambda find: -find.best):
        family = _family(find.gameid)
        if family not in excluded and firsts.setdefault(family, find) != find:
            twins.append(find)
    return list(firsts.values()), twins


@functools.lru_cache(maxsize=4 * MAX_COUNT)
def _family(gameid: str) -> int:
    return family_of(read_gameid(gameid))


def confirmed(find: Find, budget: Budget | None = None) -> AnyMade:
    """The find's puzzle, with the ordinary solver's answer as a check on the hunt."""
    puzzle = read_gameid(find.gameid)
    answer = solvers.solve(puzzle, None, budget)
    lost = answer.status == "unsolvable" if budget else answer.status != "solved"
    if lost or (answer.optimal and len(answer.moves) != find.best):
        raise AssertionError(f"the hunt is wrong that {find.gameid} has Best {find.best}")
    return Made(puzzle, answer)
