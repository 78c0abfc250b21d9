"""Each level of Get It Out's campaign needs the ideas that it teaches, and no later one."""

import json
from pathlib import Path

import pytest

import puzzlecli
from generators.packs import pack_path
from puzzlecore.games.notation import read_gameid
from tests.generators.getitout_lessons import LESSONS, lessons_in

LEVELS = [json.loads(line) for line in Path(pack_path("getitout")).read_text().splitlines()]
TEACHES = {
    "Both at once": "together",
    "Single file": "shared",
    "Two rooms": "back",
    "Three in the queue": "shared",
    "The long way round": "back",
    "Out and back": "back shared",
    "Level pegging": "together",
    "Not yet": "wait",
    "Hold the door": "wait",
    "After you": "order",
    "Last in line": "order",
    "Patience": "order wait",
    "The other door": "far_door",
    "Across the hall": "far_door",
    "Change of plan": "far_door order",
    "Double doors": "together wait far_door",
    "One step back": "retreat",
    "A run-up": "retreat",
    "So near": "retreat wait",
    "Too good to be true": "trap",
    "The open door": "trap",
    "Tempting": "trap order",
    "The wrong exit": "trap far_door",
    "Back of the queue": "retreat order",
    "Round the block": "together trap wait",
    "Second thoughts": "retreat trap",
    "Spoilt for choice": "wait order far_door",
    "Detours": "retreat far_door wait",
    "False friends": "trap order far_door",
    "Give and take": "wait retreat order",
    "The way out": "far_door order retreat wait",
}


def shortest_wins(puzzle):
    """Every play that earns three stars, by the plain rules."""
    plays, seen = {puzzle.start: [""]}, set()
    while not (won := [keys for state in plays if puzzle.won(state) for keys in plays[state]]):
        seen.update(plays)
        before, plays = plays, {}
        for state, ways in before.items():
            for key in puzzle.legal_moves(state):
                if (after := puzzle.step(state, key)) not in seen:
                    plays.setdefault(after, []).extend(keys + key for keys in ways)
    return won


def needed(level):
    puzzle = read_gameid(level["gameid"])
    return set.intersection(*(lessons_in(puzzle, keys) for keys in shortest_wins(puzzle)))


@pytest.mark.parametrize("level", LEVELS[1:], ids=lambda level: level["name"])
def test_no_level_gets_three_stars_without_its_lessons(level):
    assert set(TEACHES[level["name"]].split()) <= needed(level)


def test_each_idea_comes_in_alone_and_is_then_varied_and_combined():
    taught = [set(TEACHES.get(level["name"], "").split()) for level in LEVELS]
    known = set()
    for level, ideas in zip(LEVELS, taught, strict=True):
        new = needed(level) - known
        assert not new or (new == ideas and len(new) == 1 and level["notes"]), level["name"]
        known |= new
    for idea in LESSONS:
        assert taught.count({idea}) >= 2, idea
        assert any(ideas > {idea} for ideas in taught), idea


def test_after_the_first_six_most_moves_are_choices():
    for record in map(puzzlecli.analyze, LEVELS[6:]):
        assert record["choices"] >= 0.6 * record["moves"], record["name"]
