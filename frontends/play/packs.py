"""Packs of levels, and the player's place in one."""

import functools
import json
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from generators.packs import CAMPAIGNS, MIXED_PACKS, classic_names, pack_path

if TYPE_CHECKING:  # `puzzlecli --help` imports this file, and need not wait for SQLite.
    from frontends.play.history import History


class Level(NamedTuple):
    gameid: str
    """The canonical GameID."""
    name: str = ""
    solution: str | None = None
    notes: str = ""
    """The notes as they were written, with their line breaks, and not yet escaped."""
    author: str = ""
    pack: str = ""
    """The title of the pack that the level says it is from."""
    proved: bool = False
    """Whether `solution` has the fewest moves. Only a shipped pack is believed."""


class Pack(NamedTuple):
    title: str
    levels: Sequence[Level]
    author: str = ""
    notes: str = ""
    path: str | None = None
    """The file that the pack can be read from again, if it is the player's own."""

    def index_of(self, gameid: str) -> int | None:
        return next((i for i, level in enumerate(self.levels) if level.gameid == gameid), None)

    def first_not_won(self, history: "History") -> int | None:
        won = {win.gameid for win in history.wins()}
        return next((i for i, level in enumerate(self.levels) if level.gameid not in won), None)


class PackFile(NamedTuple):
    """A pack as it was read, which may have no levels."""

    pack: Pack
    left_out: int
    faults: Sequence[str]
    """Why the first few entries were left out."""


PackReader = Callable[[str], PackFile]
"""A picklable function that reads a path, or raises InputError or MachineError."""


class PlaceInPack(NamedTuple):
    """The pack being played, if any, and the index of the level in play, if it is one of them."""

    pack: Pack | None = None
    level: int | None = None

    @property
    def current(self) -> Level | None:
        return self.pack.levels[self.level] if (self.pack and self.level is not None) else None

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


@functools.cache
def _shipped(name: str, game: str) -> Pack | None:
    """A pack that comes with puzzlecli, cut down to this game's levels."""
    lines = Path(pack_path(name)).read_text(encoding="utf-8").splitlines()
    records = [record for record in map(json.loads, lines) if record["game"] == game]
    levels = [
        Level(
            r["gameid"],
            r["name"],
            r["solution"],
            r.get("notes", ""),
            r.get("author", ""),
            proved=r.get("optimal", False) and "score" not in r,
        )
        for r in records
    ]
    return Pack(records[0].get("pack") or MIXED_PACKS[name], levels) if records else None


def campaign_of(game: str) -> Pack | None:
    return _shipped(game, game) if game in CAMPAIGNS else None


def campaign_packs(game: str) -> list[Pack]:
    """The game's campaign, and then any pack of the classic levels that were once in it."""
    names = [game, *classic_names(game)] if game in CAMPAIGNS else []
    return [pack for name in names if (pack := _shipped(name, game))]


def campaign_with_classics(game: str) -> Pack | None:
    """The levels that count towards a game's total of stars, each once."""
    packs = campaign_packs(game)
    levels = {level.gameid: level for pack in packs for level in pack.levels}
    return Pack(packs[0].title, [*levels.values()]) if packs else None


def shipped_packs(game: str) -> list[Pack]:
    """The game's own packs, and then its part of each other pack that comes with puzzlecli."""
    others = (_shipped(name, game) for name in MIXED_PACKS)
    return [*campaign_packs(game), *filter(None, others)]


def pack_after(pack: Pack, game: str, history: "History") -> Pack | None:
    """Of the campaign and the classic levels, the one that is not `pack`, unless it is all won."""
    packs = campaign_packs(game)
    others = (each for each in packs if pack in packs and each != pack)
    return next((each for each in others if each.first_not_won(history) is not None), None)


def pack_to_resume(game: str, history: "History") -> Pack | None:
    """The shipped pack that the player was last in; or the campaign, if they have not left it.

    A daily puzzle is a visit, and does not count as leaving.
    """
    latest = history.latest(game)
    if latest is None or latest.gameid in history.dailies(game).values():
        return campaign_of(game)
    holding = (pack for pack in shipped_packs(game) if pack.index_of(latest.gameid) is not None)
    return next(holding, None)
