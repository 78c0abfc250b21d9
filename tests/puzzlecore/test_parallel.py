import _thread
import errno
import itertools
import multiprocessing
import os
import threading
from concurrent.futures import Future

import pytest

from puzzlecore.errors import MachineError
from puzzlecore.running.parallel import Cores, ordered_map, result_of
from tests.workloads import always_die, die_once, refuse, sleep, with_pid


def test_results_come_in_order_from_other_processes():
    results = list(ordered_map(with_pid, range(5000), Cores(2)))
    assert [item for item, _ in results] == list(range(5000))
    assert os.getpid() not in {pid for _, pid in results}


def test_small_work_starts_no_workers():
    assert {pid for _, pid in ordered_map(with_pid, range(100), Cores())} == {os.getpid()}


def test_endless_input_is_read_only_a_little_ahead_and_closing_stops_the_workers():
    source = itertools.count()
    results = ordered_map(with_pid, source, Cores(2))
    assert len(list(itertools.islice(results, 50_000))) == 50_000
    results.close()
    assert next(source) < 70_000
    assert multiprocessing.active_children() == []


def test_a_killed_worker_loses_nothing(tmp_path):
    items = [(number, tmp_path / "died") for number in range(50)]
    assert list(ordered_map(die_once, items, Cores(2))) == list(range(50))
    assert (tmp_path / "died").exists()


def test_work_that_kills_every_worker_is_reported():
    with pytest.raises(MachineError, match="keep dying"):
        list(ordered_map(always_die, range(5), Cores(2)))


def test_an_error_in_a_worker_reaches_the_caller():
    with pytest.raises(FileNotFoundError):
        list(ordered_map(refuse, range(5), Cores(2)))


def test_a_worker_that_cannot_start_is_not_blamed_on_memory(monkeypatch):
    def start(process):
        raise OSError(errno.EMFILE, "Too many open files")

    monkeypatch.setattr(multiprocessing.get_context("spawn").Process, "start", start)
    with pytest.raises(MachineError, match="Too many open files"):
        list(ordered_map(with_pid, range(5), Cores(2)))


def test_an_interrupt_that_wakes_no_lock_still_ends_a_wait():
    """As Ctrl-C arrives on Windows."""
    future = Future()
    rescue = threading.Timer(30, future.set_result, [None])
    rescue.start()
    threading.Timer(0.3, _thread.interrupt_main).start()
    with pytest.raises(KeyboardInterrupt):
        result_of(future)
    rescue.cancel()
    assert not future.done()


def test_a_wait_on_a_busy_worker_can_be_ended():
    def give_up():
        raise LookupError

    with pytest.raises(LookupError):
        next(ordered_map(sleep, [20, 20], Cores(2), while_waiting=give_up))


def test_large_items_are_not_read_far_ahead_after_small_ones():
    source = iter(range(10_000))
    results = ordered_map(with_pid, source, Cores(1), ends_chunk=lambda item: item >= 1000)
    assert [next(results)[0] for _ in range(1002)] == list(range(1002))
    assert next(source) == 1002
