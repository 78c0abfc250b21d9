"""Making new puzzles in the background, with the options that the player last chose."""

import contextlib
import functools
from collections.abc import Callable, Sequence

from frontends.play.history import History, Saved
from frontends.play.jobs import BackgroundJobs
from frontends.play.setup import Setup
from generators.quick import finest_in_time, quick_puzzle
from generators.recipe import AnyRecipe
from puzzlecore.errors import ShortfallError
from puzzlecore.rng import MAX_SEED, draw, fresh_seed


class PuzzleMaker:
    def __init__(self, history: History, jobs: BackgroundJobs) -> None:
        self._history, self.jobs = history, jobs
        self.seed: int | None = None
        """If set, the next puzzle is the one that `generate` makes from this seed."""
        self._next_seed = fresh_seed()
        self.time_limit: float | None = None
        self._untried: dict[str, Setup] = {}
        """Each game's chosen options, until they have given a puzzle and are saved."""

    def setup(self, game: str) -> Setup:
        """The options last chosen or saved, or the defaults if those make no sense."""
        if game in self._untried:
            return self._untried[game]
        if isinstance(saved := self._history.setting(f"setup.{game}"), dict):
            with contextlib.suppress(TypeError, ValueError, AttributeError):
                setup = Setup(**saved)
                setup.recipe(game)
                return setup
        return Setup()

    def change_setup(self, game: str, setup: Setup) -> None:
        """Take these options, or raise InputError if they contradict each other."""
        setup.recipe(game)
        self._untried[game] = setup
        self.jobs.cancel()

    def start(self, game: str, then: Callable[[Saved], None]) -> None:
        seed, exact = (self._next_seed, False) if self.seed is None else (self.seed, True)
        setup = self.setup(game)
        finer = [] if exact else setup.finer_recipes(game)
        work = functools.partial(_make, setup.recipe(game), finer, seed, self.time_limit, exact)
        self.seed, self._next_seed = None, draw(seed, 1, 0) & MAX_SEED
        self.jobs.start(work, functools.partial(self._deliver, game, then))

    def _deliver(
        self, game: str, then: Callable[[Saved], None], made: Saved | ShortfallError
    ) -> None:
        """Pass a puzzle on. Only options that give one are remembered."""
        if isinstance(made, ShortfallError):
            if game not in self._untried and self.time_limit is None:
                self._untried[game] = self.setup(game)
                self._history.save_setting(f"setup.{game}", Setup()._asdict())
            raise made
        if game in self._untried:
            self._history.save_setting(f"setup.{game}", self._untried.pop(game)._asdict())
        then(made)


def _make(
    recipe: AnyRecipe, finer: Sequence[AnyRecipe], seed: int, time_limit: float | None, exact: bool
) -> Saved | ShortfallError:
    try:
        made = finest_in_time(finer, seed, time_limit)
        puzzle, answer, *_ = made or quick_puzzle(recipe, seed, time_limit, exact=exact)
    except ShortfallError as error:
        return error
    return Saved(puzzle.gameid, solution=puzzle.write_moves(answer.moves), optimal=answer.optimal)
