"""Against a real scheduler and real workers, on loopback."""

import contextlib
import json
import os
import re
import signal
import socket
import subprocess
import sys
import threading

import pytest

from puzzlecore.errors import MachineError
from puzzlecore.running import cluster
from puzzlecore.running.parallel import Cores, ordered_map
from tests.support import ONE_MOVE, ROOT, TWO_BALLS, run, start, wait_until
from tests.workloads import with_pid

pytestmark = pytest.mark.slow

BATCH = ("generate", "getitout", "--seed", 1, "--format", "jsonl")


class Dask(contextlib.ExitStack):
    def __init__(self, folder):
        super().__init__()
        self._folder, note = folder, folder / "scheduler.json"
        options = ("--port", 0, "--dashboard-address", "127.0.0.1:0", "--scheduler-file", note)
        self.scheduler = self._start("scheduler", *options)
        wait_until(lambda: note.exists() and note.read_text().rstrip().endswith("}"))
        self.address = json.loads(note.read_text())["address"]

    def _start(self, role, *options, path=()):
        command = [sys.executable, "-m", f"distributed.cli.dask_{role}", *map(str, options)]
        process = self.enter_context(
            subprocess.Popen(
                [*command, "--host", "127.0.0.1", "--no-dashboard"],
                stderr=subprocess.DEVNULL,
                cwd=self._folder,
                env={**os.environ, "PYTHONPATH": os.pathsep.join(map(str, (*path, ROOT)))},
            )
        )
        self.callback(process.kill)
        return process

    def add_workers(self, count, path=()):
        options = (
            self.address,
            "--no-nanny",
            "--nthreads",
            1,
            "--dashboard-address",
            "127.0.0.1:0",
        )
        workers = [self._start("worker", *options, path=path) for _ in range(count)]
        with cluster.Cluster(self.address) as client:
            wait_until(lambda: client.threads() >= count)
        return workers


@pytest.fixture(scope="module")
def shared(tmp_path_factory):
    with Dask(tmp_path_factory.mktemp("dask")) as dask:
        dask.add_workers(2)
        yield dask


@pytest.fixture
def own(tmp_path):
    with Dask(tmp_path) as dask:
        yield dask


@pytest.mark.parametrize(
    "command",
    [
        (*BATCH, "--count", 60),
        ("generate", "blobs", "--hardest", "--size", "3x3", "--seed", 1),
        ("solve", "--input", "-", "--json"),
        ("validate", "--input", "-", "--optimal"),
        ("mark", "--input", "-", "--json"),
        ("census", "--size", "6x6", "--json"),
    ],
    ids=lambda command: command[0],
)
def test_the_bytes_are_those_of_a_local_run(shared, command):
    lines = f"{ONE_MOVE}\nnonsense\n{TWO_BALLS} U\n"
    here, there = (
        run(*command, *more, stdin=lines) for more in ([], ["--scheduler", shared.address])
    )
    assert here.stdout
    assert (there.returncode, there.stdout) == (here.returncode, here.stdout)


def test_work_in_flight_is_bounded_and_runs_elsewhere(shared):
    taken = []
    items = (taken.append(n) or n for n in range(10**9))
    with contextlib.closing(ordered_map(with_pid, items, Cores(None, shared.address))) as results:
        assert next(results)[1] != os.getpid()
    assert len(taken) <= 8


def test_a_killed_worker_loses_nothing_and_a_killed_scheduler_ends_the_run(own):
    workers = own.add_workers(2)
    with start(*BATCH, "--count", 10**6, "--scheduler", own.address) as process:
        lines = [process.stdout.readline() for _ in range(20)]
        workers[0].kill()
        lines += [process.stdout.readline() for _ in range(680)]
        own.scheduler.kill()
        _, errors = process.communicate(timeout=60)
    assert b"".join(lines).decode() == run(*BATCH, "--count", 700).stdout
    assert (process.returncode, errors.count(b"\n")) == (1, 1), errors
    assert b"lost the scheduler" in errors


def test_a_frozen_worker_is_passed_over_and_the_last_one_ends_the_run(own):
    first, last = own.add_workers(2)
    impatient = (
        "from puzzlecore.running import cluster\n"
        "cluster.SILENT_SECONDS, cluster.POLL_SECONDS = 3, 0.2\n"
        "from puzzlecli.main import main; main()"
    )
    args = map(str, (*BATCH, "--count", 10**6, "--scheduler", own.address))
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    process = own.enter_context(subprocess.Popen([sys.executable, "-c", impatient, *args], **pipes))
    own.callback(process.kill)
    watchdog = threading.Timer(90, process.kill)
    watchdog.start()
    own.callback(watchdog.cancel)
    lines = [process.stdout.readline() for _ in range(20)]
    first.send_signal(signal.SIGSTOP)
    lines += [process.stdout.readline() for _ in range(680)]
    last.send_signal(signal.SIGSTOP)
    _, errors = process.communicate()
    assert (process.returncode, errors.count(b"\n")) == (1, 1), errors
    assert b"every worker has been silent" in errors
    assert b"".join(lines).decode() == run(*BATCH, "--count", 700).stdout


def test_no_workers_and_then_one_on_another_version(own, tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(cluster, "ANSWER_SECONDS", 2)
        with pytest.raises(MachineError, match="no workers"):
            list(ordered_map(with_pid, [1], Cores(None, own.address)))
    (info := tmp_path / "old" / "puzzlecli-0.1.dist-info").mkdir(parents=True)
    (info / "METADATA").write_text("Metadata-Version: 2.1\nName: puzzlecli\nVersion: 0.1\n")
    own.add_workers(1, path=[info.parent])
    result = run(*BATCH, "--scheduler", own.address)
    assert (result.returncode, result.stdout) == (1, "")
    assert "a worker has puzzlecli '0.1'" in result.stderr


def test_a_frozen_worker_or_scheduler_is_not_waited_for(own, monkeypatch):
    (worker,) = own.add_workers(1)
    with cluster.Cluster(own.address) as client:
        monkeypatch.setattr(cluster, "ANSWER_SECONDS", 0.3)
        worker.send_signal(signal.SIGSTOP)
        client.check_versions()
        own.scheduler.send_signal(signal.SIGSTOP)
        client.check_versions()
        with pytest.raises(MachineError, match="lost the scheduler"):
            client.wait_for(client.submit(abs, -1))
        with pytest.raises(MachineError, match="cannot reach"):
            cluster.Cluster(own.address)
        own.scheduler.send_signal(signal.SIGCONT)


def test_the_manual_starts_a_worker_of_one_thread_for_every_core(shared):
    manual = (ROOT / "docs" / "commands.md").read_text(encoding="utf-8")
    [options] = re.findall(r"^dask worker \S+ ([^#\n]*)", manual, re.M)
    script = """
import sys, dask.system
dask.system.CPU_COUNT = 16
from distributed.cli import dask_worker
def nanny(*args, nthreads, **options):
    print(nthreads)
dask_worker.Nanny = nanny
dask_worker.main(sys.argv[1:])"""
    command = [sys.executable, "-c", script, shared.address, *options.split()]
    # It stops with an error once it tries to start what the stand-in gave it.
    result = subprocess.run(command, capture_output=True, text=True, timeout=60)
    assert result.stdout.split() == ["1"] * 16, result.stderr


def test_an_unreachable_scheduler():
    with socket.socket() as unused:
        unused.bind(("127.0.0.1", 0))
        result = run(*BATCH, "--scheduler", f"127.0.0.1:{unused.getsockname()[1]}")
    assert (result.returncode, result.stderr.count("\n")) == (1, 1)
    assert "cannot reach" in result.stderr


@pytest.mark.parametrize("address", ["", "nonsense://x:1", "127.0.0.1:port"])
def test_a_bad_address_is_bad_input(address):
    assert run(*BATCH, "--scheduler", address).returncode == 2


def test_a_missing_extra(monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    with pytest.raises(MachineError, match="extra 'cluster'"):
        cluster.Cluster("never read")
