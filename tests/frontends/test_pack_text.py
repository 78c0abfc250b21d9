"""A pack's names and notes in the window."""

import json

import pygame
import pytest

from frontends.window.widgets import theme
from frontends.window.widgets.passage import Passage
from puzzlecli.packs.playing import read_pack
from tests.frontends.driver import Driver
from tests.support import ONE_MOVE


def pixels(surface):
    return surface.size, pygame.image.tobytes(surface, "RGBA")


@pytest.mark.parametrize("word", ["Zoe", "Zoë"])
@pytest.mark.parametrize(
    ("odd", "plain"),
    [*((each, " ") for each in "\xa0\u202f\u3000"), *((c, "") for c in "\xad\u200c\u200d\u2060")],
)
def test_odd_spaces_and_joiners_draw_no_box_and_no_escape(word, odd, plain):
    first, second = (theme.lettering(f"{word}{c}1", 15, theme.INK) for c in (odd, plain))
    assert pixels(first) == pixels(second)


def test_a_line_does_not_break_at_a_no_break_space():
    width = theme.lettering("one two th", 15, theme.INK).width
    assert Passage("one two\xa0three", 15, width).lines == ["one", "two\xa0three"]


def test_every_line_of_long_notes_can_be_read(main_window, tmp_path, monkeypatch):
    lines = [f"Step {n} of the long way round" for n in range(50)]
    level = {"gameid": ONE_MOVE, "name": "n" * 300, "notes": "\n".join(lines)}
    pack = {"title": "Term", "author": "Class 5", "notes": "First\nLast", "puzzles": [level]}
    (path := tmp_path / "pack.json").write_text(json.dumps(pack))
    drawn, render = [], theme.rendered
    monkeypatch.setattr(theme, "rendered", lambda *args: drawn.append(args[1]) or render(*args))
    theme.lettering.cache_clear()
    main_window.open_pack_in(main_window.show_game("icecream"), read_pack(str(path)))
    player = Driver(main_window.app)
    player.point((0, 0))
    assert {*lines[:5], "... Levels (L), then About (A), shows it all"} <= set(drawn)
    player.press("L")
    drawn.clear()
    player.click_button("About")
    player.press("PgDn", "PgDn")
    player.post(pygame.MOUSEWHEEL, y=-20)
    assert {*lines, "The pack: Term", "by Class 5", "First", "Last"} <= set(drawn)
    assert "n" * 300 in "".join(drawn)
    player.press("Esc")
    assert player.app.dialog.title == "Term"
