from unittest.mock import Mock

import pytest

import puzzlecli
from benchmarks.cloth import mean_group_size
from generators.cloth import FULL_SIZE, Recipe
from puzzlecore.games.cloth.ranks import RANKS
from puzzlecore.rng import Rng
from puzzlecore.running.budget import Budget
from solvers.cloth import par


def terms(**options):
    [record] = puzzlecli.generate("cloth", seed=1, **options)
    assert puzzlecli.validate(record)["valid"]
    _, rank, _, meter, clicks, board = record["gameid"].split(":")
    return rank, int(meter), int(clicks), board.count("/") + 1


@pytest.mark.parametrize("rank", RANKS)
def test_every_rank_gives_a_full_board_with_a_winning_play(rank):
    assert terms(rank=rank) == (rank, 100, 35, 12)


@pytest.mark.parametrize(
    ("options", "expected"),
    [
        ({}, ("able", 100, 35, 12)),
        ({"difficulty": "medium"}, ("respected", 100, 35, 12)),
        ({"difficulty": "Renowned"}, ("renowned", 100, 35, 12)),
        ({"size": "6x7"}, ("able", 25, 9, 6)),
        ({"clicks": 7}, ("able", 20, 7, 12)),
        ({"size": "3x5", "meter": 8, "clicks": 4}, ("able", 8, 4, 3)),
        ({"size": "1x1"}, ("able", 1, 1, 1)),
    ],
)
def test_defaults_follow_the_options_given(options, expected):
    assert terms(**options) == expected


def test_each_rank_is_more_scattered_than_the_last():
    sizes = [mean_group_size(rank, boards=60) for rank in RANKS.values()]
    assert sizes == sorted(sizes, reverse=True)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"moves": 5}, "played for score"),
        ({"difficulty": "hard", "rank": "able"}, "not both"),
        ({"size": "2x2", "meter": 9, "clicks": 2}, "cannot cut 9"),
    ],
)
def test_contradictions_are_refused(options, cause):
    with pytest.raises(puzzlecli.InputError, match=cause):
        puzzlecli.generate("cloth", **options)


def test_a_meter_that_no_board_fills_ends_in_a_shortfall():
    with pytest.raises(puzzlecli.ShortfallError, match="gave up"):
        puzzlecli.generate("cloth", seed=1, meter=100, clicks=2)


@pytest.mark.parametrize(("meter", "won", "most_clicks"), [(100_000, False, 50), (600, True, 200)])
def test_a_long_play_by_sight_is_dropped_only_when_far_behind(monkeypatch, meter, won, most_clicks):
    choose_click = Mock(wraps=par.choose_click)
    monkeypatch.setattr(par, "choose_click", choose_click)
    recipe = Recipe(RANKS["able"], FULL_SIZE, meter, clicks=2000)
    assert bool(recipe.draw_quickly(Rng(1), Budget(), exact=True)) == won
    assert 50 <= choose_click.call_count <= most_clicks
