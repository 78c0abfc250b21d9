"""Choices: counting them, seeking them with and without kernels, and boards that fit."""

import random
import subprocess
import sys
from statistics import mean

import pytest

import puzzlecli
from frontends.play.maker import _make
from frontends.play.setup import Setup
from generators import finer_plans, plan, quick
from generators.batch import first_puzzle
from generators.getitout import band_of
from generators.request import DIFFICULTIES
from puzzlecli.envs.environment import PuzzleEnv
from puzzlecore.games.grid import Size
from puzzlecore.games.notation import read_gameid
from tests.solvers.test_analysis import random_getitout
from tests.support import BEST_152, NO_WIN, run

DESIGNED = {"unique": True, "tight": True}


def choices_by_replaying(record):
    start, keys, choices = puzzlecli.load(record["gameid"]), record["solution"], 0
    for done, right in enumerate(keys):
        before = start.play(keys[: done - 1]).board() if done else None
        rivals = [start.play(keys[:done] + key) for key in "UDLR" if key != right]
        choices += any(not each.lost and each.board() != before for each in rivals)
    return choices


def test_choices_agree_with_the_rules():
    rng = random.Random(3)
    records = [puzzlecli.analyze(random_getitout(rng).gameid) for _ in range(300)]
    for record in records:
        expected = choices_by_replaying(record) if record["solutions"] == 1 else None
        assert record["choices"] == expected, record["gameid"]
    assert len({record["choices"] for record in records}) > 4


@pytest.mark.parametrize(
    ("gameid", "choices"),
    [
        ("getitout:o..:R0", 0),
        ("getitout:.o.:R0", 1),
        ("getitout:o.o:R0", 1),  # Left, once a ball is out, does not bring that ball back.
        ("getitout:o./..:R1", None),
        (NO_WIN, None),
        (BEST_152, None),
    ],
)
def test_known_choices(gameid, choices):
    record = puzzlecli.analyze(gameid)
    assert record["status"] != "error"
    assert record["choices"] == choices


def test_choices_are_shown_as_text():
    assert "1 of 2 moves" in run("analyze", "--gameid", "getitout:.o.:R0").stdout


@pytest.mark.parametrize("difficulty", DIFFICULTIES)
def test_a_designed_puzzle_has_choices_and_misleads(difficulty):
    made = puzzlecli.generate("getitout", count=4, seed=2, difficulty=difficulty, **DESIGNED)
    records = list(map(puzzlecli.analyze, made))
    assert mean(record["choices"] / record["moves"] for record in records) >= 0.6
    assert all(record["effort"] > record["moves"] for record in records)


def test_a_board_with_no_room_for_choices_is_still_designed():
    [record] = puzzlecli.generate("getitout", seed=1, size="1x9", balls=1, moves=6, **DESIGNED)
    assert puzzlecli.validate(record, **DESIGNED)["valid"]


@pytest.mark.parametrize(
    "options", [{"balls": 2}, {"balls": 3, "doors": 1}, {"balls": 3, "corner_exits": True}]
)
def test_the_plain_designer_makes_what_the_compiled_one_does(options):
    *_, plain = finer_plans("getitout", "easy", None, options)
    compiled = plan("getitout", "easy", None, options | DESIGNED)
    assert first_puzzle(plain, 4) == first_puzzle(compiled, 4)


@pytest.mark.parametrize(
    ("game", "options"), [("getitout", DESIGNED), ("icecream", DESIGNED), ("blobs", {})]
)
def test_the_daily_is_what_the_manual_says_and_needs_no_numba(game, options):
    script = (
        "import datetime, sys, puzzlecli.games; from frontends.play.daily import make_daily; "
        f"print(make_daily({game!r}, datetime.date(2026, 3, 1)).gameid, 'numba' in sys.modules)"
    )
    printed = subprocess.check_output([sys.executable, "-c", script], text=True)
    [record] = puzzlecli.generate(game, seed=20260301, **options)
    assert printed.split() == [record["gameid"], "False"]


@pytest.mark.parametrize("game", ["icecream", "getitout"])
@pytest.mark.parametrize("seconds", [600, 0])
def test_a_new_puzzle_is_unique_and_tight_if_there_is_time(game, seconds, monkeypatch):
    monkeypatch.setattr(quick, "FINEST_SECONDS", seconds)
    setup = Setup("easy" if seconds else "hard")
    saved = _make(setup.recipe(game), setup.finer_recipes(game), 1, None, exact=False)
    record = puzzlecli.analyze(saved.gameid)
    assert record["status"] == "solved"
    assert ((record["solutions"], record["spare"]) == (1, 0)) == bool(seconds)


def test_with_no_size_the_board_fits_and_difficulty_keeps_its_meaning():
    sides = {}
    for record in puzzlecli.generate("getitout", count=30, seed=1, moves="6-35", ramp=True):
        assert band_of(record["difficulty"], Size(10, 10), 5).holds(record["moves"])
        sides.setdefault(record["difficulty"], set()).add(read_gameid(record["gameid"]).size.rows)
    assert sides == {"easy": {6}, "medium": {8}, "hard": {9}, "expert": {10}}
    [exact] = puzzlecli.generate("getitout", seed=1, moves=12, size="6x6")
    assert exact["difficulty"] == "medium"


def test_an_environment_has_the_same_spaces_at_every_difficulty():
    envs = [PuzzleEnv("getitout", "keys", difficulty=name) for name in DIFFICULTIES]
    assert {env.reset(seed=1)[0].shape[1:] for env in envs} == {(10, 10)}
