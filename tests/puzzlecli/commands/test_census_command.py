"""`puzzlecli census`, as a user runs it."""

import json
import os
import signal

import click
import pytest

from puzzlecli.cli import cli
from puzzlecli.reports.census import census_text
from puzzlecli.tasks import census
from puzzlecore.games.grid import Size
from puzzlecore.running.budget import Budget
from puzzlecore.running.parallel import Cores
from solvers.blobs.census import by_bfs, fallback
from solvers.blobs.census.shards import run_shard, shards_of
from tests.support import run, run_json, start, wait_until


def test_bfs_is_the_default_where_it_fits(tmp_path):
    result = run("census", "--size", "4x4", "--json", "--checkpoint", tmp_path / "unused")
    assert json.loads(result.stdout) == {
        "schema": 1,
        "size": "4x4",
        "method": "bfs",
        "configurations": 57856,
        "verdict": "holds",
        "reachable": 57856,
        "by_rounds": [1, 15, 1079, 30989, 25772],
    }
    assert result.returncode == 0
    assert "keeps no checkpoint" in result.stderr


def test_7x7_holds_with_the_same_bytes_from_workers_after_a_time_limit(tmp_path):
    options = ("census", "--size", "7x7", "--checkpoint", tmp_path / "saved")
    stopped = run_json(*options, "--time-limit", 1e-6, code=4)
    assert (stopped["verdict"], stopped["reason"]) == ("unknown", census.OUT_OF_TIME)
    assert 0 < stopped["share_done"] < 1
    assert run(*options, "--jobs", 2, "--output", tmp_path / "out.json").returncode == 0
    record = census.census_by_cores(Size(7, 7), Budget(), Cores(1))
    assert (tmp_path / "out.json").read_text() == json.dumps(record) + "\n"
    assert (record["verdict"], record["unresolved"]) == ("holds", [])
    assert (record["cores"], record["without_witness"]) == (32809, 6)


def test_6x20_settles_every_width():
    record = run_json("census", "--size", "6x20")
    assert (record["verdict"], record["every_width"], record["cores"]) == ("holds", True, 10_699)
    assert record["antichains_by_width"] == {"2": 5, "3": 10, "4": 30, "5": 210, "6": 16_353}
    assert "about 1.31e+36 valid" in text_of(record)


@pytest.mark.parametrize("options", ["5x9", "7x7", "20x6 --time-limit 1e-6"])
def test_every_width_is_not_claimed_for_a_short_or_unfinished_run(tmp_path, options):
    _, record = in_this_process(tmp_path, "--size", *options.split())
    assert "every_width" not in record
    assert "every width" not in text_of(record)


def test_a_count_too_long_for_json_readers_is_null(tmp_path):
    _, record = in_this_process(tmp_path, "--size", "5x2000")
    assert len(str(record["configurations"])) == 3011
    code, record = in_this_process(tmp_path, "--size", "999999999x5")
    assert (code, record["configurations"], record["every_width"]) == (0, None, True)
    assert text_of(record).startswith("Blobs census  999999999x5, by cores\n")


def stop_8x8(path, signal_number, shards_first):
    with start("census", "--size", "8x8", "--checkpoint", path, "--jobs", 1) as process:
        try:
            wait_until(lambda: path.exists() and shards_done(path) >= shards_first)
        finally:
            os.killpg(process.pid, signal_number)
        output, errors = process.communicate(timeout=30)
    return process.returncode, output, errors


def shards_done(path):
    return json.loads(path.read_text())["shards_done"]


def test_ctrl_c_gives_no_verdict(tmp_path):
    code, output, errors = stop_8x8(tmp_path / "saved", signal.SIGINT, 0)
    assert (code, output, errors.splitlines()[-1]) == (130, b"", b"interrupted")


def test_a_killed_run_leaves_a_true_checkpoint(tmp_path):
    path = tmp_path / "saved"
    assert stop_8x8(path, signal.SIGKILL, 1)[0] == -signal.SIGKILL
    done = shards_of(Size(8, 8))[: shards_done(path) + 1]
    resumed = census.census_by_cores(Size(8, 8), Budget(deadline=0.0), Cores(1), str(path))
    counts = [run_shard(Budget(), shard).cores_by_size[str(shard.size)] for shard in done]
    assert resumed["cores"] == sum(counts)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("", "--size"),
        ("--size 9x8", "short side up to 7"),
        ("--size 0x3", "at least 1"),
        ("--size big", "not a size"),
        ("--size 5x5 --method bfs", "try --method cores"),
        ("--size 2x7 --method bfs", "no side above 6"),
        ("--size 3x3 --method core", "did you mean 'cores'"),
        ("--size 5x5 --checkpoint -", "needs a file"),
        ("--size 5x5 --checkpoint same.json --output ./same.json", "the same file"),
    ],
)
def test_bad_usage_is_refused(tmp_path, options, cause):
    result = run("census", *options.split(), cwd=tmp_path)
    assert (result.returncode, result.stdout) == (2, "")
    assert cause in result.stderr


def in_this_process(tmp_path, *options):
    """So that a test can plant a fault."""
    arguments = ["census", *options, "--jobs", "1", "--output", str(tmp_path / "out.json")]
    code = cli.main(arguments, standalone_mode=False)
    return code, json.loads((tmp_path / "out.json").read_text())


def text_of(record):
    return click.unstyle(census_text(record))


def test_unresolved_cores_leave_the_verdict_unknown(tmp_path, monkeypatch):
    monkeypatch.setattr(fallback, "_claims", lambda *_: [])
    code, record = in_this_process(tmp_path, "--size", "2x3", "--method", "cores")
    assert (code, record["verdict"], record["share_done"]) == (4, "unknown", 1)
    assert record["unresolved"] == ["blobs:.o/o.", "blobs:o./.o"]
    assert "Unresolved:\nblobs:.o/o.\n" in text_of(record)


def test_a_complete_search_that_misses_a_picture_fails(tmp_path, monkeypatch):
    monkeypatch.setattr(by_bfs, "count_by_rounds", lambda *_: [1, 3, 5])
    code, record = in_this_process(tmp_path, "--size", "2x2")
    assert (code, record["verdict"], record["reachable"]) == (3, "fails", 9)


def test_bfs_out_of_time_gives_no_table(tmp_path):
    code, record = in_this_process(tmp_path, "--size", "5x4", "--time-limit", "1e-6")
    assert (code, record["verdict"], record["by_rounds"]) == (4, "unknown", None)
    assert text_of(record).endswith("unknown: the time limit was reached, with 0.0% done")


@pytest.mark.parametrize("size", [Size(1, 1), Size(1, 5), Size(2, 6), Size(3, 4)], ids=str)
def test_the_two_methods_agree(size):
    records = census.census_by_bfs(size, Budget()), census.census_by_cores(size, Budget(), Cores(1))
    assert [record["verdict"] for record in records] == ["holds", "holds"]


def test_the_text_shows_the_table_and_the_verdict():
    assert text_of(census.census_by_bfs(Size(2, 2), Budget())).splitlines() == [
        "Blobs census  2x2, by bfs: 10 valid configurations",
        "",
        "Rounds  Configurations",
        "     0               1",
        "     1               3",
        "     2               6",
        "",
        "holds: every valid configuration can be reached",
        "This covers every width: it holds for 2 x n and n x 2, whatever n is.",
    ]
