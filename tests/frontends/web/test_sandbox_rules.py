"""The page's sandbox, run under Node, is held to the Python one."""

import base64
import json
import os
import random
import shutil
import subprocess
from pathlib import Path

import numpy as np
import pytest

from frontends.sandbox.pictures import picture
from frontends.web.scenes import scene_data, scene_share
from puzzlecore.dots import scenes
from puzzlecore.dots.challenges.campaign import campaign
from puzzlecore.dots.challenges.run import Run
from puzzlecore.dots.kinds import FORMS, Material
from puzzlecore.dots.layers import checksum
from puzzlecore.dots.scene import open_scene
from puzzlecore.dots.world import World
from puzzlecore.games.grid import Size

pytestmark = pytest.mark.skipif(
    not (shutil.which("node") or os.environ.get("CI")), reason="needs Node.js"
)

DOTS = [Material("dot", kind, form) for kind in range(8) for form in FORMS]
OTHERS = [
    *(Material("dot", kind) for kind in range(8, 16)),
    *(dot._replace(role="source") for dot in DOTS),
    *(Material("drain", kind) for kind in range(8)),
    *[Material("heater"), Material("chiller"), Material("eraser")] * 8,
]


def ask_node(job, questions):
    command = ["node", Path(__file__).with_name("dots.mjs"), job]
    return json.loads(subprocess.check_output(command, input=json.dumps(questions), text=True))


def paint_at_random(world, rng, count):
    """Paint the world, and give the strokes as the page would take them."""
    strokes, favourite = [], rng.randrange(8)
    for _ in range(count):
        material = rng.choice(rng.choice([DOTS, DOTS[3 * favourite :][:3], OTHERS]))
        share = 0.3 if material in DOTS else 0.06
        mask = np.random.default_rng(rng.getrandbits(32)).random(world.size) < share
        world.paint(material, (0, 0), mask)
        fields = {**material._asdict(), "form": FORMS.index(material.form)}
        strokes.append({"material": fields, "cells": np.flatnonzero(mask).tolist()})
    return strokes


def test_painting_stepping_storing_and_saving_give_the_same_checksums(tmp_path):
    rng, questions, wanted = random.Random(1), [], []
    sizes = [(1, 1), (1, 9), (9, 1), (2, 2), (3, 70), (17, 8), (21, 33)] * 6
    worlds = [
        World(Size(*size), rng.getrandbits(64), rng.choice([0, 7, 2**32 - 9, 2**53 - 200]))
        for size in sizes
    ]
    for world in worlds:
        paint_at_random(world, rng, rng.choice([0, 12]))
        world.advance(rng.randrange(4))
        world.remarks = rng.choice([{}, {"note": 'a "b" \u03a9', "comment": [1, {}]}])
        questions.append({"scene": scene_data(world, "", ""), "rounds": (rounds := [])})
        wanted.append([])
        for steps in (0, 1, 5, 30):
            rounds.append({"strokes": paint_at_random(world, rng, 6), "steps": steps})
            world.advance(steps)
            wanted[-1].append(checksum(world))
    for world, ours, theirs in zip(
        worlds, wanted, ask_node("paintAndStep", questions), strict=True
    ):
        assert theirs["checksums"] == ours
        (path := tmp_path / "saved.json").write_text(theirs["saved"], encoding="utf-8")
        opened = open_scene(str(path)).build()
        assert (checksum(opened), opened.remarks) == (ours[-1], world.remarks)


@pytest.mark.parametrize("fitting", ["heater", "chiller"])
def test_heat_stops_at_the_same_count_of_black(fitting):
    world = World(Size(3, 2), 1)
    world.paint(Material(fitting), (0, 0), np.ones(world.size, bool))
    for black in (world.arrays.black, world.arrays.black_gas):
        black.floor[:] = 2**40
    question = {"scene": scene_data(world, "", ""), "rounds": [{"strokes": [], "steps": 1}]}
    world.advance()
    assert ask_node("paintAndStep", [question])[0]["checksums"] == [checksum(world)]


def test_the_built_in_scenes_run_alike():
    worlds = [open_scene(scenes.path_of(name)).build() for name in scenes.NAMES]
    rounds = [{"strokes": [], "steps": 200}]
    questions = [{"scene": scene_data(world, "", ""), "rounds": rounds} for world in worlds]
    for world, theirs in zip(worlds, ask_node("paintAndStep", questions), strict=True):
        world.advance(200)
        assert theirs["checksums"] == [checksum(world)]
        assert json.loads(theirs["saved"])["schema"] == (1 if world.liquids_only else 2)


def test_each_challenge_is_won_and_lost_at_the_same_step():
    questions, wanted = [], []
    for name, title, _, start, challenge in campaign():
        cells = np.arange(start.size.area).reshape(start.size)
        for pieces in (challenge.solution, []):
            run = Run(start, challenge, pieces).finish()
            assert run.won == bool(pieces)
            fields = {"won": run.won, "steps": run.steps, "reason": run.reason or ""}
            fields |= {"counts": run.counts, "cells": run.cells, "checksum": checksum(run.world)}
            wanted.append(fields)
            placed = [
                {
                    "allowance": list(challenge.budget).index(material),
                    "cells": cells[top : top + height, left : left + width].ravel().tolist(),
                }
                for material, top, left, height, width, _ in pieces
            ]
            questions.append({"scene": scene_data(start, name, title), "pieces": placed})
    assert ask_node("play", questions) == wanted


@pytest.mark.parametrize("scale", [1, 5, 8])
def test_the_picture_has_the_same_pixels(scale):
    world = World(Size(30, 41), 1)
    paint_at_random(world, random.Random(scale), 30)
    data = scene_share(world, "").data
    [theirs] = ask_node("draw", [{"scene": data["scenes"][0], "art": data["art"], "scale": scale}])
    world.advance()
    assert base64.b64decode(theirs) == picture(world, scale).convert("RGBA").tobytes()
