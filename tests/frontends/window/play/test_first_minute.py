"""What works before anything has been compiled."""

import os
import subprocess
import sys

import numpy as np
import pytest

import puzzlecli
from frontends.play.setup import Setup
from frontends.sandbox import plain_render, render
from puzzlecore.dots.kinds import Material
from puzzlecore.dots.world import World
from puzzlecore.games.grid import Size
from puzzlecore.rng import Rng
from tests.support import ROOT, Clock, run

PLAY = """
from frontends.window.app import App
from tests.frontends.driver import Driver

def two_puzzles(app):
    driver, session = Driver(app), app.screen.session
    driver.until(lambda: session.in_play or not session.busy)
    first = session.in_play
    driver.press("N")
    driver.until(lambda: session.in_play is not first or not session.maker.jobs.busy)
    print(first.puzzle.gameid, session.in_play.puzzle.gameid)

App.run = two_puzzles
"""
PAINT = """
from frontends.window.app import App
from tests.frontends.driver import Driver

def paint(app):
    driver = Driver(app)
    driver.press("R")
    driver.drag(*map(app.screen.canvas.centre_of, [(1, 1), (2, 3)]))
    print(app.screen.ready, app.screen.editor.world.counts())
    driver.press("Ctrl+Q")

App.run = paint
"""


@pytest.fixture
def without_kernels(tmp_path):
    """Runs the command with a numba that never finishes loading, in its workers too."""
    (tmp_path / "numba.py").write_text("import time; time.sleep(600)")
    env = {**os.environ, "SDL_VIDEODRIVER": "dummy", "PYTHONPATH": f"{tmp_path}{os.pathsep}{ROOT}"}

    def command(*args, script=""):
        script += "\nfrom puzzlecli.startup import clashes; clashes.LIBRARIES = {}"
        script += "\nfrom puzzlecli.main import main; main()"
        result = subprocess.run(
            [sys.executable, "-c", script, *args],
            capture_output=True,
            text=True,
            env=env,
            timeout=90,
        )
        assert result.returncode == 0, result.stderr
        return result.stdout

    return command


@pytest.mark.parametrize("gameid", ["blobs:oo./o.o/.oo", "cloth:able:7:8:4:11223/31A24/44213"])
def test_a_tiny_solve(without_kernels, gameid):
    args = "solve", "--gameid", gameid, "--json"
    assert without_kernels(*args) == run(*args).stdout


@pytest.mark.parametrize("game", ["cloth", "blobs"])
def test_play_makes_the_puzzle_that_generate_does_and_then_another(without_kernels, game):
    first, second = without_kernels(
        "play", game, "--difficulty", "hard", "--seed", "5", script=PLAY
    ).split()
    assert first == puzzlecli.generate(game, difficulty="hard", seed=5)[0]["gameid"] != second


def test_the_sandbox_takes_paint_and_quits(without_kernels, tmp_path):
    picture = tmp_path / "last.png"
    printed = without_kernels("sandbox", "--scene", "empty", "--output", picture, script=PAINT)
    assert printed == "False {3: 6}\n"
    assert picture.exists()


@pytest.mark.parametrize(("zoom", "reach"), [(2.5, 1), (0.4, 3)])
def test_the_plain_picture_is_the_compiled_one(zoom, reach):
    world, rng = World(Size(30, 600), 1), Rng(1)
    for role in ["dot"] * 60 + ["source", "drain"] * 8:
        material = Material(role, rng.below(16 if role == "dot" else 8))
        world.paint(material, (rng.below(27), rng.below(541)), np.ones((4, 60), bool))
    world.advance(3)
    rows, cols = ((np.arange(int(n * zoom)) / zoom).astype(np.int64) for n in world.size)
    compiled = np.zeros((len(rows), len(cols)), np.uint32)
    render.render(world, rows, cols, reach, tuple(range(256)), compiled)
    assert (plain_render.render(world, rows, cols, reach) == compiled).all()


def test_a_long_wait_is_explained(main_window):
    session = main_window.show_game("cloth")
    session.clock = clock = Clock()
    session.change_setup(Setup(options={"size": "32x32", "meter": 9000, "clicks": 900}))
    main_window.app.tick()
    clock.now += 3
    main_window.app.tick()
    assert "compiling" in session.status.note.text
