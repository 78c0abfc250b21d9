"""A package that is hidden, missing, broken or the wrong one is named in one line."""

import os
import subprocess
import sys
import tomllib

import pytest
from packaging.requirements import Requirement

from puzzlecli.startup.clashes import LAYERS, LIBRARIES
from tests.support import ONE_MOVE, ROOT, interrupted_once_shown, run

SOLVE = ("solve", "--gameid", ONE_MOVE)
CLOTH = "cloth:able:7:8:12:11223344/31424213/44213132/12341234/43214321/11332244"
SOLVE_CLOTH = ("solve", "--gameid", CLOTH)
PICTURE = ("show", "--gameid", ONE_MOVE, "--output", "board.png")
USERS_CODE = "print('this must not run')"


def write(path, text=USERS_CODE):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text)
    return path


def install(folder, name, text):
    """A stand-in for the library, as pip would leave it. Returns the environment that finds it."""
    write(folder / "site" / name / "__init__.py", text)
    (folder / "site" / f"{name}-1.dist-info").mkdir()
    return {"PYTHONPATH": str(folder / "site")}


def script(folder, text, *args, env=None):
    command = [sys.executable, write(folder / "script.py", text), *args]
    return subprocess.run(
        command, capture_output=True, text=True, cwd=folder, env={**os.environ, **(env or {})}
    )


def only_line(result):
    assert (result.returncode, result.stdout, result.stderr.count("\n")) == (1, "", 1), result
    assert result.stderr.startswith("error: ")
    return result.stderr


def test_every_dependency_is_watched():
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    needed = project["dependencies"] + project["optional-dependencies"]["cluster"]
    assert {Requirement(line).name for line in needed} <= set(LIBRARIES.values())


@pytest.mark.parametrize("name", [*LAYERS, "click", "numba", "rich"])
@pytest.mark.parametrize("ending", [".py", "/__init__.py"])
def test_the_command_names_a_users_file_that_hides_a_package(tmp_path, name, ending):
    path = str(write(tmp_path / f"{name}{ending}")).removesuffix("/__init__.py")
    line = only_line(run(*SOLVE, cwd=tmp_path))
    assert f"'{path}' hides" in line
    assert "rename" in line


@pytest.mark.parametrize("text", ["", "raise ValueError", "("])
def test_a_file_that_hides_the_standard_library_is_named_too(tmp_path, text):
    path = write(tmp_path / "gettext.py", text)
    assert f"'{path}' hides" in only_line(run(*SOLVE, cwd=tmp_path))


@pytest.mark.parametrize(
    "file", ["puzzlecore.py", "solvers.py", "solvers/__init__.py", "generators.py", "numba.py"]
)
@pytest.mark.parametrize("imported_first", [False, True])
def test_the_api_names_it(tmp_path, file, imported_first):
    path = str(write(tmp_path / file, "")).removesuffix("/__init__.py")
    first = f"import {file.split('/')[0].removesuffix('.py')}" if imported_first else ""
    result = script(
        tmp_path,
        f"""{first}
import puzzlecli
try:
    puzzlecli.generate("icecream")
except ImportError as error:
    print(error)""",
    )
    assert result.stdout.startswith(f"'{path}' hides"), result.stderr


def test_the_api_allows_names_that_it_does_not_need(tmp_path):
    for name in ("frontends", "generators", "click", "rich"):
        write(tmp_path / f"{name}.py")
    result = script(tmp_path, f"import puzzlecli; print(puzzlecli.solve({ONE_MOVE!r})['moves'])")
    assert (result.stdout, result.stderr) == ("1\n", "")


def test_plain_folders_and_second_installed_copies_are_no_clash(tmp_path):
    write(tmp_path / "solvers" / "mine.py")
    write(tmp_path / "click" / "notes.txt")
    assert run(*SOLVE, cwd=tmp_path, env=install(tmp_path, "numba", "")).returncode == 0


@pytest.mark.parametrize(
    ("name", "args"),
    [("click", SOLVE), ("numba", SOLVE_CLOTH), ("PIL", PICTURE), ("platformdirs", ("play",))],
)
def test_a_missing_library(tmp_path, name, args):
    text = f"import sys; sys.modules[{name!r}] = None\nfrom puzzlecli.main import main; main()"
    line = only_line(script(tmp_path, text, *args, env={"SDL_VIDEODRIVER": "dummy"}))
    assert f"{LIBRARIES[name]} is not installed" in line


@pytest.mark.parametrize("text", ["raise ValueError('two\\nlines')", "import its_own_need", "("])
def test_a_broken_library(tmp_path, text):
    result = run(*SOLVE_CLOTH, env=install(tmp_path, "numpy", text))
    assert " cannot be loaded (" in only_line(result)


def test_a_library_that_first_fails_in_a_worker(tmp_path):
    env = install(tmp_path, "numba", "raise ValueError('damaged')")
    result = run("solve", "--input", "-", "--jobs", 2, stdin=f"{CLOTH}\n" * 3, env=env)
    assert "numba cannot be loaded (ValueError: damaged)" in only_line(result)


def test_a_numpy_too_new_for_numba(tmp_path):
    text = "import numpy; numpy.__version__ = '9.0.0'\nfrom puzzlecli.main import main; main()"
    line = only_line(script(tmp_path, text, *SOLVE_CLOTH))
    assert "numba cannot be loaded" in line
    assert "Got NumPy 9.0" in line


def test_a_library_that_is_too_old(tmp_path):
    env = install(tmp_path, "click", "")
    write(tmp_path / "site" / "click-1.dist-info" / "METADATA", "Name: click\nVersion: 7.1\n")
    assert "click 7.1 is too old" in only_line(run(*SOLVE, env=env))


@pytest.mark.parametrize(
    "text",
    ["import warnings; warnings.warn('pkg_resources is deprecated')", "from pygame.base import x"],
    ids=["in place", "over"],
)
@pytest.mark.parametrize("args", [PICTURE, ("play",), ("sandbox",)], ids=lambda args: args[0])
def test_the_original_pygame_in_place_of_ours_or_over_it(tmp_path, text, args):
    result = run(*args, cwd=tmp_path, env=install(tmp_path, "pygame", text))
    assert "pip uninstall pygame pygame-ce" in only_line(result)


def test_a_broken_rich_costs_only_the_progress_bar(tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", install(tmp_path, "rich", "1 / 0")["PYTHONPATH"])
    endless = ("generate", "icecream", "--count", 10**7, "--output", tmp_path / "out.jsonl")
    result = interrupted_once_shown("warning: rich cannot be loaded|Traceback", *endless)
    assert result.returncode == 130
    assert b"Traceback" not in result.stderr


def test_a_bug_of_ours_keeps_its_traceback(tmp_path):
    text = "import solvers; solvers.solve = None\nfrom puzzlecli.main import main; main()"
    assert "Traceback" in script(tmp_path, text, *SOLVE).stderr
