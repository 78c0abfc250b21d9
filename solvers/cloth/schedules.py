"""Which beam to run next, given how the earlier ones did."""

import math
from collections.abc import Sequence
from typing import NamedTuple, Protocol, TypeVar

from puzzlecore.games.cloth import Cloth
from puzzlecore.games.grid import Cell
from puzzlecore.rng import Rng
from solvers.cloth.beam import NO_SHORTCUTS, SHORTCUTS, Play
from solvers.cloth.kernels.beam import Shortcuts
from solvers.cloth.kernels.openings import Undo
from solvers.cloth.plans import FIRST_STYLES_PATH, Goal, Style, jitter, styles

Item = TypeVar("Item")

TOURNAMENT_SIZE = 4
"""A run takes the best of this many, picked at random from the leaders."""
LEADERS = 16
BUTTON_BONUS = 10
"""The per cent added to a goal's record for each button, as such goals gain most by width."""


class Run(NamedTuple):
    goal: Goal
    style: Style
    work: int
    """About how many clicks to try, were it to start from the first click with no shortcuts."""
    shortcuts: Shortcuts = NO_SHORTCUTS
    clicks: Sequence[Cell] = ()
    undo: Undo = Undo()
    """What to undo of those clicks. The search goes on from the rest."""
    line: int = -1
    """Which of a schedule's lines of play it sets out to improve, if any."""


class Repair(NamedTuple):
    """Annealing a play, by many narrow beams."""

    goal: Goal
    styles: Sequence[Style]
    play: Play
    work: int
    seed: int
    line: int


class Result(NamedTuple):
    run: Run | Repair
    play: Play


class Schedule(Protocol):
    style: Style
    takes_shortcuts: bool
    """Whether its beams take shortcuts, and so can prove nothing."""

    def first_round(self, goals: Sequence[Goal], work: int) -> list[Run]: ...
    def next_run(self, work_done: int) -> Run | Repair: ...
    def record(self, result: Result) -> None: ...


class FirstWin:
    """The generator's schedule. It must not change, since a seed must give the same boards."""

    takes_shortcuts = False
    WORK_DIVISOR = 60
    """Each run gets all the work done before it, divided by this."""
    KEEP_OPENING = 0.6

    def __init__(self, colours: int) -> None:
        self._styles, self._rng = styles(FIRST_STYLES_PATH), Rng(0)
        self.style = self._styles.for_colours(colours)
        self._records: dict[Goal, Result] = {}

    def first_round(self, goals: Sequence[Goal], work: int) -> list[Run]:
        return [Run(goal, self.style, work // len(goals)) for goal in goals]

    def next_run(self, work_done: int) -> Run:
        rng = self._rng
        run, play = _pick(sorted(self._records.values(), key=_priority, reverse=True), rng)
        kept = rng.below(len(play.clicks)) if play.clicks and rng.chance(self.KEEP_OPENING) else 0
        style = self.style + jitter(self._styles.step, rng)
        return Run(
            run.goal, style, work_done // self.WORK_DIVISOR, NO_SHORTCUTS, play.clicks, Undo(kept)
        )

    def record(self, result: Result) -> None:
        _keep_record(self._records, result)


class HighScore:
    """The solver's schedule. Every goal gets a narrow beam, and the best plays are then improved.

    A play is repaired; or a wider beam with jittered weights goes on from part of it, for the same
    goal or for one that adds or changes a button.
    """

    takes_shortcuts = True
    WORK_DIVISOR, WORK_FACTOR = 30, 150
    """A run gets the work done so far, divided by one; later, its square root times the other.
    Beyond that, more beams do better than wider ones."""
    NEW_LINE, REPAIR, OTHER_GOAL, BY_COLUMNS = 0.2, 0.45, 0.2, 0.4
    """The chances of each kind of run, tested in this order. The rest keep an opening."""
    EXPECTED_GAIN, PATIENCE = 0.15, 6
    """The gain expected of a new line, and how many tries halve that."""
    VARIANTS = 6
    MOST_REPAIR_WORK = 3_000_000

    def __init__(self, puzzle: Cloth) -> None:
        self._rng, self._cols = Rng(0), puzzle.size.cols
        self.style = styles().for_colours(puzzle.rank.colours)
        self._goals: Sequence[Goal] = ()
        self._records: dict[Goal, Result] = {}
        self._lines: list[Result] = []
        self._tries: list[int] = []

    def first_round(self, goals: Sequence[Goal], work: int) -> list[Run]:
        self._goals = goals
        # Shortcuts halve the work.
        return [Run(goal, self.style, 2 * work // len(goals), SHORTCUTS) for goal in goals]

    def next_run(self, work_done: int) -> Run | Repair:
        rng = self._rng
        work = min(work_done // self.WORK_DIVISOR, self.WORK_FACTOR * math.isqrt(work_done))
        if rng.chance(self.NEW_LINE):
            leaders = sorted(self._records.values(), key=_priority, reverse=True)
            return Run(_pick(leaders, rng).run.goal, self._jittered(), work, SHORTCUTS)
        line = _pick(sorted(range(len(self._lines)), key=self._expected_worth, reverse=True), rng)
        self._tries[line] += 1
        goal, play = self._lines[line].run.goal, self._lines[line].play
        length = len(play.clicks)
        if length and (self._tries[line] == 1 or rng.chance(self.REPAIR)):
            variants = [self._jittered() for _ in range(self.VARIANTS)]
            work = min(work // 2, self.MOST_REPAIR_WORK)
            return Repair(goal, variants, play, work, rng.below(2**32), line)
        # Repairs see to the last few clicks.
        undo = Undo(all_from=rng.below(max(1, length - 3)))
        if rng.chance(self.OTHER_GOAL) and (others := self._goals_beside(goal)):
            goal, undo = rng.choice(others), Undo(undo.all_from * 2 // 3)
        elif rng.chance(self.BY_COLUMNS):
            columns = ((1 << rng.between(1, 3)) - 1) << rng.below(self._cols)
            undo = Undo(max(0, length - rng.between(1, 6)), rng.below(length + 1), columns)
            work //= 2
        return Run(goal, self._jittered(), work, SHORTCUTS, play.clicks, undo, line)

    def record(self, result: Result) -> None:
        run, play = result
        _keep_record(self._records, result)
        if run.line < 0 or self._lines[run.line].run.goal != run.goal:
            self._lines.append(result)
            self._tries.append(0)
            return
        gain = play.worth - self._lines[run.line].play.worth
        if gain >= 0:
            self._lines[run.line] = result
        if gain > 0:
            self._tries[run.line] = min(self._tries[run.line], 2 * isinstance(run, Repair))

    def _jittered(self) -> Style:
        return self.style + jitter(styles().step, self._rng)

    def _goals_beside(self, goal: Goal) -> list[Goal]:
        """The goals that add a button to this one, or change one."""
        return [
            other
            for other in self._goals
            if other.colour == goal.colour
            and len(other.buttons) >= len(goal.buttons)
            and len({*other.buttons} - {*goal.buttons}) == 1
        ]

    def _expected_worth(self, line: int) -> float:
        gain = self.EXPECTED_GAIN * self.PATIENCE / (self.PATIENCE + self._tries[line])
        return _priority(self._lines[line]) * (1 + gain * self._lines[line].play.wins)


def _pick(best_first: Sequence[Item], rng: Rng) -> Item:
    leaders = min(len(best_first), LEADERS)
    return best_first[min(rng.below(leaders) for _ in range(TOURNAMENT_SIZE))]


def _keep_record(records: dict[Goal, Result], result: Result) -> None:
    # An equal play replaces the record, so that the openings that are kept vary.
    goal = result.run.goal
    if goal not in records or result.play.worth >= records[goal].play.worth:
        records[goal] = result


def _priority(result: Result) -> int:
    return result.play.worth * (
        100 + BUTTON_BONUS * len(result.run.goal.buttons) * result.play.wins
    )
