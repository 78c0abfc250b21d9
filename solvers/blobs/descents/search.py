"""Going from a target back to the usual start, one predecessor at a time."""

import math

from puzzlecore.games.blobs import USUAL_START, Blobs, Picture
from puzzlecore.games.grid import Size
from puzzlecore.rng import Rng
from puzzlecore.running.budget import Budget
from solvers.blobs import bfs
from solvers.blobs.facts import TABLE_CELLS, Step, Window, fewest_rounds, fits_bfs, steps_of


class Descent:
    """The search that `halving` and `backward` share. Each finds predecessors in its own way."""

    def __init__(self, puzzle: Blobs, budget: Budget, rng: Rng, limit: int) -> None:
        self._puzzle, self._budget, self._rng = puzzle, budget, rng
        self.work, self.limit = 0, limit

    @property
    def exhausted(self) -> bool:
        return self._budget.spent(self.work, self.limit)

    def _step_back(self, blobs: Picture, size: Size, cautious: bool) -> Step | None:
        raise NotImplementedError

    def descend(
        self, last: list[Step], cautious: bool, most: float = math.inf
    ) -> list[Step] | None:
        """A solution of at most so many steps, or None if this descent finds none.

        It ends with `last`, which lists steps from the final one back, and grows as they are found.
        """
        blobs = last[-1].before if last else self._puzzle.target
        while len(last) + fewest_rounds(USUAL_START, blobs) <= most:
            rest = Blobs(self._puzzle.size, blobs)
            window = Window.around(rest)
            part = window.inner(rest)
            if part.size.area <= TABLE_CELLS and fits_bfs(part.size):
                first = bfs.shortest(part, self._budget)
                if first is None or len(first) + len(last) > most:
                    return None
                return [*steps_of([*map(window.outer_round, first)]), *reversed(last)]
            if (step := self._step_back(part.target, part.size, cautious)) is None:
                return None
            blobs = window.outer_picture(step.before)
            last.append(Step(blobs, window.outer_round(step.move)))
        return None
