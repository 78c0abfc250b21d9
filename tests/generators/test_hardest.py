import json
import os
import re
import signal

import pytest

import puzzlecli
from generators import plan_hunt
from generators.getitout import hunt as getitout_hunt
from generators.hardest import Hunt, confirmed
from generators.icecream import hunt as icecream_hunt
from puzzlecore.games.icecream import FACINGS
from puzzlecore.games.notation import read_gameid
from puzzlecore.rng import Rng
from puzzlecore.running.budget import Budget
from puzzlecore.running.parallel import Cores
from tests.support import interrupted_once_shown, run, start


@pytest.fixture
def short_runs(monkeypatch):
    monkeypatch.setattr(icecream_hunt, "SLICE_STEPS", 20)
    monkeypatch.setattr(getitout_hunt, "SLICE_WORK", 20_000)


def finds(game, **options):
    found = plan_hunt(game, None, None, options).run(Rng(1), Budget(), None)
    assert all(len(confirmed(find).answer.moves) == find.best for find in found)
    return [read_gameid(find.gameid) for find in found]


@pytest.mark.parametrize("facing", FACINGS)
@pytest.mark.parametrize("walls", [1, 12])
def test_the_ice_cream_kernel_agrees_with_the_solver(short_runs, facing, walls):
    puzzles = finds("icecream", facing=facing, walls=walls)
    assert {(puzzle.facing, len(puzzle.walls)) for puzzle in puzzles} == {(facing, walls)}


@pytest.mark.parametrize(
    ("size", "balls", "doors"),
    [((10, 10), 5, 5), ((1, 1), 1, 1), ((1, 9), 2, 3), ((7, 4), 6, 1), ((16, 16), 64, 9)],
)
def test_the_get_it_out_kernel_agrees_with_the_solver(short_runs, size, balls, doors):
    puzzles = finds("getitout", size=size, balls=balls, doors=doors)
    assert {(puzzle.size, len(puzzle.start.balls)) for puzzle in puzzles} == {(size, balls)}
    assert max(len(puzzle.doors) for puzzle in puzzles) <= doors


def test_corner_doors_come_in_pairs(short_runs):
    for puzzle in finds("getitout", size=(2, 2), balls=2, doors=1, corner_exits=True):
        assert len(puzzle.doors) == 2


def test_the_hardest_blob_targets_are_exact_and_come_in_order():
    records = puzzlecli.generate("blobs", hardest=True, size="3x3", count=3, seed=1)
    assert [record["moves"] for record in records] == [4, 3, 3]
    assert records[0]["gameid"] == "blobs:ooo/ooo/ooo"
    with pytest.raises(puzzlecli.ShortfallError, match="made 10 of 11"):
        puzzlecli.generate("blobs", hardest=True, size="2x2", count=11)


def test_with_no_time_limit_a_hunt_repeats_and_a_smaller_count_is_a_prefix(short_runs):
    one = puzzlecli.generate("getitout", hardest=True, seed=2, count=5)
    assert puzzlecli.generate("getitout", hardest=True, seed=2, count=3) == one[:3]


def test_a_terminal_shows_the_best_so_far_and_ctrl_c_prints_it():
    options = ("--hardest", "--time-limit", 100, "--json", "--jobs", 1)
    result = interrupted_once_shown("so far", "generate", "icecream", *options)
    [record] = json.loads(result.stdout)
    assert (result.returncode, record["optimal"]) == (130, True)
    assert record["moves"] >= int(re.search(rb"Best (\d+) so far", result.stderr)[1]) > 30


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["cloth"], "no --hardest"),
        (["blobs", "--size", "5x5"], "up to 20 cells"),
        (["icecream", "--moves", 9], "takes the place of"),
        (["icecream", "--count", 1001], "up to 1,000"),
    ],
)
def test_what_cannot_be_hunted(options, cause):
    result = run("generate", *options, "--hardest")
    assert (result.returncode, cause in result.stderr) == (2, True)


@pytest.mark.parametrize("options", [["icecream"], ["getitout"], ["blobs", "--size", "4x5"]])
@pytest.mark.parametrize("sign", ["seed", "compiling"])
def test_ctrl_c_before_any_run_has_ended_prints_a_proved_puzzle(tmp_path, options, sign):
    cold = {**os.environ, "NUMBA_CACHE_DIR": str(tmp_path)}
    with start("generate", *options, "--hardest", env=cold, text=True) as process:
        assert any(sign in line for line in process.stderr)
        os.killpg(process.pid, signal.SIGINT)
        printed, _ = process.communicate(timeout=60)
    assert process.returncode == 130
    [gameid] = printed.split()
    record = puzzlecli.solve(gameid)
    assert (record["optimal"], record["moves"] > 0) == (True, True)


def test_a_hunt_stopped_in_its_first_run_still_hunts_for_a_moment(monkeypatch):
    def interrupt(*args, **options):
        raise KeyboardInterrupt

    monkeypatch.setattr("generators.hardest.ordered_map", interrupt)
    hunt = Hunt(plan_hunt("icecream", None, None, {"facing": "up"}), seed=1, count=1)
    with pytest.raises(KeyboardInterrupt):
        hunt.run(Budget(), Cores(1))
    hunt.find_one_quickly()
    [find] = hunt.hardest
    assert len(hunt.made[find].answer.moves) == find.best > 50


@pytest.mark.parametrize(
    ("game", "options", "floor"), [("icecream", {"facing": "up"}, 110), ("getitout", {}, 90)]
)
def test_a_seeded_run_of_fixed_work_climbs(monkeypatch, game, options, floor):
    """Taking every change reaches 71 and 42; one that takes no loss, 79 and 68."""
    monkeypatch.setattr(icecream_hunt, "SLICE_STEPS", 400)
    hunter = plan_hunt(game, None, None, options)
    assert min(max(hunter.run(Rng(seed), Budget(), None)).best for seed in range(3)) >= floor
