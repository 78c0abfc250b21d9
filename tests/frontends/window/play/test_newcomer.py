"""A new player's first minutes, through the real window."""

import datetime

import pygame
import pytest

from frontends.play import daily
from frontends.play.history import Bests, Saved
from frontends.play.packs import Level, Pack, campaign_of
from frontends.window.play.daily_dialog import DailyDialog
from frontends.window.play.ending_dialog import EndingDialog
from generators.packs import CAMPAIGNS
from tests.frontends.driver import ARROWS, Driver
from tests.support import ONE_MOVE, TWO_BALLS, Clock

DAY = datetime.date(2026, 3, 1)
BLOBS, CLOTH = "blobs:.o/o.", "cloth:able:1:2:1:11/23"
WINNING_KEYS = {
    ONE_MOVE: ["Left"],
    BLOBS: ["Tab", "Down", "Right", "Enter"],
    CLOTH: ["Up", "Up", "Enter"],
}

pytestmark = pytest.mark.usefixtures("no_search")


@pytest.fixture
def player(main_window):
    main_window.app.window.size = 500, 340  # Small frames are quick to draw.
    return Driver(main_window.app)


@pytest.fixture
def session(main_window):
    opened = main_window.show_game("icecream")
    opened.clock = Clock()
    return opened


def wait(player, seconds):
    player.screen.session.clock.now += seconds
    player.app.tick()


def disabled(player):
    player.point((0, 0))
    buttons = player.app.ui.clickable
    return [(rect, each) for rect, each in buttons if each.label and not each.enabled]


@pytest.mark.parametrize("game", CAMPAIGNS)
def test_a_teaching_level_shows_few_buttons_and_the_rest_are_one_step_away(
    main_window, player, game
):
    main_window.show_game(game).resume()
    few = player.buttons().keys()
    assert {"Undo", "Restart", "Hint", "Help", "More"} <= few
    assert not few & {"Redo", "Solution", "Options", "Copy", "Back", "Next level"}
    player.press("N")
    assert player.screen.session.place.level == 1
    player.press("G")
    assert "Load" in player.buttons()
    player.press("Esc")
    player.click_button("More")
    main_window.show_game(game).resume()
    keyed = {action.label for action in player.screen.actions()}
    assert keyed - player.buttons().keys() == {"Type a GameID"}
    player.click_button("Fewer")
    assert player.buttons().keys() == few


@pytest.mark.parametrize("game", ["icecream", "getitout"])
def test_a_perfect_first_win_has_three_stars_before_any_search(main_window, player, game):
    (session := main_window.show_game(game)).resume()
    assert any("arrow keys" in text for text in player.texts())
    player.press(*(ARROWS[move] for move in session.place.current.solution))
    assert session.stars == 3


@pytest.mark.parametrize("gameid", WINNING_KEYS)
def test_enter_goes_on_after_a_win(player, session, gameid):
    session.open_pack(Pack("Two", [Level(gameid), Level(TWO_BALLS)]))
    player.press(*WINNING_KEYS[gameid])
    wait(player, 1)
    player.press("Enter")
    assert session.place.level == 1


@pytest.mark.parametrize("gameid", [BLOBS, CLOTH])
def test_a_held_or_repeated_enter_does_not_skip_the_win(player, session, gameid):
    session.open_pack(Pack("Two", [Level(gameid), Level(TWO_BALLS)]))
    player.press(*WINNING_KEYS[gameid][:-1])
    for _ in range(3):
        player.post(pygame.KEYDOWN, key=pygame.K_RETURN, mod=0, unicode="")
        wait(player, 1)
    player.post(pygame.KEYUP, key=pygame.K_RETURN, mod=0)
    assert (session.in_play.attempt.won, session.place.level) == (True, 0)
    player.press("Space", *WINNING_KEYS[gameid][-4 if gameid == BLOBS else -1 :])
    for _ in range(6):
        wait(player, 0.2)
        player.press("Enter")
    assert (session.in_play.attempt.won, session.place.level) == (True, 0)


def test_enter_leads_through_a_packs_ending_to_a_new_puzzle(player, session):
    session.open_pack(Pack("One", [Level(BLOBS)]))
    player.press(*WINNING_KEYS[BLOBS])
    wait(player, 0.6)
    player.press("Enter")
    assert (player.app.dialog, session.place.level) == (None, 0)
    wait(player, 1)
    assert isinstance(player.app.dialog, EndingDialog)
    player.press("Enter")
    assert (player.app.dialog, session.status.note.text) == (None, "Making a puzzle...")


def test_enter_does_not_go_on_from_a_solution_that_was_only_watched(player, session):
    session.history.save("icecream", Saved(ONE_MOVE, solution="L", optimal=True))
    session.open_pack(Pack("Two", [Level(ONE_MOVE), Level(TWO_BALLS)]))
    player.press("S", "S")
    wait(player, 2)
    player.press("Enter")
    assert (session.in_play.attempt.won, session.place.level) == (True, 0)


@pytest.mark.parametrize(
    ("gameid", "solution", "keys", "line"),
    [
        (TWO_BALLS, "LULLU", [ARROWS[key] for key in "LULLU"], "Get It Out {}: 3/3 stars, 5 moves"),
        (ONE_MOVE, "L", ["I", "Left"], "Eat Ice Cream {}: 2/3 stars, 1 move with help"),
        (BLOBS, "1,1/1,1", WINNING_KEYS[BLOBS], "Blobs {}: 3/3 stars, 1 round"),
        (CLOTH, "0,0", WINNING_KEYS[CLOTH], "Cloth {}: 3/3 stars, 2 points"),
    ],
)
def test_a_daily_win_shows_the_streak_and_a_line_to_share(
    player, session, monkeypatch, gameid, solution, keys, line
):
    monkeypatch.setattr(daily, "today", lambda: DAY)
    session.load(gameid)
    history, game = session.history, session.game
    history.save(game, Saved("yesterday's"))
    history.record_win("yesterday's", Bests(won=True))
    history.save_daily(game, "2026-02-28", "yesterday's")
    history.save_solution(Saved(gameid, solution=solution, optimal=True))
    history.save_daily(game, DAY.isoformat(), gameid)
    session.in_play = None
    session.open_daily()
    player.press(*keys)
    wait(player, 3)
    assert "Streak: 2 days" in player.texts()
    player.click_button("Copy the line")
    assert pygame.scrap.get_text() == f"puzzlecli {line.format(DAY)}, streak 2"
    player.press("Esc")
    assert player.app.dialog is None
    player.click_button("Share")
    assert isinstance(player.app.dialog, DailyDialog)


def test_grow_says_what_it_waits_for(player, session):
    session.load("blobs:oo/..")
    player.press("Tab", "Right")
    [why] = [action.why for _, action in disabled(player) if action.label == "Grow"]
    assert "Leave the rest" in why
    assert player.screen.message().text == why
    with player.recorded_texts() as texts:
        player.press("Enter")
    assert texts[-1] == why != player.texts()[-1], "the key brings it up beside the button"
    player.press("K", "Enter")
    assert session.in_play.attempt.won


@pytest.mark.parametrize("game", CAMPAIGNS)
def test_every_disabled_button_says_why(player, session, game):
    session.load(campaign_of(game).levels[0].gameid)
    for keys in ([], ["Enter"], ["L"]):
        player.press(*keys)
        assert all(action.why for _, action in disabled(player))
    player.press("Esc")
    rect, action = disabled(player)[0]
    with player.recorded_texts() as texts:
        player.point(rect.center)
    assert action.why in texts
    assert action.why not in player.texts()
