"""The compiled maker gives the very puzzles that the plain one does."""

import subprocess
import sys

import pytest

import puzzlecli
from generators import getitout
from generators.getitout import Recipe, compiled
from generators.getitout.maker import make_plainly
from generators.getitout.shape import shape_of
from generators.recipe import Made
from generators.request import Band
from puzzlecore.games.grid import Size
from puzzlecore.rng import Rng
from puzzlecore.running.budget import Budget
from solvers.allowance import Allowance
from tests.support import run

PLENTY, SPENT = 10**12, -1


@pytest.mark.parametrize(
    ("recipe", "draws"),
    [
        (Recipe(Band(13, 20), Size(10, 10), 5, 5, False), 60),
        (Recipe(Band(21, 32), Size(10, 10), 5, 2, True), 10),
        (Recipe(Band(8, 14), Size(6, 9), 8, 8, False), 20),
        (Recipe(Band(6), Size(5, 4), 3, 1, True), 20),
        (Recipe(Band(2, 5), Size(1, 7), 2, 2, True), 20),
        (Recipe(Band(2, 5), Size(7, 1), 2, 1, False), 20),
        (Recipe(Band(1, 1), Size(1, 1), 1, 1, True), 5),
        (Recipe(Band(30, 60), Size(40, 64), 7, 7, False), 3),
    ],
)
def test_the_same_puzzles_from_the_same_random_numbers(recipe, draws, monkeypatch):
    def drawn(work):
        monkeypatch.setattr(getitout, "ALLOWANCE", Allowance(work))
        rngs = [Rng(3, number) for number in range(draws)]
        return [(recipe.draw(rng, Budget()), rng.state) for rng in rngs]

    plain = drawn(PLENTY)
    assert any(isinstance(made, Made) for made, _ in plain)
    monkeypatch.delattr(getitout, "make_plainly")
    assert drawn(SPENT) == plain


def test_the_same_board_is_handed_on_when_the_band_is_out_of_reach():
    shape, band, rngs = shape_of(Size(4, 4), 3, 3, False), Band(60), (Rng(1), Rng(1))
    plain, _ = make_plainly(shape, band, 60, rngs[0], Budget())
    assert plain.best < 60
    assert compiled.make(shape, band, 60, rngs[1])._replace(solution=None) == plain
    assert rngs[0].state == rngs[1].state


def test_a_batch_is_the_same_wherever_the_kernel_takes_over():
    def lines(count, jobs):
        options = "--seed", 1, "--count", count, "--jobs", jobs, "--format", "jsonl"
        return run("generate", "getitout", *options).stdout.splitlines()

    whole = lines(900, 1)
    assert len(whole) == 900
    assert lines(900, 2) == whole
    assert lines(20, 1) == whole[:20]


@pytest.mark.parametrize("difficulty", ["easy", "medium"])
def test_a_large_batch_goes_to_the_kernel_at_once(difficulty, monkeypatch):
    monkeypatch.setattr(getitout, "ALLOWANCE", Allowance(PLENTY))
    job = {"seed": 1, "jobs": 1, "difficulty": difficulty}
    plain = puzzlecli.generate("getitout", count=10, **job)
    monkeypatch.delattr(getitout, "make_plainly")
    assert puzzlecli.generate("getitout", count=500, **job)[:10] == plain


@pytest.mark.parametrize("options", ["count=50", "count=400, time_limit=20"])
def test_a_small_or_hurried_batch_loads_no_kernel(options):
    script = (
        f"import puzzlecli, sys; puzzlecli.generate('getitout', seed=1, jobs=1, {options}); "
        "print('numba' in sys.modules)"
    )
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert result.stdout == "False\n", result.stderr
