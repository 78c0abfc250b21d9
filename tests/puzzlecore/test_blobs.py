import itertools

import pytest

from puzzlecore.errors import InputError
from puzzlecore.games.blobs import count_valid, is_valid
from puzzlecore.games.grid import Size
from puzzlecore.games.notation import read_gameid, read_solution
from puzzlecore.games.puzzle import replay


def play(gameid, solution):
    puzzle = read_gameid(gameid)
    return replay(puzzle, read_solution(puzzle, solution))


def test_a_blob_splits_along_its_row_and_its_column():
    assert play("blobs:..o/o../...", "1,1,2/2,1,2") == ({(1, 0), (0, 2)}, 1, None)


def test_movers_of_one_line_go_together_and_may_share_a_cell():
    assert play("blobs:oo/..:oo/oo", "1,1/0,0").end == {(0, 0), (1, 0), (1, 1)}


def test_spaces_beside_commas_and_slashes_make_no_difference():
    assert play("blobs:o./.o", "1, 0 / 1, 0  1,0/1,0").failure is None


@pytest.mark.parametrize(
    ("solution", "fault"), [("1/1,0", "must list 2 rows, not 1"), ("1,0/2,0", "no column 2")]
)
def test_an_illegal_round_is_named(solution, fault):
    assert fault in play("blobs:o./.o", solution).failure


def test_the_usual_start_is_left_out_of_the_gameid():
    assert read_gameid("blobs:o./..:.o/o.").gameid == "blobs:.o/o."


@pytest.mark.parametrize(
    ("gameid", "cause"),
    [
        ("blobs:o./o", "row 1 of the board has 1 cell"),
        ("blobs:o0", "is '0'"),
        ("blobs:o:oo", "the start is 1x1, but the target is 1x2"),
        ("blobs:" + "o" * 33, "from 1 to 32"),
        ("blobs:o:o:o", "blobs:START:TARGET"),
    ],
)
def test_a_bad_gameid_names_its_cause(gameid, cause):
    with pytest.raises(InputError, match=cause):
        read_gameid(gameid)


@pytest.mark.parametrize("size", [Size(1, 3), Size(2, 3), Size(3, 3)])
def test_the_formula_counts_the_valid_pictures(size):
    cells = size.cells()
    pictures = (c for n in range(size.area + 1) for c in itertools.combinations(cells, n))
    assert sum(is_valid(frozenset(picture)) for picture in pictures) == count_valid(size)
