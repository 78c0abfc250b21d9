"""The failures that a user is told about in one line."""

from collections.abc import Collection, Sequence
from typing import Any

from puzzlecore.words import quoted


class InputError(ValueError):
    """Something that the user gave cannot be used. The message names the cause."""


class MachineError(RuntimeError):
    """The machine failed us: a full disk, or workers that keep dying."""


class ShortfallError(RuntimeError):
    """Fewer puzzles could be made than were asked for. The message says why."""

    records: Sequence[Any] = ()
    """Those that were made, when raised by `puzzlecli.generate`."""


def one_of(text: str, names: Collection[str], what: str) -> str:
    """The name that `text` spells, in any case. Otherwise raise, suggesting the nearest."""
    name = text.strip().lower()
    if name in names:
        return name
    import difflib  # Only a mistake pays for the import.

    near = difflib.get_close_matches(name[:40], names, n=1)
    advice = f"did you mean '{near[0]}'?" if near else f"choose from {', '.join(names)}"
    raise InputError(f"unknown {what} {quoted(text)}; {advice}")
