"""What the editor writes, where it writes it, and which draft comes back."""

import pygame
import pytest

from puzzlecli.commands.edit import open_pack_file
from tests.frontends.driver import Driver

A, B, C = "getitout:o../...:R0", "getitout:.../o..:R1", "getitout:.o./...:R0"
SMALL_A, WIDE_A = "getitout:o..:R0", "getitout:o.../....:R0"

pytestmark = pytest.mark.usefixtures("no_search")


@pytest.fixture
def ours(tmp_path):
    (path := tmp_path / "ours.txt").write_text(f"{A}\n{B}\n")
    return path


@pytest.fixture
def theirs(tmp_path):
    (path := tmp_path / "theirs.txt").write_text(f"{B}\n{C}\n")
    return path


def edit(window, path):
    window.editor.start(None, open_pack_file(str(path)))
    window.app.tick()
    return Driver(window.app)


def save_as(user, name):
    user.press("Ctrl+A")
    user.post(pygame.TEXTINPUT, text=name)
    user.press("Enter")


def test_a_copy_leaves_the_original_and_takes_later_saves(window, ours):
    user = edit(window, ours)
    user.press("Ctrl+Right", "C")
    assert ours.read_text().split() == [A, B, WIDE_A]
    user.press("Z", "Ctrl+Up", "S")
    assert ours.read_text().split() == [A, B, SMALL_A]


def test_saving_into_another_pack_adds_to_it_and_replaces_nothing(window, ours, theirs):
    user = edit(window, ours)
    user.press("Ctrl+Up", "A")
    save_as(user, theirs.name)
    assert theirs.read_text().split() == [B, C, SMALL_A]
    assert ours.read_text().split() == [A, B]


def test_after_another_pack_is_opened_the_level_is_new_to_it(window, ours, theirs):
    user = edit(window, ours)
    user.post(pygame.DROPFILE, file=str(theirs))
    user.press("Esc", "S")
    assert theirs.read_text().split() == [B, C, A]


def test_a_warning_about_one_file_gives_no_leave_to_replace_another(window, ours, tmp_path):
    for name in ("ours.html", "other.html"):
        (tmp_path / name).write_text("mine")
    user = edit(window, ours)
    user.press("X", "Enter")
    save_as(user, "other.html")
    assert "'other.html' exists" in user.app.dialog.note.text


def test_an_unfinished_board_does_not_replace_a_level(window, ours):
    user = edit(window, ours)
    user.press("Delete", "S")
    assert "still needs a ball" in user.screen.message().text
    assert ours.read_text().split() == [A, B]


def test_a_new_edit_ends_redo(window, ours):
    edit(window, ours).press("Ctrl+Right", "Z", "Ctrl+Up", "Y", "S")
    assert ours.read_text().split() == [SMALL_A, B]


def test_a_packs_draft_comes_back_with_that_pack_alone(window, ours, theirs):
    edit(window, ours).press("Ctrl+Up", "Esc")
    assert B in edit(window, theirs).texts()
    assert SMALL_A in edit(window, ours).texts()
