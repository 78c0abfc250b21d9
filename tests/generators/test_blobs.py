import pytest

import puzzlecli
from generators.blobs import greatest_best
from puzzlecore.games.grid import Size
from puzzlecore.games.notation import read_gameid
from puzzlecore.running.budget import Budget
from solvers.blobs import bfs
from solvers.blobs.bfs_kernels import UNSEEN
from solvers.blobs.facts import fits_bfs, is_knotted


def generate(**options):
    return puzzlecli.generate("blobs", seed=1, **{"count": 3, **options})


@pytest.mark.parametrize(("size", "best"), [("4x4", 1), ("4x4", 4), ("6x6", 1), ("5x6", 5)])
def test_best_is_exactly_what_was_asked_for(size, best):
    for record in generate(size=size, moves=best):
        assert (record["moves"], record["optimal"]) == (best, True)
        assert puzzlecli.solve(record["gameid"])["moves"] == best


def test_a_best_of_0_is_the_start():
    assert generate(size="6x6", moves=0, count=1)[0]["solution"] == ""


def test_rounds_rise_with_difficulty():
    bests = [{r["moves"] for r in generate(difficulty=name)} for name in ("easy", "medium", "hard")]
    assert bests == [{2}, {3}, {4}]


@pytest.mark.parametrize("size", ["4x4", "3x20", "9x9", "32x32"])
@pytest.mark.parametrize("difficulty", ["hard", "expert"])
def test_only_expert_targets_resist_containment(size, difficulty):
    for record in generate(size=size, difficulty=difficulty, count=2):
        puzzle = read_gameid(record["gameid"])
        assert is_knotted(puzzle.target, puzzle.size) == (difficulty == "expert")


def test_a_best_that_no_target_has_reports_the_closest():
    with pytest.raises(puzzlecli.ShortfallError, match="closest reached was 4"):
        generate(moves=5)


def test_moves_is_refused_where_best_cannot_be_proved():
    with pytest.raises(puzzlecli.InputError, match="needs Best to be proved"):
        generate(size="12x12", moves=7)


@pytest.mark.parametrize(
    "size", [size for r in range(1, 5) for c in range(r, 7) if fits_bfs(size := Size(r, c))]
)
def test_the_greatest_best_is_that_of_the_table(size):
    depth = bfs.table(size, Budget()).depth
    assert greatest_best(size) == depth[depth != UNSEEN].max()
