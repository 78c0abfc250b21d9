import json
import random
from pathlib import Path

import pytest

from puzzlecore.dots import scenes
from puzzlecore.dots.challenges.campaign import built_in, campaign
from puzzlecore.dots.challenges.fields import (
    challenge_json,
    challenge_of,
    read_challenge,
    read_solution,
    solution_json,
)
from puzzlecore.dots.challenges.rules import cells_of
from puzzlecore.dots.challenges.run import Run, with_pieces
from puzzlecore.dots.kinds import Material
from puzzlecore.dots.layers import checksum
from puzzlecore.dots.scene import open_scene, save_scene
from puzzlecore.dots.scene_fields import Stroke
from puzzlecore.errors import InputError
from puzzlecore.games.grid import Size

SIZE = Size(6, 3)
WALL = {"dot": "1111"}
BUDGET = [
    {**WALL, "cells": 3},
    {"dot": "0000", "cells": 2},
    {"fitting": "heater", "cells": 3},
    {"source": "0001", "form": "gas", "cells": 1},
]
ON_FLOOR = {"dot": "0100", "rect": [5, 0, 1, 3], "at_least": 3}
PAINT = [{"dot": "0100", "rect": [0, 0, 1, 3]}]


@pytest.fixture
def load(tmp_path):
    """A row of red that reaches the floor in five steps, with any changes."""

    def load(scene=None, **changes):
        challenge = {"within": 9, "budget": BUDGET, "goals": [ON_FLOOR], **changes}
        fields = {"schema": 2, "size": SIZE, "paint": PAINT, "challenge": challenge}
        (path := tmp_path / "scene.json").write_text(json.dumps(fields | (scene or {})))
        start = open_scene(str(path)).build()
        return start, challenge_of(start)

    return load


def pieces(*entries):
    return read_solution(list(entries), SIZE)


def wall(*rect, **more):
    return {**WALL, "rect": list(rect), **more}


@pytest.mark.parametrize(("within", "won", "steps"), [(9, True, 5), (5, True, 5), (4, False, 4)])
@pytest.mark.parametrize("earlier_steps", [0, 70])
def test_a_run_ends_at_the_first_win_or_at_within(load, within, won, steps, earlier_steps):
    run = Run(*load({"steps": earlier_steps}, within=within), []).finish()
    assert (run.won, run.steps, run.reason is None) == (won, steps, won)


def test_goals_must_hold_together_and_after_a_step(load):
    at_top = {**ON_FLOOR, "rect": [0, 0, 1, 3]}
    assert not Run(*load(goals=[at_top]), []).finish().won
    run = Run(*load(goals=[{**ON_FLOOR, "rect": [2, 0, 1, 3]}, ON_FLOOR]), []).finish()
    assert run.reason == "after 9 steps, goal 1 wants at least 3 red liquid and has 0"


def test_a_goal_counts_only_its_own_form(load):
    sand = {"paint": [{**PAINT[0], "form": "powder"}]}
    assert not Run(*load(sand), []).finish().won
    assert Run(*load(sand, goals=[{**ON_FLOOR, "form": "powder"}]), []).finish().won


def test_a_run_in_parts_is_the_same_and_leaves_the_start_alone():
    _, _, _, start, challenge = built_in("refinery")
    before, in_parts = checksum(start), Run(start, challenge, challenge.solution)
    while not in_parts.over:
        in_parts.advance(7)
    whole = Run(start, challenge, challenge.solution).finish()
    assert checksum(in_parts.world) == checksum(whole.world) != before == checksum(start)


def test_cells_are_those_that_each_material_covers():
    rng = random.Random(0)
    for _ in range(100):
        entries, covered = [], set()
        for _ in range(rng.randrange(5)):
            dot, top, left = rng.choice(["1111", "1100"]), rng.randrange(6), rng.randrange(3)
            height, width = rng.randint(0, 6 - top), rng.randint(0, 3 - left)
            entries.append(wall(top, left, height, width, dot=dot, density=rng.choice([0.1, 1])))
            covered |= {(dot, top + r, left + c) for r in range(height) for c in range(width)}
        assert cells_of(pieces(*entries)) == len(covered)


@pytest.mark.parametrize(
    ("entries", "reason"),
    [
        ([wall(2, 0, 2, 2)], "covers 4 cells with wall, and the budget allows 3"),
        ([wall(2, 0, 2, 2, density=0.1)], "covers 4 cells"),
        ([wall(0, 0, 1, 3), wall(3, 0, 1, 1)], "covers 4 cells"),
        ([wall(2, 0, 1, 1), wall(5, 0, 1, 3, dot="0100")], "entry 2: the budget has no red liquid"),
        ([{"source": "0001", "rect": [3, 0, 1, 1]}], "no blue liquid source"),
        ([{"drain": "0111", "rect": [3, 0, 1, 1]}], "no white drain"),
    ],
)
def test_what_the_budget_does_not_allow_is_lost_and_not_placed(load, entries, reason):
    start, challenge = load()
    run = Run(start, challenge, pieces(*entries)).finish()
    assert reason in run.reason
    assert (run.won, checksum(run.world)) == (False, checksum(start))


def test_what_is_left_of_the_budget(load):
    left = load()[1].left(pieces(wall(2, 0, 1, 2), wall(2, 1, 1, 1)))
    assert list(left.values()) == [1, 2, 3, 1]


def test_pieces_replace_nothing_and_a_cell_is_painted_once(load):
    start, _ = load({"paint": [*PAINT, {"fitting": "chiller", "rect": [3, 0, 1, 1]}]})
    black, heater = wall(2, 0, 1, 1, dot="0000"), {"fitting": "heater", "rect": [3, 0, 1, 2]}
    world = with_pieces(start, pieces(wall(0, 0, 1, 3), black, black, heater))
    assert world.counts() == {0: 1, 4: 3}
    assert [world.fittings_at((3, col)) for col in (0, 1)] == [
        [Material("chiller")],
        [Material("heater")],
    ]


def test_a_challenge_survives_writing_and_saving(load, tmp_path):
    goals = [ON_FLOOR, {"dot": "0001", "form": "gas", "rect": [0, 0, 2, 2], "at_most": 0}]
    start, challenge = load(goals=goals, solution=[wall(2, 0, 1, 2, density=0.5)])
    assert read_challenge(challenge_json(challenge), SIZE) == challenge
    assert solution_json(challenge.solution) == [wall(2, 0, 1, 2, density=0.5)]
    save_scene(path := str(tmp_path / "saved.json"), start)
    saved = open_scene(path).build()
    assert challenge_of(saved) == challenge
    assert challenge.identity(saved) == challenge.identity(start)


def test_the_identity_follows_the_task_and_not_its_wording(load):
    def identity(scene=None, **changes):
        start, challenge = load(scene, **changes)
        return challenge.identity(start)

    assert identity() == "dots:cd443526fbb27fd0f38700b30a3fb27a"
    assert identity() == identity({"name": "A"}, note="B", budget=BUDGET[::-1], solution=[])
    others = [
        identity({"seed": 5}),
        identity({"paint": []}),
        identity(within=8),
        identity(budget=BUDGET[1:]),
        identity(goals=[{**ON_FLOOR, "at_most": 3}]),
    ]
    assert len({identity(), *others}) == 6


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"scene": {"challenge": []}}, '"challenge" must be an object'),
        ({"within": 0}, '"within" must be a whole number from 1 to 100,000'),
        ({"within": 100_001}, "from 1 to 100,000"),
        ({"goal": []}, "did you mean 'goals'"),
        ({"goals": []}, "at least one goal"),
        ({"goals": [ON_FLOOR] * 33}, "limit of 32"),
        ({"goals": [ON_FLOOR, 3]}, "goal 2: it must be an object"),
        ({"goals": [{**ON_FLOOR, "at_most": 2}]}, 'goal 1: "at_least" is above'),
        ({"goals": PAINT}, 'goal 1: it needs "at_least" or "at_most"'),
        ({"goals": [{**ON_FLOOR, "rect": [5, 0, 2, 3]}]}, "goal 1: .* past the edge"),
        ({"goals": [{**ON_FLOOR, "rect": [5, 0, 0, 3]}]}, "goal 1: .* at least one cell"),
        ({"goals": [{**ON_FLOOR, **WALL}]}, "goal 1: a goal counts a moving dot"),
        ({"budget": None}, '"budget" must be a list'),
        ({"budget": [WALL]}, 'budget entry 1: "cells" must be a whole number'),
        ({"budget": BUDGET * 2}, "budget entry 5: an earlier entry already allows wall"),
        ({"solution": [wall(0, 0, 2, 2)]}, 'stored "solution", the solution covers 4 cells'),
        ({"solution": [wall(0, 0, 1, 1, seed=3)]}, "entry 1: unknown field 'seed'"),
        ({"solution": [wall(0, 0, 1, 1)] * 10_001}, "limit of 10,000"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_bad_challenge_is_refused_with_its_cause(load, changes, cause):
    with pytest.raises(InputError, match=f"cannot open the scene .*{cause}"):
        load(**changes)


def test_the_campaign_has_twenty_distinct_challenges_and_no_stray_file():
    every = campaign()
    assert len({each.challenge.identity(each.start) for each in every}) == len(every) >= 20
    assert not set(scenes.CHALLENGES) & set(scenes.NAMES)
    folder = Path(scenes.path_of(every[0].name)).parent
    assert {path.stem for path in folder.iterdir()} == set(scenes.CHALLENGES)


@pytest.mark.parametrize("name", scenes.CHALLENGES)
def test_each_stored_solution_wins_under_several_seeds_and_nothing_placed_loses(name):
    _, _, _, start, challenge = built_in(name)
    assert Run(start, challenge, challenge.solution).finish().won
    assert not Run(start, challenge, []).finish().won
    starts = [built_in(name, seed).start for seed in range(2, 7)]
    assert sum(Run(other, challenge, challenge.solution).finish().won for other in starts) >= 4


@pytest.mark.parametrize("name", scenes.CHALLENGES)
def test_the_budget_heaped_in_a_goal_does_not_win(name):
    _, _, _, start, challenge = built_in(name)
    for top, left, height, width in {goal.rect for goal in challenge.goals}:
        heap = [
            Stroke(material, top + height // 2 + n // 3, left + width // 2 + n % 3, 1, 1, 1)
            for material, cells in challenge.budget.items()
            for n in range(min(cells, 3 * (height // 2)))
        ]
        assert challenge.refusal(heap) is None
        assert not Run(start, challenge, heap).finish().won
