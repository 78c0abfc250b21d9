import pytest

from frontends.window.main_window import MainWindow
from puzzlecli.commands.edit import open_pack_file
from puzzlecli.packs.playing import read_pack


@pytest.fixture
def window(monkeypatch, tmp_path):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.chdir(tmp_path)
    with MainWindow(read_pack, open_pack_file) as opened:
        yield opened
