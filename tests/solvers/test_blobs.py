import itertools

import pytest

import puzzlecli
from puzzlecore.answer import solved
from puzzlecore.games.blobs import USUAL_START, Blobs, Round, is_valid
from puzzlecore.games.grid import Size
from puzzlecore.games.notation import read_gameid
from puzzlecore.rng import Rng
from puzzlecore.running.budget import Budget
from solvers import solve
from solvers.blobs.facts import containment_step, is_knotted
from solvers.stats import positions_searched
from tests.support import cases, fewest_moves, run_json


def every_round(size):
    maps = (itertools.product(range(count), repeat=count) for count in size)
    return [Round(*pair) for pair in itertools.product(*maps)]


def random_picture(size, rng, share=0.5):
    return frozenset(cell for cell in size.cells() if rng.chance(share))


@pytest.mark.parametrize("case", cases("blobs"), ids=lambda case: case["gameid"])
def test_known_answers(case):
    record = puzzlecli.solve(case["gameid"])
    assert record["moves"] == case["best"]
    assert record["optimal"] or record["status"] == "unsolvable"


@pytest.mark.parametrize("size", [Size(1, 4), Size(2, 3), Size(3, 2), Size(3, 3)], ids=str)
def test_bfs_agrees_with_brute_force_from_any_start(size):
    rng, rounds = Rng(size.area), every_round(size)
    for _ in range(6 if size.area > 6 else 40):
        puzzle = Blobs(size, random_picture(size, rng, 0.6), random_picture(size, rng, 0.3))
        answer = solve(puzzle, "bfs")
        best = len(answer.moves) if answer.status == "solved" else None
        assert (best, answer.status != "unknown") == (fewest_moves(puzzle, rounds), True)


@pytest.mark.parametrize("start", [USUAL_START, frozenset({(1, 1), (2, 0)})])
def test_cpsat_proves_the_same_best_as_bfs(start):
    size, rng, compared = Size(4, 4), Rng(2), 0
    for _ in range(12):
        puzzle = Blobs(size, random_picture(size, rng), start)
        if (exact := solve(puzzle, "bfs")).status == "solved":
            answer = solve(puzzle, "cpsat")
            assert (len(answer.moves), answer.optimal) == (len(exact.moves), True)
            compared += 1
    assert compared > 6


def test_a_half_full_12x12_is_solved_the_same_way_twice():
    size = Size(12, 12)
    puzzle = Blobs(size, random_picture(size, Rng(1)))
    answer = solve(puzzle)
    assert answer.status == "solved"
    assert solve(puzzle) == answer


def test_an_emptied_line_is_unsolvable_on_any_grid():
    record = puzzlecli.solve("blobs:" + "/".join(["." * 32] + ["o" * 32] * 31))
    assert record["status"] == "unsolvable"
    assert "leaves row 0 empty" in record["reason"]


def test_a_search_that_runs_out_of_time_says_unknown():
    size = Size(32, 32)
    answer = solve(Blobs(size, random_picture(size, Rng(1))), None, Budget.starting_now(0.2))
    assert (answer.status, answer.optimal) == ("unknown", False)


def test_a_long_solution_is_beaten_and_not_called_best():
    puzzle = read_gameid("blobs:o.o../.o.o./o.o.o/.o.o./o...o")
    best = solve(puzzle)
    padded = solved(None, [Round.standing_still(puzzle.size), *best.moves], optimal=False)
    assert len(solve(puzzle, known=padded).moves) == len(best.moves)


def test_a_win_that_no_model_could_test_is_not_called_best(monkeypatch):
    monkeypatch.setattr("solvers.blobs.methods.MAX_MODEL_SIZE", 0)
    puzzle = read_gameid("blobs:oo/o.:oo/oo")
    rounds = [Round.standing_still(puzzle.size), *solve(puzzle, "bfs").moves]
    answer = solve(puzzle, "cpsat", known=solved(None, rounds, optimal=False))
    assert (len(answer.moves), answer.optimal) == (len(rounds), False)


def test_large_targets_take_no_more_rounds_than_are_known():
    for case in cases("blobs-large")[2::3]:
        assert puzzlecli.solve(case["gameid"])["moves"] <= case["known"]


@pytest.mark.parametrize("size", [Size(1, 32), Size(2, 32), Size(30, 5), Size(9, 20)], ids=str)
def test_an_oblong_target_meets_the_doubling_bound(size):
    puzzle = Blobs(size, random_picture(size, Rng(4), 0.55) | USUAL_START)
    answer = solve(puzzle)
    assert 2 ** (len(answer.moves) - 1) < len(puzzle.target)
    assert (answer.optimal, answer.bound) == (True, None)


def test_an_unproved_answer_carries_its_bound():
    # Two blobs need 8 doublings to make 258, and the grid is too large for any model.
    size = Size(32, 32)
    target = frozenset(size.cells()[:258])
    record = run_json(
        "solve", "--gameid", Blobs(size, target, frozenset({(0, 0), (1, 1)})).gameid, code=4
    )
    assert (record["status"], record["bound"]) == ("unknown", 8)


@pytest.mark.parametrize("rounds_modelled", [0, 1, 2])
def test_no_bound_is_above_best_by_brute_force(rounds_modelled, monkeypatch):
    size, rng, bounds = Size(2, 3), Rng(5), []
    limit = rounds_modelled * size.area * sum(size)
    monkeypatch.setattr("solvers.blobs.methods.MAX_MODEL_SIZE", limit)
    for _ in range(60):
        puzzle = Blobs(size, random_picture(size, rng, 0.7), random_picture(size, rng, 0.25))
        best = fewest_moves(puzzle, every_round(size))
        for answer in (solve(puzzle, "cpsat"), solve(puzzle, "bfs", Budget(deadline=0))):
            assert answer.proved == (answer.bound is None)
            if answer.optimal:
                assert len(answer.moves) == best
            elif best is not None:
                bounds.append(best - answer.bound)
    assert min(bounds) == 0


@pytest.mark.parametrize(
    ("gameid", "algorithm"),
    [
        ("blobs:oo./.../...:ooo/o.o/ooo", "bfs"),
        ("blobs:o..../.o.../...../.....:ooo.o/oo.oo/o.ooo/.oooo", "bfs"),
        ("blobs:o.../.o../..../....:ooo./oo.o/o.oo/.ooo", "cpsat"),
        (cases("blobs-large")[1]["gameid"], None),
    ],
    ids=["plain", "kernel", "cpsat", "halving"],
)
def test_every_search_counts_its_positions(gameid, algorithm):
    before = positions_searched()
    assert solve(read_gameid(gameid), algorithm).status == "solved"
    assert positions_searched() > before


def test_cpsat_stops_when_its_memory_is_used(monkeypatch):
    peaks = itertools.count(1, 250_000_000)
    monkeypatch.setattr("solvers.memory._peak_bytes", lambda: next(peaks))
    monkeypatch.setattr("solvers.memory._peak_when_stopped", None)
    size, budget = Size(12, 12), Budget.starting_now(60)
    puzzle = Blobs(size, random_picture(size, Rng(1)), frozenset({(0, 0), (1, 1)}))
    answer = solve(puzzle, None, budget)
    assert (answer.status, answer.bound, budget.expired()) == ("unknown", 6, False)


def test_bfs_refuses_a_large_grid():
    record = puzzlecli.solve("blobs:" + "/".join(["ooooo"] * 5), algorithm="bfs")
    assert record["status"] == "error"
    assert "up to 20 cells" in record["reason"]


def test_a_containment_step_is_undone_by_its_round():
    size, rng, steps = Size(5, 6), Rng(3), 0
    for _ in range(300):
        picture = random_picture(size, rng)
        if is_valid(picture) and (step := containment_step(picture, size)):
            assert step.move.of(step.before) == picture
            assert is_valid(step.before)
            assert len(step.before) < len(picture)
            steps += 1
    assert steps > 100


@pytest.mark.parametrize(("target", "knotted"), [(".oo/o.o/oo.", True), ("ooo/o.o/ooo", False)])
def test_knots(target, knotted):
    puzzle = read_gameid(f"blobs:{target}")
    assert is_knotted(puzzle.target, puzzle.size) == knotted
