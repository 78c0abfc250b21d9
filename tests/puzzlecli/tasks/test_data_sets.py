"""Puzzles as data, and marking the answers that come back."""

import json

import pytest

import puzzlecli
import solvers
from tests.support import BEST_152, ONE_MOVE, TWO_BALLS, cases, run, run_json

CLOTH = "cloth:able:7:8:4:11223/31A24/44213"
GAMEIDS = [BEST_152, "7" + ONE_MOVE[1:], TWO_BALLS, "blobs:.oo/o.o/oo.", "blobs:oo/..:oo/o.", CLOTH]


def test_a_board_reads_back_as_its_puzzle():
    shown = run_json("show", "--input", "-", stdin="\n".join(GAMEIDS))
    assert [record["drawing"] for record in shown] == [str(puzzlecli.load(g)) for g in GAMEIDS]
    assert all("Write a solution" in record["rules"] for record in shown)
    boards = [{"game": record["game"], "board": record["board"]} for record in shown]
    table = run("show", "--input", "-", "--format", "csv", stdin=json.dumps(boards)).stdout
    assert [record["gameid"] for record in run_json("show", "--input", "-", stdin=table)] == GAMEIDS
    assert shown[2]["board"] == {
        "size": [3, 4],
        "balls": [[0, 1], [1, 3]],
        "closed": [[0, 3], [1, 0], [2, 0], [2, 1]],
        "doors": ["B3", "T0"],
    }


def test_show_keeps_a_packs_fields_and_searches_only_when_asked():
    pack = json.dumps([{"gameid": TWO_BALLS, "name": "a"}, {"gameid": ONE_MOVE, "solution": "UL"}])
    plain, solved = (run_json("show", "--input", "-", *x, stdin=pack) for x in ([], ["--solve"]))
    assert [(r["status"], r["moves"]) for r in plain] == [("unknown", None), ("solved", 2)]
    assert [(r["moves"], r.get("name")) for r in solved] == [(5, "a"), (1, None)]
    assert run("show", "--input", "-", stdin=pack).stdout.startswith("a\nGet It Out")


@pytest.mark.parametrize(
    ("gameid", "change", "cause"),
    [
        (TWO_BALLS, {"balls": [[9, 9]]}, "off the 3x4 board"),
        (TWO_BALLS, {"balls": [[0, 3]]}, "closed cell"),
        (TWO_BALLS, {"balls": [[0, 1], [0, 1]]}, "two balls"),
        (TWO_BALLS, {"doors": ["T0,T1"]}, "letters or digits"),
        (TWO_BALLS, {"size": [10**6, 10**6]}, "from 1 to 64"),
        (TWO_BALLS, {"ball": []}, "did you mean 'balls'"),
        (ONE_MOVE, {"walls": []}, "1 to 12 walls"),
        (ONE_MOVE, {"mouth": [0.5, 1]}, "whole numbers"),
        (CLOTH, {"progress": {}}, "'progress'"),
        (CLOTH, {"rows": ["11"]}, '"size"'),
    ],
)
def test_a_bad_board_names_its_fault(gameid, change, cause):
    position = puzzlecli.load(gameid)
    record = puzzlecli.solve({"game": position.game, "board": {**position.board(), **change}})
    assert (record["status"], cause in record["reason"]) == ("error", True)


def test_a_board_that_was_edited_beside_its_gameid_earns_a_warning():
    record = run_json("show", "--gameid", TWO_BALLS)
    record["board"]["doors"].pop()
    with pytest.warns(puzzlecli.GameIDWarning, match="another puzzle"):
        assert puzzlecli.load(record).gameid == TWO_BALLS


@pytest.mark.parametrize(
    ("gameid", "plain", "spellings"),
    [
        (TWO_BALLS, "LULLU", ["left, up, Left, left, UP", "←↑←←↑", "⬅️ ⬆️ ⬅️ ⬅️ ⬆️", "<^<<^"]),
        (TWO_BALLS, "LULLU", [list("LULLU"), ["left", "up", "LL", "U"], "['L', 'U', 'LLU']"]),
        (TWO_BALLS, "LULLU", ["[L, U, L, L, U]"]),
        ("blobs:oo/o.", "1,1/1,1 0,0/0,0", [["1,1/1,1", "0,0/0,0"], [[[1, 1]] * 2, [[0, 0]] * 2]]),
        (CLOTH, "1,2 0,0", [[[1, 2], [0, 0]], ["1,2", "0,0"], "[(1, 2), (0, 0)]"]),
    ],
)
def test_every_spelling_of_a_solution_is_read(gameid, plain, spellings):
    texts = [each if isinstance(each, str) else json.dumps(each) for each in spellings]
    pack = [json.dumps({"gameid": gameid, "solution": each}) for each in spellings]
    stdin = "\n".join([*pack, *(f"{gameid} {text}" for text in texts)])
    records = json.loads(
        run("validate", "--input", "-", "--replay-only", "--json", stdin=stdin).stdout
    )
    assert [each.get("given", each["solution"]) for each in records] == [plain] * 2 * len(spellings)


@pytest.mark.parametrize("solution", ["L → U", "L > U", [0, 2], [["L", "U"], None]])
def test_an_ambiguous_solution_is_refused(solution):
    assert puzzlecli.validate(TWO_BALLS, solution)["status"] == "error"


def test_replay_only_scores_an_answer_and_never_searches(monkeypatch):
    monkeypatch.delattr(solvers, "solve")
    for case in cases("cloth-replays"):
        record = puzzlecli.validate(case["gameid"], case["solution"], replay_only=True)
        assert record.get("given_score", record["score"]) == case["score"]
    lost = puzzlecli.validate(TWO_BALLS, "LDLL", replay_only=True)
    assert (lost["valid"], lost["status"], lost["played"]) == (False, "unknown", 2)
    assert puzzlecli.validate(TWO_BALLS, replay_only=True)["valid"] is False
    with pytest.raises(puzzlecli.InputError):
        puzzlecli.validate(TWO_BALLS, replay_only=True, optimal=True)
