"""Unique, tight, varied and ramped batches."""

import itertools

import pytest

import puzzlecli
from generators import liveliness
from generators.getitout import band_of
from generators.icecream import BANDS
from generators.recipe import Made
from generators.request import DIFFICULTIES
from puzzlecore.answer import solved
from puzzlecore.games.grid import Size
from puzzlecore.games.notation import read_gameid
from solvers.analysis import canonical

KEY_GAMES = ("icecream", "getitout")


def families(records):
    return [canonical(read_gameid(record["gameid"])) for record in records]


def won_by_holding_a_key(record):
    for key in "UDLR":
        position = puzzlecli.load(record)
        while not position.over and position.moves < 20:
            position = position.play(key)
        if position.won:
            return True
    return False


@pytest.mark.parametrize("game", KEY_GAMES)
@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_unique_and_tight_in_every_band(game, difficulty):
    band = BANDS[difficulty] if game == "icecream" else band_of(difficulty, Size(10, 10), 5)
    made = puzzlecli.generate(game, count=3, seed=1, difficulty=difficulty, unique=True, tight=True)
    for record in map(puzzlecli.analyze, made):
        assert (record["solutions"], record["spare"], band.holds(record["moves"])) == (1, 0, True)


@pytest.mark.parametrize("game", KEY_GAMES)
@pytest.mark.parametrize(
    ("flag", "figure", "other"), [("unique", 1, "spare"), ("tight", 0, "solutions")]
)
def test_each_flag_works_alone(game, flag, figure, other):
    records = [
        puzzlecli.analyze(r) for r in puzzlecli.generate(game, count=12, seed=1, **{flag: True})
    ]
    assert {record["solutions" if flag == "unique" else "spare"] for record in records} == {figure}
    assert max(record[other] for record in records) > 1


@pytest.mark.parametrize(
    "options",
    [
        {"size": (4, 7), "balls": 3, "doors": 1},
        {"size": (5, 5), "balls": 1},
        {"corner_exits": True},
    ],
)
def test_a_tight_board_keeps_to_its_options(options):
    for record in puzzlecli.generate(
        "getitout", count=8, seed=1, unique=True, tight=True, **options
    ):
        board = puzzlecli.load(record).board()
        assert len(board["balls"]) == options.get("balls", 5)
        assert len(board["doors"]) <= options.get("doors", 5)
        assert puzzlecli.validate(record, unique=True, tight=True)["valid"]


def test_under_tight_the_walls_are_a_maximum():
    records = puzzlecli.generate("icecream", count=30, seed=1, tight=True, walls=4)
    assert len(counts := {len(read_gameid(each["gameid"]).walls) for each in records}) > 1
    assert max(counts) <= 4


def test_unique_blobs_end_at_two_rounds():
    records = puzzlecli.generate("blobs", count=2, seed=1, unique=True)
    assert [(each["moves"], puzzlecli.analyze(each)["solutions"]) for each in records] == [
        (2, 1)
    ] * 2
    with pytest.raises(puzzlecli.ShortfallError, match=r"allow none.*was 2"):
        puzzlecli.generate("blobs", unique=True, difficulty="medium")


@pytest.mark.parametrize(
    ("game", "options", "cause"),
    [
        ("cloth", {"unique": True}, "no option --unique"),
        ("blobs", {"tight": True}, "no option --tight"),
        ("blobs", {"unique": True, "size": "6x6"}, "to be counted"),
        ("icecream", {"hardest": True, "tight": True}, "looks only at Best"),
        ("icecream", {"hardest": True, "ramp": True}, "not both"),
        ("icecream", {"ramp": True, "moves": "5-"}, "both ends"),
        ("icecream", {"exclude": ["oops"]}, "item 1"),
    ],
)
def test_what_cannot_be_done_is_refused(game, options, cause):
    with pytest.raises(puzzlecli.InputError, match=cause):
        puzzlecli.generate(game, **options)


@pytest.mark.parametrize("game", KEY_GAMES)
def test_no_easy_puzzle_is_won_by_holding_a_key(game):
    records = puzzlecli.generate(game, count=150, seed=1, difficulty="easy")
    assert not any(map(won_by_holding_a_key, records))
    assert any(map(won_by_holding_a_key, puzzlecli.generate(game, count=150, seed=1, moves="4-6")))


def test_one_key_wins_are_made_if_the_options_allow_nothing_else():
    [record] = puzzlecli.generate("getitout", seed=1, size="1x6", balls=1, difficulty="easy")
    assert won_by_holding_a_key(record)


def test_a_tame_puzzle_is_known():
    def tame(gameid):
        record = puzzlecli.solve(gameid)
        return liveliness.is_tame(
            Made(read_gameid(gameid), solved("", record["solution"], optimal=True))
        )

    assert tame("getitout:o........../xxxxxxxxxx.:B10")
    assert tame("getitout:o.xxxx/x..xxx/xx..xx/xxx..x/xxxx..:R4")
    assert not tame("getitout:.o..x/.xxx./.x.../...xx:R1")


def test_twins_come_only_when_distinct_puzzles_run_out(caplog):
    rows = ["".join(row) for row in itertools.product(".o", repeat=3)]
    every = [
        puzzlecli.solve(f"blobs:{'/'.join(each)}") for each in itertools.product(rows, repeat=3)
    ]
    distinct = len(set(families(record for record in every if record["moves"] == 2)))
    job = {"seed": 1, "size": "3x3", "moves": 2, "count": 60}
    records = puzzlecli.generate("blobs", **job)
    assert f"after {distinct} there" in caplog.text
    assert len(set(families(records[:distinct]))) == distinct
    assert len({record["gameid"] for record in records}) == 60
    with pytest.raises(puzzlecli.ShortfallError, match=f"made {distinct} of 60") as caught:
        puzzlecli.generate("blobs", distinct=True, **job)
    assert caught.value.records == records[:distinct]


@pytest.mark.parametrize("hardest", [False, True])
def test_a_test_set_has_no_twin_in_its_training_set(hardest):
    job = {"size": "3x3", "count": 12, "hardest": hardest}
    training = puzzlecli.generate("blobs", seed=1, **job)
    assert set(families(training)) & set(families(puzzlecli.generate("blobs", seed=2, **job)))
    test = puzzlecli.generate("blobs", seed=2, exclude=training, **job)
    assert len(set(families(training + test))) == 24


@pytest.mark.parametrize("game", KEY_GAMES)
def test_a_ramp_rises_evenly_and_breaks_ties_by_effort(game):
    steep = puzzlecli.generate(game, count=5, seed=1, ramp=True, moves="4-20")
    assert [(each["moves"], each["index"]) for each in steep] == [(4 + 4 * n, n) for n in range(5)]
    gentle = map(
        puzzlecli.analyze, puzzlecli.generate(game, count=18, seed=1, ramp=True, moves=(12, 14))
    )
    figures = [(each["moves"], each["effort"]) for each in gentle]
    assert figures == sorted(figures)
    assert [best for best, _ in figures] == [12] * 6 + [13] * 6 + [14] * 6


def test_a_ramp_goes_through_the_difficulties():
    records = puzzlecli.generate("icecream", count=8, seed=1, ramp=True)
    assert all(BANDS[DIFFICULTIES[n // 2]].holds(each["moves"]) for n, each in enumerate(records))
    cloth = puzzlecli.generate("cloth", count=2, seed=1, ramp=True, size="4x5")
    assert [each["gameid"].split(":")[1] for each in cloth] == ["able", "ultimate"]


def test_a_ramp_that_cannot_reach_its_top_gives_the_rest():
    with pytest.raises(puzzlecli.ShortfallError, match="made 2 of 3 puzzles; step 3") as caught:
        puzzlecli.generate("blobs", count=3, seed=1, ramp=True, size="2x2", moves="1-3")
    assert [record["moves"] for record in caught.value.records] == [1, 2]


def test_a_long_unique_puzzle_is_sought_with_a_facing_that_allows_it():
    [record] = puzzlecli.generate("icecream", seed=3, moves=55, unique=True)
    assert (record["gameid"][0], puzzlecli.analyze(record)["solutions"]) == ("0", 1)
