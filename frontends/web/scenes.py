"""The sandbox's scenes and looks, as the data that sandbox/types.js describes."""

import base64
import json

from frontends.sandbox import looks, patterns
from frontends.sandbox.remarks import remark_of, title_of
from frontends.web.share import SANDBOX, Share
from puzzlecore import jsontext
from puzzlecore.dots import layers, scenes
from puzzlecore.dots.challenges.fields import MAX_PIECES, challenge_of
from puzzlecore.dots.challenges.rules import Challenge, piece_name
from puzzlecore.dots.kinds import COLOUR_NAMES, FORMS, Material
from puzzlecore.dots.scene import Scene, open_scene
from puzzlecore.dots.scene_fields import check_coverage, read_fields
from puzzlecore.dots.world import World
from puzzlecore.errors import InputError
from puzzlecore.games.grid import Size
from puzzlecore.words import printable_lines

MAX_PAGE_CELLS = 250_000


def check_page_size(size: Size) -> None:
    if size.area > MAX_PAGE_CELLS:
        raise InputError(
            f"the field is {size}, but the limit for a page is {MAX_PAGE_CELLS:,} cells"
        )


def world_of(scene_json: str) -> World:
    try:
        fields = read_fields(json.loads(scene_json))
    except json.JSONDecodeError as error:
        raise InputError(f"line {error.lineno}: {jsontext.syntax_fault(error)}") from None
    check_page_size(fields.size)
    check_coverage(fields.strokes, fields.size)
    world = layers.restored(fields.size, fields.seed, fields.steps, fields.layers)
    world.remarks, world.challenge = fields.remarks, fields.challenge
    return Scene(world, fields.strokes).build()


def scene_share(world: World, title: str) -> Share:
    check_page_size(world.size)
    return _share([scene_data(world, "", title)])


def built_in_share() -> Share:
    names = (*scenes.NAMES, *scenes.CHALLENGES)
    worlds = {name: open_scene(scenes.path_of(name)).build() for name in names}
    return _share(
        [scene_data(world, name, title_of(world, name.title())) for name, world in worlds.items()]
    )


def scene_data(world: World, name: str, title: str) -> dict[str, object]:
    """A `Scene` of sandbox/types.js."""
    challenge = challenge_of(world)
    state = layers.compressed(world, 9)
    scene: dict[str, object] = {
        "name": name,
        "title": title,
        "note": "\n".join(printable_lines(remark_of(world, "note", "description", "comment"))),
        "size": world.size,
        "seed": str(world.seed),  # JavaScript would round a number of 64 bits.
        "steps": world.steps,
        "state": {layer: base64.b64encode(data).decode() for layer, data in state.items()},
    }
    if challenge:
        return scene | {"id": challenge.identity(world), "challenge": _challenge(challenge)}
    remarks = jsontext.encode(world.remarks)
    return scene | {"id": f"{layers.checksum(world)[:32]}:{title[:200]}", "remarks": remarks}


def _challenge(challenge: Challenge) -> dict[str, object]:
    budget = [
        {**_material(material), "name": piece_name(material), "cells": cells}
        for material, cells in challenge.budget.items()
    ]
    goals = [
        {
            **_material(Material("dot", goal.kind, goal.form)),
            "rect": goal.rect,
            "least": goal.at_least,
            "most": goal.at_most,
            "wanted": goal.wanted,
        }
        for goal in challenge.goals
    ]
    return {"within": challenge.within, "par": challenge.par, "budget": budget, "goals": goals}


def _material(material: Material) -> dict[str, object]:
    return {"role": material.role, "kind": material.kind, "form": FORMS.index(material.form)}


def _share(shown: list[dict[str, object]]) -> Share:
    art = {
        "palette": b"".join(map(bytes, looks.PALETTE)).hex(),
        "looks": looks.LOOKS.tolist(),
        "shades": patterns.SHADES.tolist(),
        "sources": [looks.IS_SOURCE, looks.IS_POWDER_SOURCE, looks.IS_GAS_SOURCE],
        "drain": looks.IS_DRAIN,
        "heat": [looks.IS_HEATER, looks.IS_CHILLER],
        "fullHeat": [looks.IS_FULL_HEATER, looks.IS_FULL_CHILLER],
        "odd": looks.ODD,
        "tile": patterns.TILE,
        "shape": patterns.SHAPE,
    }
    data = {"art": art, "colours": COLOUR_NAMES, "maxPieces": MAX_PIECES, "scenes": shown}
    return Share(SANDBOX, "sandbox-data", data)
