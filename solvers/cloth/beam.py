"""A puzzle in the kernels' terms, and running the beam and repair kernels on it."""

import contextlib
import dataclasses
import threading
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import numpy as np

from puzzlecore.compiling.kernels import Ints
from puzzlecore.games.cloth import Cloth
from puzzlecore.games.grid import Cell
from puzzlecore.running.budget import Budget
from solvers.cloth.kernels import beam as beam_kernel
from solvers.cloth.kernels.beam import LIKENESS, Beam, Shortcuts
from solvers.cloth.kernels.children import CHILD_VECTORS, SHALLOW, Children
from solvers.cloth.kernels.evaluation import Aim
from solvers.cloth.kernels.openings import Replay, Undo, play_opening
from solvers.cloth.kernels.planes import LOST, Constants, Lanes, constants_of, state_of
from solvers.cloth.kernels.repair import WIDEST, Plays, anneal

MAX_BYTES = 200_000_000
"""The memory that a beam may take to follow every play. Only one such runs at a time."""
MAX_BYTES_WITH_SHORTCUTS = 20_000_000
"""The memory that a beam with shortcuts may take. Each core runs one."""
SHORTCUTS = Shortcuts(margin=256, refresh=3, distinct=True)
NO_SHORTCUTS = Shortcuts()


class Problem(NamedTuple):
    """A puzzle in the kernels' terms, and the position to search from."""

    puzzle: Cloth
    fixed: Constants
    opening: Sequence[Cell]
    start: Lanes
    score: int
    meter: int
    clicks_made: int

    @classmethod
    def of(cls, puzzle: Cloth) -> "Problem":
        start = puzzle.start
        state = state_of(puzzle, start)
        return cls(puzzle, constants_of(puzzle), (), state, start.score, start.meter, start.clicks)

    def after(self, clicks: Sequence[Cell], undo: Undo) -> "Problem":
        """The problem that is left by the part of a play that is not undone."""
        fixed, figures, replay = self.fixed, self.figures, _replay(self, clicks)
        play_opening(fixed, replay, undo, figures, True)
        replay.state[:] = self.start
        score, meter, made = play_opening(fixed, replay, undo, figures, False)
        opening = self.cells(replay.clicks[: made - self.clicks_made])
        return Problem(self.puzzle, fixed, opening, replay.state, score, meter, made)

    def cells(self, numbers: Ints) -> list[Cell]:
        return [divmod(number, self.fixed.cols) for number in numbers.tolist()]

    @property
    def figures(self) -> tuple[int, int, int]:
        return self.score, self.meter, self.clicks_made

    @property
    def depth(self) -> int:
        return self.puzzle.click_limit - self.clicks_made

    def max_width(self, shortcuts: Shortcuts = NO_SHORTCUTS) -> int:
        most_bytes = MAX_BYTES if shortcuts == NO_SHORTCUTS else MAX_BYTES_WITH_SHORTCUTS
        bytes_per_slot = 12 * self.start.nbytes // 5 + 4 * self.depth + 152
        return min(most_bytes // bytes_per_slot, beam_kernel.MAX_WIDTH)


class Play(NamedTuple):
    worth: int
    """A win's score. A loss is worth less than any win, and more the fuller its meter."""
    clicks: list[Cell]
    work: int
    """How many clicks the search tried."""
    complete: bool
    """Whether the search followed every play of the puzzle, so that none is better."""

    @property
    def wins(self) -> bool:
        return self.worth > LOST // 2

    @property
    def meter(self) -> int:
        """How much a losing play fills, or 0 if it runs out of pieces to click."""
        return max(0, self.worth - LOST)


def one_click_of(puzzle: Cloth) -> Problem:
    """The least problem that compiles the kernels for this size of board."""
    return Problem.of(dataclasses.replace(puzzle, click_limit=puzzle.start.clicks + 1))


@contextlib.contextmanager
def stopping_at(budget: Budget) -> Iterator[Ints]:
    """The flag that stops kernels. It is set at the deadline, and on leaving the block."""
    stop = np.array([budget.expired()], np.int64)
    alarm = threading.Timer(min(budget.seconds_left(), threading.TIMEOUT_MAX), stop.fill, [1])
    try:
        if budget.deadline is not None:
            alarm.start()
        yield stop
    finally:
        alarm.cancel()
        stop.fill(1)


def run_beam(
    problem: Problem,
    aim: Aim,
    width: int,
    stop: Ints,
    shortcuts: Shortcuts = NO_SHORTCUTS,
    *,
    only_if_complete: bool = False,
) -> Play:
    beam = _empty_beam(problem, width, stop)
    beam_kernel.place_start(problem.fixed, beam, problem.start, problem.score, problem.meter)
    finish = beam_kernel.search(
        problem.fixed, aim, beam, shortcuts, problem.clicks_made, only_if_complete
    )
    numbers = np.empty(finish.click + 1, np.int64)
    beam_kernel.trace(beam, finish, numbers)
    clicks = [*problem.opening, *problem.cells(numbers)]
    return Play(finish.worth, clicks, finish.clicks_tried, finish.complete and not problem.opening)


def repaired(
    problem: Problem, play: Play, aim: Aim, variants: Ints, work: int, seed: int, stop: Ints
) -> Play:
    """A play at least as good. Each repair takes one of the `variants` as its weights."""
    replay = _replay(problem, play.clicks)
    plays = Plays(replay.clicks.copy(), replay.clicks.copy())
    worth, work = anneal(
        problem.fixed, aim, variants, _empty_beam(problem, WIDEST, stop), SHORTCUTS,
        problem.start, problem.figures, replay, plays, play.worth, work,
        np.array([seed], np.uint64),
    )  # fmt: skip
    return Play(worth, problem.cells(plays.best[: plays.best[-1]]), work, complete=False)


def _replay(problem: Problem, clicks: Sequence[Cell]) -> Replay:
    fixed = problem.fixed
    numbers = np.full(problem.depth + 1, len(clicks), np.int64)
    numbers[: len(clicks)] = [row * fixed.cols + col for row, col in clicks]
    return Replay(
        problem.start.copy(),
        numbers,
        np.empty(problem.depth * fixed.lanes, problem.start.dtype),
        np.empty((2, problem.puzzle.size.area + 3), np.int64),
        np.zeros(fixed.bolt.shape, np.int64),
    )


def _empty_beam(problem: Problem, width: int, stop: Ints) -> Beam:
    start, lanes, area = problem.start, problem.fixed.lanes, problem.puzzle.size.area
    children = Children(
        np.empty(area * CHILD_VECTORS * lanes, start.dtype),
        np.empty((area, LIKENESS), np.int64),
        np.zeros(2 * SHALLOW * lanes, start.dtype),
    )
    return Beam(
        np.empty(2 * width * len(start), start.dtype),
        np.empty(2 * width * lanes, start.dtype),
        np.empty((2 * width, LIKENESS + 1), np.int64),
        np.empty(width, np.int64),
        np.zeros(8 << width.bit_length(), np.int32),
        np.empty((problem.depth, width), np.int32),
        children,
        np.empty((2, area + 3), np.int64),
        stop,
    )
