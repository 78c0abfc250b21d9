"""The file dialog, through real events."""

import pygame
import pytest

from frontends.window.widgets.file_dialog import FileDialog
from puzzlecore.errors import InputError
from tests.frontends.driver import Driver


@pytest.fixture
def picking(main_window, tmp_path):
    (tmp_path / "more").mkdir()
    for name in ("a.json", "photo.png", *(f"more/{n:02}.csv" for n in range(30))):
        (tmp_path / name).touch()

    def start(then=None, **options):
        chosen, app = [], main_window.app
        app.window.size = 500, 340
        main_window.show_chooser()
        app.open(FileDialog(app, "Files", then or chosen.append, start=str(tmp_path), **options))
        app.tick()
        return Driver(app), chosen

    return start


def test_a_file_is_opened_with_the_mouse(picking, tmp_path):
    user, chosen = picking()
    assert "photo.png" not in user.buttons()
    user.click_button("more")
    user.post(pygame.MOUSEWHEEL, x=0, y=-20)
    user.click_button("29.csv")
    assert (chosen, user.app.dialog) == ([str(tmp_path / "more" / "29.csv")], None)


def test_a_file_is_opened_with_keys(picking, tmp_path):
    user, chosen = picking()
    user.press(*"more", "Enter", "Down", "Down", "Down", "Enter")
    assert chosen == [str(tmp_path / "more" / "01.csv")]


def test_saving_adds_the_suffix_and_asks_before_replacing(picking, tmp_path):
    user, chosen = picking(saving=True, suffixes=[".json"])
    user.press("a", "Enter")
    assert (chosen, "exists" in user.app.dialog.note.text) == ([], True)
    user.press("Enter")
    assert chosen == [str(tmp_path / "a.json")]


def test_the_dialog_stays_open_to_say_why_a_file_is_refused(picking):
    def refuse(path):
        raise InputError("it is empty")

    user, _ = picking(refuse)
    user.click_button("a.json")
    assert user.app.dialog.note.text == "It is empty."
