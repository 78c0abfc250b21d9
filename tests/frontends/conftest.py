import pytest

from frontends.window.arcade import Arcade


@pytest.fixture
def arcade(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    with Arcade() as opened:
        yield opened
