"""The pack files that were opened last."""

import os
from typing import NamedTuple

from frontends.play.history import History

MAX_RECENT = 5
_SETTING = "recent_packs"


class RecentPack(NamedTuple):
    path: str
    title: str


def _remembered(history: History) -> list[RecentPack]:
    saved = history.setting(_SETTING)
    pairs = (each for each in saved if isinstance(each, list)) if isinstance(saved, list) else ()
    return [RecentPack(*pair) for pair in pairs if list(map(type, pair)) == [str, str]]


def recent_packs(history: History) -> list[RecentPack]:
    """The recent packs that still exist, the latest first."""
    return [pack for pack in _remembered(history) if os.path.isfile(pack.path)]


def remember_pack(history: History, path: str, title: str) -> None:
    others = [pack for pack in _remembered(history) if pack.path != path]
    history.save_setting(_SETTING, [RecentPack(path, title), *others][:MAX_RECENT])
