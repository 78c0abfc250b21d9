import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import solvers
import solvers.getitout
from puzzlecore.games.notation import read_gameid
from puzzlecore.rng import Rng
from puzzlecore.running.budget import Budget
from tests.support import cases, fewest_moves


def best(puzzle, algorithm):
    answer = solvers.solve(puzzle, algorithm)
    assert answer.optimal or answer.status == "unsolvable"
    return len(answer.moves) if answer.optimal else None


def random_board(rng, rows, cols, balls, closed, door_chance):
    cells = [["x" if rng.chance(closed) else "." for _ in range(cols)] for _ in range(rows)]
    for _ in range(balls):
        row, col = rng.between(rows // 4, 3 * rows // 4), rng.between(cols // 4, 3 * cols // 4)
        cells[min(row, rows - 1)][min(col, cols - 1)] = "o"
    doors = [
        f"{side}{index}"
        for side, length in zip("TBLR", (cols, cols, rows, rows), strict=True)
        for index in range(length)
        if rng.chance(door_chance)
    ]
    return read_gameid(f"getitout:{'/'.join(map(''.join, cells))}:{','.join(doors)}")


@pytest.mark.parametrize("algorithm", ["astar", "bfs"])
def test_known_answers(algorithm):
    for case in cases("getitout"):
        assert best(read_gameid(case["gameid"]), algorithm) == case["best"], case


@settings(max_examples=400)
@given(st.integers(0, 2**32), st.integers(1, 7), st.integers(1, 7), st.integers(0, 6))
def test_against_brute_force(seed, rows, cols, balls):
    puzzle = random_board(Rng(seed), rows, cols, balls, closed=0.12, door_chance=0.3)
    assert best(puzzle, "astar") == best(puzzle, "bfs") == fewest_moves(puzzle, "UDLR")


@pytest.mark.parametrize("algorithm", ["astar", "bfs"])
def test_a_search_that_has_to_stop_still_wins_and_claims_no_proof(algorithm, monkeypatch):
    puzzle = random_board(Rng(1), 64, 64, 64, closed=0, door_chance=0.5)
    out_of_time = solvers.solve(puzzle, algorithm, Budget.starting_now(1e-9))
    monkeypatch.setattr(solvers.getitout, "FIXED_WORK", 1000)
    out_of_work = solvers.solve(puzzle, algorithm)
    for answer in (out_of_time, out_of_work):
        assert (answer.status, answer.optimal) == ("solved", False)
    assert len(out_of_work.moves) < len(out_of_time.moves)
