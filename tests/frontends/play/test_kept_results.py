"""What the history keeps of several wins, and what it counts and offers again."""

import contextlib

import pytest

from frontends.play.history import Bests, History, Saved
from frontends.play.history.progress import stars_by_gameid
from frontends.play.history.recent import recent_packs, remember_pack
from frontends.play.session import Session
from tests.support import BEST_152, NO_WIN, ONE_MOVE, Clock

CLOTH = "cloth:able:7:8:4:11223/31A24/44213"

pytestmark = pytest.mark.usefixtures("no_search")


@pytest.fixture
def history(tmp_path):
    with contextlib.closing(History(str(tmp_path / "history.sqlite"))) as opened:
        yield opened


def won(history, game, gameid, target, unaided):
    history.save(game, Saved(gameid))
    history.save_target(gameid, target)
    history.record_win(gameid, unaided)


@pytest.mark.parametrize("unaided", [None, 50.0])
def test_the_highest_score_with_help_earns_the_stars(history, unaided):
    won(history, "cloth", CLOTH, 100, Bests(True, highest_score=unaided))
    earned = []
    for score in (60, 120, 70):
        history.record_result(CLOTH, 4, score)
        earned.append(stars_by_gameid(history)[CLOTH])
    assert earned == [1, 2, 2]


@pytest.mark.parametrize("unaided", [None, 400])
def test_the_shortest_win_with_help_earns_the_stars(history, unaided):
    won(history, "icecream", BEST_152, 152, Bests(True, fewest_moves=unaided))
    earned = []
    for moves in (300, 152, 250):
        history.record_result(BEST_152, moves, None)
        earned.append(stars_by_gameid(history)[BEST_152])
    assert earned == [1, 2, 2]


def test_a_puzzle_that_was_only_looked_at_is_not_played(history):
    history.save("icecream", Saved(ONE_MOVE))
    history.save("icecream", Saved(NO_WIN, moves="L"))
    assert history.totals("icecream").played == 1


def test_play_resumes_at_the_puzzle_that_was_gone_back_to(history):
    with contextlib.closing(Session("icecream", history, Clock())) as session:
        session.load(NO_WIN)
        session.load(BEST_152)
        session.go(later=False)
    with contextlib.closing(Session("icecream", history, Clock())) as session:
        session.resume()
        assert session.in_play.puzzle.gameid == NO_WIN


def test_the_five_latest_packs_are_offered_once_each(history, tmp_path):
    for name in "abcdefd":
        (path := tmp_path / name).touch()
        remember_pack(history, str(path), name)
    assert [pack.title for pack in recent_packs(history)] == list("dfecb")
