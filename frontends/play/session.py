"""Going from puzzle to puzzle: new ones, levels, GameIDs, and back and forward."""

import contextlib
import functools
import time

from frontends.play.attempt import Clock
from frontends.play.history import Bests, History, Saved
from frontends.play.in_play import Note, PuzzleInPlay
from frontends.play.jobs import BackgroundJobs, best_answer, make_puzzle
from frontends.play.packs import Level, Pack, Setup, shipped_packs
from frontends.play.solutions import checked_win
from generators.packs import INTRODUCTIONS
from generators.recipe import Made
from puzzlecore.errors import InputError
from puzzlecore.games.notation import check_rest_of_line, read_gameid, split_line
from puzzlecore.games.puzzle import IllegalMoveError
from puzzlecore.rng import MAX_SEED, draw, fresh_seed


class Session:
    def __init__(self, game: str, history: History, clock: Clock = time.monotonic) -> None:
        self.game, self.history, self.clock = game, history, clock
        self.in_play: PuzzleInPlay | None = None
        self.pack: Pack | None = None
        """While there is one, a new puzzle is its next level."""
        self.level: int | None = None
        self.given_pack: Pack | None = None
        self.seed = fresh_seed()
        self.time_limit: float | None = None
        self.best_hidden = history.setting("best_hidden") is True
        self.neighbours: tuple[Saved | None, Saved | None] = (None, None)
        self._note, self._known_trouble = Note(), history.trouble
        # Apart, so that a slow search for Best delays neither a hint nor a new puzzle.
        self._runners = self._maker, self._solver, self._hinter = [
            BackgroundJobs(self._fail) for _ in range(3)
        ]

    @property
    def note(self) -> Note:
        return self.in_play.note if self.in_play else self._note

    def say(self, note: Note) -> None:
        self._note = note
        if self.in_play:
            self.in_play.note = note

    def _fail(self, message: str) -> None:
        self.say(Note(f"{message[0].upper()}{message[1:]}.", "bad"))

    @property
    def busy(self) -> bool:
        return any(runner.busy for runner in self._runners)

    @property
    def setup(self) -> Setup:
        with contextlib.suppress(TypeError, ValueError, AttributeError):
            setup = Setup(**self.history.setting(f"setup.{self.game}"))
            setup.recipe(self.game)
            return setup
        return Setup()

    @property
    def has_next_level(self) -> bool:
        return self._level_beside(later=True) is not None

    def _level_beside(self, *, later: bool) -> Level | None:
        if not self.pack or self.level is None:
            return None
        index = self.level + (1 if later else -1)
        return self.pack.levels[index] if 0 <= index < len(self.pack.levels) else None

    def _neighbour(self, gameid: str, *, later: bool) -> Saved | None:
        """The history keeps each game apart, but a pack may lead from one game to another."""
        level = self._level_beside(later=later)
        saved = self.history.find(level.gameid) if level else None
        if saved and read_gameid(saved.gameid).game != self.game:
            return saved
        return self.history.beside(self.game, gameid, later=later)

    def packs(self) -> list[Pack]:
        return [*filter(None, [self.given_pack]), *shipped_packs(self.game)]

    def update(self) -> bool:
        """Call often. Says whether anything has changed."""
        if self.in_play:
            self.in_play.save_if_due()
        changed = any([runner.poll() for runner in self._runners])  # noqa: C419  # Poll every one.
        if (trouble := self.history.trouble) and trouble != self._known_trouble:
            self._known_trouble, changed = trouble, True
            self._fail(trouble)
        return changed

    def close(self) -> None:
        for runner in self._runners:
            runner.close()
        if self.in_play:
            self.in_play.save()

    def resume(self) -> None:
        """The game in progress; or else the first level not yet won; or else a new puzzle."""
        latest = self.history.latest(self.game)
        for pack in shipped_packs(self.game):
            first = self._first_not_won(pack) if pack.title in INTRODUCTIONS else None
            if first is not None and (not latest or pack.index_of(latest.gameid) is not None):
                self.pack = pack
        if latest and self._put_in_play(latest) and self.in_play and not self.in_play.attempt.won:
            return
        if self.pack:
            self.open_level(self.pack, self._first_not_won(self.pack) or 0)
        else:
            self.new_puzzle()

    def play_through(self, pack: Pack) -> None:
        self.given_pack = pack
        self.open_level(pack, self._first_not_won(pack) or 0)

    def _first_not_won(self, pack: Pack) -> int | None:
        unwon = (i for i, each in enumerate(pack.levels) if not self.history.bests(each.gameid).won)
        return next(unwon, None)

    def open_level(self, pack: Pack, index: int) -> None:
        self.pack, self.level = pack, index
        self.open(pack.levels[index])

    def change_setup(self, setup: Setup) -> None:
        """Raises InputError for options that contradict each other."""
        setup.recipe(self.game)
        self.history.remember(f"setup.{self.game}", setup._asdict())
        self.pack = None
        self._maker.cancel()
        self.new_puzzle()

    def new_puzzle(self) -> None:
        if self.pack and self.level is not None and self.has_next_level:
            self.open_level(self.pack, self.level + 1)
        elif not self._maker.busy:
            self.pack = None
            self.say(Note("Making a puzzle..."))
            recipe, seed = self.setup.recipe(self.game), self.seed
            self.seed = draw(seed, 1, 0) & MAX_SEED
            work = functools.partial(make_puzzle, recipe, seed, self.time_limit)
            self._maker.start(work, self._made)

    def _made(self, made: Made) -> None:
        puzzle, answer = made
        solution = puzzle.write_moves(answer.moves)
        self._begin(Saved(puzzle.gameid, solution=solution, optimal=answer.optimal))

    def load(self, text: str) -> None:
        """Raises InputError for a bad GameID."""
        warnings: list[str] = []
        gameid, solution = split_line(text)
        puzzle = read_gameid(gameid, warnings.append)
        check_rest_of_line(puzzle, solution or "")
        self.open(Level(puzzle.gameid, solution=solution))
        if warnings:
            self._fail(warnings[0])

    def open(self, level: Level) -> None:
        self._begin(Saved(level.gameid, level.name), level.solution)

    def _begin(self, fresh: Saved, claimed: str | None = None) -> None:
        """A puzzle that was left unfinished goes on from there."""
        if self.in_play:
            self.in_play.save()
        saved = self.history.find(fresh.gameid) or fresh
        saved = saved._replace(name=fresh.name or saved.name)
        if checked_win(read_gameid(fresh.gameid), saved.moves):
            saved = saved._replace(moves="", seconds=0.0, helped=False)
        if not self._put_in_play(saved, claimed, as_newest=True):
            self._put_in_play(fresh, claimed, as_newest=True)

    def go(self, *, later: bool) -> None:
        if saved := self.neighbours[later]:
            self._put_in_play(self.history.find(saved.gameid) or saved)

    def toggle_best(self) -> None:
        self.best_hidden = not self.best_hidden
        self.history.remember("best_hidden", self.best_hidden)

    def _put_in_play(
        self, saved: Saved, claimed: str | None = None, as_newest: bool = False
    ) -> bool:
        if self.in_play:
            self.in_play.save()
        try:
            in_play = PuzzleInPlay(saved, self.history, self.clock, self._hinter)
        except (InputError, IllegalMoveError) as error:
            self._fail(f"a saved game cannot be read: {error}")
            return False
        for runner in self._runners:
            runner.cancel()
        self.in_play, puzzle = in_play, in_play.puzzle
        self.game = puzzle.game
        self.history.save(self.game, saved, as_newest=as_newest)
        if puzzle.won(puzzle.start):  # No move will record it, and a pack would stop here for good.
            self.history.record_win(saved.gameid, Bests(won=True))
        if (
            not self.pack
            or self.level is None
            or self.pack.levels[self.level].gameid != saved.gameid
        ):
            self.level = self.pack.index_of(saved.gameid) if self.pack else None
        earlier, later = (self._neighbour(saved.gameid, later=x) for x in (False, True))
        self.neighbours = earlier, later
        if in_play.solutions.answer is None:
            work = functools.partial(best_answer, puzzle, checked_win(puzzle, claimed))
            self._solver.start(work, in_play.solutions.settle)
        return True
