import pytest

from puzzlecore.errors import InputError
from puzzlecore.games.notation import read_gameid, split_line
from puzzlecore.games.puzzle import replay
from tests.support import TWO_BALLS


def test_doors_are_sorted_by_letter_then_number_without_repeats():
    assert read_gameid("GETITOUT:O...........:t10, t2,l0,T2").gameid.endswith(":L0,T2,T10")


def test_three_dots_survive_a_word_processor():
    assert read_gameid("getitout:o\u2026:L0").gameid == "getitout:o...:L0"


@pytest.mark.parametrize("solution", ["L U", "l,u", "LXU"])
def test_a_line_splits_after_the_last_door(solution):
    line = f"getitout: .o.x / x..o/ xx.. : B3, T0 {solution}"
    gameid, rest = split_line(line)
    assert (read_gameid(gameid).gameid, rest) == (TWO_BALLS, solution)


@pytest.mark.parametrize(
    ("moves", "failure"),
    [
        ("U", "move 1 (U) loses: the ball at row 0, column 1 hits the wall"),
        ("LD", "move 2 (D) loses: the ball at row 0, column 0 hits a closed cell"),
    ],
)
def test_the_first_failing_move_is_named(moves, failure):
    assert replay(read_gameid(TWO_BALLS), moves).failure == failure


def test_a_door_works_only_where_it_is_drawn():
    assert replay(read_gameid("getitout:o:T0"), "L").failure
    assert not replay(read_gameid("getitout:o:T0"), "U").failure


def test_a_closed_cell_is_no_door_though_its_row_has_one():
    assert "hits a closed cell" in replay(read_gameid("getitout:ox:R0"), "R").failure


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("o./.:T0", "row 1 of the board has 1 cell"),
        ("o0:T0", "row 0, column 1"),
        ("o.:T2", "T0 to T1"),
        ("o.:X1", "not a door"),
        ("o.", "three parts"),
        (":T0", "missing"),
        ("." * 65 + ":T0", "from 1 to 64"),
        ("o" * 33 + "/" + "o" * 33 + ":T0", "66 balls"),
    ],
)
def test_a_bad_gameid_names_the_cause(body, cause):
    with pytest.raises(InputError, match=cause):
        read_gameid(f"getitout:{body}")
