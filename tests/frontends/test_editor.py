"""The editor, through real events."""

import json
import random

import pygame
import pytest

from frontends.editing import editing_for
from frontends.editor import drafts
from frontends.editor.levels import StoredLevel
from frontends.play.packs import Level
from frontends.window.editor.board import bounds
from frontends.window.editor.panels import readings
from frontends.window.main_window import MainWindow
from puzzlecli.commands.edit import open_pack_file
from puzzlecli.playing import read_pack
from puzzlecore.errors import InputError
from puzzlecore.games import BUILT_IN
from puzzlecore.games.notation import read_gameid
from tests.frontends.driver import Driver
from tests.support import run

A, B = "getitout:o../...:R0", "getitout:.../o..:R1"


class EditorDriver(Driver):
    @property
    def gameid(self):
        return self.screen.session.drawing.puzzle.gameid

    @property
    def message(self):
        return self.screen.message().text

    @property
    def readings(self):
        return readings(self.screen.game, self.screen.figures)

    def at(self, cell):
        self.app.tick()
        return bounds(self.screen.board.cells.corners(cell)).center

    def write(self, text):
        self.post(pygame.TEXTINPUT, text=text)


@pytest.fixture
def window(monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("PUZZLECLI_DATA", str(tmp_path / "data"))
    monkeypatch.chdir(tmp_path)
    with MainWindow(read_pack, open_pack_file) as opened:
        yield opened


def edit(window, game=None, path=None):
    window.editor.start(game, path and open_pack_file(path))
    window.app.tick()
    return EditorDriver(window.app)


@pytest.fixture
def pack(tmp_path):
    (path := tmp_path / "pack.txt").write_text(f"# Mine\n{A}\n{B}\n")
    return path


def test_a_level_is_drawn_judged_tried_named_and_saved(window, tmp_path):
    user = edit(window, "getitout")
    assert "needs a ball and a door" in user.message
    user.click(user.at((0, 6)))
    user.press("T")
    assert "needs a door" in user.message
    user.click_button("Door")
    user.click(user.at((0, 8)))
    user.click(user.at((5, -1)))
    user.until(lambda: user.screen.figures.finished)
    assert user.readings == {"Best": "2", "Solutions": "1", "Spare": "1"}
    x, y = bounds(user.screen.board.cells.corners((5, -1))).topright
    red, green, *_ = user.app.ui.surface.get_at((x - 9, y + 4))
    assert red > green
    user.post(pygame.MOUSEBUTTONDOWN, pos=user.at((0, 8)), button=1)
    assert user.readings == dict.fromkeys(["Best", "Solutions", "Spare"], "...")
    user.press("Z", "T", "Right", "Right")
    assert user.screen.session.in_play.attempt.won
    user.press("Esc", "M")
    user.write("First")
    user.press("Enter", "S", "Enter")
    saved = json.loads((tmp_path / "levels.jsonl").read_text())
    assert saved == {"game": "getitout", "gameid": user.gameid, "name": "First"}
    assert not window.history.bests(user.gameid).won
    assert not drafts.kept_drafts()


def test_a_fast_drag_leaves_no_gap_and_is_one_step_of_undo(window):
    user = edit(window, "blobs")
    user.drag(user.at((1, 0)), user.at((1, 3)))
    assert user.gameid == "blobs:..../oooo/..../...."
    user.drag(user.at((1, 3)), user.at((1, 2)), button=3)
    user.press("Z", "Z", "Y", "Ctrl+Up", "Ctrl+Right")
    assert user.gameid == "blobs:...../oooo./....."
    assert "a ring in row 0" in user.message


def test_dragging_the_mouth_over_a_black_square_keeps_it(window):
    user = edit(window, "icecream")
    user.click(user.at((0, 0)))
    user.press("2", "F")
    user.drag(user.at((4, 3)), user.at((4, 5)), user.at((4, 7)))
    assert user.gameid == "0274700" + "45" * 11


def test_the_keys_reach_every_wall(window):
    user = edit(window, "getitout")
    user.press("Enter", "2", "Up", "Enter", "Left", "Enter")
    assert user.gameid.startswith("getitout:o.")
    assert user.gameid.endswith(":L0,T0")


def test_cloths_settings_are_stepped_and_typed(window):
    user = edit(window, "cloth")
    user.press("K", "7")
    user.click(user.at((0, 0)))
    user.click_button("Clicks +")
    user.click_button("Seed")
    user.write("x")
    user.press("Enter")
    assert "whole number" in user.app.dialog.note.text
    user.press("Ctrl+A")
    user.write("42")
    user.press("Enter", "Ctrl+C")
    assert pygame.scrap.get_text().startswith("cloth:distinguished:42:20:9:7")


def test_levels_are_reordered_and_deleted_and_the_edit_follows(window, pack):
    user = edit(window, path=pack)
    user.press("L", "D", "Esc", "Ctrl+Up", "S")
    assert pack.read_text() == f"# Mine\n{B}\ngetitout:o..:R0\n"
    user.press("L", "Up", "Delete")
    assert pack.read_text() == "# Mine\ngetitout:o..:R0\n"
    user.press("Z", "Esc", "Z", "S")
    assert pack.read_text() == f"# Mine\n{B}\n{A}\n"


def test_a_change_on_disk_is_noticed_and_kept(window, pack):
    user = edit(window, path=pack)
    pack.write_text(theirs := f"{B}\n# Theirs\n{A}\n")
    user.press("Ctrl+Up", "S")
    assert "changed on disk" in user.message
    assert pack.read_text() == theirs
    user.press("S")
    assert pack.read_text() == f"{B}\n# Theirs\ngetitout:o..:R0\n"


def test_unsaved_work_comes_back_with_its_place_in_the_pack(window, pack):
    user = edit(window, path=pack)
    user.press("Ctrl+Up", "N", "Enter", "Esc")
    assert len(drafts.kept_drafts()) == 2
    user = edit(window, "getitout")
    assert user.gameid.startswith("getitout:o.......")
    user.press("D", "Down", "Enter", "S")
    assert pack.read_text() == f"# Mine\ngetitout:o..:R0\n{B}\n"
    user.press("D", "Delete", "Y")
    assert not drafts.kept_drafts()


def test_work_that_no_draft_can_hold_is_handed_back(window):
    drafts.drafts_folder().write_text("a file in the way")
    user = edit(window, "blobs")
    user.press("Enter", "Esc")
    assert window.lost_levels() == [StoredLevel("blobs:o.../..../..../....")]


def test_play_goes_to_the_editor_and_back(window):
    window.show_game("getitout").open(Level(A))
    user = EditorDriver(window.app)
    user.press("Right", "E")
    assert user.gameid == A
    user.press("Esc")
    assert len(user.screen.session.in_play.attempt.moves) == 1


def test_play_picks_up_what_the_editor_saved_into_its_pack(window, pack):
    window.open_pack_in(window.show_game("getitout"), read_pack(str(pack)))
    user = EditorDriver(window.app)
    user.press("E", "Ctrl+Up", "S", "Esc")
    user.until(lambda: user.screen.session.in_play.puzzle.gameid == "getitout:o..:R0")
    assert pack.read_text() == f"# Mine\ngetitout:o..:R0\n{B}\n"


def test_a_dropped_pack_is_listed(window, pack):
    user = edit(window, "blobs")
    user.post(pygame.DROPFILE, file=str(pack))
    user.press("Down", "Enter")
    assert user.gameid == B


@pytest.mark.parametrize("game", BUILT_IN)
def test_every_edit_gives_a_puzzle_that_its_gameid_reads_back(game):
    editing, rng = editing_for(game), random.Random(1)
    puzzle, seen = editing.blank(), set()
    for turn in range(300):
        try:
            if turn % 5:
                cell = rng.choice(puzzle.size.cells())
                puzzle = editing.apply(puzzle, rng.choice(editing.tools), cell)
            else:
                setting = rng.choice(editing.settings(puzzle))
                puzzle = editing.change(puzzle, setting.label, setting.stepped(rng.choice((1, -1))))
        except InputError:
            continue
        assert read_gameid(puzzle.gameid) == puzzle
        seen.add(puzzle)
    assert len(seen) > 50


@pytest.mark.parametrize(
    ("args", "words"),
    [
        (["--input", "-"], "must name a file"),
        (["--input", "missing/pack.json"], "no such file"),
        (["cloth", "--gameid", A], "not cloth"),
    ],
)
def test_bad_arguments_are_named(tmp_path, args, words):
    result = run("edit", *args, cwd=tmp_path)
    assert result.returncode == 2
    assert words in result.stderr


def test_the_saved_pack_is_exported(window, pack, tmp_path):
    user = edit(window, path=str(pack))
    user.click(user.at((0, 1)))
    user.press("X")
    assert "Save the level first" in user.message
    user.press("S")
    user.click_button("Export")
    user.press("Enter")
    user.until(lambda: "Exported 'pack.html'" in user.message)
    assert user.gameid in (tmp_path / "pack.html").read_text(encoding="utf-8")
