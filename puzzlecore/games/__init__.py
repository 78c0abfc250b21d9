"""The registry of games. A game is a module of the same name in each layer."""

import functools
import importlib
from typing import Any

GAMES = {
    "icecream": "Eat Ice Cream",
    "getitout": "Get It Out",
    "blobs": "Blobs",
    "cloth": "Cloth",
}

UNPREFIXED_GAME = "icecream"
"""Its GameIDs are bare digits, as in the original game."""


@functools.cache
def game_module(layer: str, game: str) -> Any:
    """Import a game's part of a layer on first use, so that no game pays for another's imports."""
    return importlib.import_module(f"{layer}.{game}")
