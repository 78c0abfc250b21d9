import itertools
import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import solvers
import solvers.astar
import solvers.getitout
from puzzlecore.games.getitout import Position
from puzzlecore.games.notation import read_gameid
from puzzlecore.games.puzzle import replay
from puzzlecore.rng import Rng
from puzzlecore.running.budget import Budget
from solvers.getitout import dominance, levels
from solvers.getitout import dominance_kernels as kernels
from solvers.getitout.beam import nearest_exits_first
from solvers.getitout.maze import Maze
from solvers.getitout.wins import WinCounter
from solvers.stats import positions_searched
from tests.support import cases, fewest_moves, run_json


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


def winnable_boards(count, side, balls):
    for seed in itertools.count():
        rng = Rng(seed)
        rows, cols = rng.between(1, side), rng.between(1, side)
        puzzle = random_board(rng, rows, cols, balls, closed=seed % 3 * 0.03, door_chance=0.5)
        maze = Maze(puzzle, puzzle.start)
        keys, stuck = nearest_exits_first(maze)
        if not stuck:
            yield puzzle, maze, keys
            if not (count := count - 1):
                return


def test_by_the_rules_a_win_also_wins_with_any_subset_of_the_balls():
    for puzzle, _, keys in winnable_boards(40, side=7, balls=4):
        for count in range(len(puzzle.start.balls)):
            for balls in itertools.combinations(puzzle.start.balls, count):
                state = Position(frozenset(balls))
                for key in keys:
                    state = state if puzzle.over(state) else puzzle.step(state, key)
                assert puzzle.won(state)


@pytest.mark.parametrize("narrow_width", [0, 1, 16])
def test_dominance_against_brute_force(narrow_width, monkeypatch):
    monkeypatch.setattr(dominance, "NARROW_WIDTH", narrow_width)
    for puzzle, maze, keys in winnable_boards(100, side=11, balls=7):
        found = dominance.search(maze, keys, Budget())
        assert len(found.keys) == found.at_least == fewest_moves(puzzle, "UDLR"), puzzle.gameid
        assert not replay(puzzle, found.keys).failure


def counted_by_the_rules(puzzle):
    """Best, the number of solutions, and the first of them in the order of the keys."""
    level = {puzzle.start: (1, "")}
    while (won := level.get(Position(frozenset()))) is None:
        before, level = level, {}
        for state, (ways, keys) in before.items():
            for key in puzzle.legal_moves(state):
                others, first = level.get(after := puzzle.step(state, key), (0, keys + key))
                level[after] = ways + others, first
    return len(won[1]), *won


def test_both_counts_of_solutions_against_brute_force():
    for puzzle, maze, _ in winnable_boards(80, side=7, balls=5):
        moves, solutions, first = counted_by_the_rules(puzzle)
        plain = WinCounter(puzzle, Budget()).wins(moves)
        assert (plain.moves, plain.solutions, plain.first) == (moves, solutions, first)

        board, strides = dominance._layout_of(maze)
        search = kernels.new_search(len(board.grid), strides, 10_000, can_count=True)
        kernels.forget_board(search)
        kernels.begin(board, search, maze.all_balls)
        assert kernels.advance(board, search, 1000, 0, True, kernels.NO_LIMIT) == kernels.WON
        kernels.trace(search, keys := np.empty(search.counters[kernels.MOVES], np.int64))
        assert search.ways[search.counters[kernels.WINNER]] == solutions, puzzle.gameid
        assert "".join("UDLR"[key] for key in keys) == first, puzzle.gameid


def test_dominance_alone_finds_best_on_large_boards(monkeypatch):
    monkeypatch.setattr(dominance, "NARROW_WIDTH", 0)
    for case in cases("getitout-large")[::3]:
        puzzle = read_gameid(case["gameid"])
        maze = Maze(puzzle, puzzle.start)
        found = dominance.search(maze, nearest_exits_first(maze)[0], Budget())
        assert len(found.keys) == found.at_least == case["best"]
        assert not replay(puzzle, found.keys).failure


def test_a_bound_from_a_search_cut_short_never_passes_best(monkeypatch):
    monkeypatch.setattr(dominance, "WORK_PER_CALL", 50)
    bounds_short_of_best = 0
    for puzzle, maze, keys in winnable_boards(40, side=14, balls=8):
        fewest = best(puzzle, "astar")
        for work in (0, 500, 2000, 5000):
            monkeypatch.setattr(dominance, "FIXED_WORK", work)
            found = dominance.search(maze, keys, Budget())
            assert maze.estimate(0, maze.all_balls) <= found.at_least <= fewest <= len(found.keys)
            bounds_short_of_best += found.at_least < fewest
    assert bounds_short_of_best


def test_the_command_proves_a_large_board_by_default():
    case = cases("getitout-large")[0]
    record = run_json("solve", "--gameid", case["gameid"])
    assert (record["moves"], record["optimal"], record["algorithm"]) == (case["best"], True, "bfs")


def test_small_puzzles_get_the_solution_of_astar_and_load_no_numba():
    script = """
import sys, solvers
from puzzlecore.games.notation import read_gameid
for puzzle in map(read_gameid, sys.stdin):
    assert solvers.solve(puzzle) == solvers.solve(puzzle, "astar")
    assert solvers.solve(puzzle, "bfs").proved
print("numba" in sys.modules)
"""
    gameids = "\n".join(case["gameid"] for case in cases("getitout"))
    result = subprocess.run(
        [sys.executable, "-c", script], input=gameids, capture_output=True, text=True
    )
    assert result.stdout == "False\n", result.stderr


@pytest.mark.parametrize("strong", ["astar", "bfs"])
def test_the_default_proves_what_only_one_plain_search_can(strong, monkeypatch):
    puzzle = random_board(Rng(1), 40, 40, 14, closed=0, door_chance=0.4)
    monkeypatch.setattr(dominance, "FIXED_WORK", 0)
    monkeypatch.setattr(solvers.getitout, "QUICK_WORK", {"astar": 0, "bfs": 0})
    monkeypatch.setattr(solvers.getitout, "FIXED_WORK", {"astar": 0, "bfs": 0, strong: 10**6})
    answer = solvers.solve(puzzle)
    assert (answer.optimal, answer.algorithm) == (True, strong)


@pytest.mark.parametrize("algorithm", [None, "astar", "bfs"])
@pytest.mark.parametrize("short_of", ["time", "work", "memory"])
def test_a_search_that_has_to_stop_still_wins_and_gives_a_bound(algorithm, short_of, monkeypatch):
    case = cases("getitout-large")[0]
    monkeypatch.setattr(solvers.getitout, "BEAM_WIDTHS", (2,))
    if short_of == "work":
        monkeypatch.setattr(dominance, "FIXED_WORK", 10**6)
        for name in ("QUICK_WORK", "FIXED_WORK"):
            monkeypatch.setattr(solvers.getitout, name, {"astar": 1000, "bfs": 1000})
    if short_of == "memory":
        for module in (solvers.astar, levels, dominance):
            monkeypatch.setattr(module, "MAX_BYTES", 500_000)
    budget = Budget.starting_now({"time": 1e-9, "work": None, "memory": 1000}[short_of])
    puzzle, positions = read_gameid(case["gameid"]), positions_searched()
    answer = solvers.solve(puzzle, algorithm, budget)
    assert (answer.status, answer.optimal) == ("solved", False)
    assert 0 < answer.bound < case["best"] <= len(answer.moves)
    assert positions_searched() > positions
    nearest_first, _ = nearest_exits_first(Maze(puzzle, puzzle.start))
    assert (len(answer.moves) < len(nearest_first)) == (short_of != "time")
