"""The games that are installed: ours, and those that other packages register by entry point.

A game is one value, `puzzlecli.Game`. This layer sees only its name, its goal and its rules; each
higher layer states the part that it needs in its own `__init__.py`.
"""

import functools
import importlib
from collections.abc import Callable, Iterator, Mapping
from typing import Literal, Protocol

from puzzlecore.errors import MachineError
from puzzlecore.games.puzzle import AnyPuzzle, Rules

ENTRY_POINTS = "puzzlecli.games"
BUILT_IN = ("icecream", "getitout", "blobs", "cloth")
"""Our own games, each the `GAME` of `puzzlecli.games.NAME`. Entry points would double start-up."""

UNPREFIXED_GAME = "icecream"
"""The game whose GameIDs are bare digits, as in the original game."""

Goal = Literal["fewest moves", "highest score"]


class RegisteredGame(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def title(self) -> str: ...
    @property
    def goal(self) -> Goal: ...
    @property
    def rules(self) -> Callable[[], Rules[AnyPuzzle]]: ...


class _Games(Mapping[str, RegisteredGame]):
    """The games by name. Only a name that is not ours, or a full list, reads entry points."""

    def __contains__(self, name: object) -> bool:
        return name in BUILT_IN or name in _installed()

    def __getitem__(self, name: str) -> RegisteredGame:
        return _load(name)

    def __iter__(self) -> Iterator[str]:
        return iter((*BUILT_IN, *_installed()))

    def __len__(self) -> int:
        return len(BUILT_IN) + len(_installed())


GAMES = _Games()


def working_games() -> list[str]:
    """The names of all but any that fail to load, for lists that one broken package would spoil."""
    names = []
    for name in GAMES:
        try:
            names.append(GAMES[name].name)
        except MachineError:
            continue
    return names


@functools.cache
def rules_for(game: str) -> Rules[AnyPuzzle]:
    return GAMES[game].rules()


@functools.cache
def _installed() -> dict[str, str]:
    """The entry points of other packages' games."""
    from importlib.metadata import entry_points

    others = sorted((point.name, point.value) for point in entry_points(group=ENTRY_POINTS))
    return {name: target for name, target in others if name not in BUILT_IN}


@functools.cache
def _load(name: str) -> RegisteredGame:
    target = f"puzzlecli.games.{name}:GAME" if name in BUILT_IN else _installed()[name]
    module, _, attribute = target.partition(":")
    try:
        game: RegisteredGame = getattr(importlib.import_module(module), attribute)
        if game.name != name:
            raise ValueError(f"it calls itself {game.name!r}")
    except Exception as error:
        if name in BUILT_IN:
            raise
        raise MachineError(f"the game '{name}' cannot be loaded from {target}: {error}") from None
    return game
