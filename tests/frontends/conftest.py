import pytest

from frontends.window.main_window import MainWindow
from puzzlecli.packs.playing import read_pack


@pytest.fixture
def main_window(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    with MainWindow(read_pack) as opened:
        yield opened


@pytest.fixture
def no_search(monkeypatch):
    """No search starts, so no answer is saved, until this is called."""
    with monkeypatch.context() as patch:
        patch.setattr("frontends.play.jobs.BackgroundJobs.start", lambda *_: None)
        yield patch.undo
