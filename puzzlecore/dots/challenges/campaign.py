"""The challenges that come with the program."""

from typing import NamedTuple

from puzzlecore.dots import scenes
from puzzlecore.dots.challenges.fields import read_challenge
from puzzlecore.dots.challenges.rules import Challenge
from puzzlecore.dots.scene import open_scene
from puzzlecore.dots.world import World


class BuiltIn(NamedTuple):
    name: str
    """What `--scene` takes."""
    title: str
    note: str
    start: World
    challenge: Challenge


def built_in(name: str, seed: int | None = None) -> BuiltIn:
    """One of `scenes.CHALLENGES`, freshly read."""
    start = open_scene(scenes.path_of(name), seed=seed).build()
    title, note = (str(start.remarks[field]) for field in ("name", "note"))
    return BuiltIn(name, title, note, start, read_challenge(start.challenge, start.size))


def campaign() -> list[BuiltIn]:
    """Every built-in challenge, in teaching order."""
    return [built_in(name) for name in scenes.CHALLENGES]
