import pytest

import puzzlecli
from generators.request import Band, read_band


def test_a_small_space_is_exhausted_without_repeats():
    # One ball on one cell, with one of four doors.
    with pytest.raises(puzzlecli.ShortfallError, match=r"made 4 of 5.*no more") as caught:
        puzzlecli.generate("getitout", count=5, seed=1, size="1x1", moves=1)
    assert sorted(record["gameid"][-2:] for record in caught.value.records) == [
        "B0",
        "L0",
        "R0",
        "T0",
    ]


def test_options_that_nothing_satisfies_end_with_the_closest_best():
    with pytest.raises(puzzlecli.ShortfallError, match=r"closest reached was \d+$"):
        puzzlecli.generate("icecream", seed=1, moves=90, facing="down", walls=1)


def test_the_time_limit_is_on_the_whole_run():
    with pytest.raises(puzzlecli.ShortfallError, match="time limit") as caught:
        puzzlecli.generate("getitout", count=10**6, seed=1, time_limit=0.3)
    made = caught.value.records
    assert made == puzzlecli.generate("getitout", count=len(made), seed=1)


def test_neighbouring_seeds_give_unrelated_batches():
    batches = [puzzlecli.generate("icecream", count=50, seed=seed) for seed in (1, 2, 3)]
    assert len({record["gameid"] for batch in batches for record in batch}) == 150


@pytest.mark.parametrize(
    ("text", "band"), [("7", Band(7, 7)), ("7 - 9", Band(7, 9)), ("7-", Band(7)), ("0", Band(0, 0))]
)
def test_ranges_of_moves(text, band):
    assert read_band(text) == band


@pytest.mark.parametrize(
    ("game", "options", "cause"),
    [
        ("icecream", {"moves": "9-3"}, "backwards"),
        ("icecream", {"moves": 9, "difficulty": "easy"}, "not both"),
        ("icecream", {"balls": 3}, "no option --balls"),
        ("icecream", {"walls": 13}, "from 1 to 12"),
        ("icecream", {"seed": 2**53}, "seed"),
        ("getitout", {"size": "2x2", "balls": 5}, "do not fit"),
        ("getitout", {"size": "65x3"}, "from 1 to 64"),
        ("getitout", {"size": "ten"}, "ROWSxCOLS"),
    ],
)
def test_bad_options_name_the_cause(game, options, cause):
    with pytest.raises(puzzlecli.InputError, match=cause):
        puzzlecli.generate(game, **options)
