import pytest

from frontends.window.main_window import MainWindow


@pytest.fixture
def main_window(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    with MainWindow() as opened:
        yield opened
