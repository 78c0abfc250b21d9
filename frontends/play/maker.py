"""Making new puzzles in the background, with the options that the player last chose."""

import contextlib
import functools
from collections.abc import Callable

from frontends.play.history import History, Saved
from frontends.play.jobs import BackgroundJobs
from frontends.play.setup import Setup
from generators.quick import quick_puzzle
from generators.recipe import AnyRecipe
from puzzlecore.rng import MAX_SEED, draw, fresh_seed


class PuzzleMaker:
    def __init__(self, history: History, jobs: BackgroundJobs) -> None:
        self._history, self.jobs = history, jobs
        self.seed: int | None = None
        """If set, the next puzzle is the one that `generate` makes from this seed."""
        self._next_seed = fresh_seed()
        self.time_limit: float | None = None

    def setup(self, game: str) -> Setup:
        """The saved options, or the defaults if those make no sense."""
        if isinstance(saved := self._history.setting(f"setup.{game}"), dict):
            with contextlib.suppress(TypeError, ValueError, AttributeError):
                setup = Setup(**saved)
                setup.recipe(game)
                return setup
        return Setup()

    def change_setup(self, game: str, setup: Setup) -> None:
        """Save the options, or raise InputError if they contradict each other."""
        setup.recipe(game)
        self._history.save_setting(f"setup.{game}", setup._asdict())
        self.jobs.cancel()

    def start(self, game: str, then: Callable[[Saved], None]) -> None:
        seed, exact = (self._next_seed, False) if self.seed is None else (self.seed, True)
        work = functools.partial(_make, self.setup(game).recipe(game), seed, self.time_limit, exact)
        self.seed, self._next_seed = None, draw(seed, 1, 0) & MAX_SEED
        self.jobs.start(work, then)


def _make(recipe: AnyRecipe, seed: int, time_limit: float | None, exact: bool) -> Saved:
    puzzle, answer, _ = quick_puzzle(recipe, seed, time_limit, exact=exact)
    return Saved(puzzle.gameid, solution=puzzle.write_moves(answer.moves), optimal=answer.optimal)
