"""A field's value as a cell of a table, and back. No cell is a formula, and each reads back.

3, 2.5, true, [1, 2]    a value, spelled as JSON spells it
anything else           text
'=1+1, '3, '            text that would otherwise be a formula, a value or missing
json:"a\\u001b"          what none of those can hold
"""

import contextlib
import json
import re
from typing import Any

from puzzlecli.packs.rows import MAX_LINES
from puzzlecore import jsontext
from puzzlecore.errors import InputError
from puzzlecore.rng import MAX_SEED

FORMULA_STARTS = tuple("=+-@\uff1d\uff0b\uff0d\uff20")
_JSON_PREFIX = "json:"
UNSAFE_CHAR = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff\ufeff]")
_EXCEL_TEXT = re.compile(r'="([0-9]+)"')
"""How people make a spreadsheet keep digits."""
_NO_VALUE = object()
_STARTS_OF_ESCAPES = frozenset("'j=")
_STARTS_OF_VALUES = _STARTS_OF_ESCAPES | frozenset("-0123456789tf[{")
_WORDS = {"true": True, "false": False}
_SHORT_NUMBER = re.compile(r"0|-?[1-9][0-9]{0,14}")
_NO_FORMULA = re.compile(r"[+-]?[0-9.,]*[0-9](?:[eE][+-]?[0-9]+)?%?|-|#.*", re.DOTALL)
"""Text that needs no apostrophe, though it may be read after one: a number, a dash, or #2."""


def read(cell: str, *, typed: bool) -> Any:
    if cell[:1] not in (_STARTS_OF_VALUES if typed else _STARTS_OF_ESCAPES):
        return cell
    if cell.startswith("'") and _may_have_apostrophe(cell[1:], typed):
        return cell[1:]
    if cell.startswith(_JSON_PREFIX):
        value = _spelled(cell.removeprefix(_JSON_PREFIX))
    else:
        value = _plain_value(cell) if typed else _NO_VALUE
    if value is not _NO_VALUE:
        return value
    return digits[1] if not typed and (digits := _EXCEL_TEXT.fullmatch(cell)) else cell


def write(value: Any, *, typed: bool) -> str:
    if value is None:
        return ""
    if isinstance(value, str):
        plain = value == value.strip() and value.count("\n") < MAX_LINES - 1
        if plain and not UNSAFE_CHAR.search(value):
            return "'" * _needs_apostrophe(value, typed) + value
    elif typed and _plain_value(text := jsontext.encode(value)) is not _NO_VALUE:
        return text
    return as_json(value)


def as_json(value: Any) -> str:
    return _JSON_PREFIX + jsontext.encode(value)


def from_json(text: str) -> Any:
    """The value that the text spells, or else the text."""
    return text if (value := _spelled(text)) is _NO_VALUE else value


def is_unsafe(cell: str) -> bool:
    """Whether a spreadsheet would run the cell, or a terminal obey it."""
    text = cell.lstrip()
    is_formula = text.startswith(FORMULA_STARTS) and not _NO_FORMULA.fullmatch(text)
    return is_formula or UNSAFE_CHAR.search(cell) is not None


def _needs_apostrophe(text: str, typed: bool) -> bool:
    if not _may_have_apostrophe(text, typed):
        return False
    return not _NO_FORMULA.fullmatch(text) or (typed and _plain_value(text) is not _NO_VALUE)


def _may_have_apostrophe(text: str, typed: bool) -> bool:
    bare = text.lstrip("'")
    if not bare or bare.startswith((*FORMULA_STARTS, "#", _JSON_PREFIX)):
        return True
    return typed and _plain_value(bare) is not _NO_VALUE


def _plain_value(text: str) -> Any:
    """Long runs of digits stay text, since other readers of JSON would round them."""
    if _SHORT_NUMBER.fullmatch(text):
        return int(text)
    value = _spelled(text) if text[0] in "-0123456789[{" else _WORDS.get(text, _NO_VALUE)
    too_long = isinstance(value, int) and abs(value) > MAX_SEED
    return _NO_VALUE if too_long or isinstance(value, jsontext.ExactNumber) else value


def _spelled(text: str) -> Any:
    """The value that would be written exactly so: 1.5, but not 1.50 or 007."""
    with contextlib.suppress(json.JSONDecodeError, InputError):
        value, _ = jsontext.decode(text, 0)
        if jsontext.encode(value) == text:
            return value
    return _NO_VALUE
