"""Interruptions and failures: no hang, no traceback, no orphan, nothing lost."""

import json
import os
import resource
import signal
import subprocess
import sys

import psutil
import pytest

from tests.support import ONE_MOVE, run, start, wait_until

ENDLESS = ["generate", "icecream", "--count", 10**7, "--seed", 1, "--jobs", 2]


def is_running(process):
    try:
        return process.status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def heed_signals():
    """The tests may themselves be running under `nohup`, or in the background."""
    for number in (signal.SIGINT, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)


def stop_midway(folder, name, signal_number):
    """Stop a long run once it has written something, and see its workers gone."""
    with start(*ENDLESS, "--output", folder / name, preexec_fn=heed_signals) as process:
        wait_until(lambda: any(path.stat().st_size > 5000 for path in folder.glob("*.partial-*")))
        children = psutil.Process(process.pid).children()
        (os.killpg if signal_number == signal.SIGINT else os.kill)(process.pid, signal_number)
        _, errors = process.communicate(timeout=30)
    assert len(children) >= 2
    wait_until(lambda: not any(map(is_running, children)))
    assert b"Traceback" not in errors
    return process.returncode


@pytest.mark.parametrize(
    ("signal_number", "code"), [(signal.SIGINT, 130), (signal.SIGTERM, 143), (signal.SIGHUP, 129)]
)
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


def main_after(preparation):
    """The exit code and the messages of a small solve, run after some code that sabotages it."""
    script = f"import os, signal, sys\n{preparation}\nfrom puzzlecli.main import main\nmain()"
    command = [sys.executable, "-c", script, "solve", "--gameid", ONE_MOVE]
    result = subprocess.run(
        command, capture_output=True, text=True, timeout=60, preexec_fn=heed_signals
    )
    return result.returncode, result.stderr


@pytest.mark.parametrize("module", ["click", "puzzlecore"])
def test_ctrl_c_while_starting_is_quiet(module):
    code, errors = main_after(f"""
def hook(event, details):
    if event == "import" and details[0].startswith({module!r}):
        signal.raise_signal(signal.SIGINT)
sys.addaudithook(hook)""")
    assert (code, errors) == (130, "")


def test_the_echo_of_a_signal_does_not_cut_the_tidying_short():
    assert main_after("""
import solvers, puzzlecli.startup.signals
puzzlecli.startup.signals.ECHO_SECONDS = 1e6
def solve(*details):
    try:
        signal.raise_signal(signal.SIGINT)
    finally:
        signal.raise_signal(signal.SIGINT)
        print("tidied", file=sys.stderr)
solvers.solve = solve""") == (130, "tidied\ninterrupted\n")


def test_running_out_of_threads_is_one_line():
    code, errors = main_after("""
import solvers, threading
threading.stack_size(1 << 60)
solvers.solve = lambda *details: threading.Thread().start()""")
    assert (code, errors) == (1, "error: the system allows no more threads; try fewer --jobs\n")


@pytest.mark.parametrize("closed", [0, 1, 2])
def test_a_closed_standard_stream_is_an_empty_one(closed):
    result = run("solve", "--input", "-", stdin="3\n", preexec_fn=lambda: os.close(closed))
    assert result.returncode == 0


@pytest.mark.skipif(not os.path.exists("/dev/full"), reason="needs /dev/full")
def test_a_full_log_costs_neither_the_results_nor_the_exit_code():
    with (
        open("/dev/full", "wb") as full,
        start("solve", "--input", "-", "--json", stderr=full) as process,
    ):
        records = json.loads(process.communicate(f"oops\n{ONE_MOVE}\n".encode(), timeout=60)[0])
    assert (process.returncode, [record["moves"] for record in records]) == (2, [None, 1])


def test_ctrl_c_is_not_lost_in_a_callback_from_c():
    assert main_after("""
import ctypes, solvers, time
def solve(*details):
    ctypes.CFUNCTYPE(None)(lambda: signal.raise_signal(signal.SIGINT))()
    time.sleep(50)
solvers.solve = solve""") == (130, "interrupted\n")


def test_ctrl_c_that_a_library_turns_into_an_error_is_still_ctrl_c():
    assert main_after("""
import solvers
def solve(*details):
    try:
        signal.raise_signal(signal.SIGINT)
    except KeyboardInterrupt:
        raise ImportError("initialization failed") from None
solvers.solve = solve""") == (130, "")
