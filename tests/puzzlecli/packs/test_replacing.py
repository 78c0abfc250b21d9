"""Putting results in a file's place, when the machine or another program gets in the way."""

import json
import os
import stat
import subprocess

import pytest

from puzzlecore.errors import MachineError
from puzzlecore.running.files import PartialFile, keep_old_copy, replacing
from tests.support import COMMAND, ONE_MOVE, run, run_json

REFUSED_RENAME = """
def refuse(source, target):
    raise PermissionError(13, "Access is denied")
os.replace = refuse"""


def run_after(setup, *args):
    script = f"import os\n{setup}\nfrom puzzlecli.main import main\nmain()"
    command = [COMMAND[0], "-c", script, *map(str, args)]
    result = subprocess.run(command, capture_output=True, text=True)
    assert "Traceback" not in result.stderr, result.stderr
    return result


@pytest.mark.parametrize("how", ["open(path, 'a').write(line)", "replace(path, line)"])
def test_a_pack_that_is_saved_during_the_run_is_kept_beside_the_results(tmp_path, how):
    (pack := tmp_path / "pack.txt").write_text(f"{ONE_MOVE}\n")
    setup = f"""
from puzzlecli.packs.results import UpdatedPack
path, line, finish = {str(pack)!r}, '# saved meanwhile', UpdatedPack.finish
def replace(path, text):
    open(path + '~', 'w').write(text), os.replace(path + '~', path)
UpdatedPack.finish = lambda *args, **named: ({how}, finish(*args, **named))"""
    result = run_after(setup, "solve", "--input", pack, "--output", pack)
    [kept] = tmp_path.glob("*.partial-*")
    assert (result.returncode, kept.name in result.stderr) == (1, True)
    assert pack.read_text().endswith("# saved meanwhile")
    assert kept.read_text() == f"{ONE_MOVE} L  # Best 1\n"


@pytest.mark.parametrize(
    ("name", "job"),
    [
        ("a.csv", ["solve", "--gameid", ONE_MOVE, "--format", "csv", "--output"]),
        ("a.jsonl", ["generate", "icecream", "--output"]),
        ("a.xml", ["validate", "--gameid", ONE_MOVE, "--junit"]),
        ("a.html", ["export", "--gameid", ONE_MOVE, "--output"]),
    ],
)
def test_results_that_cannot_be_moved_into_place_are_kept_and_named(tmp_path, name, job):
    (target := tmp_path / name).write_text("old")
    result = run_after(REFUSED_RENAME, *job, target)
    [kept] = tmp_path.glob("*.partial-*")
    assert (result.returncode, kept.name in result.stderr) == (1, True)
    assert (target.read_text(), kept.stat().st_size > 100) == ("old", True)


def test_a_caller_that_will_try_again_leaves_nothing_behind(tmp_path, monkeypatch):
    monkeypatch.setattr(os, "replace", lambda *paths: os.rmdir(tmp_path))
    with pytest.raises(MachineError, match="cannot write"), replacing(f"{tmp_path}/a", keep=False):
        pass
    assert not any(tmp_path.iterdir())


@pytest.mark.parametrize("limit", [100_000, 1_500_000])
@pytest.mark.parametrize("options", [["--format", "csv"], ["--json"], ["--junit", "a.xml"]])
def test_a_full_disk_is_one_line_and_leaves_the_pack_alone(tmp_path, options, limit):
    pytest.importorskip("resource")
    text = f"{json.dumps({'gameid': ONE_MOVE, 'name': 'n' * 500})}\n" * 6000
    (pack := tmp_path / "pack").write_text(text)
    setup = f"""import resource
os.chdir({str(tmp_path)!r})
resource.setrlimit(resource.RLIMIT_FSIZE, ({limit}, {limit}))"""
    result = run_after(setup, "validate", "--input", pack, "--output", pack, "--jobs", 1, *options)
    assert (result.returncode, result.stderr.count("\n")) == (1, 1), result.stderr
    assert ([*tmp_path.iterdir()], pack.read_text()) == ([pack], text)


@pytest.mark.skipif(not hasattr(os, "geteuid"), reason="needs owners and modes")
def test_a_partial_file_and_an_old_copy_are_as_private_as_the_pack(tmp_path):
    (pack := tmp_path / "pack").write_text("secret")
    pack.chmod(0o640)
    if os.geteuid() == 0:
        os.chown(pack, 1234, 4321)
    partial = PartialFile(str(pack))
    found = map(os.stat, (pack, partial.path, keep_old_copy(str(pack))))
    assert len({(each.st_mode, each.st_uid, each.st_gid) for each in found}) == 1
    partial.discard()


@pytest.mark.skipif(not hasattr(os, "fchown"), reason="needs owners and modes")
def test_a_group_that_cannot_be_kept_passes_its_rights_to_no_other(tmp_path, monkeypatch):
    (pack := tmp_path / "pack").write_text("secret")
    pack.chmod(0o660)
    other = os.stat_result((*pack.stat()[:5], pack.stat().st_gid + 1, *pack.stat()[6:]))
    monkeypatch.setattr(os, "fstat", lambda descriptor: other)
    with replacing(str(pack)):
        pass
    assert stat.S_IMODE(pack.stat().st_mode) == 0o600


def test_a_long_wrapped_pack_is_still_read_once_it_is_solved(tmp_path):
    wrapped = {"title": "Term", "puzzles": [ONE_MOVE] * 9000, "by": "me"}
    (pack := tmp_path / "pack.json").write_text(json.dumps(wrapped))
    assert run("solve", "--input", pack, "--output", pack).returncode == 0
    assert [*json.loads(pack.read_text())] == [*wrapped]
    assert len(run_json("validate", "--input", pack, "--jobs", 1)) == 9000


def test_a_result_too_long_to_read_again_does_not_replace_its_pack(tmp_path):
    text = json.dumps({"gameid": ONE_MOVE, "notes": "語" * 200_000}, ensure_ascii=False)
    (pack := tmp_path / "pack.jsonl").write_text(text, "utf-8")
    result = run("solve", "--input", pack, "--output", pack)
    assert (result.returncode, pack.read_text("utf-8")) == (1, text)
    assert "longer than the limit" in result.stderr


@pytest.mark.parametrize(
    "job",
    [
        *([name, "--input"] for name in ("solve", "validate", "show", "play", "edit")),
        ["export", "--output", "a.pdf", "--input"],
        ["analyze", "--gameid"],
        ["sandbox", "--scene"],
    ],
    ids=" ".join,
)
def test_a_second_input_is_refused_and_not_dropped(job):
    result = run(*job, "a", job[-1], "b")
    assert (result.returncode, f"Give {job[-1]} once" in result.stderr) == (2, True)
