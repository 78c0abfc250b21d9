from types import SimpleNamespace

import pytest

import puzzlecli
from generators import plan
from generators.batch import batch
from generators.recipe import Miss
from generators.request import Band, read_band
from puzzlecore.rng import Rng
from puzzlecore.running.budget import Budget
from puzzlecore.running.parallel import Cores
from tests.support import run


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


@pytest.mark.parametrize(
    ("game", "options", "closest"),
    [
        ("getitout", {"size": "1x9", "balls": 1, "moves": 10}, 9),
        ("getitout", {"balls": 30, "moves": 2}, 3),
        ("blobs", {"size": "4x5", "moves": 6}, 5),
    ],
)
def test_what_a_bound_rules_out_does_not_wait_for_the_time_limit(game, options, closest):
    with pytest.raises(puzzlecli.ShortfallError, match=f"allow none.*reached was {closest}$"):
        puzzlecli.generate(game, seed=1, time_limit=10, **options)


@pytest.mark.parametrize(
    ("game", "moves", "options"),
    [
        ("icecream", "192", {}),
        ("getitout", "14", {"size": "3x3"}),
        ("getitout", "400", {}),
        ("blobs", "7", {"size": "6x6"}),
        ("cloth", None, {"meter": 600, "clicks": 35}),
    ],
)
def test_one_hopeless_draw_ends_a_batch(game, moves, options):
    recipe, draws = plan(game, None, moves, options), []

    def draw(rng, budget):
        draws.append(rng)
        return recipe.draw(rng, budget)

    counting = SimpleNamespace(band=recipe.band, draw=draw)
    with pytest.raises(puzzlecli.ShortfallError, match="gave up"):
        next(batch(counting, 1, 1, Budget(), Cores(1), lambda made: made))
    assert len(draws) == 1


def test_giving_up_says_the_same_on_any_number_of_cores():
    options = ("generate", "getitout", "--size", "3x3", "--moves", 14, "--seed", 1)
    one, two = (run(*options, "--jobs", jobs) for jobs in (1, 2))
    assert one.returncode == two.returncode == 4
    assert one.stderr.splitlines()[-1] == two.stderr.splitlines()[-1]


@pytest.mark.parametrize(("game", "options"), [("cloth", {}), ("blobs", {"size": "9x9"})])
def test_a_deadline_can_end_a_draw_but_cannot_change_it(game, options):
    recipe = plan(game, "expert", None, options)
    assert recipe.draw(Rng(1), Budget.starting_now(100)) == recipe.draw(Rng(1), Budget())
    assert isinstance(recipe.draw(Rng(1), Budget(deadline=1)), Miss)
