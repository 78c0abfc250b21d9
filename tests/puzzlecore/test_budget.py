import time

import pytest

import puzzlecli
from puzzlecore.running.budget import Budget, count_start_up
from tests.support import ONE_MOVE


@pytest.mark.parametrize(("start_up", "first_limit"), [(0.25, 3.5), (9, 3)])
def test_start_up_comes_out_of_the_first_limit_alone(monkeypatch, start_up, first_limit):
    monkeypatch.setattr(time, "time", lambda: 100)
    monkeypatch.setattr(time, "process_time", lambda: start_up)
    count_start_up()
    assert [Budget.starting_now(4).seconds_left() for _ in range(2)] == [first_limit, 4]


def test_a_repeatable_budget_stops_on_work_or_at_the_deadline():
    ample, past = Budget.starting_now(1000).repeatable(), Budget(deadline=1).repeatable()
    assert [ample.spent(4, 5), ample.spent(5, 5), past.spent(0, 5)] == [False, True, True]


def test_a_long_replay_that_runs_out_of_time_is_undecided():
    long = "U" * 1000 + "L"
    record = puzzlecli.validate(ONE_MOVE, long, time_limit=1e-9)
    assert (record["valid"], record["status"], record["given"]) == (None, "unknown", long)
    assert puzzlecli.validate(ONE_MOVE, long, time_limit=100)["valid"]
    assert puzzlecli.validate(ONE_MOVE, "UL", time_limit=1e-9)["valid"]
