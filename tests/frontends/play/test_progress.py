"""Campaigns, stars, daily puzzles and the player's own packs, through the real window."""

import datetime
import json
import shutil
import sqlite3

import pygame
import pytest

import puzzlecli
from frontends.play.history.progress import stars_by_gameid, streaks
from frontends.play.packs import Level, Pack, campaign_of
from frontends.play.setup import Setup
from frontends.play.solutions import par_of
from frontends.play.stars import stars
from frontends.window.main_window import MainWindow
from frontends.window.play.ending_dialog import EndingDialog
from frontends.window.widgets import system_fonts, theme
from generators.packs import CAMPAIGNS
from puzzlecore.games.notation import read_gameid
from puzzlecore.running.budget import Budget
from tests.frontends.driver import ARROWS, Driver
from tests.support import NO_WIN, ONE_MOVE, ROOT, TWO_BALLS, run

WIN = "LULLU"
SMALL_CLOTH = "cloth:able:7:8:4:11223/31A24/44213"
DAY = datetime.date(2026, 3, 1)


class Player(Driver):
    @property
    def session(self):
        return self.screen.session

    def move(self, moves):
        self.press(*(ARROWS[move] for move in moves))

    def drop(self, path):
        self.post(pygame.DROPFILE, file=str(path))


@pytest.fixture
def player(main_window):
    main_window.app.window.size = 500, 340  # Small frames are quick to draw.
    main_window.show_chooser()
    return Player(main_window.app)


@pytest.fixture
def pack_file(tmp_path):
    levels = [
        {"gameid": ONE_MOVE, "name": "One", "notes": "Go\nleft.", "pack": "Mine", "author": "A. B"},
        {"gameid": TWO_BALLS, "name": "Two", "solution": WIN},
    ]
    (path := tmp_path / "mine.jsonl").write_text("\n".join(map(json.dumps, levels)))
    return path


@pytest.mark.parametrize(
    ("result", "unaided", "target", "for_score", "expected"),
    [
        (10, 10, 10, False, 3),
        (10, 11, 10, False, 2),
        (13, None, 10, False, 2),
        (14, 14, 10, False, 1),
        (10, 10, None, False, 1),
        (None, None, 10, False, 1),
        (120, 101, 100, True, 3),
        (120, None, 100, True, 2),
        (75, 75, 100, True, 2),
        (74, 74, 100, True, 1),
        (0, 0, 0, True, 3),
    ],
)
def test_the_rule_for_stars(result, unaided, target, for_score, expected):
    assert stars(result, unaided, target, for_score=for_score) == expected


def test_a_new_player_starts_on_each_campaign(player):
    for number, game in enumerate(CAMPAIGNS, start=1):
        player.press(str(number))
        assert player.session.place == (campaign_of(game), 0)
        player.press("Esc")


def test_stars_rise_with_better_wins_and_never_fall(player, main_window):
    main_window.show_game("getitout").load(f"{TWO_BALLS} {WIN}")
    player.until(lambda: not player.session.busy)
    earned = []
    for detours in (2, 1, 0, 2):
        player.press("Space")
        player.move("LR" * detours + WIN)
        earned.append(player.session.stars)
    assert earned == [1, 2, 3, 3]


def test_best_with_a_hint_earns_two_stars(player, main_window):
    main_window.show_game("icecream").load(ONE_MOVE)
    player.until(lambda: not player.session.busy)
    player.press("I", "Left")
    assert stars_by_gameid(main_window.history) == {ONE_MOVE: 2}


def test_wins_from_version_1_earn_their_stars(tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    (tmp_path / "data").mkdir()
    path = shutil.copy(ROOT / "tests/stored/history-1.sqlite", tmp_path / "data/history.sqlite")
    par = par_of(read_gameid(SMALL_CLOTH), Budget())
    db = sqlite3.connect(path, isolation_level=None)
    db.execute(
        "UPDATE puzzles SET won = 1, fewest_moves = 4, highest_score = ? WHERE game = 'cloth'",
        [par],
    )
    db.close()
    with MainWindow() as window:
        window.show_chooser()
        Driver(window.app).until(lambda: not window.grader.busy)
        assert stars_by_gameid(window.history) == {TWO_BALLS: 3, SMALL_CLOTH: 3}
        assert window.history.wins(SMALL_CLOTH)[0].target == par


def test_a_dropped_pack_is_played_to_its_ending_and_remembered(player, pack_file):
    player.drop(pack_file)
    place = player.session.place
    assert (place.pack.title, *place.current[3:5]) == ("Mine", "Go\nleft.", "A. B")
    player.press("Left")
    assert player.session.finished_pack is None
    player.press("N")
    player.move(WIN)
    player.until(lambda: player.app.dialog)
    assert type(player.app.dialog) is EndingDialog
    assert player.app.dialog.tally.levels == 2
    player.until(lambda: player.app.dialog.tally.stars == 6)
    player.press("L")
    player.click_button("Level 1")
    player.press("Left")
    assert (player.session.finished_pack, player.app.dialog) == (None, None), "it ends only once"
    player.press("Esc")
    player.click_button("Mine")
    assert player.session.place.pack.title == "Mine"


def test_a_pack_is_opened_by_the_button_and_says_what_was_left_out(player, tmp_path, monkeypatch):
    (tmp_path / "a.txt").write_text(f"{ONE_MOVE}\nblobs:ox\n")
    monkeypatch.chdir(tmp_path)
    player.press("2", "L")
    player.click_button("Open a pack")
    player.click_button("a.txt")
    assert player.session.in_play.puzzle.gameid == ONE_MOVE
    assert player.screen.message().text.startswith("1 unreadable puzzle left out (line 2")


@pytest.mark.parametrize(
    ("name", "cause"), [("gone", "no such file"), (".", "not a file"), ("a.png", "no puzzles")]
)
def test_a_bad_drop_names_its_cause_and_leaves_play_alone(player, tmp_path, name, cause):
    (tmp_path / "a.png").write_bytes(b"\x89PNG\r\n\x1a\n\0\0\xff" * 9)
    player.press("1", "?")
    before = player.session.in_play
    player.drop(tmp_path / name)
    assert cause in player.app.dialog.note.text
    assert player.session.in_play is before


def test_a_large_pack_is_read_behind_the_window(player, tmp_path):
    (path := tmp_path / "large.txt").write_text(f"{NO_WIN}\n" * 4000)
    player.drop(path)
    assert player.app.dialog.title == "Opening a pack"
    player.until(lambda: player.app.dialog is None)
    assert len(player.session.place.pack.levels) == 4000


def test_any_of_100_000_levels_is_reached_by_keys_or_mouse(player, main_window):
    main_window.show_game("icecream").open_pack(Pack("Huge", [Level(NO_WIN)] * 100_000))
    player.press("L", *"76543", "Down", "PgDn", "Enter")
    assert player.session.place.level == 76_542 + 8 + 40
    player.press("L")
    player.click_button("Levels from 98001")
    player.click_button("Later")
    player.click_button("Level 98042")
    assert player.session.place.level == 98_041


def test_the_daily_puzzle_follows_the_date_alone(player, main_window, monkeypatch):
    monkeypatch.setattr("frontends.play.daily.today", lambda: DAY)
    history, options = main_window.history, Setup("expert")._asdict()
    history.save_setting("setup.icecream", options)
    [record] = puzzlecli.generate("icecream", seed=20260301, unique=True, tight=True)
    player.click_button("Daily Eat Ice Cream")
    player.until(lambda: player.session.in_play)
    assert player.session.in_play.puzzle.gameid == record["gameid"]
    player.move(record["solution"])
    assert history.setting("setup.icecream") == options
    player.press("Esc", "T")
    row = player.app.dialog.rows["icecream"]
    assert (row.played, row.won, row.perfect, row.dailies_won, row.streak) == (1, 1, 1, 1, 1)
    player.press("Esc", "1")
    assert player.session.place == (campaign_of("icecream"), 0)


def test_a_streak_lasts_until_a_day_is_missed():
    days = {"2026-02-20", "2026-02-21", "2026-02-22", "2026-02-27", "2026-02-28"}
    assert streaks(days, DAY) == (2, 3)
    assert streaks(days, DAY + datetime.timedelta(1)) == (0, 3)


@pytest.mark.parametrize("rest", [[], ["icecream", "--seed", "1"]])
def test_daily_needs_a_game_and_takes_no_options(rest):
    result = run("play", "--daily", *rest)
    assert (result.returncode, "daily" in result.stderr) == (2, True)


def test_letters_that_the_built_in_font_lacks_come_from_a_system_font():
    assert system_fonts.font_path_for("Café Жук") is None
    if not any(pygame.font.match_font(name) for name in ("dejavusans", "arial")):
        pytest.skip("no font with Hebrew is installed")
    one, other = (theme.lettering(word, 15, theme.INK) for word in ("שלום", "חידה"))
    assert pygame.image.tobytes(one, "RGBA") != pygame.image.tobytes(other, "RGBA")
