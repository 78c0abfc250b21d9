from click import unstyle

from frontends import text
from puzzlecore.games.notation import read_gameid
from tests.support import TWO_BALLS


def drawing(gameid):
    puzzle = read_gameid(gameid)
    return text.drawing(puzzle, puzzle.start)


def test_get_it_out_shows_its_doors_where_they_work():
    assert unstyle(drawing(TWO_BALLS)).splitlines()[:6] == [
        "     0  1  2  3",
        "   + ^ ---------+",
        " 0 | .  O  . ###|",
        " 1 |### .  .  O |",
        " 2 |###### .  . |",
        "   +--------- v +",
    ]


def test_ice_cream_shows_the_facing_and_a_piece_on_a_black_square():
    lines = unstyle(drawing("20200" + "00" * 11 + "04")).splitlines()
    assert lines[2] == " 0 |#M# .  >  . ### .  .  .  .  . |"
