import random
from collections import Counter

import pytest

from frontends.dealing import deal, dealing_warnings
from frontends.publication import Item
from puzzlecore.answer import solved, unsolvable
from puzzlecore.games.notation import read_gameid
from tests.support import ONE_MOVE, TWO_BALLS

PUZZLES = [read_gameid(each) for each in (ONE_MOVE, TWO_BALLS, "blobs:oo/o.")]


def item(best, game=0):
    return Item(PUZZLES[game], solved(None, "U" * best, optimal=True))


def test_a_ramp_gives_equal_totals_and_one_puzzle_from_each_run():
    sheets = deal([item(best) for best in range(1, 25)], 4)
    assert [sum(sheet) for sheet in sheets] == [75] * 4
    assert all([(number - 1) // 4 for number in sheet] == [*range(6)] for sheet in sheets)


def test_any_pack_is_dealt_once_and_evenly_in_all_and_by_game():
    rng = random.Random(1)
    for _ in range(300):
        games = [rng.randrange(3) for _ in range(rng.randint(1, 40))]
        count = rng.randint(1, len(games))
        sheets = deal([item(rng.randrange(30), game) for game in games], count)
        assert len(sheets) == count
        assert sorted(n for sheet in sheets for n in sheet) == [*range(1, len(games) + 1)]
        tallies = [Counter(games[number - 1] for number in sheet) for sheet in sheets]
        for held in ([*map(len, sheets)], *([each[game] for each in tallies] for game in range(3))):
            assert max(held) - min(held) <= 1


def test_unsolvable_puzzles_count_as_hard():
    none = Item(PUZZLES[0], unsolvable(None, "no way"))
    sheets = deal([none, item(2), item(9), item(1)], 2)
    assert not any({1, 3} <= set(sheet) for sheet in sheets)


def test_spare_sheets_repeat_far_apart():
    assert deal([item(3)] * 24, 30) == [[n] for n in (*range(1, 25), *range(1, 7))]


@pytest.mark.parametrize(
    ("games", "count", "words"),
    [
        ([0] * 24, 30, "from sheet 25 they repeat"),
        ([0] * 24, 5, "some sheets have 4 and some 5; a pack of 20 or 25"),
        ([0, 0, 0, 1], 2, "differ in their games"),
        ([0, 1, 0, 1], 2, None),
    ],
)
def test_an_uneven_deal_earns_a_warning(games, count, words):
    warnings = dealing_warnings([item(3, game) for game in games], count)
    assert [words in each for each in warnings] == [True] * bool(words)
