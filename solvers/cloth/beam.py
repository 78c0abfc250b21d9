"""Running the beam kernel on a puzzle."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from puzzlecore.compiling.kernels import Ints
from puzzlecore.games.cloth import Cloth, Position
from puzzlecore.games.grid import Cell
from solvers.cloth import beam_kernel
from solvers.cloth.beam_kernel import CELL_BITS, LIKENESS, LOST, Beam, Shortcuts
from solvers.cloth.children import CHILD_VECTORS, SHALLOW, Children
from solvers.cloth.evaluation import Aim
from solvers.cloth.planes import Constants, Lanes, constants_of, state_of

MAX_BYTES = 200_000_000
"""The memory that one beam may take."""
NO_SHORTCUTS = Shortcuts()


class Problem(NamedTuple):
    """A puzzle in the kernels' terms, and the position to search from."""

    puzzle: Cloth
    fixed: Constants
    opening: Sequence[Cell]
    position: Position
    start: Lanes

    @classmethod
    def of(cls, puzzle: Cloth) -> "Problem":
        return cls(puzzle, constants_of(puzzle), (), puzzle.start, state_of(puzzle, puzzle.start))

    def after(self, clicks: Iterable[Cell]) -> "Problem":
        opening, position = [], self.puzzle.start
        for click in clicks:
            opening.append(click)
            position = self.puzzle.step(position, click)
        return Problem(self.puzzle, self.fixed, opening, position, state_of(self.puzzle, position))

    @property
    def depth(self) -> int:
        return self.puzzle.click_limit - self.position.clicks

    @property
    def max_width(self) -> int:
        bytes_per_slot = 2 * self.start.nbytes + 4 * self.depth + 100
        return min(MAX_BYTES // bytes_per_slot, beam_kernel.MAX_WIDTH)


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


def run_beam(
    problem: Problem, aim: Aim, width: int, stop: Ints, shortcuts: Shortcuts = NO_SHORTCUTS, *, only_if_complete: bool = False
) -> Play:
    position, start = problem.position, problem.start
    lanes, area = problem.fixed.lanes, problem.puzzle.size.area
    children = Children(
        np.empty(area * CHILD_VECTORS * lanes, start.dtype),
        np.empty((area, LIKENESS), np.int64),
        np.zeros(2 * SHALLOW * lanes, start.dtype),
    )
    beam = Beam(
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
    beam.states[: len(start)] = start
    beam.worth_trying[:lanes] = problem.fixed.cells
    beam.figures[0] = position.score, position.meter, 0, 0, 0
    finish = beam_kernel.search(problem.fixed, aim, beam, shortcuts, position.clicks, only_if_complete)
    steps = [finish.step]
    for click in reversed(range(finish.click)):
        steps.append(int(beam.trail[click, steps[-1] >> CELL_BITS]))
    clicks = [divmod(step % (1 << CELL_BITS), problem.fixed.cols) for step in reversed(steps)]
    complete = finish.complete and not problem.opening
    return Play(finish.worth, [*problem.opening, *clicks], finish.clicks_tried, complete)
