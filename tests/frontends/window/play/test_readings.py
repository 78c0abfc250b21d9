"""What the window says of the level in play: its place, its credit and its figures."""

import json

import pygame
import pytest

from frontends.play.history import Bests, Saved
from frontends.play.session import Session
from tests.frontends.driver import Driver
from tests.support import NO_WIN, ONE_MOVE, TWO_BALLS

CORRIDOR = "getitout:o..:R0"
CLOTH = "cloth:able:7:8:4:11223/31A24/44213"

pytestmark = pytest.mark.usefixtures("no_search")


@pytest.fixture
def player(main_window):
    main_window.show_chooser()
    return Driver(main_window.app)


def reading(player, label):
    texts = player.texts()
    return texts[texts.index(label) + 1] if label in texts else None


def resume(window, game, saved):
    window.history.save(game, saved)
    window.show_game(game).resume()


def drop_pack(player, path, *levels, **heading):
    path.write_text(json.dumps({**heading, "puzzles": levels}))
    player.post(pygame.DROPFILE, file=str(path))


def test_a_level_is_credited_to_its_own_author_and_pack_or_else_to_the_files(player, tmp_path):
    borrowed = {"gameid": ONE_MOVE, "author": "Class 4", "pack": "Autumn"}
    heading = {"title": "Year", "author": "Class 5"}
    drop_pack(player, tmp_path / "year.json", borrowed, {"gameid": NO_WIN}, **heading)
    assert "1 of 2 in Autumn, by Class 4" in player.texts()
    player.press("N")
    assert "2 of 2 in Year, by Class 5" in player.texts()


def test_another_pack_opens_at_its_own_first_level(player, tmp_path):
    first, second = (
        [{"gameid": each} for each in gameids]
        for gameids in ((ONE_MOVE, NO_WIN), (CORRIDOR, TWO_BALLS))
    )
    drop_pack(player, tmp_path / "first.json", *first)
    player.press("N")
    session = player.screen.session
    drop_pack(player, tmp_path / "second.json", *second, title="Second")
    assert "1 of 2 in Second" in player.texts()
    session.open_pack(player.screen.session.place.pack)
    assert (session.place.level, session.in_play.puzzle.gameid) == (0, CORRIDOR)


@pytest.mark.parametrize(("optimal", "best", "par"), [(True, "3", None), (False, None, "3")])
def test_only_a_proved_length_is_called_best(player, main_window, optimal, best, par):
    resume(main_window, "getitout", Saved(CORRIDOR, solution="RRR", optimal=optimal))
    assert (reading(player, "Best"), reading(player, "Par")) == (best, par)


def test_best_stays_hidden_in_the_next_session(player, main_window):
    resume(main_window, "getitout", Saved(CORRIDOR, solution="RRR", optimal=True))
    player.press("H")
    assert reading(player, "Best") == "hidden"
    assert Session("icecream", main_window.history).best_hidden


@pytest.mark.parametrize(
    ("game", "gameid", "score", "shown"),
    [("getitout", CORRIDOR, None, "4"), ("cloth", CLOTH, 18.0, "18")],
)
def test_your_best_is_in_what_the_game_is_played_for(
    player, main_window, game, gameid, score, shown
):
    main_window.history.save(game, Saved(gameid))
    main_window.history.record_win(gameid, Bests(True, 4, 61.5, score))
    main_window.show_game(game).resume()
    assert (reading(player, "Your best"), reading(player, "Your best time")) == (shown, "1:01.5")


@pytest.mark.parametrize(("seconds", "shown"), [(3599, "59:59"), (3725, "1:02:05")])
def test_the_timer_goes_from_minutes_to_hours(player, main_window, seconds, shown):
    resume(main_window, "getitout", Saved(CORRIDOR, moves="R", seconds=seconds))
    assert reading(player, "Time") == shown
