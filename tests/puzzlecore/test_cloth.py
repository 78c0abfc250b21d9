import functools

import pytest

from puzzlecore.errors import InputError
from puzzlecore.games.notation import read_gameid, read_solution, split_line
from puzzlecore.games.puzzle import replay
from tests.support import cases

EXAMPLE = "cloth:able:7:8:4:11223/31A24/44213"


@pytest.mark.parametrize("case", cases("cloth-replays"), ids=lambda case: case["note"])
def test_known_replays(case):
    puzzle = read_gameid(case["gameid"])
    end = functools.reduce(puzzle.step, read_solution(puzzle, case["solution"]), puzzle.start)
    assert list(end.board) == case["board_after"]
    assert (end.score, end.meter, end.clicks) == (case["score"], case["meter"], case["clicks"])
    assert (puzzle.won(end), puzzle.over(end)) == (case["won"], case["ended"])


@pytest.mark.parametrize("case", cases("cloth-full"), ids=lambda case: case["gameid"][:18])
def test_the_best_known_plays_win_with_their_scores(case):
    puzzle = read_gameid(case["gameid"])
    end, _, failure = replay(puzzle, read_solution(puzzle, case["solution"]))
    assert (failure, end.score) == (None, case["best_known"])


@pytest.mark.parametrize(
    "typed", ["1,2 0,0", "1, 2  0, 0", "(1,2) (0,0)", "(1, 2), (0, 0)", "1,2; 0,0", "1,2, 0,0"]
)
def test_clicks_as_people_type_them(typed):
    gameid, solution = split_line(f"{EXAMPLE} {typed}")
    assert read_solution(read_gameid(gameid), solution) == [(1, 2), (0, 0)]


@pytest.mark.parametrize("typed", ["1 2", "1,2,0,0", "1,2 0", "-1,2", "1.2"])
def test_ambiguous_clicks_are_refused(typed):
    with pytest.raises(InputError, match="write row,column"):
        read_solution(read_gameid(EXAMPLE), typed)


@pytest.mark.parametrize(
    ("solution", "failure"),
    [
        ([(0, 1)], "click 1 (0,1) is illegal: Gold Button cannot be clicked"),
        ([(0, 2)], "click 1 (0,2) is illegal: Torn Fabric cannot be clicked"),
        ([(2, 0)], "click 1 (2,0) is illegal: it is off the 2x3 board"),
        ([(1, 2), (1, 0)], "click 2 (1,0) loses: the cloth tears after the limit of 1 click"),
    ],
)
def test_the_first_failing_click_is_named(solution, failure):
    assert replay(read_gameid("cloth:able:1:9:1:1BX/234"), solution).failure == failure


@pytest.mark.parametrize(
    ("gameid", "cause"),
    [
        ("cloth:abel:7:8:4:11", "did you mean 'able'"),
        ("cloth:able:18446744073709551616:8:4:11", "the seed is"),
        ("cloth:able:7:0:4:11", "the meter is"),
        ("cloth:able:7:8:2001:11", "from 1 to 2,000"),
        ("cloth:able:7:8:4:18", "is '8'"),
        ("cloth:able:8:4:11", "six parts"),
    ],
)
def test_a_bad_gameid_names_its_cause(gameid, cause):
    with pytest.raises(InputError, match=cause):
        read_gameid(gameid)
