import pytest

from puzzlecore.errors import InputError
from puzzlecore.games.icecream import IceCream
from puzzlecore.games.notation import read_gameid
from puzzlecore.games.puzzle import replay
from tests.support import BEST_152


def puzzle(facing, mouth, cone, *walls):
    return IceCream.build(facing, frozenset(walls or [99]), (mouth, cone))


@pytest.mark.parametrize(
    ("facing", "cones"),
    [
        ("up", [45, 65, 54, 56]),
        ("left", [54, 56, 65, 45]),
        ("right", [56, 54, 45, 65]),
        ("down", [65, 45, 56, 54]),
    ],
)
def test_the_cone_moves_from_its_own_point_of_view(facing, cones):
    game = puzzle(facing, 22, 55)
    expected = list(zip([12, 32, 21, 23], cones, strict=True))
    assert [game.step(game.start, key) for key in "UDLR"] == expected


@pytest.mark.parametrize(
    ("game", "after"),
    [
        (puzzle("up", 5, 55), (5, 55)),
        (puzzle("up", 55, 5), (55, 5)),
        (puzzle("up", 55, 22, 45), (55, 22)),
        (puzzle("up", 55, 22, 12), (45, 22)),
    ],
)
def test_edges_and_black_squares(game, after):
    assert game.step(game.start, "U") == after


def test_passing_through_is_no_win_and_idle_keys_count():
    assert replay(puzzle("down", 45, 44), "L").failure == "the game is not won after 1 move"
    assert replay(puzzle("down", 2, 0), "UUL").failure is None


@pytest.mark.parametrize(
    "pasted",
    [
        f"  {BEST_152}\r\n",
        f'"{BEST_152}",',
        f"\u201c{BEST_152}\u201d",
        f"IceCream: {BEST_152}\0",
        "\ufeff0 17 03\u00a00413 2227 2830 3242 5161 7290\u200b",
    ],
)
def test_a_pasted_gameid_is_the_clean_one(pasted):
    assert read_gameid(pasted, pytest.fail).gameid == BEST_152


@pytest.mark.parametrize(
    ("given", "canonical", "word"),
    [("12345", "12345".ljust(29, "0"), "padded"), ("7" * 31, "7" * 29, "cut")],
)
def test_padding_and_cutting_warn(given, canonical, word):
    warnings = []
    assert read_gameid(given, warnings.append).gameid == canonical
    assert word in warnings[0]


@pytest.mark.parametrize(
    ("given", "cause"),
    [
        ("1.2E+28", "lost digits"),
        ("1,70304E+27", "lost digits"),
        ("", "empty"),
        ("01O03", "character 3"),
        ("icecrem:123", "did you mean 'icecream'"),
        ("1" * 30_000, "limit"),
    ],
)
def test_a_bad_gameid_names_the_cause(given, cause):
    with pytest.raises(InputError, match=cause):
        read_gameid(given)
