import json

import pytest

import puzzlecli
import solvers
from puzzlecore.answer import solved, unknown
from tests.support import NO_WIN, ONE_MOVE, run, run_json


@pytest.mark.parametrize(
    ("record", "optimal", "valid", "status", "reason"),
    [
        ({"solution": "L"}, True, True, "solved", None),
        ({"solution": "u, u l", "optimal": True}, False, True, "solved", None),
        ({}, False, True, "solved", None),
        ({"moves": 1.0}, False, True, "solved", None),
        ({"gameid": NO_WIN, "status": "unsolvable"}, True, True, "unsolvable", "no reachable"),
        ({"gameid": NO_WIN}, False, False, "unsolvable", "cannot be solved"),
        ({"gameid": NO_WIN, "solution": "U"}, False, False, "unsolvable", "not won"),
        ({"solution": "LL"}, False, False, "solved", "move 2 (L) comes after the win"),
        ({"solution": ""}, False, False, "solved", "not won after 0 moves"),
        ({"solution": "UL"}, True, False, "solved", "one with 1 move"),
        ({"solution": "L", "moves": 2}, False, False, "solved", '"moves" is 2'),
        ({"solution": "L", "score": 2}, False, True, "solved", ""),
        ({"moves": 2}, False, False, "solved", '"moves" is 2'),
        ({"status": "unsolvable"}, False, False, "solved", "can be solved"),
        ({"solution": "LX"}, False, False, "error", "move 2 of the solution is 'X'"),
        ({"game": "getitout"}, False, False, "error", "is for icecream"),
    ],
)
def test_verdicts(record, optimal, valid, status, reason):
    checked = puzzlecli.validate({"gameid": ONE_MOVE, **record}, optimal=optimal)
    assert (checked["valid"], checked["status"]) == (valid, status)
    assert reason in checked["reason"] if reason else "reason" not in checked


def test_optimal_is_reported_only_when_it_was_checked():
    record = {"gameid": ONE_MOVE, "solution": "L", "optimal": True}
    assert not puzzlecli.validate(record)["optimal"]
    assert puzzlecli.validate(record, optimal=True)["optimal"]


def test_a_failed_solution_is_kept_beside_one_that_wins():
    record = puzzlecli.validate(ONE_MOVE, "d")
    assert (record["given"], record["solution"]) == ("D", "L")


def test_a_check_that_cannot_be_decided_is_neither_valid_nor_invalid(monkeypatch):
    monkeypatch.setattr(solvers, "solve", lambda *_, **__: solved("astar", "UL", optimal=False))
    assert puzzlecli.validate(ONE_MOVE, "UL", optimal=True)["valid"] is None
    monkeypatch.setattr(solvers, "solve", lambda *_, **__: unknown("astar", "gave up"))
    assert puzzlecli.validate(ONE_MOVE)["valid"] is None


@pytest.mark.parametrize(("solution", "code"), [("L", 0), ("R", 3), ("?", 2)])
def test_exit_codes(solution, code):
    record = run_json("validate", "--gameid", ONE_MOVE, "--solution", solution, code=code)
    assert record == puzzlecli.validate(ONE_MOVE, solution)


def test_an_empty_pack_does_not_pass():
    assert run("validate", "--input", "-", stdin="# nothing\n").returncode == 2


@pytest.mark.parametrize("field", ["soluton", "answer", "My Solution"])
def test_a_misnamed_solution_is_valid_but_is_not_called_a_win(field):
    record = {"gameid": ONE_MOVE, field: "R"}
    result = run("validate", "--input", "-", stdin=json.dumps(record))
    assert (result.returncode, "valid: no solution was given" in result.stdout) == (0, True)
    assert f"should the field '{field}' be 'solution'?" in result.stderr
    with pytest.warns(puzzlecli.FieldWarning):
        assert puzzlecli.validate(record, require_solution=True)["valid"] is False


@pytest.mark.parametrize(("line", "code"), [(ONE_MOVE, 3), (f"{ONE_MOVE} L", 0), ("blobs:o", 0)])
def test_require_solution(line, code):
    assert run("validate", "--input", "-", "--require-solution", stdin=line).returncode == code


@pytest.mark.parametrize(
    ("claim", "cause"),
    [
        ({"moves": 1.5}, "whole number"),
        ({"moves": True}, "whole number"),
        ({"solution": 5}, "must be text"),
        ({"status": "unsolveable"}, "did you mean"),
    ],
)
def test_a_claim_that_cannot_be_read_does_not_pass_as_checked(claim, cause):
    assert cause in puzzlecli.validate({"gameid": ONE_MOVE, **claim})["reason"]
    assert puzzlecli.solve({"gameid": ONE_MOVE, **claim})["solution"] == "L"
