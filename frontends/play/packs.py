"""Packs of levels, and the player's place in one."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from generators.packs import INTRODUCTIONS, PACKS, pack_path

if TYPE_CHECKING:  # `puzzlecli --help` imports this file, and need not wait for SQLite.
    from frontends.play.history import History


class Level(NamedTuple):
    gameid: str
    """The canonical GameID."""
    name: str = ""
    solution: str | None = None


class Pack(NamedTuple):
    title: str
    levels: Sequence[Level]
    is_introduction: bool = False
    """Whether a new player starts on this pack."""

    def index_of(self, gameid: str) -> int | None:
        return next((i for i, level in enumerate(self.levels) if level.gameid == gameid), None)

    def first_not_won(self, history: "History") -> int | None:
        unwon = (i for i, level in enumerate(self.levels) if not history.bests(level.gameid).won)
        return next(unwon, None)


class PlaceInPack(NamedTuple):
    """The pack being played, if any, and the index of the level in play, if it is one of them."""

    pack: Pack | None = None
    level: int | None = None

    def level_beside(self, *, later: bool) -> Level | None:
        if not self.pack or self.level is None:
            return None
        index = self.level + (1 if later else -1)
        return self.pack.levels[index] if 0 <= index < len(self.pack.levels) else None

    def moved_to(self, gameid: str) -> "PlaceInPack":
        """The place of a puzzle. If the pack holds it twice, the present level is preferred."""
        pack, level = self
        if not pack or (level is not None and pack.levels[level].gameid == gameid):
            return self
        return PlaceInPack(pack, pack.index_of(gameid))


def shipped_packs(game: str) -> list[Pack]:
    """The packs that come with puzzlecli, each cut down to this game's levels."""
    packs = []
    for name, title in PACKS.items():
        records = map(json.loads, Path(pack_path(name)).read_text(encoding="utf-8").splitlines())
        levels = [
            Level(r["gameid"], r["name"], r["solution"]) for r in records if r["game"] == game
        ]
        if levels:
            packs.append(Pack(title, levels, is_introduction=title in INTRODUCTIONS))
    return packs


def unfinished_introduction(game: str, history: "History") -> Pack | None:
    """An introduction with a level still to win, unless the player has moved on from it."""
    latest = history.latest(game)
    for pack in reversed(shipped_packs(game)):
        moved_on = latest is not None and pack.index_of(latest.gameid) is None
        if pack.is_introduction and not moved_on and pack.first_not_won(history) is not None:
            return pack
    return None
