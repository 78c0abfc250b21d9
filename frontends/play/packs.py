"""Where a player's puzzles come from: a pack of levels, or a generator's settings."""

import json
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from generators import plan
from generators.packs import PACKS, pack_path
from generators.recipe import Recipe


class Level(NamedTuple):
    gameid: str
    """Canonical."""
    name: str = ""
    solution: str | None = None


class Pack(NamedTuple):
    title: str
    levels: Sequence[Level]

    def index_of(self, gameid: str) -> int | None:
        return next((i for i, level in enumerate(self.levels) if level.gameid == gameid), None)


def shipped_packs(game: str) -> list[Pack]:
    """The part of each that is for this game."""
    packs = []
    for name, title in PACKS.items():
        records = map(json.loads, Path(pack_path(name)).read_text(encoding="utf-8").splitlines())
        levels = [
            Level(r["gameid"], r["name"], r["solution"]) for r in records if r["game"] == game
        ]
        packs += [Pack(title, levels)] if levels else []
    return packs


class Setup(NamedTuple):
    """The options of `generate`. One that is None or left out takes its default."""

    difficulty: str | None = None
    moves: str | None = None
    options: Mapping[str, Any] = {}

    def recipe(self, game: str) -> Recipe:
        return plan(game, self.difficulty, self.moves, self.options)
