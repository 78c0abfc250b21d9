import hashlib

import numpy as np
import pytest

from generators.cloth import WIN_WORK
from puzzlecore.games.cloth.ranks import RANKS
from puzzlecore.games.grid import Size
from puzzlecore.games.notation import read_gameid
from puzzlecore.games.puzzle import replay
from puzzlecore.rng import Rng
from puzzlecore.running.budget import Budget
from solvers.cloth.beam import SHORTCUTS, Problem, repaired, run_beam
from solvers.cloth.kernels.openings import Undo
from solvers.cloth.plans import aim_of, goals, styles
from solvers.cloth.search import best_play, first_win
from solvers.stats import positions_searched
from tests.solvers.test_cloth import FULL, random_board

NEVER = np.zeros(1, np.int64)


def test_undoing_a_column_keeps_the_later_clicks_elsewhere():
    problem = Problem.of(read_gameid("cloth:able:1:99:9:11234/22341/33412"))
    clicks = [(0, 0), (0, 4), (2, 0), (1, 3)]
    assert problem.after(clicks, Undo(4, 1, columns=0b1)).opening == [(0, 0), (0, 4), (1, 3)]


@pytest.mark.parametrize("rank", RANKS.values(), ids=RANKS)
def test_repairs_gain_and_the_rules_agree_among_special_pieces(rank):
    puzzle = random_board(rank, Size(9, 10), Rng(5, len(rank.name)), 50, 20)
    problem = Problem.of(puzzle)
    aim = aim_of(problem, goals(problem)[1], styles().for_colours(rank.colours))
    before = run_beam(problem, aim, 1, NEVER, SHORTCUTS)
    after = repaired(problem, before, aim, np.array([aim.weights]), 100_000, 1, NEVER)
    end = replay(puzzle, after.clicks).end
    assert puzzle.won(end)
    assert end.score == after.worth > before.worth


def test_the_search_counts_its_positions():
    before = positions_searched()
    best_play(read_gameid(FULL[0]["gameid"]), Budget(), 200_000)
    assert positions_searched() - before > 100_000


def test_the_generators_search_never_changes_its_plays():
    puzzles = [read_gameid(case["gameid"]) for case in FULL]
    plays = [first_win(each, Budget(), WIN_WORK[each.rank.colours]).clicks for each in puzzles]
    assert hashlib.sha256(repr(plays).encode()).hexdigest()[:16] == "7b3dc766542bbdd2"
