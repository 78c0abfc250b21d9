"""The editor, through real events."""

import json
import random
from pathlib import Path

import pygame
import pytest

from frontends.editor import drafts
from frontends.editor.drawing import Drawing
from frontends.editor.figures import Figures
from frontends.editor.levels import StoredLevel
from frontends.editor.tools import editing_for
from frontends.play.packs import Level
from frontends.window.editor.board import bounds
from frontends.window.editor.panels import best_in_words, readings
from puzzlecli.commands.edit import open_pack_file
from puzzlecli.packs.playing import read_pack
from puzzlecore.answer import Answer
from puzzlecore.dots.scenes import NAMES, path_of
from puzzlecore.errors import InputError
from puzzlecore.games import BUILT_IN
from puzzlecore.games.notation import read_gameid
from tests.frontends.driver import Driver
from tests.support import run

A, B = "getitout:o../...:R0", "getitout:.../o..:R1"
SMALL = "getitout:o..:R0"
"""What Ctrl+Up makes of A."""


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

    def hold(self, name, mod=0):
        """A key as it comes when held: down again and again, with its text if that is on."""
        code, typed = pygame.key.key_code(name), name if (len(name) == 1 and not mod) else ""
        for _ in range(4):
            text_input_is_on = self.app.ui.typing_area is not None
            self.post(pygame.KEYDOWN, key=code, mod=mod, unicode=typed)
            if typed and text_input_is_on:
                self.write(typed)
        self.post(pygame.KEYUP, key=code, mod=mod)

    def double_click(self, label):
        place = self.buttons()[label].center
        for clicks in (1, 2):
            for kind in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
                self.post(kind, pos=place, button=1, clicks=clicks)

    def marks(self):
        dialog, levels = self.app.dialog, self.app.dialog.levels()
        sound = (level for level in levels if not level.fault)
        return [dialog.mark(level, read_gameid(level.gameid).game) for level in sound]


def edit(window, game=None, path=None):
    window.editor.start(game, path and open_pack_file(path))
    window.app.tick()
    return EditorDriver(window.app)


def play(window, path, index):
    session, file = window.show_game("getitout"), read_pack(str(path))
    window.open_pack_in(session, file)
    session.open_level(file.pack, index)
    return EditorDriver(window.app)


def write_pack(path, *entries):
    """Each level gets its place as a field of the owner's, `n`."""
    records = ({"gameid": each} if isinstance(each, str) else each for each in entries)
    path.write_text("".join(f"{json.dumps({**r, 'n': n})}\n" for n, r in enumerate(records)))
    return path


def column(path, field):
    return [json.loads(line).get(field) for line in path.read_text().splitlines()]


@pytest.fixture
def file(tmp_path):
    return tmp_path / "pack.jsonl"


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
    assert (saved["gameid"], saved["name"], saved["solution"]) == (user.gameid, "First", "RR")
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


def test_levels_are_reordered_and_deleted_and_the_edit_follows(window, pack, no_search):
    user = edit(window, path=pack)
    user.press("L", "D", "Esc", "Ctrl+Up", "S")
    assert pack.read_text() == f"# Mine\n{B}\ngetitout:o..:R0\n"
    user.press("L", "Up", "Delete")
    assert pack.read_text() == "# Mine\ngetitout:o..:R0\n"
    user.press("Z", "Esc", "Z", "S")
    assert pack.read_text() == f"# Mine\n{B}\n{A}\n"


def test_a_change_on_disk_is_noticed_and_kept(window, pack, no_search):
    user = edit(window, path=pack)
    pack.write_text(theirs := f"{B}\n# Theirs\n{A}\n")
    user.press("Ctrl+Up", "S")
    assert "changed on disk" in user.message
    assert pack.read_text() == theirs
    user.press("S")
    assert pack.read_text() == f"{B}\n# Theirs\ngetitout:o..:R0\n"


def test_unsaved_work_comes_back_with_its_place_in_the_pack(window, pack, no_search):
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


def test_play_picks_up_what_the_editor_saved_into_its_pack(window, pack, no_search):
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


def test_a_held_key_changes_the_file_once(window, file, no_search):
    user = edit(window, path=write_pack(file, A, B, A, B))
    user.press("L")
    user.hold("delete")
    assert column(file, "n") == [1, 2, 3]
    user.hold("down", pygame.KMOD_LSHIFT)
    assert column(file, "n") == [2, 1, 3]
    user.hold("z")
    assert column(file, "n") == [1, 2, 3]
    user.hold("down")
    user.hold("return")
    assert (user.screen.session.index, user.gameid) == (2, B)
    user.hold("c")
    assert column(file, "n") == [1, 2, 3, None]


def test_a_held_key_edits_once_but_undoes_on(window):
    user = edit(window, "blobs")
    user.hold("return")
    user.hold("up", pygame.KMOD_LCTRL)
    assert user.gameid == "blobs:o.../..../...."
    user.hold("z")
    assert user.gameid == editing_for("blobs").blank().gameid


def test_a_held_key_does_not_type_over_the_field_that_it_opened(window, file, no_search):
    user = edit(window, path=write_pack(file, {"gameid": A, "name": "Kept"}))
    user.hold("m")
    user.press("End")
    user.hold("s")
    user.hold("backspace")
    user.hold("x")
    user.press("Enter")
    assert user.screen.session.drawing.now.name == "Keptxxxx"


def test_a_repeat_does_not_agree_to_replace_a_file(window, pack, tmp_path, no_search):
    (tmp_path / "pack.html").write_text("mine")
    user = edit(window, path=pack)
    for agree in (lambda: user.hold("return"), lambda: user.double_click("Save")):
        user.press("X")
        agree()
        assert "exists" in user.app.dialog.note.text
        user.press("Esc")


def test_a_held_save_does_not_pass_over_a_change_on_disk(window, pack, no_search):
    user = edit(window, path=pack)
    pack.write_text(theirs := f"{B}\n{A}\n")
    user.press("Ctrl+Up")
    user.hold("s")
    assert pack.read_text() == theirs


def test_held_keys_in_the_sandbox_write_one_file_and_replace_none(window, tmp_path):
    window.show_sandbox()
    user = EditorDriver(window.app)
    user.hold("p")
    assert window.app.dialog.field.text == "sandbox-1.png"
    user.hold("return")
    assert len(list(tmp_path.glob("*.png"))) == 1
    scene = tmp_path / "sandbox-1.json"
    user.hold("s", pygame.KMOD_LCTRL)
    scene.write_bytes(theirs := Path(path_of(NAMES[1])).read_bytes())
    user.hold("return")
    assert "exists" in window.app.dialog.note.text
    assert scene.read_bytes() == theirs


def test_in_play_a_held_key_moves_on_but_skips_no_level(window, file, no_search):
    user = play(window, write_pack(file, A, "getitout:o.....:R0", B, SMALL), 0)
    user.hold("n")
    user.hold("right")
    assert user.screen.session.place.level == 1
    assert len(user.screen.session.in_play.attempt.moves) == 4


def test_a_double_click_changes_the_file_once_but_steps_twice(window, file, no_search):
    user = edit(window, path=write_pack(file, A, B, SMALL))
    user.double_click("Save copy")
    assert column(file, "n") == [0, 1, 2, None]
    user.double_click("Levels")
    user.double_click("Delete")
    assert column(file, "n") == [0, 1, 2]
    user.double_click("2. Unnamed")
    user.press("L")
    user.double_click("2. Unnamed")
    assert (user.app.dialog, user.gameid) == (None, B)
    user.double_click("Rows +")
    assert user.screen.session.drawing.puzzle.size.rows == 4


def test_undo_goes_back_to_the_level_as_it_was_opened():
    drawing = Drawing(StoredLevel(A))
    for number in range(1100):
        drawing.rename(str(number), "")
    while drawing.earlier:
        drawing.undo()
    assert drawing.level == StoredLevel(A)


def test_play_edits_the_copy_in_play_and_comes_back_to_it(window, file, no_search):
    user = play(window, write_pack(file, "nonsense", A, "junk", B, A, A), 2)
    user.press("E", "Ctrl+Up", "S", "Esc")
    assert column(file, "gameid") == ["nonsense", A, "junk", B, SMALL, A]
    assert user.screen.session.place.level == 2
    user.press("N", "E", "M", "X", "Enter", "S", "Esc")
    assert column(file, "name") == [None] * 5 + ["x"]
    assert user.screen.session.place.level == 3


def test_back_leads_to_the_copy_beside_the_level(window, file, no_search):
    user = play(window, write_pack(file, A, B, A, SMALL), 2)
    user.press("N", "B", "E")
    assert user.screen.session.index == 2


@pytest.mark.parametrize(
    "keys",
    [
        ("L", "Up", "Up", "Delete", "Z", "Esc"),
        ("L", "Delete", "Z", "Esc"),
        ("L", "U", "Z", "Esc"),
        ("C", "L", "Z", "Esc"),
        ("Ctrl+Right", "S", "L", "Z", "Esc", "Z"),
        ("Ctrl+Right", "N", "D", "Enter", "Z", "Ctrl+Left"),
    ],
)
def test_the_editor_stays_with_its_own_copy(window, file, no_search, keys):
    user = edit(window, path=write_pack(file, B, A, A, A))
    user.press("L", "Down", "Down", "Enter", *keys, "Ctrl+Up", "S")
    assert column(file, "gameid") == [B, A, SMALL, A]
    assert column(file, "n") == [0, 1, 2, 3]


@pytest.mark.parametrize(
    ("theirs", "saved"), [([B, B, A, A], [B, B, A, SMALL]), ([A, B], [A, B, SMALL])]
)
def test_a_change_on_disk_does_not_lead_to_another_copy(window, file, no_search, theirs, saved):
    user = edit(window, path=write_pack(file, A, A))
    user.press("L", "Down", "Enter", "Ctrl+Up")
    write_pack(file, *theirs)
    user.press("S", "S")
    assert column(file, "gameid") == saved


def test_late_answers_follow_their_levels_after_the_editor_is_left(window, file, no_search):
    user = play(window, write_pack(file, B, A, A), 1)
    user.press("E", "Ctrl+Up", "S", "Ctrl+Right", "C", "L", "Up", "Up", "Up", "Delete", "Esc")
    user.press("Esc", "E", "Esc")
    assert column(file, "solution") == [None] * 3
    no_search()
    user.until(lambda: not window.editor.searches.unanswered)
    assert column(file, "solution") == ["RRR", None, "RRRR"]


def test_a_late_answer_is_no_step_of_undo(window, file, no_search):
    user = edit(window, path=write_pack(file, A))
    before = file.read_text()
    user.press("Ctrl+Up", "S")
    no_search()
    user.until(lambda: column(file, "solution") == ["RRR"])
    user.press("L", "Z")
    assert file.read_text() == before


def test_a_late_answer_is_not_written_into_a_file_that_has_changed(window, file, no_search):
    user = edit(window, path=write_pack(file, A))
    user.press("Ctrl+Up", "S")
    theirs = write_pack(file, SMALL, B).read_text()
    no_search()
    user.until(lambda: "without its solution" in user.message)
    assert file.read_text() == theirs


def test_the_list_shows_what_a_search_found_and_not_what_the_file_claims(window, file):
    claim = {"gameid": B, "status": "solved", "solution": "LRRRR", "optimal": True}
    user = edit(window, path=write_pack(file, A, claim, "nonsense", "getitout:ox.:R0"))
    before = file.read_text()
    user.press("L")
    assert user.marks()[1:] == ["...", "..."]
    user.until(lambda: "..." not in user.marks())
    assert user.marks() == ["Best 3", "Best 3", "no win"]
    assert file.read_text() == before


@pytest.mark.parametrize(
    ("game", "figures", "words"),
    [
        ("blobs", Figures(3, Answer("solved", None, "abc")), "Par 3"),
        ("blobs", Figures(3, Answer("unknown", None)), "unknown"),
        ("blobs", Figures(3, failure="no worker"), "unknown"),
        ("cloth", Figures(3, Answer("solved", None, "a", score=90), par=40), "Par 40"),
        ("cloth", Figures(3, Answer("solved", None, "a", True, score=90), par=40), "Par 40"),
        ("cloth", Figures(3, Answer("unsolvable", None)), "no win"),
    ],
)
def test_what_is_not_proved_is_not_called_best(game, figures, words):
    assert best_in_words(game, figures) == words


def test_the_title_and_the_author_are_set_and_undone(window, pack, no_search):
    user, before = play(window, pack, 1), pack.read_text()
    user.press("E", "L", "T")
    user.write("Term 1")
    user.press("Tab")
    user.write("Class 4")
    user.press("Enter")
    assert user.app.dialog.title == "Term 1, by Class 4"
    user.press("Esc", "Esc")
    played = user.screen.session.place.pack
    assert (played.title, played.author) == ("Term 1", "Class 4")
    user.press("E", "L", "T", "Backspace", "Enter")
    assert open_pack_file(str(pack)).heading == ("", "Class 4")
    user.press("Z")
    assert open_pack_file(str(pack)).heading == ("Term 1", "Class 4")
    assert pack.read_text().endswith(before)


@pytest.mark.parametrize(
    "notes", ["  One.\n\n\tTwo.\r\n", "word " * 130_000], ids=["lines", "long"]
)
def test_a_new_name_leaves_the_notes_as_they_were(window, file, no_search, notes):
    user = play(window, write_pack(file, {"gameid": A, "name": "Old", "notes": notes}), 0)
    user.press("E", "M", "X", "Tab", "Left", "Enter", "S", "C", "L")
    assert column(file, "name") == ["x", "x"]
    assert column(file, "notes") == [notes, notes]


def test_undo_passes_over_a_title_that_no_level_held(window, file, no_search):
    user = edit(window, "getitout", file)
    user.press("Enter", "2", "Up", "Enter", "S", "L", "Delete", "T", "X", "Enter", "Z")
    assert user.screen.session.index == 0
    user.press("Z", "Esc", "S")
    assert column(file, "gameid") == [user.gameid]


@pytest.mark.parametrize("name", ["new.json", "new.jsonl", "new.csv", "new.tsv", "new.txt"])
def test_a_new_pack_of_any_form_keeps_its_heading_names_and_solutions(window, name):
    user = edit(window, "getitout", name)
    user.press("L", "T", "A", "Tab", "B", "Enter", "Esc", "Enter", "2", "Up", "Enter")
    user.press("M", "C", "Enter", "S")
    user.until(lambda: not window.editor.searches.unanswered)
    played = read_pack(name).pack
    (level,) = played.levels
    assert (played.title, played.author or level.author) == ("a", "b")
    assert (level.name, level.solution) == ("c", "U")
