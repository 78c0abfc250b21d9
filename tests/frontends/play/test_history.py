"""The history file under another program's lock, and its migration."""

import contextlib
import shutil
import sqlite3

import pytest

from frontends.play.history import Bests, History, Saved
from tests.frontends.driver import Driver
from tests.support import NO_WIN, ONE_MOVE, ROOT


@pytest.fixture
def path(tmp_path, monkeypatch):
    for wait in ("LOCK_WAIT_SECONDS", "LAST_WAIT_SECONDS", "RETRY_SECONDS"):
        monkeypatch.setattr(f"frontends.play.history.store.{wait}", 0.01)
    return str(tmp_path / "data" / "history.sqlite")


def connected(path):
    return contextlib.closing(sqlite3.connect(path, isolation_level=None))


def opened(path):
    return contextlib.closing(History(path))


@pytest.mark.parametrize("lock", ["IMMEDIATE", "EXCLUSIVE"])
def test_play_during_a_lock_is_saved_after_it(path, main_window, lock):
    session, player = main_window.show_game("icecream"), Driver(main_window.app)
    session.load(NO_WIN)
    session.load(ONE_MOVE)
    with connected(path) as other:
        other.execute(f"BEGIN {lock}")
        other.execute("INSERT INTO settings VALUES ('theirs', '1')")
        player.press("Left")
        assert "saved later" in player.screen.message().text
        player.press("B", "Right")
        assert session.in_play.puzzle.gameid == NO_WIN, "earlier play is still in reach"
        session.in_play.autosave.save()
        other.execute("COMMIT")
    player.until(lambda: player.screen.message().text == "Play is saved again.")
    with opened(path) as history:
        assert (history.bests(ONE_MOVE).fewest_moves, history.find(NO_WIN).moves) == (1, "R")
        assert history.setting("theirs") == 1


@pytest.mark.parametrize("lock", ["IMMEDIATE", "EXCLUSIVE"])
def test_a_lock_from_start_to_finish_loses_neither_old_play_nor_new(path, tmp_path, lock):
    with opened(path) as history:
        history.save("icecream", Saved(NO_WIN, moves="R"))
    with connected(path) as other:
        other.execute(f"BEGIN {lock}")
        with opened(path) as history:
            assert (history.find(NO_WIN) is None) == (lock == "EXCLUSIVE")
            for gameid in (NO_WIN, NO_WIN, ONE_MOVE):
                history.save("icecream", history.find(gameid) or Saved(gameid), as_newest=True)
            history.record_win(ONE_MOVE, Bests(True, 1))
    with opened(path) as history:
        assert (history.find(NO_WIN).moves, history.bests(ONE_MOVE).won) == ("R", True)
    assert [each.name for each in (tmp_path / "data").iterdir()] == ["history.sqlite"]


@pytest.mark.parametrize(
    "text", ["{", "[]", '{"version": 2}', '{"version": 1, "writes": [["DROP TABLE puzzles", {}]]}']
)
def test_unsaved_play_that_cannot_be_read_is_left_alone(path, tmp_path, text):
    History(path).close()
    (file := tmp_path / "data" / "history.sqlite.unsaved-1.json").write_text(text)
    with opened(path) as history:
        assert (history.trouble, file.read_text()) == (None, text)


def test_the_migration_keeps_every_table_column_and_row(tmp_path):
    def contents():
        with connected(path) as db:
            tables = ("puzzles", "settings")
            rows = [db.execute(f"SELECT * FROM {table}").fetchall() for table in tables]
            schema = set(db.execute("SELECT sql FROM sqlite_master"))
            return rows, schema, db.execute("PRAGMA user_version").fetchone()

    path = shutil.copy(ROOT / "tests/stored/history-1.sqlite", tmp_path)
    rows, schema, _ = contents()
    History(path).close()
    new_rows, new_schema, version = contents()
    assert (new_rows, schema < new_schema, version) == (rows, True, (2,))


@pytest.mark.parametrize(
    "damage", ["DROP TABLE settings", "UPDATE puzzles SET name = CAST(x'ff' AS TEXT)"]
)
def test_damage_that_shows_only_in_use_does_not_stop_play(path, damage):
    with opened(path) as history:
        history.save("icecream", Saved(NO_WIN))
    with connected(path) as db:
        db.execute(damage)
    with opened(path) as history:
        history.find(NO_WIN)
        history.save_setting("best_hidden", True)
        assert (history.setting("best_hidden"), "not being saved" in history.trouble) == (
            True,
            True,
        )
