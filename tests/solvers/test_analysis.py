"""Each game's figures, against known answers and against plain searches over the rules."""

import dataclasses
import itertools
import random

import pytest

import puzzlecli
from puzzlecore.games.blobs import Blobs
from puzzlecore.games.getitout import GetItOut, Position, door_to
from puzzlecore.games.grid import SYMMETRIES, Size, transformed
from puzzlecore.games.icecream import SIZE, IceCream
from puzzlecore.games.notation import read_gameid
from puzzlecore.running.budget import Budget
from solvers.analysis import ByTheRules, analysis_for, canonical
from solvers.getitout import analysis as getitout_analysis
from solvers.getitout import wins as getitout_wins
from tests.support import BEST_152, NO_WIN, TWO_BALLS, cases, fewest_moves

FIGURES = ("solutions", "positions", "dead_ends", "spare")
PLAIN = ByTheRules()


@pytest.mark.parametrize("case", cases("analysis"), ids=lambda case: case["gameid"][:30])
def test_known_figures(case):
    record = puzzlecli.analyze(case["gameid"])
    assert [record[name] for name in ("moves", *FIGURES)] == [case[n] for n in ("best", *FIGURES)]


def random_getitout(rng):
    size = Size(rng.randint(1, 4), rng.randint(1, 4))
    floor = frozenset(cell for cell in size.cells() if rng.random() < 0.85)
    ring = [(r, c) for r in range(-1, size.rows + 1) for c in range(-1, size.cols + 1)]
    walls = [(r, c) for r, c in ring if (0 <= r < size.rows) != (0 <= c < size.cols)]
    doors = frozenset(door_to(cell, size) for cell in rng.sample(walls, rng.randint(1, 4)))
    balls = frozenset(rng.sample(sorted(floor), min(len(floor), rng.randint(1, 3))))
    return GetItOut(size, floor, doors, Position(balls))


def random_icecream(rng):
    return read_gameid("icecream:" + "".join(rng.choices("0123456789", k=29)))


def without_each_piece(puzzle):
    if isinstance(puzzle, IceCream):
        return [dataclasses.replace(puzzle, walls=puzzle.walls - {each}) for each in puzzle.walls]
    balls = puzzle.start.balls
    return [dataclasses.replace(puzzle, start=Position(balls - {each})) for each in balls] + [
        dataclasses.replace(puzzle, doors=puzzle.doors - {each}) for each in puzzle.doors
    ]


def best_and_solutions(puzzle):
    best = fewest_moves(puzzle, "UDLR")
    return best, 0 if best is None else PLAIN.solutions(puzzle, best, Budget())


@pytest.mark.parametrize(("make", "count"), [(random_getitout, 300), (random_icecream, 6)])
def test_figures_agree_with_the_rules(make, count):
    rng = random.Random(1)
    for puzzle in (make(rng) for _ in range(count)):
        best, solutions = figures = best_and_solutions(puzzle)
        spare = [best_and_solutions(other) for other in without_each_piece(puzzle)].count(figures)
        record = puzzlecli.analyze(puzzle.gameid)
        expected = solutions, *PLAIN.reach(puzzle, True, Budget()), None if best is None else spare
        assert tuple(record[name] for name in FIGURES) == expected, puzzle.gameid


def test_blob_solutions_agree_with_the_rules():
    rng, counted = random.Random(1), set()
    for size in [Size(2, 3), Size(3, 3), Size(3, 2)] * 14:
        target = frozenset(cell for cell in size.cells() if rng.random() < 0.6)
        start = frozenset(rng.sample(size.cells(), rng.choice((1, 1, 2))))
        record = puzzlecli.analyze((puzzle := Blobs(size, target, start)).gameid)
        best = record["moves"]
        assert record["solutions"] == (
            0 if best is None else PLAIN.solutions(puzzle, best, Budget())
        )
        counted.add(record["solutions"])
    assert len(counted) > 10


def turned(puzzle, symmetry):
    def moved(cells, size):
        return [transformed(cell, size, symmetry) for cell in cells]

    if isinstance(puzzle, IceCream):
        cells = [divmod(each, 10) for each in (*puzzle.start, *puzzle.walls)]
        mouth, cone, *walls = (10 * row + col for row, col in moved(cells, SIZE))
        swapped = {"left": "right", "right": "left"} if symmetry.mirrors else {}
        return IceCream.build(
            swapped.get(puzzle.facing, puzzle.facing), frozenset(walls), (mouth, cone)
        )
    size = puzzle.size
    new_size = Size(*size[::-1]) if symmetry.transposes else size
    doors = moved((door.outside(size) for door in puzzle.doors), size)
    floor, balls = (frozenset(moved(cells, size)) for cells in (puzzle.floor, puzzle.start.balls))
    return GetItOut(
        new_size, floor, frozenset(door_to(c, new_size) for c in doors), Position(balls)
    )


@pytest.mark.parametrize("make", [random_getitout, random_icecream])
def test_twins_share_a_canonical_form_which_is_one_of_them_and_all_their_figures(make):
    rng = random.Random(2)
    for puzzle in (make(rng) for _ in range(20)):
        twins = [turned(puzzle, symmetry).gameid for symmetry in SYMMETRIES]
        records = [puzzlecli.analyze(gameid) for gameid in (puzzle.gameid, *twins)]
        names = ("moves", "canonical", "effort", *FIGURES)
        assert len({tuple(record[name] for name in names) for record in records}) == 1
        assert records[0]["canonical"] in twins


def reordered(puzzle, rows, cols, flip):
    def moved(blobs):
        return frozenset((cols[c], rows[r]) if flip else (rows[r], cols[c]) for r, c in blobs)

    size = Size(*puzzle.size[::-1]) if flip else puzzle.size
    return Blobs(size, moved(puzzle.target), moved(puzzle.start))


def test_blob_forms_are_exactly_the_classes_of_a_small_grid():
    size, orders = Size(3, 3), [(0, 1, 2), (0, 2, 1)]
    for bits in itertools.product((0, 1), repeat=9):
        puzzle = Blobs(size, frozenset(itertools.compress(size.cells(), bits)))
        twins = [reordered(puzzle, *each) for each in itertools.product(orders, orders, (0, 1))]
        [form] = {canonical(twin) for twin in twins}
        assert form in {twin.gameid for twin in twins}


@pytest.mark.parametrize("steps", [(0,), (0, 1), (0, 1, 3), (0, 4)])
def test_blob_forms_survive_the_ties_of_a_regular_picture(steps):
    rng = random.Random(0)
    puzzle = Blobs(Size(8, 8), frozenset((r, (r + s) % 8) for r in range(8) for s in steps))
    orders = ([rng.sample(range(8), 8) for _ in range(2)] for _ in range(6))
    twins = [reordered(puzzle, *order, rng.randrange(2)) for order in orders]
    assert {canonical(twin) for twin in twins} == {canonical(puzzle)}


@pytest.mark.parametrize(
    ("plain", "misleading"),
    [
        ("getitout:o..../xxxxx:R0", "getitout:..o.x/.xxx./.....:R1"),
        ("icecream:30008999999999999999999999999", BEST_152),
        ("blobs:ooo/o../o..", "blobs:.oo/o.o/oo."),
        ("cloth:able:1:9:5:1111/1111/1111", "cloth:able:1:9:5:1234/3412/1234"),
    ],
)
def test_effort_is_higher_where_the_way_is_hidden(plain, misleading):
    assert 0 < puzzlecli.analyze(plain)["effort"] < puzzlecli.analyze(misleading)["effort"]


def test_a_player_who_is_misled_tries_more_than_best():
    record = puzzlecli.analyze("getitout:.o..x/.xxx./.....:R1")
    assert record["effort"] == record["moves"] + 2


def test_what_does_not_apply_or_is_not_finished_is_null(monkeypatch):
    cloth = puzzlecli.analyze("cloth:able:7:8:4:11223/31A24/44213")
    assert [cloth[name] for name in FIGURES] == [None] * 4
    assert (cloth["greedy_score"], cloth["score"], cloth["largest_group"]) == (10, 20, 2)
    assert puzzlecli.analyze(NO_WIN)["effort"] is None
    monkeypatch.setattr(getitout_analysis, "FIXED_WORK", 0)
    monkeypatch.setattr(getitout_wins, "FIXED_WORK", 0)
    record = puzzlecli.analyze(TWO_BALLS)
    assert (record["moves"], [record[name] for name in FIGURES]) == (5, [None] * 4)
    assert analysis_for("getitout").spare(read_gameid(TWO_BALLS), 5, 1, Budget()) is None
