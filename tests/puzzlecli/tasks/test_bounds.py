"""An answer says how far from proved it is, and `--stats` says what it cost."""

import json
import re

import pytest
from click import unstyle

import puzzlecli
from puzzlecli.records import searched_record
from puzzlecli.reports import describe
from puzzlecore.answer import Answer
from puzzlecore.games.notation import read_gameid, read_solution
from tests.support import BEST_152, NO_WIN, TWO_BALLS, run, run_json

CLOTH = "cloth:able:7:8:4:11223/31A24/44213"
GREEDY = ("solve", "--gameid", CLOTH, "--algorithm", "greedy")
STATS = re.compile(r"stats: (.*): ([\d,]+) positions? searched in \d+\.\d{3} s")


def test_an_unproved_score_carries_a_bound_that_the_best_obeys():
    record, best = run_json(*GREEDY), puzzlecli.solve(CLOTH)
    assert best["optimal"]
    assert record["score"] <= best["score"] <= record["bound"]
    gap = record["bound"] - record["score"]
    assert f"the best score is at most {record['bound']}, {gap} more" in run(*GREEDY).stdout


def test_a_proof_has_no_bound_and_drops_an_earlier_one():
    assert "bound" not in puzzlecli.solve(NO_WIN)
    assert "bound" not in run_json("solve", "--input", "-", stdin=run(*GREEDY, "--json").stdout)[0]


@pytest.mark.parametrize(
    ("status", "bound", "text"),
    [
        ("solved", 3, "Won in 5 (not proved best); Best is at least 3, 2 fewer"),
        ("solved", None, "Won in 5 (not proved best)"),
        ("unknown", 3, "unknown: gave up; a win would take at least 3"),
        ("unknown", None, "unknown: gave up"),
    ],
)
def test_the_text_of_a_bound_on_moves(status, bound, text):
    puzzle = read_gameid(TWO_BALLS)
    moves = read_solution(puzzle, puzzlecli.solve(TWO_BALLS)["solution"])
    record = searched_record(puzzle, Answer(status, "bfs", moves, reason="gave up", bound=bound))
    assert record["bound"] == bound
    assert unstyle(describe.outcome(record)) == text


@pytest.mark.parametrize("jobs", [1, 2])
def test_stats_count_every_game_and_leave_the_records_alone(jobs):
    gameids = [BEST_152, TWO_BALLS, "blobs:oo./o.o/.oo", CLOTH]
    args, pack = ("solve", "--input", "-", "--json", "--jobs", jobs), "\n".join(gameids)
    plain, measured = run(*args, stdin=pack), run(*args, "--stats", stdin=pack)
    assert measured.stdout == plain.stdout
    assert not STATS.search(plain.stderr)
    names, counts = zip(*STATS.findall(measured.stderr), strict=True)
    listed = [f"'{record['gameid']}'" for record in json.loads(plain.stdout)]
    assert list(names) == [*listed, "in all, 4 puzzles"]
    *each, total = (int(count.replace(",", "")) for count in counts)
    assert min(each) > 0
    assert sum(each) == total


def test_an_answer_that_meets_its_bound_is_proved():
    record = puzzlecli.solve("cloth:able:1:2:1:11/11", algorithm="greedy")
    assert (record["score"], record["optimal"], "bound" in record) == (6, True, False)
