"""A teaching level cannot get three stars without its lesson."""

import json
from pathlib import Path

import pytest

from generators.packs import pack_path
from puzzlecore.games.notation import read_gameid
from puzzlecore.games.puzzle import replay
from puzzlecore.running.budget import Budget
from solvers.cloth.greedy import by_greedy_clicks
from solvers.cloth.par import par
from tests.generators.lessons import blobs, cloth, icecream

TEACHERS = {"icecream": icecream, "blobs": blobs, "cloth": cloth}
TOO_LARGE_TO_SEARCH = {
    "icecream": [],
    "blobs": ["Four holes", "Necklace"],
    "cloth": ["Pocket", "Cushion", "Mainsail"],
}
"""The closing levels, which teach nothing new."""
LONGEST_NAME, LONGEST_NOTE = 20, 100


def levels_of(game):
    records = map(json.loads, Path(pack_path(game)).read_text().splitlines())
    return {record["name"]: record for record in records}


LEVELS = {game: levels_of(game) for game in TEACHERS}


def avoided(game, gameid, lesson):
    """The ideas of a lesson that some three-star play does without."""
    teacher, puzzle = TEACHERS[game], read_gameid(gameid)
    shown = [teacher.ideas(puzzle, play) for play in teacher.three_star_plays(puzzle)]
    assert shown, "no play gets three stars"
    return [idea for idea in lesson if not all(ideas[idea] for ideas in shown)]


@pytest.mark.parametrize(
    ("game", "name"), [(game, name) for game in TEACHERS for name in TEACHERS[game].LESSONS]
)
def test_no_three_star_play_avoids_the_lesson(game, name):
    assert not avoided(game, LEVELS[game][name]["gameid"], TEACHERS[game].LESSONS[name])


@pytest.mark.parametrize(
    ("game", "gameid", "idea"),
    [
        ("icecream", "37753545454545454545454545454", "hold"),
        ("blobs", "blobs:oo/oo", "stepping stone"),
        ("cloth", "cloth:able:2:6:2:2222234/3434343/1111111", "stop short"),
    ],
)
def test_the_search_finds_a_way_round_a_lesson_that_is_not_needed(game, gameid, idea):
    assert avoided(game, gameid, [idea]) == [idea]


@pytest.mark.parametrize("game", TEACHERS)
def test_every_level_but_the_closing_ones_has_a_lesson(game):
    assert [*LEVELS[game]] == [*TEACHERS[game].LESSONS, *TOO_LARGE_TO_SEARCH[game]]


@pytest.mark.parametrize("game", TEACHERS)
def test_every_level_has_a_name_and_a_note_that_fit_a_phone(game):
    for name, level in LEVELS[game].items():
        assert len(name) <= LONGEST_NAME
        assert 0 < len(level["notes"]) <= LONGEST_NOTE


@pytest.mark.parametrize("name", [*LEVELS["cloth"]][2:])
def test_greedy_play_misses_par_after_the_opening_levels(name):
    puzzle = read_gameid(LEVELS["cloth"][name]["gameid"])
    greedy = by_greedy_clicks(puzzle, Budget())
    if greedy.status == "solved":
        assert replay(puzzle, greedy.moves).end.score < par(puzzle, Budget())
