"""What a user asks a generator for, and how a game describes its own options."""

import math
import re
from collections.abc import Mapping
from typing import Any, Literal, NamedTuple

from puzzlecore.errors import InputError, one_of
from puzzlecore.games.grid import Size, check_size, read_size
from puzzlecore.rng import Rng
from puzzlecore.words import quoted

DIFFICULTIES = ("easy", "medium", "hard", "expert")


class Band(NamedTuple):
    """A range of Best, both ends included."""

    low: int
    high: float = math.inf

    def __str__(self) -> str:
        if self.high == math.inf:
            return f"{self.low} or more"
        return str(self.low) if self.low == self.high else f"{self.low} to {self.high}"

    def holds(self, best: int) -> bool:
        return self.low <= best <= self.high

    def distance(self, best: int) -> float:
        return max(self.low - best, best - self.high, 0)

    def aim(self, rng: Rng, spread: int) -> int:
        """A Best to try for, so that a batch covers the band and not only its easy edge."""
        return rng.between(self.low, int(min(self.high, self.low + spread)))


def read_band(text: str) -> Band:
    match = re.fullmatch(r"(\d{1,6})(?:([-+\N{EN DASH}])(\d{0,6}))?", text.replace(" ", ""))
    if not match:
        raise InputError(f"{quoted(text)} is not a number of moves; write N, MIN-MAX or MIN-")
    low, dash, high = match.groups()
    band = Band(int(low), int(high) if high else (math.inf if dash else int(low)))
    if band.low > band.high:
        raise InputError(f"the range of moves {quoted(text)} runs backwards")
    return band


class Option(NamedTuple):
    """One of a game's own options. The command line and the API are both built from these."""

    name: str
    kind: Literal["number", "size", "choice", "flag"]
    help: str
    low: int = 1
    high: int = 1
    """The limits of a number, or of each side of a size."""
    choices: tuple[str, ...] = ()
    usual: Any = None
    """The number or size from which the window's panel starts to step."""
    sets_difficulty: bool = False
    fitted: bool = False
    """Whether, if it is not given, it is chosen to suit the puzzle, with `usual` as the most."""

    @property
    def flag(self) -> str:
        return flag_of(self.name)

    def read(self, value: object) -> Any:
        """Check a value, given as text or as the Python value."""
        if self.kind == "flag":
            return bool(value)
        if self.kind == "choice":
            return one_of(str(value), self.choices, self.name)
        if self.kind == "size":
            text = "x".join(map(str, value)) if isinstance(value, tuple | list) else str(value)
            size: Size = read_size(text)
            return check_size(size, self.high, self.low)
        text = str(value).strip()
        if not re.fullmatch(r"[0-9]{1,9}", text) or not self.low <= int(text) <= self.high:
            raise InputError(
                f"{self.flag} must be a whole number from {self.low} to {self.high:,}, "
                f"not {quoted(text)}"
            )
        return int(text)


UNIQUE = Option("unique", "flag", "Only puzzles with one shortest solution.")
TIGHT = Option("tight", "flag", "Only puzzles with no spare piece.")


def flag_of(name: str) -> str:
    return "--" + name.replace("_", "-")


class Request(NamedTuple):
    difficulty: str | None
    moves: Band | None
    options: Mapping[str, Any]
    """The options that were given, already checked."""
