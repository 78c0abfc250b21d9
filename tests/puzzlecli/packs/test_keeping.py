"""Nothing that a user wrote is lost, whatever the results are written over."""

import csv
import errno
import json
import os
import subprocess

import pytest

import puzzlecli
from tests.support import BEST_152, COMMAND, NO_WIN, ONE_MOVE, TWO_BALLS, run, run_json

OWN = {"seed": 7, "index": 2, "name": "Één", "Year Group": 9, "tags": {"Hard": [1.5, None]}}
TABLE = f"""Spring pack;;;
# checked in May;;;
No;Game ID;Solution;Teacher
1;icecream:{ONE_MOVE};UL;"A; B"
# the hard ones
;;;
007;{TWO_BALLS};;Åsa
3;{BEST_152};;
# the end
"""


def names_in(folder):
    return sorted(path.name for path in folder.iterdir())


def update(command, path, *options):
    return run(command, "--input", path, "--output", path, *options)


@pytest.mark.parametrize("command", ["solve", "validate"])
@pytest.mark.parametrize(("gameid", "code"), [(ONE_MOVE, 0), ("oops", 2)])
def test_own_fields_pass_through(command, gameid, code):
    given = {"GameID": gameid, **OWN}
    [record] = run_json(command, "--input", "-", stdin=json.dumps(given), code=code)
    assert {name: record[name] for name in OWN} == OWN
    assert OWN.items() <= getattr(puzzlecli, command)(given).items()


def test_numbers_pass_through_exactly_and_stay_json():
    numbers = '"a": 0.12345678901234567890123, "b": [1e999], "c": 123456789012345678901234567890'
    line = f'{{"gameid": "{ONE_MOVE}", {numbers}, "d": NaN}}'
    printed = run("solve", "--input", "-", "--format", "jsonl", stdin=line).stdout
    assert printed.endswith(f'{numbers}, "d": null}}\n')


def test_solve_keeps_a_solution_that_it_replaces():
    assert puzzlecli.solve({"gameid": ONE_MOVE, "solution": "u, l"})["previous_solution"] == "u, l"
    assert "previous_solution" not in puzzlecli.solve({"gameid": ONE_MOVE, "solution": " l"})


def test_a_table_goes_through_solve_and_validate_with_nothing_lost(tmp_path):
    (pack := tmp_path / "pack.csv").write_text(TABLE, encoding="utf-8-sig")
    for command in ("solve", "validate", "solve"):
        assert update(command, pack).returncode == 0
    assert names_in(tmp_path) == ["pack.csv"]
    lines = pack.read_text(encoding="utf-8").splitlines()
    assert lines[:2] == ["\ufeffSpring pack;;;", "# checked in May;;;"]
    assert (lines[4], lines[5], lines[-1]) == ("# the hard ones", ";;;", "# the end")
    rows = csv.DictReader([lines[2], lines[3], *lines[6:8]], delimiter=";")
    assert [(r["No"], r["Teacher"], r["moves"], r["previous_solution"]) for r in rows] == [
        ("1", "A; B", "1", "UL"),
        ("007", "Åsa", "5", ""),
        ("3", "", "152", ""),
    ]


def test_text_keeps_its_comments_and_numbers_and_our_remarks_do_not_pile_up(tmp_path):
    (pack := tmp_path / "pack.txt").write_text(
        f"# My pack\n\n1. {ONE_MOVE} UL # a # b\n2. {NO_WIN}  # a trap\n  # end\n"
    )
    assert [update(command, pack).returncode for command in ("solve", "validate")] == [3, 0]
    assert pack.read_text() == (
        f"# My pack\n\n1. {ONE_MOVE} L  # valid: won in 1 move  # a # b  # previous solution: UL\n"
        f"2. {NO_WIN}  # valid: unsolvable, as the record says  # a trap\n  # end\n"
    )
    assert names_in(tmp_path) == ["pack.txt"]


@pytest.mark.parametrize(
    "comment", ["# valid: won in 3 by Bob", "# valid: no solution was given, ask Ann"]
)
def test_a_comment_that_only_starts_like_one_of_our_remarks_is_kept(tmp_path, comment):
    (pack := tmp_path / "pack.txt").write_text(f"{ONE_MOVE} {comment}\n")
    for command in ("validate", "solve", "validate"):
        update(command, pack)
    assert pack.read_text() == f"{ONE_MOVE} L  # valid: won in 1 move  {comment}\n"
    assert names_in(tmp_path) == ["pack.txt"]


@pytest.mark.parametrize("shape", [lambda r: [r], lambda r: {"Title": "Mine", "puzzles": [r]}])
def test_json_stays_json_whatever_its_name(tmp_path, shape):
    (pack := tmp_path / "pack.dat").write_text(json.dumps(shape({"gameid": ONE_MOVE, **OWN})))
    assert update("solve", pack).stderr == ""
    assert json.loads(pack.read_text()) == shape({**puzzlecli.solve(ONE_MOVE), **OWN})


@pytest.mark.parametrize(
    ("content", "options", "lost"),
    [
        (f'# why\n{{"gameid": "{ONE_MOVE}"}}\n', [], "its comments"),
        (f"{ONE_MOVE} # why\n", ["--json"], "its comments"),
        (f"{ONE_MOVE} # name: a # name: b\n", ["--json"], "its comments"),
        (f"7. {ONE_MOVE}\n", ["--format", "csv"], "its numbering"),
        (f"Mine\ngameid\n{ONE_MOVE}\n", ["--json"], "its title"),
        (f'{{"gameid": "{ONE_MOVE}", "name": "a"}}', ["--format", "text"], "the field 'name'"),
        (f"gameid,status,moves\n{ONE_MOVE},draft,10\n", [], "'status', the field 'moves'"),
        (f'{{"gameid": "{ONE_MOVE}", "solution": "UL", "previous_solution": "R"}}', [], "previous"),
        (json.dumps(puzzlecli.validate(ONE_MOVE, "R")), [], "'given'"),
        (f"{ONE_MOVE}123\n", [], "a GameID as it was given"),
        (f"{ONE_MOVE} # Best 3\n", [], "a comment that reads as a result"),
        (f"{ONE_MOVE} # unknown: who made it\n", [], "a comment that reads as a result"),
    ],
)
def test_the_old_file_is_kept_where_anything_would_be_lost(tmp_path, content, options, lost):
    (pack := tmp_path / "pack.dat").write_text(content)
    (tmp_path / "pack.old.dat").write_text("older")
    result = update("solve", pack, *options)
    assert result.returncode == 0
    assert lost in result.stderr
    assert "pack.old-2.dat" in result.stderr
    assert (tmp_path / "pack.old-2.dat").read_text() == content
    assert (tmp_path / "pack.old.dat").read_text() == "older"
    assert run_json("validate", "--input", pack)[0]["solution"] == "L"


@pytest.mark.parametrize("command", ["solve", "validate"])
@pytest.mark.parametrize("content", ["", "# nothing\n", "Dear all\n"])
def test_a_run_that_read_no_puzzle_leaves_the_file_alone(tmp_path, command, content):
    (pack := tmp_path / "pack.json").write_text("precious")
    assert "unchanged" in run(command, "--input", "-", "--output", pack, stdin=content).stderr
    assert (pack.read_text(), names_in(tmp_path)) == ("precious", ["pack.json"])


def appending(log, *args, stream="stdout", **options):
    with open(log, "ab") as file:
        return subprocess.run([*COMMAND, *map(str, args)], timeout=60, **{stream: file}, **options)


@pytest.mark.skipif(not os.path.exists("/dev/stdout"), reason="needs /dev/stdout")
@pytest.mark.parametrize(
    ("name", "stream"),
    [("/dev/stdout", "stdout"), ("/dev/fd/1", "stdout"), ("/dev/stderr", "stderr")],
)
def test_a_log_that_the_shell_opened_is_added_to(tmp_path, name, stream):
    (log := tmp_path / "log").write_text("before\n")
    appending(
        log, "validate", "--gameid", ONE_MOVE, "--solution", "L", "--output", name, stream=stream
    )
    assert log.read_text() == "before\nvalid: won in 1 move\n"


@pytest.mark.parametrize("stream", ["stdout", "stderr"])
@pytest.mark.parametrize("as_stdin", [False, True])
def test_output_is_never_added_to_the_input(tmp_path, stream, as_stdin):
    (pack := tmp_path / "a.txt").write_text(f"{ONE_MOVE}\nx\n")
    with open(pack) as file:
        source = "-" if as_stdin else pack
        assert (
            appending(pack, "solve", "--input", source, stream=stream, stdin=file).returncode == 2
        )
    assert pack.read_text().count("\n") == 2 + (stream == "stderr")


def test_the_text_of_a_batch_reads_back():
    solved = run("solve", "--input", "-", stdin=f"{NO_WIN}\n{ONE_MOVE}\n").stdout
    checked = run("validate", "--input", "-", stdin=solved)
    assert (
        checked.returncode,
        run("validate", "--input", "-", stdin=checked.stdout).returncode,
    ) == (0, 0)
    failed = run("solve", "--input", "-", stdin=f"{ONE_MOVE}\nx\n").stdout
    assert run_json("validate", "--input", "-", stdin=failed, code=2)[1]["status"] == "error"


@pytest.mark.parametrize(("name", "advice"), [("a.pdf", "not PDF"), ("a.csv", "--format csv")])
def test_a_name_that_suggests_another_format_earns_a_warning(tmp_path, name, advice):
    job = ["generate", "icecream", "--seed", 1]
    assert advice in run(*job, "--output", tmp_path / name).stderr
    assert (tmp_path / name).read_text() == run(*job).stdout


def test_a_scene_keeps_its_remarks_and_its_paint(tmp_path):
    written = json.dumps({"name": "Mine", "paint": [{"dot": "0100", "rect": [0, 0, 2, 2]}]})
    (scene := tmp_path / "a.json").write_text(written)
    job = ["sandbox", "--headless", "--steps", 1, "--scene", scene, "--output", scene]
    assert "a.old.json" in run(*job).stderr
    assert run(*job).stderr == ""
    assert json.loads(scene.read_text())["name"] == "Mine"
    assert (tmp_path / "a.old.json").read_text() == written


AS_WINDOWS = {
    "a file that is open cannot be replaced": """
import psutil
replace = os.replace
def refusing(source, target):
    if target in [file.path for file in psutil.Process().open_files()]:
        raise PermissionError(13, "Access is denied")
    replace(source, target)
os.replace = refusing""",
    "a closed pipe is an invalid argument": f"""
import puzzlecli.packs.writing, puzzlecore.running.files, types
puzzlecore.running.files.sys = types.SimpleNamespace(platform="win32")
class Closed(io.BytesIO):
    def write(self, data):
        raise OSError({errno.EINVAL}, "Invalid argument")
puzzlecli.packs.writing.open = lambda *args, **named: Closed()""",
}


def as_on_windows(trait, *args):
    script = f"import io, os\n{AS_WINDOWS[trait]}\nfrom puzzlecli.main import main\nmain()"
    return subprocess.run([COMMAND[0], "-c", script, *map(str, args)], capture_output=True)


def test_the_input_is_closed_before_it_is_replaced(tmp_path):
    (pack := tmp_path / "pack.txt").write_text(ONE_MOVE)
    as_on_windows(
        "a file that is open cannot be replaced", "solve", "--input", pack, "--output", pack
    )
    assert pack.read_text() == f"{ONE_MOVE} L  # Best 1\n"


def test_a_closed_pipe_is_silent_on_windows_too():
    result = as_on_windows("a closed pipe is an invalid argument", "solve", "--gameid", ONE_MOVE)
    assert (result.returncode, result.stderr) == (141, b"")


def test_a_pipe_that_claims_to_be_seekable_is_still_a_pipe(monkeypatch):
    from puzzlecli.packs import reading

    class Seekable(reading.io.BufferedReader):
        def seekable(self):
            return True

        def tell(self):
            return 0

    ours, theirs = os.pipe()
    os.write(theirs, f"{ONE_MOVE}\n".encode())
    os.close(theirs)
    monkeypatch.setattr(reading, "open", lambda *_, **__: Seekable(open(ours, "rb", 0)), False)  # noqa: SIM115
    with reading.InputFile("pipe") as entries:
        assert entries.is_pipe


@pytest.mark.parametrize("args", [["--help"], ["--version"], ["solve", "--help"]])
def test_help_into_a_closed_pipe_is_silent(args):
    ours, theirs = os.pipe()
    os.close(ours)
    result = subprocess.run([*COMMAND, *args], stdout=theirs, stderr=subprocess.PIPE)
    os.close(theirs)
    assert (result.returncode, result.stderr) == (141, b"")
