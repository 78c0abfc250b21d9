"""Solving and generating in another process, so that neither can hold up a frame."""

from collections.abc import Callable
from concurrent.futures import Future
from typing import Any, TypeVar

import solvers
from generators.batch import batch
from generators.recipe import Made, Recipe
from puzzlecore.answer import Answer
from puzzlecore.budget import Budget
from puzzlecore.errors import InputError, MachineError, ShortfallError
from puzzlecore.games.puzzle import AnyPuzzle
from puzzlecore.parallel import Cores
from puzzlecore.workers import LocalWorkers

T = TypeVar("T")


class BackgroundJobs:
    """Does one errand at a time. A new one takes the place of any that is not finished."""

    def __init__(self, on_failure: Callable[[str], None]) -> None:
        self._on_failure = on_failure
        self._workers: LocalWorkers | None = None
        self._errand: tuple[Future[Any], Callable[[Any], None]] | None = None

    @property
    def busy(self) -> bool:
        return self._errand is not None

    def start(self, work: Callable[[], T], then: Callable[[T], None]) -> None:
        """`work` must be picklable. `then` is called by `poll`."""
        self.cancel()
        self._workers = self._workers or LocalWorkers(1)
        self._errand = self._workers.submit(work), then

    def poll(self) -> bool:
        """Whether an errand has just finished."""
        if self._errand is None or not self._errand[0].done():
            return False
        (future, then), self._errand = self._errand, None
        try:
            then(future.result())
        except (InputError, MachineError, ShortfallError) as error:
            self._on_failure(str(error))
        return True

    def cancel(self) -> None:
        if self._errand and not self._errand[0].done():
            self.close()
        self._errand = None

    def close(self) -> None:
        if self._workers:
            self._workers.shutdown()
        self._workers = self._errand = None


def make_puzzle(recipe: Recipe, seed: int, time_limit: float | None) -> Made:
    """The first that `generate` would give."""
    [made] = batch(recipe, seed, 1, Budget.starting_now(time_limit), Cores(1), lambda made: made)
    return made


def best_answer(puzzle: AnyPuzzle, known: Answer | None, state: Any = None) -> Answer:
    found = solvers.solve(puzzle, known=known, state=state)
    return known if known and (found.status != "solved" or known.beats(found)) else found
