import json
import subprocess
import sys

import pytest

import puzzlecli
from puzzlecli.commands import COMMANDS
from tests.support import (
    BEST_152,
    NO_WIN,
    ONE_MOVE,
    TWO_BALLS,
    interrupted_once_shown,
    on_terminal,
    run,
    run_json,
    start,
)


def test_the_record_has_the_published_shape():
    assert run("solve", "--gameid", ONE_MOVE, "--json").stdout == (
        f'{{"schema": 1, "game": "icecream", "gameid": "{ONE_MOVE}", "status": "solved", '
        '"solution": "L", "moves": 1, "optimal": true, "algorithm": "astar"}\n'
    )


def test_colour_is_for_terminals_alone():
    piped = run("solve", "--gameid", BEST_152).stdout
    assert piped.endswith("\nBest 152\n")
    assert "\x1b" not in piped
    assert "\x1b[" in on_terminal("solve", "--gameid", BEST_152)
    plain = on_terminal("solve", "--gameid", BEST_152, env={"NO_COLOR": "1"})
    assert plain.replace("\r", "") == piped


def test_progress_is_for_terminals_alone(tmp_path):
    job = ["generate", "icecream", "--count", 10**7, "--seed", 1, "--output", tmp_path / "a"]
    assert interrupted_once_shown(r"at [\d,.]+/s.*left", *job, "--time-limit", 60).returncode == 130
    assert len(run(*job, "--time-limit", 2).stderr.splitlines()) == 1


def test_a_batch_goes_on_past_bad_items_and_exits_with_the_gravest_code():
    records = run_json("solve", "--input", "-", stdin=f"{NO_WIN}\nx\n{ONE_MOVE}\n", code=2)
    assert [record["status"] for record in records] == ["unsolvable", "error", "solved"]
    assert records[1]["reason"].startswith("line 2: ")
    run_json("solve", "--input", "-", stdin=f"{NO_WIN}\n{ONE_MOVE}\n", code=3)


@pytest.mark.parametrize("name", ["pack.json", "pack.JSONL", "pack.txt"])
def test_what_one_command_writes_the_others_read(tmp_path, name):
    path = tmp_path / name
    assert run("generate", "getitout", "--count", 5, "--seed", 1, "--output", path).returncode == 0
    solved = run("solve", "--input", path).stdout
    checked = run_json("validate", "--input", "-", "--optimal", stdin=solved)
    made = puzzlecli.generate("getitout", count=5, seed=1)
    assert [(r["gameid"], r["moves"]) for r in checked] == [(r["gameid"], r["moves"]) for r in made]


@pytest.mark.parametrize("game", ["icecream", "getitout"])
def test_the_same_bytes_for_any_jobs_and_hash_seed(game):
    job = ["generate", game, "--count", 120, "--seed", 9, "--json"]
    outputs = {run(*job, "--jobs", n, env={"PYTHONHASHSEED": str(n)}).stdout for n in (1, 2, 3)}
    assert len(outputs) == 1
    assert json.loads(outputs.pop()) == puzzlecli.generate(game, count=120, seed=9)


def test_a_drawn_seed_is_reported_and_repeats_the_run():
    first = run("generate", "icecream")
    assert run("generate", "icecream", "--seed", first.stderr.split()[1]).stdout == first.stdout


def test_fewer_puzzles_than_asked_for_is_exit_4_with_those_made():
    assert (
        len(run_json("generate", "getitout", "--size", "1x1", "--moves", 1, "--count", 9, code=4))
        == 4
    )


def test_padding_warns_and_strict_refuses():
    assert "warning: the GameID has 5 digits" in run("solve", "--gameid", "12345").stderr
    assert run_json("solve", "--gameid", "12345", "--strict", code=2)["status"] == "error"
    with pytest.warns(puzzlecli.GameIDWarning):
        record = puzzlecli.solve("12345")
    assert puzzlecli.validate(record, strict=True)["moves"] == 2


@pytest.mark.parametrize(
    ("args", "cause"),
    [
        (["generate", "icecrem"], "did you mean 'icecream'?"),
        (["slove"], "did you mean 'solve'?"),
        (["generate"], "icecream, getitout"),
        (["solve"], "--gameid or --input"),
        (["solve", "icecream", "--gameid", TWO_BALLS], "is for getitout"),
        (["solve", "--gameid", ONE_MOVE, "--algorithm", "astr"], "'astar'"),
        (["solve", "--gameid", ONE_MOVE, "--time-limit", "nan"], "above 0"),
        (["solve", "--gameid", ONE_MOVE, "--json", "--format", "text"], "contradicts"),
        (["solve", "--input", "missing.json"], "no such file"),
        (["solve", "--gameid", ONE_MOVE, "--output", "missing/out.json"], "cannot write"),
        (["solve", "--gameid", "\x1b[2J[red]"], r"\x1b[2J[red]"),
    ],
)
def test_bad_usage_is_one_line_and_exit_2(args, cause):
    result = run(*args)
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr
    assert len(result.stderr.splitlines()) == 1


@pytest.mark.parametrize(
    ("args", "code", "last_line"),
    [
        (["--solve"], 0, "Best 5"),
        (["--solution", "L"], 0, "The game is not won after 1 move"),
        (["--solution", "U"], 3, "Move 1 (U) loses: the ball at row 0, column 1 hits the wall"),
    ],
)
def test_show(args, code, last_line):
    result = run("show", "--gameid", TWO_BALLS, *args)
    assert (result.returncode, result.stdout.splitlines()[-1]) == (code, last_line)


@pytest.mark.parametrize("command", ["", *COMMANDS])
def test_every_help_has_examples(command):
    assert "Examples:" in run(*command.split(), "--help").stdout


def test_the_list_of_commands_cuts_no_summary_short():
    assert "..." not in run("--help").stdout.partition("Commands:")[2]


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("ge", "generate"), ("generate get", "getitout"), ("solve icecream --algorithm b", "bfs")],
)
def test_completion(typed, offered):
    words = {"COMP_WORDS": f"puzzlecli {typed}", "COMP_CWORD": str(len(typed.split()))}
    result = run(env={"_PUZZLECLI_COMPLETE": "bash_complete", **words})
    assert result.stdout == f"plain,{offered}\n"


def test_a_program_can_ask_and_wait_line_by_line():
    with start("solve", "--input", "-", "--format", "jsonl") as process:
        for line in ("x", ONE_MOVE, json.dumps({"gameid": ONE_MOVE}), f'["{ONE_MOVE}"]', ONE_MOVE):
            process.stdin.write(f"{line}\n".encode())
            process.stdin.flush()
            assert json.loads(process.stdout.readline())["moves"] == (None if line == "x" else 1)


@pytest.mark.parametrize("gameid", [BEST_152, TWO_BALLS])
def test_solving_one_puzzle_imports_nothing_heavy(gameid):
    command = [sys.executable, "-X", "importtime", "-m", "puzzlecli", "solve", "--gameid", gameid]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    imported = {line.split("|")[-1].strip().split(".")[0] for line in log.splitlines()}
    assert "click" in imported
    heavy = {"numpy", "numba", "ortools", "rich", "pygame", "multiprocessing", "generators"}
    assert imported.isdisjoint(heavy)
