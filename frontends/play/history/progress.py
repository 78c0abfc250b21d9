"""The player's stars, and the statistics that follow from them."""

import datetime
import functools
from collections.abc import Callable, Mapping, Sequence
from typing import Generic, NamedTuple, TypeVar

from frontends.play.history import History, Win
from frontends.play.packs import Level, Pack, campaign_with_classics
from frontends.play.stars import MAX_STARS, stars
from puzzlecore.answer import Answer
from puzzlecore.games import BUILT_IN, GAMES, working_games

T = TypeVar("T")

CHALLENGES = "dots"
"""The game under which the sandbox's challenges are kept. Their cells count as moves."""


@functools.cache
def is_for_score(game: str) -> bool:
    """Whether a game is played for score. One that is no longer installed is not."""
    installed = game in BUILT_IN or game in working_games()
    return installed and GAMES[game].goal == "highest score"


def figure_of(answer: Answer[object] | None, game: str) -> int | None:
    """The score of a win, or the count of its moves."""
    if answer is None or answer.status != "solved":
        return None
    return answer.score if is_for_score(game) else len(answer.moves)


def results_of(win: Win) -> tuple[float | None, float | None]:
    """The best result of all, and the best with no help."""
    for_score = is_for_score(win.game)
    unaided, other = (
        (win.highest_score, win.any_score) if for_score else (win.fewest_moves, win.any_moves)
    )
    known = [each for each in (unaided, other) if each is not None]
    return (max if for_score else min)(known, default=None), unaided


def stars_of(win: Win) -> int:
    return stars(*results_of(win), win.target, for_score=is_for_score(win.game))


def stars_by_gameid(history: History) -> dict[str, int]:
    return {win.gameid: stars_of(win) for win in history.wins()}


class FromWins(Generic[T]):
    """A value that is worked out from the wins, and again whenever they have changed."""

    def __init__(self, history: History, count: Callable[[], T]) -> None:
        self._history, self._count = history, count
        self._revision, self._value = history.wins_revision, count()

    @property
    def value(self) -> T:
        if self._revision != self._history.wins_revision:
            self._revision, self._value = self._history.wins_revision, self._count()
        return self._value


class Tally(NamedTuple):
    levels: int
    won: int
    stars: int

    @property
    def most_stars(self) -> int:
        return MAX_STARS * self.levels


def tally(levels: Sequence[Level], earned: Mapping[str, int]) -> Tally:
    counts = [earned[level.gameid] for level in levels if level.gameid in earned]
    return Tally(len(levels), len(counts), sum(counts))


class Statistics(NamedTuple):
    played: int
    won: int
    perfect: int
    """The puzzles with every star."""
    quickest: float | None
    campaign: Tally | None
    dailies_won: int
    streak: int
    longest_streak: int


@functools.cache
def challenge_campaign() -> Pack:
    """The sandbox's own challenges, each with its identity in place of a GameID."""
    from puzzlecore.dots.challenges.campaign import campaign  # The games do not wait for it.

    levels = [
        Level(each.challenge.identity(each.start), each.title, notes=each.note)
        for each in campaign()
    ]
    return Pack("Sandbox challenges", levels)


def statistics(game: str, history: History, today: datetime.date) -> Statistics:
    earned = {win.gameid: stars_of(win) for win in history.wins() if win.game == game}
    played, quickest = history.totals(game)
    days = {day for day, gameid in history.dailies(game).items() if gameid in earned}
    campaign = challenge_campaign() if game == CHALLENGES else campaign_with_classics(game)
    return Statistics(
        played,
        len(earned),
        sum(count == MAX_STARS for count in earned.values()),
        quickest,
        tally(campaign.levels, earned) if campaign else None,
        len(days),
        *streaks(days, today),
    )


def streaks(days: set[str], today: datetime.date) -> tuple[int, int]:
    """The present run of days and the longest. A run lives on until today has been missed."""
    run_to: dict[int, int] = {}
    for day in sorted(days):
        try:
            number = datetime.date.fromisoformat(day).toordinal()
        except ValueError:
            continue
        run_to[number] = run_to.get(number - 1, 0) + 1
    now = today.toordinal()
    return run_to.get(now) or run_to.get(now - 1, 0), max(run_to.values(), default=0)
