"""Scenes: the JSON that people write by hand, and the exact states that are saved."""

import base64
import json
import os
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from puzzlecore import jsontext
from puzzlecore.dots import layers, scenes
from puzzlecore.dots.challenges.fields import read_challenge
from puzzlecore.dots.painting import scatter
from puzzlecore.dots.scene_fields import FIRST_SCHEMA, SCHEMA, Stroke, check_coverage, read_fields
from puzzlecore.dots.world import World
from puzzlecore.errors import InputError, one_of
from puzzlecore.games.grid import Size
from puzzlecore.rng import draw
from puzzlecore.running.files import keep_old_copy, replacing
from puzzlecore.words import quoted

MAX_BYTES = 1 << 27
BASE64_PIECE = 3 << 16
"""A multiple of three bytes, so that the pieces join with no padding between."""


class Scene(NamedTuple):
    base: World
    """Any saved state, or else an empty field."""
    strokes: Sequence[Stroke]

    def build(self) -> World:
        """The scene's world. This paints on `base`, so call it once."""
        world = self.base
        for number, (material, top, left, height, width, density) in enumerate(self.strokes):
            mask = np.ones((height, width), bool)
            if density < 1:
                scatter(mask, draw(world.seed, 1, number), density)
            world.paint(material, (top, left), mask)
        return world


def open_scene(source: str, size: Size | None = None, seed: int | None = None) -> Scene:
    """A file, or if there is no such file a name. `size` and `seed` replace the scene's own."""
    path = source
    if source.strip().isalpha() and not os.path.isfile(source):
        path = scenes.path_of(one_of(source, (*scenes.NAMES, *scenes.CHALLENGES), "scene"))
    try:
        fields = read_fields(jsontext.read_document(path, MAX_BYTES))
        strokes, saved = fields.strokes, fields.layers
        if fields.challenge is not None:
            read_challenge(fields.challenge, fields.size)
        if size and size != fields.size:
            if fields.challenge is not None:
                raise InputError(f"it is a challenge on {fields.size}, and cannot be resized")
            if saved:
                raise InputError(f"it is a saved state of {fields.size}, and cannot be resized")
            strokes = [stroke.stretched(fields.size, size) for stroke in strokes]
        check_coverage(strokes, size or fields.size)
        seed = fields.seed if seed is None else seed
        world = layers.restored(size or fields.size, seed, fields.steps, saved)
        world.remarks, world.challenge = fields.remarks, fields.challenge
        return Scene(world, strokes)
    except InputError as error:
        raise InputError(f"cannot open the scene {quoted(source, 200)}: {error}") from None


def save_scene(path: str, world: World) -> str | None:
    """Save a world. If the file held what a saved state does not, say where that was kept."""
    state = layers.compressed(world)
    challenge = {} if world.challenge is None else {"challenge": world.challenge}
    schema = SCHEMA if challenge or state.keys() - layers.LIQUID_NAMES else FIRST_SCHEMA
    fields = {"schema": schema, "size": world.size, "seed": world.seed, "steps": world.steps}
    copy = keep_old_copy(path) if _is_written_by_hand(path, world) else None
    with replacing(path) as file:
        # The state is written in pieces, so that a large one is never copied whole.
        file.write(
            json.dumps({**fields, **world.remarks, **challenge}).encode()[:-1] + b', "state": {'
        )
        for number, (name, data) in enumerate(state.items()):
            file.write(f'{", " if number else ""}"{name}": "'.encode())
            for start in range(0, len(data), BASE64_PIECE):
                file.write(base64.b64encode(data[start : start + BASE64_PIECE]))
            file.write(b'"')
        file.write(b"}}\n")
    return copy and f"the scene as it was written is kept as {quoted(copy, 200)}"


def _is_written_by_hand(path: str, world: World) -> bool:
    """Whether the file has paint, or remarks or a challenge that the world does not carry."""
    try:
        old = read_fields(jsontext.read_document(path, MAX_BYTES)) if os.path.isfile(path) else None
    except InputError:
        return False
    if old is None:
        return False
    other_remarks = old.remarks and old.remarks != world.remarks
    return bool(old.strokes or other_remarks or old.challenge not in (None, world.challenge))
