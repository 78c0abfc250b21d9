from pathlib import Path

import pygame
import pytest

from frontends.sandbox.keeping import kept_path
from frontends.window.main_window import MainWindow
from puzzlecore.dots.scene import open_scene
from tests.frontends.window.sandbox.test_sandbox_window import Painter


@pytest.fixture
def visit(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")

    def visit(*keys, paint=False):
        """One run of the sandbox, which ends as the window is closed. Gives its last screen."""
        with MainWindow() as window:
            screen = window.show_sandbox(open_scene("empty"))
            painter = Painter(window.app)
            painter.press("Space", "R")
            if paint:
                painter.stroke((1, 1), (2, 3))
            painter.press(*keys)
            if window.app.running:
                painter.post(pygame.WINDOWCLOSE)
        return screen

    return visit


@pytest.mark.parametrize("keys", [["Ctrl+Q"], ["Ctrl+W"], [], ["Esc"], ["N", "N", "Z"]])
def test_the_drawing_comes_back_however_the_sandbox_was_left(visit, keys):
    visit(*keys, paint=True)
    visit("N", "C")  # A visit with no painting leaves it alone.
    assert visit("K").editor.world.counts() == {0b0011: 6}


def test_a_damaged_drawing_is_reported_and_never_lost(visit):
    visit(paint=True)
    (path := Path(kept_path())).write_text("damaged")
    assert visit("K", paint=True).note.tone == "bad"
    assert path.with_suffix(".old.json").read_text() == "damaged"
    assert visit("K").editor.world.counts() == {0b0011: 6}
