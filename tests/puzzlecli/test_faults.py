"""Interruptions and failures: no hang, no traceback, no orphan, nothing lost."""

import json
import os
import resource
import signal

import psutil
import pytest

from tests.support import ONE_MOVE, run, start, wait_until

ENDLESS = ["generate", "icecream", "--count", 10**7, "--seed", 1, "--jobs", 2]


def is_running(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def stop_midway(folder, name, signal_number):
    """Stop a long run once it has written something, and see its workers gone."""
    with start(*ENDLESS, "--output", folder / name) as process:
        wait_until(lambda: any(path.stat().st_size > 5000 for path in folder.glob("*.partial-*")))
        children = psutil.Process(process.pid).children()
        (os.killpg if signal_number == signal.SIGINT else os.kill)(process.pid, signal_number)
        _, errors = process.communicate(timeout=30)
    assert len(children) >= 2
    wait_until(lambda: not any(map(is_running, children)))
    assert b"Traceback" not in errors
    return process.returncode


@pytest.mark.parametrize(("signal_number", "code"), [(signal.SIGINT, 130), (signal.SIGTERM, 143)])
def test_json_lines_already_written_stay_whole(tmp_path, signal_number, code):
    assert stop_midway(tmp_path, "out.jsonl", signal_number) == code
    indexes = [
        json.loads(line)["index"] for line in (tmp_path / "out.jsonl").read_text().splitlines()
    ]
    assert indexes == list(range(max(10, len(indexes))))


def test_an_existing_file_survives_and_the_partial_results_are_valid_json(tmp_path):
    (tmp_path / "out.json").write_text("precious")
    stop_midway(tmp_path, "out.json", signal.SIGINT)
    assert (tmp_path / "out.json").read_text() == "precious"
    [partial] = tmp_path.glob("out.partial-*.json")
    assert json.loads(partial.read_text())[0]["index"] == 0


def test_workers_do_not_outlive_a_killed_parent(tmp_path):
    assert stop_midway(tmp_path, "out.jsonl", signal.SIGKILL) == -signal.SIGKILL


def test_a_closed_pipe_is_silent():
    with start(*ENDLESS) as process:
        process.stdout.readline()
        process.stdout.close()
        assert process.stderr.read() == b""
    assert process.returncode == 141


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_a_full_standard_output_is_exit_1():
    with open("/dev/full", "wb") as full, start(*ENDLESS, stdout=full) as process:
        assert b"no space left" in process.stderr.read()
    assert process.returncode == 1


def test_a_write_that_fails_midway_leaves_the_old_file_and_nothing_else(tmp_path):
    def small_disk():
        resource.setrlimit(resource.RLIMIT_FSIZE, (20_000, 20_000))

    (tmp_path / "out.json").write_text("precious")
    result = run(*ENDLESS, "--output", tmp_path / "out.json", preexec_fn=small_disk)
    assert result.returncode == 1
    assert {path.name: path.read_text() for path in tmp_path.iterdir()} == {"out.json": "precious"}


def test_results_replace_their_input_only_if_all_of_it_was_read(tmp_path):
    pack = tmp_path / "pack.jsonl"
    pack.write_text(f"{ONE_MOVE}\noops\n")
    assert run("solve", "--input", pack, "--output", pack).returncode == 2
    assert pack.read_text() == f"{ONE_MOVE}\noops\n"
    pack.write_text(f"{ONE_MOVE}\n")
    assert run("solve", "--input", pack, "--output", pack).returncode == 0
    assert json.loads(pack.read_text())["solution"] == "L"


def test_output_follows_a_link_and_keeps_permissions(tmp_path):
    real, link = tmp_path / "real.json", tmp_path / "link.json"
    real.touch(mode=0o600)
    link.symlink_to(real)
    run("solve", "--gameid", ONE_MOVE, "--output", link)
    assert link.is_symlink()
    assert (json.loads(real.read_text())["moves"], real.stat().st_mode & 0o777) == (1, 0o600)
