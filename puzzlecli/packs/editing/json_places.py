"""Where the parts of some JSON stand in its text."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from puzzlecore import jsontext

_BETWEEN = re.compile(r"(?:[\s\ufeff,:]++|(?:#|```)[^\r\n]*+)*+")
_DIGITS = re.compile(r"[0-9][0-9.eE+-]*")


class Member(NamedTuple):
    name: str
    start: int
    value_start: int
    end: int


def next_token(text: str, at: int) -> int:
    """The first place from `at` on that is no space, separator, comment or code fence."""
    between = _BETWEEN.match(text, at)
    assert between
    return between.end()


def value_end(text: str, start: int) -> int:
    """Where a value or an unquoted GameID ends. Raises ValueError for broken JSON."""
    digits = _DIGITS.match(text, start)
    return digits.end() if digits else jsontext.decode(text, start)[1]


def members(text: str, start: int) -> Iterator[Member]:
    """The members of the sound object that opens at `start`."""
    at = next_token(text, start + 1)
    while text[at] != "}":
        name, value_start = _name_at(text, at)
        yield Member(name, at, value_start, end := value_end(text, value_start))
        at = next_token(text, end)


def _name_at(text: str, at: int) -> tuple[str, int]:
    """A member's name, and where its value starts."""
    name, end = jsontext.decode(text, at)
    return name, next_token(text, end)


def inside_array(text: str, at: int) -> int:
    """The place just after the bracket of the next array of puzzles, which may be wrapped."""
    while text[at := next_token(text, at)] in "]}":
        at += 1
    if text[at] == "{":
        name, at = _name_at(text, next_token(text, at + 1))
        while jsontext.folded(name) != "puzzles" or text[at] != "[":
            name, at = _name_at(text, next_token(text, value_end(text, at)))
    if text[at] != "[":
        raise ValueError("there is no array here")
    return at + 1
