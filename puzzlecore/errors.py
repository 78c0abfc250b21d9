"""The failures that a user is told about in one line."""

from collections.abc import Collection, Sequence
from typing import Any

from puzzlecore.words import quoted

MAX_NAME_CHARS = 100
"""A length beyond that of any name that a user picks from a list."""


class InputError(ValueError):
    """Something that the user gave cannot be used. The message names the cause."""


class MachineError(RuntimeError):
    """The machine failed us: a full disk, or workers that keep dying."""


class ShortfallError(RuntimeError):
    """Fewer puzzles could be made than were asked for. The message says why."""

    records: Sequence[Any] = ()
    """The records that were made, when raised by `puzzlecli.generate`."""


def one_of(text: str, names: Collection[str], what: str) -> str:
    """The name that `text` spells, in any case. Otherwise raise, suggesting the nearest."""
    name = text.strip()[:MAX_NAME_CHARS].lower()
    if name in names:
        return name
    near = nearest(name, names)
    advice = f"did you mean '{near}'?" if near else f"choose from {', '.join(names)}"
    raise InputError(f"unknown {what} {quoted(text)}; {advice}")


def nearest(name: str, names: Collection[str], likeness: float = 0.6) -> str | None:
    """The one of `names` that `name` may be a slip for."""
    import difflib  # Only a mistake pays for the import.

    return next(iter(difflib.get_close_matches(name, names, 1, likeness)), None)
