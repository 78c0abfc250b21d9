"""What a game supplies so that the web page can play it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Protocol, cast

from frontends.art.canvas import Sprite
from puzzlecore.games import GAMES


@dataclass(frozen=True, kw_only=True)
class WebPart:
    script: Path
    """A JavaScript module whose exports meet `GameModule` in page/types.js."""
    sprites: Mapping[str, Sprite]
    """The sprites, which the script places by name."""
    sprite_height: float = 1
    """A sprite's height, as a share of its width."""
    measures: Mapping[str, float] = field(default_factory=dict)
    """The lengths that the script shares with the art."""
    words: Mapping[str, str] = field(default_factory=dict)
    """The names that the script shares with the rules."""
    touch_help: str = ""
    """A paragraph for the rules, on playing by touch."""


class _HasWeb(Protocol):
    web: Callable[[], WebPart] | None


def web_part_for(game: str) -> WebPart | None:
    load = cast("_HasWeb", GAMES[game]).web
    return load() if load else None
