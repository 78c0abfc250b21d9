"""Where the parts of some JSON stand in its text."""

import re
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
    """Raises ValueError for broken JSON. An unquoted GameID may start with 0, as no number does."""
    digits = _DIGITS.match(text, start)
    return digits.end() if digits else jsontext.decode(text, start)[1]


def members(text: str, start: int) -> list[Member]:
    """Those of the sound object that opens at `start`."""
    found, at = [], next_token(text, start + 1)
    while text[at] != "}":
        name, name_end = jsontext.decode(text, at)
        value_start = next_token(text, name_end)
        found.append(Member(name, at, value_start, value_end(text, value_start)))
        at = next_token(text, found[-1].end)
    return found


def inside_array(text: str, at: int) -> int:
    """The place just after the bracket of the next array of puzzles, which may be wrapped."""
    while text[at := next_token(text, at)] in "]}":
        at += 1
    if text[at] == "{":
        wrapped = (each for each in members(text, at) if jsontext.folded(each.name) == "puzzles")
        at = next((each.value_start for each in wrapped), at)
    if text[at] != "[":
        raise ValueError("there is no array here")
    return at + 1
