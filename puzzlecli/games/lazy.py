"""Naming a game's parts without importing them.

For mypy, a game's module imports its parts, so that each is checked against its protocol. At run
time it imports this module's stand-ins for the three packages, which only record a dotted name.
"""

import importlib
from collections.abc import Callable
from typing import TypeVar, cast

T = TypeVar("T")


class _DottedName:
    def __init__(self, name: str) -> None:
        self._name = name

    def __getattr__(self, part: str) -> "_DottedName":
        return _DottedName(f"{self._name}.{part}")

    def _load(self) -> object:
        """The module, or the class or constant if the last part is not in lower case."""
        module, _, last = self._name.rpartition(".")
        if last.islower():
            return importlib.import_module(self._name)
        return getattr(importlib.import_module(module), last)


frontends, generators, solvers = map(_DottedName, ("frontends", "generators", "solvers"))


def lazy(part: T) -> Callable[[], T]:
    """A function that imports the part."""
    return cast("Callable[[], T]", cast("_DottedName", part)._load)


def lazy_instance(part: Callable[[], T]) -> Callable[[], T]:
    """A function that imports a class, and makes an instance of it."""
    return lambda: lazy(part)()()
