import pytest

import puzzlecli
from puzzlecore.games.notation import read_gameid


@pytest.mark.parametrize(
    ("difficulty", "low", "high"),
    [("easy", 4, 8), (None, 9, 16), ("hard", 17, 30), ("expert", 31, 999)],
)
def test_bands_are_met_and_covered(difficulty, low, high):
    records = puzzlecli.generate("icecream", count=60, seed=2, difficulty=difficulty)
    bests = [puzzlecli.solve(record)["moves"] for record in records]
    assert bests == [record["moves"] for record in records]
    assert low <= min(bests) <= max(bests) <= high
    assert len(set(bests)) >= 5


@pytest.mark.parametrize(
    ("facing", "best"),
    [("up", 0), ("down", 1), ("up", 100), ("left", 100), ("right", 100), ("down", 80)],
)
def test_an_exact_best_with_any_facing(facing, best):
    [record] = puzzlecli.generate("icecream", seed=3, moves=best, facing=facing)
    assert puzzlecli.solve(record)["moves"] == best
    assert read_gameid(record["gameid"]).facing == facing


@pytest.mark.parametrize("walls", [1, 5, 12])
def test_exactly_the_black_squares_asked_for_and_nobody_starts_on_one(walls):
    for record in puzzlecli.generate("icecream", count=20, seed=4, walls=walls):
        puzzle = read_gameid(record["gameid"])
        assert len(puzzle.walls) == walls
        assert puzzle.walls.isdisjoint(puzzle.start)


@pytest.mark.parametrize(
    ("facing", "walls", "best"), [("up", 6, 112), ("right", 8, 88), ("down", 11, 72)]
)
def test_fewer_black_squares_reach_their_best_known(facing, walls, best):
    [record] = puzzlecli.generate("icecream", seed=1, moves=best, facing=facing, walls=walls)
    assert puzzlecli.solve(record)["moves"] == best
    assert len(read_gameid(record["gameid"]).walls) == walls
