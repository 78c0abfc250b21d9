"""A game in another package gets every command, with no edit to ours."""

import functools
import json
import os
import re
import shutil
import subprocess
import sys

from PIL import Image

from puzzlecore.games import BUILT_IN, UNPREFIXED_GAME
from tests import support
from tests.support import ROOT

INSTALLED = {"PYTHONPATH": str(ROOT / "tests" / "fifth_game")}
WALK = "walk:o.x/..f"

run = functools.partial(support.run, env=INSTALLED)
run_json = functools.partial(support.run_json, env=INSTALLED)


def python(*args):
    env = {**os.environ, **INSTALLED, "SDL_VIDEODRIVER": "dummy"}
    result = subprocess.run([sys.executable, *args], env=env, cwd=ROOT, capture_output=True)
    assert result.returncode == 0, (result.stdout + result.stderr).decode()
    return result.stdout


MAY_NAME_A_GAME = {
    "puzzlecore/games/__init__.py": {*BUILT_IN},
    "frontends/web/rules/gameid.js": {UNPREFIXED_GAME},
    # The census is of blobs alone, and two kinds of action are those games' moves.
    "puzzlecli/commands/census.py": {"blobs"},
    "puzzlecli/tasks/census.py": {"blobs"},
    "puzzlecli/envs/actions.py": {"blobs", "cloth"},
}


def games_named_in(path):
    """The games that a file imports from, or gives as a string of their own."""
    text = path.read_text(encoding="utf-8")
    imports = re.findall(r"^ *(?:from|import) .*", text, re.M)
    words = re.findall(r"\w+", " ".join(imports)) + re.findall(r"""["'](\w+)["']""", text)
    return set(BUILT_IN).intersection(words)


def test_a_game_of_ours_is_named_only_in_its_own_files_and_its_registration():
    named = {}
    for package in ("puzzlecore", "solvers", "generators", "frontends", "puzzlecli"):
        for path in (*(ROOT / package).rglob("*.py"), *(ROOT / package).rglob("*.js")):
            name = path.relative_to(ROOT).as_posix()
            if not any(game in name for game in BUILT_IN) and (games := games_named_in(path)):
                named[name] = games
    assert {n: games for n, games in named.items() if games - MAY_NAME_A_GAME.get(n, set())} == {}
    assert not games_named_in(ROOT / "pyproject.toml")


def test_a_game_of_ours_needs_no_edit_but_its_registration(tmp_path):
    """Walk becomes one of ours: it has no entry point here, only a module and its name."""
    shutil.copytree(ROOT / "tests/fifth_game/walk", tmp_path / "walk")
    (tmp_path / "games").mkdir()
    (tmp_path / "games" / "walk.py").write_text("""
import dataclasses, walk
from puzzlecli.games import Environment
GAME = dataclasses.replace(walk.GAME, environment=Environment("Walk", "keys"))""")
    script = f"""
import puzzlecore.games
puzzlecore.games.BUILT_IN += ("walk",)
import gymnasium, puzzlecli.games
puzzlecli.games.__path__.append("games")
import puzzlecli.envs
from frontends.play.packs import shipped_packs
env = gymnasium.make("puzzlecli/Walk-v0", gameid={WALK!r})
print(env.reset()[1]["gameid"], puzzlecli.solve({WALK!r})["moves"], shipped_packs("walk"))"""
    result = subprocess.run([sys.executable, "-c", script], cwd=tmp_path, capture_output=True)
    assert result.stdout.decode().split() == [WALK, "3", "[]"], result.stderr.decode()


def test_it_is_generated_solved_and_validated():
    job = ["generate", "walk", "--hedges", 9, "--moves", "5-", "--count", 4, "--seed", 1]
    made = run_json(*job, "--jobs", 2)
    assert {(each["gameid"].count("x"), each["moves"] >= 5) for each in made} == {(9, True)}
    solved = run("solve", "--input", "-", "--algorithm", "flood", stdin=json.dumps(made)).stdout
    assert run("validate", "--input", "-", "--optimal", stdin=solved).returncode == 0
    assert "no floor" in run_json("validate", "--gameid", WALK, "--solution", "U", code=3)["reason"]


def test_its_answers_are_marked():
    replies = ["**Answer:** down, right 2 times", "RLDRR", "U", "impossible", "DRR or RDR", ""]
    marks = run_json("mark", "--input", "-", stdin="".join(f"{WALK} {each}\n" for each in replies))
    assert [(mark["verdict"], mark["extracted"], mark["credit"]) for mark in marks] == [
        ("best", "DRR", 1),
        ("won", "RLDRR", 0.6),
        ("failed", "U", 0),
        ("failed", "unsolvable", 0),
        ("unreadable", None, 0),
        ("blank", None, 0),
    ]
    assert "no floor" in marks[2]["reason"]


def test_it_is_judged_by_its_rules():
    record = run_json("analyze", "--gameid", WALK)
    assert (record["solutions"], record["positions"], record["spare"]) == (2, 5, None)
    assert run("validate", "--gameid", WALK, "--unique").returncode == 3


def test_the_editor_says_that_it_has_no_part_for_it():
    result = run("edit", "--gameid", WALK)
    assert result.returncode == 2
    assert "has no editor" in result.stderr


def test_it_is_shown(tmp_path):
    board = {"game": "walk", "board": run_json("show", "--gameid", WALK)["board"]}
    assert run("show", "--input", "-", "--solve", stdin=json.dumps(board)).stdout.count("@") == 3
    run("show", "--gameid", WALK, "--solve", "--output", tmp_path / "walk.gif")
    with Image.open(tmp_path / "walk.gif") as gif:
        assert gif.n_frames > 3


def test_it_keeps_the_contract_of_every_game():
    printed = python("-m", "pytest", "-n0", "-q", "tests/test_contract.py", "-k", "walk")
    assert int(re.search(rb"(\d+) passed", printed)[1]) >= 10


def test_it_is_in_the_help():
    assert "--hedges" in run("generate", "--help").stdout
    assert "walk: flood" in " ".join(run("solve", "--help").stdout.split())


def test_it_is_stepped_through_and_played_from_the_chooser():
    script = f"""
import puzzlecli
from frontends.window.main_window import MainWindow
from tests.frontends.driver import ARROWS, Driver
assert puzzlecli.load({WALK!r}).play("RDR").array().shape == (3, 2, 3)
with MainWindow() as window:
    window.show_chooser()
    driver = Driver(window.app)
    driver.press("5")
    driver.until(lambda: driver.screen.controls)
    attempt = driver.screen.controls.attempt
    driver.press(*map(ARROWS.get, puzzlecli.solve(attempt.puzzle.gameid)["solution"]))
    print(attempt.puzzle.game, attempt.won)"""
    assert python("-c", script).split() == [b"walk", b"True"]


def test_a_game_that_cannot_be_loaded_is_one_line():
    result = run("solve", "--gameid", "broken:1")
    assert (result.returncode, "walk:NO_SUCH_GAME" in result.stderr) == (1, True)
