"""The mark for one answer."""

import random

import pytest

import puzzlecli
import solvers
from puzzlecli.packs.answers import Row
from puzzlecli.packs.entries import Entry
from puzzlecli.settings import Settings
from puzzlecli.tasks import mark as marking
from puzzlecli.tasks.mark.totals import wilson_interval
from puzzlecore.answer import solved, unknown
from puzzlecore.games import GAMES
from puzzlecore.running.parallel import Cores
from tests.support import NO_WIN, ONE_MOVE, TWO_BALLS

CLOTH = "cloth:able:7:8:4:11223/31A24/44213"


@pytest.mark.parametrize(
    ("gameid", "answer", "verdict", "extracted", "played", "credit", "reason"),
    [
        (ONE_MOVE, "**Answer:** left", "best", "L", 1, 1, None),
        (ONE_MOVE, ["U", "L"], "won", "UL", 2, 0.5, "it wins in 2 moves, but Best is 1"),
        (ONE_MOVE, "LL", "failed", "LL", 1, 0, "move 2 (L) comes after the win"),
        (ONE_MOVE, "U", "failed", "U", 1, 0, "the mouth is at 0,2 and the cone at 0,0; move 1 (U)"),
        (ONE_MOVE, "unsolvable", "failed", "unsolvable", 0, 0, "but there is one"),
        (ONE_MOVE, "L or UL", "unreadable", None, 0, 0, "UL"),
        (ONE_MOVE, " \n", "blank", None, 0, 0, "no answer"),
        (ONE_MOVE, None, "blank", None, 0, 0, "no answer"),
        (
            ONE_MOVE,
            [{"role": "user", "content": "R"}, {"role": "assistant", "content": "L"}],
            "best",
            "L",
            1,
            1,
            None,
        ),
        (
            ONE_MOVE,
            {"choices": [{"message": {"content": [{"type": "text", "text": "L"}]}}]},
            "best",
            "L",
            1,
            1,
            None,
        ),
        (NO_WIN, "Answer: impossible", "best", "unsolvable", 0, 1, None),
        (NO_WIN, "U", "failed", "U", 1, 0, "this puzzle cannot be won"),
        (TWO_BALLS, "UU", "failed", "UU", 1, 0, "move 1 (U) loses: the ball at row 0, column 1"),
        (TWO_BALLS, "D", "failed", "D", 1, 0, "a ball is still at 1,1, and 1 more"),
        ("blobs:.o/o.", "0,1/0,1", "failed", "0,1/0,1", 1, 0, "the blob at 0,0 is off the target"),
        (CLOTH, "(0, 0)", "failed", "0,0", 1, 0, "the meter holds"),
        (CLOTH, "no solution", "failed", "unsolvable", 0, 0, "but there is one"),
    ],
)
def test_verdicts(gameid, answer, verdict, extracted, played, credit, reason):
    record = puzzlecli.mark(gameid, answer)
    found = [record[name] for name in ("verdict", "extracted", "played", "credit")]
    assert found == [verdict, extracted, played, credit]
    assert (reason in record["reason"]) if reason else ("reason" not in record)


@pytest.mark.parametrize("game", GAMES)
def test_a_random_play_is_a_win_just_when_the_rules_say_so(game):
    rng, verdicts = random.Random(game), set()
    gameid = {
        "icecream": "32210043031355257606770788198",
        "getitout": "getitout:o./..:R0,B1",
        "blobs": "blobs:oo/oo",
    }
    start = puzzlecli.load(gameid.get(game, CLOTH))
    goal = puzzlecli.analyze(start.gameid)
    for _ in range(300):
        position = start
        while not position.over and position.moves < 5:
            position = position.play(rng.choice([*position.legal_moves()]))
        record = puzzlecli.mark(start.gameid, f"The solution is {position.solution}.")
        if not position.won:
            credit = 0
        elif position.score is None:
            credit = goal["moves"] / position.moves
        else:
            credit = min(1, position.score / goal["par"])
        assert record["credit"] == credit, position.solution
        assert record["verdict"] == {0: "failed", 1: "best"}.get(credit, "won")
        verdicts.add(record["verdict"])
    assert verdicts == {"best", "won", "failed"}


def test_nothing_that_a_row_claims_bears_on_its_mark():
    claims = {"solution": "R", "moves": 9, "optimal": True, "status": "unsolvable", "mine": [1]}
    record = puzzlecli.mark({"gameid": ONE_MOVE, "reason": "stale", **claims}, "L")
    assert record == {**claims, **puzzlecli.mark(ONE_MOVE, "L")}


@pytest.mark.parametrize(
    ("gameid", "answer"), [("oops", "L"), (ONE_MOVE, " " * 500_001 + "L")], ids=len
)
def test_bad_input_has_no_verdict(gameid, answer):
    record = puzzlecli.mark(gameid, answer)
    assert (record["status"], record["verdict"]) == ("error", None)


def marks(pairs):
    rows = [Row(Entry(gameid), answer) for gameid, answer in pairs]
    return [each.mark for each in marking.Marker(Settings()).marks(rows, Cores(1), bool)]


def test_an_unproved_length_stands_in_for_best(monkeypatch):
    monkeypatch.setattr(solvers, "solve", lambda *args: solved("bfs", "UL", optimal=False))
    found = marks((ONE_MOVE, answer) for answer in ("L", "UL", "UUL"))
    assert [each["verdict"] for each in found] == ["best", "best", "won"]
    assert {(each["best"], each["best_proved"]) for each in found} == {(2, False)}


def test_a_claim_that_cannot_be_decided_has_no_verdict(monkeypatch):
    monkeypatch.setattr(solvers, "solve", lambda *args: unknown("bfs", "it gave up"))
    found = marks((ONE_MOVE, answer) for answer in ("unsolvable", "UL", "U"))
    assert [each["verdict"] for each in found] == [None, "best", "failed"]


@pytest.mark.parametrize(("room", "searches"), [(2, 2), (1, 200)])
def test_each_puzzle_is_solved_once_while_there_is_room(monkeypatch, room, searches):
    asked, solve = [], solvers.solve
    monkeypatch.setattr(solvers, "solve", lambda *args: asked.append(args) or solve(*args))
    monkeypatch.setattr(marking, "MAX_STANDARDS", room)
    found = marks([(ONE_MOVE, "L"), (f"icecream:{ONE_MOVE}", "L"), (NO_WIN, "L")] * 100)
    assert [each["best"] for each in found] == [1, 1, None] * 100
    assert len(asked) == searches


@pytest.mark.parametrize(
    ("wins", "tries", "interval"),
    [(81, 263, (0.2553, 0.3662)), (15, 148, (0.0624, 0.1605)), (0, 20, (0, 0.1611))],
)
def test_the_wilson_interval(wins, tries, interval):
    assert wilson_interval(wins, tries) == pytest.approx(interval, abs=5e-5)
