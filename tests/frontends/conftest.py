import pytest

from frontends.window.main_window import MainWindow
from puzzlecli.packs.playing import read_pack


@pytest.fixture
def main_window(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    with MainWindow(read_pack) as opened:
        yield opened
