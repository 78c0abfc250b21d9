import dataclasses

import pytest

from generators.cloth import FULL_SIZE, random_board
from puzzlecore.games.cloth import Cloth, Position
from puzzlecore.games.cloth.ranks import RANKS
from puzzlecore.games.notation import read_gameid
from puzzlecore.games.puzzle import replay
from puzzlecore.rng import Rng
from puzzlecore.running.budget import Budget
from solvers.analysis import analysis_for
from solvers.cloth.greedy import by_greedy_clicks
from solvers.cloth.par import play_by_sight
from tests.support import ONE_MOVE, run, run_json

par = analysis_for("cloth").par


def full_board(rank, seed):
    rows = random_board(RANKS[rank], FULL_SIZE, Rng(seed))
    return Cloth(RANKS[rank], seed, 100, 35, Position.fresh(rows))


def test_par_is_the_score_of_a_real_win_and_beats_greedy_play_on_the_whole():
    lead = 0
    for puzzle in (full_board("respected", seed) for seed in range(5)):
        end, _, failure = replay(puzzle, play_by_sight(puzzle, Budget()).clicks)
        assert (failure, end.score) == (None, par(puzzle))
        lead += end.score - replay(puzzle, by_greedy_clicks(puzzle, Budget()).moves).end.score
    assert lead > 0


def test_the_first_click_does_not_depend_on_the_bolts():
    puzzle = full_board("master", 1)
    plays = [play_by_sight(dataclasses.replace(puzzle, seed=n), Budget()).clicks for n in range(8)]
    assert len({clicks[0] for clicks in plays}) == 1
    assert len({tuple(clicks) for clicks in plays}) > 1


@pytest.mark.parametrize(
    ("terms", "expected"),
    [
        ("2:1:11B/223", 4),  # The button doubles the pair that it touches.
        ("3:1:1A2/XXX", 4),
        ("9:1:123/321", 0),
        ("1:1:XB/BX", 0),
        ("9:1:RS/GX", 0),
    ],
)
def test_special_pieces_and_boards_that_the_player_does_not_win(terms, expected):
    assert par(read_gameid(f"cloth:able:1:{terms}")) == expected


def test_analyze_gives_par_for_cloth_alone():
    assert run_json("analyze", "--gameid", "cloth:able:1:3:1:1112")["par"] == 4
    assert "any win" in run("analyze", "--gameid", "cloth:able:1:4:1:1112").stdout
    assert "par" not in run_json("analyze", "--gameid", ONE_MOVE)
