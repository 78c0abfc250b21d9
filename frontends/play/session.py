"""A session: the puzzle in play, and each way to go from it to another."""

import functools
import time

from frontends.play import daily
from frontends.play.attempt import Clock
from frontends.play.history import Bests, History, Saved
from frontends.play.history.neighbours import Neighbours, neighbours_of
from frontends.play.history.progress import figure_of, stars_of
from frontends.play.in_play import AnyPuzzleInPlay, PuzzleInPlay
from frontends.play.jobs import BackgroundJobs
from frontends.play.maker import PuzzleMaker
from frontends.play.messages import Note, StatusLine, error_note
from frontends.play.opening import read_level, restore_attempt, with_progress
from frontends.play.packs import (
    Level,
    Pack,
    PlaceInPack,
    campaign_of,
    pack_after,
    pack_to_resume,
    shipped_packs,
)
from frontends.play.setup import Setup
from frontends.play.solutions import checked_win, find_marks
from puzzlecore.errors import InputError
from puzzlecore.games.puzzle import IllegalMoveError

TEACHING_LEVELS = 6


class Session:
    def __init__(self, game: str, history: History, clock: Clock = time.monotonic) -> None:
        self.game, self.history, self.clock = game, history, clock
        self.in_play: AnyPuzzleInPlay | None = None
        self.place, self.neighbours, self.status = PlaceInPack(), Neighbours(), StatusLine()
        self.best_hidden = history.setting("best_hidden") is True
        self.all_buttons = history.setting("all_buttons") is True
        """Whether the player has asked for every button on the teaching levels too."""
        self.own_packs: list[Pack] = []
        self.stars = 0
        """The stars that the puzzle in play has earned."""
        self.daily_day: str | None = None
        """The date whose daily puzzle is in play, if one is."""
        self.finished_pack: Pack | None = None
        """A pack whose last level to be won has just been won, until its ending is shown."""
        self.daily_just_won = False
        """Whether the puzzle in play is a daily one whose first win is still to be announced."""
        self._graded: object = None
        self._known_trouble = history.trouble
        # Three workers, so that a slow search for Best delays neither a hint nor a new puzzle.
        self._jobs = [BackgroundJobs(self.status.show_error) for _ in range(3)]
        maker_jobs, self._best_jobs, self._hint_jobs = self._jobs
        self.maker = PuzzleMaker(history, maker_jobs)

    @property
    def busy(self) -> bool:
        return any(jobs.busy for jobs in self._jobs)

    @property
    def has_next_level(self) -> bool:
        return self.place.level_beside(later=True) is not None

    @property
    def is_teaching(self) -> bool:
        pack, level = self.place
        return level is not None and level < TEACHING_LEVELS and pack is campaign_of(self.game)

    @property
    def stars_may_rise(self) -> bool:
        """Whether the puzzle in play is still waiting for its Best or Par."""
        return self._best_jobs.busy and self._target() is None

    def _target(self) -> int | None:
        if not (in_play := self.in_play):
            return None
        for_score = in_play.attempt.for_score
        return in_play.par if for_score else figure_of(in_play.solutions.answer, self.game)

    def packs(self) -> list[Pack]:
        return [*self.own_packs, *shipped_packs(self.game)]

    def update(self) -> bool:
        """Save and collect whatever is due, and say whether anything has changed. Call often."""
        if self.in_play:
            self.in_play.autosave.save_if_due()
        changed = any([jobs.poll() for jobs in self._jobs])  # noqa: C419  # Poll every one.
        changed |= self.status.explain_long_wait(self.clock())
        changed |= self._update_stars()
        self.history.catch_up()
        if (trouble := self.history.trouble) != self._known_trouble:
            earlier, self._known_trouble, changed = self._known_trouble, trouble, True
            if trouble:
                self.status.show_error(trouble)
            elif earlier and self.status.note in (Note(), error_note(earlier)):
                self.status.note = Note("Play is saved again.")
        return changed

    def _update_stars(self) -> bool:
        """Keep the target of a puzzle that is won, and notice a pack's end."""
        if not (in_play := self.in_play):
            return False
        target, gameid = self._target(), in_play.puzzle.gameid
        if self._graded == (gameid, target, self.history.wins_revision):
            return False
        before, wins = self.stars, self.history.wins(gameid)
        if wins and target is not None and wins[0].target != target:
            self.history.save_target(gameid, target)
            wins = [wins[0]._replace(target=target)]
        self.stars = stars_of(wins[0]) if wins else 0
        first_win = self._graded is not None and self.stars and not before and in_play.attempt.won
        pack = self.place.pack if self.place.current else None
        if first_win and pack and pack.first_not_won(self.history) is None:
            self.finished_pack = pack
        self.daily_just_won |= bool(first_win and self.daily_day)
        self._graded = gameid, target, self.history.wins_revision
        return self.stars != before

    def close(self) -> None:
        for jobs in self._jobs:
            jobs.close()
        self._save()

    def toggle_best(self) -> None:
        self.best_hidden = not self.best_hidden
        self.history.save_setting("best_hidden", self.best_hidden)

    def toggle_all_buttons(self) -> None:
        self.all_buttons = not self.all_buttons
        self.history.save_setting("all_buttons", self.all_buttons)

    def resume(self) -> None:
        """Open the game in progress; or else the first level not yet won; or else a new puzzle."""
        self.place = PlaceInPack(pack := pack_to_resume(self.game, self.history))
        latest = self.history.latest(self.game)
        if latest and (in_play := self._put_in_play(latest)) and not in_play.attempt.won:
            return
        if pack and pack.first_not_won(self.history) is None:
            pack = pack_after(pack, self.game, self.history)
        if pack and (index := pack.first_not_won(self.history)) is not None:
            self.open_level(pack, index)
        else:
            self.make_puzzle()

    def open_pack(self, pack: Pack, index: int | None = None) -> None:
        """Offer the player's own pack, and open a level: by default, the first not yet won."""
        self.own_packs[:] = [pack, *(each for each in self.own_packs if each.path != pack.path)]
        self.open_level(pack, (pack.first_not_won(self.history) or 0) if index is None else index)

    def open_level(self, pack: Pack, index: int) -> None:
        self.place = PlaceInPack(pack, index)
        self.open(pack.levels[index])

    def open(self, level: Level) -> None:
        fresh = Saved(level.gameid, level.name)
        if level.proved:  # So a quick first win has its stars, while the solver is still compiling.
            fresh = fresh._replace(solution=level.solution, optimal=True)
        self._open_as_newest(fresh, level.solution)

    def open_daily(self) -> None:
        """Open today's puzzle. The player's options and seed have no part in it."""
        game, day = self.game, daily.today()

        def deliver(made: Saved) -> None:
            self.history.save_daily(game, day.isoformat(), made.gameid)
            self.place = PlaceInPack(self.place.pack)
            self._open_as_newest(made)

        gameid = self.history.dailies(game).get(day.isoformat())
        if gameid and self.history.find(gameid):
            deliver(Saved(gameid, daily.daily_name(day)))
        else:
            self.status.note = Note("Making today's puzzle...")
            self.maker.jobs.start(functools.partial(daily.make_daily, game, day), deliver)

    def load(self, line: str) -> None:
        """Open a GameID that was typed or pasted, or raise InputError."""
        warnings: list[str] = []
        self.open(read_level(line, warnings.append))
        if warnings:
            self.status.show_error(warnings[0])

    def change_setup(self, setup: Setup) -> None:
        """Make a puzzle with these options, or raise InputError if they contradict each other."""
        self.maker.change_setup(self.game, setup)
        self.place = PlaceInPack()
        self.new_puzzle()

    def new_puzzle(self) -> None:
        """Open the pack's next level, or else make a puzzle."""
        pack, level = self.place
        if pack and level is not None and self.has_next_level:
            self.open_level(pack, level + 1)
        else:
            self.make_puzzle()

    def make_puzzle(self) -> None:
        if not self.maker.jobs.busy:
            self.place, self.status.note = PlaceInPack(), Note("Making a puzzle...")
            self.maker.start(self.game, self._open_as_newest)

    def go(self, *, later: bool) -> None:
        if saved := (self.neighbours.later if later else self.neighbours.earlier):
            (pack, index), beside = self.place, self.place.level_beside(later=later)
            if beside and index is not None and beside.gameid == saved.gameid:
                # The pack may hold another copy, which a search by GameID would find first.
                self.place = PlaceInPack(pack, index + (1 if later else -1))
            self._put_in_play(self.history.find(saved.gameid) or saved)

    def _save(self) -> None:
        if self.in_play:
            self.in_play.autosave.save()

    def _open_as_newest(self, fresh: Saved, solution: str | None = None) -> None:
        self._save()  # The puzzle in play may be this very one.
        if not self._put_in_play(with_progress(fresh, self.history), solution, as_newest=True):
            self._put_in_play(fresh, solution, as_newest=True)

    def _put_in_play(
        self, saved: Saved, solution: str | None = None, *, as_newest: bool = False
    ) -> AnyPuzzleInPlay | None:
        """Replace the puzzle in play, if `saved` can be read. `solution` is not trusted."""
        self._save()
        try:
            attempt = restore_attempt(saved, self.clock)
        except (InputError, IllegalMoveError) as error:
            self.status.show_error(f"a saved game cannot be read: {error}")
            return None
        for jobs in self._jobs:
            jobs.cancel()
        in_play = PuzzleInPlay(attempt, saved, self.history, self.status, self._hint_jobs)
        puzzle = attempt.puzzle
        self.in_play, self.game = in_play, puzzle.game
        self.history.save(self.game, saved, as_newest=as_newest)
        if puzzle.won(puzzle.start):  # No move will record it, and a pack would stop here for good.
            self.history.record_win(saved.gameid, Bests(won=True, fewest_moves=0))
        self.place = self.place.moved_to(saved.gameid)
        self.neighbours = neighbours_of(puzzle, self.place, self.history)
        known = in_play.solutions.answer
        # A score that came with the puzzle may be from any search, so it is not the solver's mark.
        if known is None or (attempt.for_score and not known.optimal):
            work = functools.partial(find_marks, puzzle, known or checked_win(puzzle, solution))
            self._best_jobs.start(work, in_play.set_marks)
        self._graded, self.daily_just_won = None, False
        days = self.history.dailies(self.game).items()
        self.daily_day = max((day for day, each in days if each == saved.gameid), default=None)
        self._update_stars()
        return in_play
