import pytest

import puzzlecli
from generators.getitout import band_of
from generators.request import DIFFICULTIES
from puzzlecore.games.grid import Size
from puzzlecore.games.notation import read_gameid


def test_the_bands_at_the_default_size():
    bands = [str(band_of(name, Size(10, 10), 5)) for name in DIFFICULTIES]
    assert bands == ["6 to 12", "13 to 20", "21 to 32", "33 or more"]


@pytest.mark.parametrize(
    ("difficulty", "size", "balls", "doors"),
    [
        *((name, (10, 10), 5, 5) for name in DIFFICULTIES),
        ("medium", (10, 10), 5, 1),
        ("hard", (4, 7), 3, 2),
        ("medium", (1, 9), 2, 2),
        ("medium", (10, 10), 40, 40),
        ("medium", (64, 64), 64, 64),
    ],
)
def test_exactly_the_balls_and_a_proved_best_in_the_band(difficulty, size, balls, doors):
    options = {"difficulty": difficulty, "size": size, "balls": balls, "doors": doors}
    for record in puzzlecli.generate("getitout", count=8, seed=5, **options):
        puzzle = read_gameid(record["gameid"])
        assert (puzzle.size, len(puzzle.start.balls)) == (size, balls)
        assert len(puzzle.doors) <= doors
        assert band_of(difficulty, puzzle.size, balls).holds(record["moves"])
        assert puzzlecli.validate(record, optimal=True)["valid"]


def test_corner_exits_open_both_ways():
    pairs = [{"T0", "L0"}, {"T4", "R0"}, {"B0", "L4"}, {"B4", "R4"}]
    records = puzzlecli.generate("getitout", count=40, seed=6, size="5x5", corner_exits=True)
    shared = [
        len(pair & set(record["gameid"].split(":")[2].split(",")))
        for record in records
        for pair in pairs
    ]
    assert set(shared) == {0, 2}


@pytest.mark.parametrize(
    ("size", "balls", "best"),
    [("10x10", 5, 72), ("5x5", 5, 33), ("20x20", 10, 200), ("1x9", 1, 9), ("10x10", 30, 3)],
)
def test_a_best_near_the_limit_of_a_board_is_reached(size, balls, best):
    [record] = puzzlecli.generate("getitout", seed=1, size=size, balls=balls, moves=best)
    assert puzzlecli.solve(record)["moves"] == best
