"""Users' JSON: its encodings, its limits, and plain words for what is wrong with it."""

import json
import re
from typing import Any

from puzzlecore.errors import InputError
from puzzlecore.words import quoted

MAX_NESTING = 32
MAX_VALUES = 1_200_000
MAX_FOLDED_CHARS = 200

BLANK = object()
"""What an empty file holds, which is not the same as `null`."""

NOT_TEXT = "the file is not UTF-8, or UTF-16 with its mark; save it again as UTF-8"

_NOT_SPACE = re.compile(r"\S")
_BRACKET_OR_STRING = re.compile(r'[][{}]|"(?:[^"\\]++|\\.)*+"?')
_DEPTH_CHANGE = {"[": 1, "{": 1, "]": -1, "}": -1, '"': 0}


class TooDeepError(InputError):
    def __init__(self) -> None:
        super().__init__(f"the JSON is nested deeper than the limit of {MAX_NESTING}")


class ExactNumber:
    """A number in a user's own field that a float might change."""

    def __init__(self, text: str) -> None:  # A dataclass would slow every start.
        self.text = text

    def __eq__(self, other: object) -> bool:
        return isinstance(other, ExactNumber) and other.text == self.text

    def __hash__(self) -> int:
        return hash(self.text)

    def __repr__(self) -> str:
        return self.text


def _fields(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields = dict(pairs)
    if len(fields) < len(pairs):
        for name, value in pairs:
            if fields[name] is not value and fields[name] != value:
                raise InputError(f"the field {quoted(name)} is given twice, with different values")
    return fields


def folded(name: str) -> str:
    """A field's name as it is matched. A long one is none of ours, and is not worth copying."""
    return name.strip().lower() if len(name) <= MAX_FOLDED_CHARS else name


def _number(text: str) -> float | ExactNumber:
    value = float(text)
    # A float holds any 15 digits, unless an exponent takes them out of its range.
    plain = len(text) <= 15 and "e" not in text.lower()
    return value if plain or repr(value) == text else ExactNumber(text)


_CONSTANTS = {"NaN": None, "Infinity": ExactNumber("1e999"), "-Infinity": ExactNumber("-1e999")}
"""Words for numbers that Python and pandas write, but that JSON lacks."""

_AS_WRITTEN = json.JSONDecoder(
    object_pairs_hook=_fields, parse_float=_number, parse_constant=_CONSTANTS.get
)
_FOLDING = json.JSONDecoder(
    object_pairs_hook=lambda pairs: _fields([(folded(name), value) for name, value in pairs])
)


def decode(text: str, start: int, decoder: json.JSONDecoder = _AS_WRITTEN) -> tuple[Any, int]:
    """The value at `start` and where it ends.

    Raises JSONDecodeError for bad syntax, and InputError for anything else.
    """
    try:
        value, end = decoder.raw_decode(text, start)
    except RecursionError:
        raise TooDeepError from None
    except json.JSONDecodeError as error:
        # How deep the decoder can go before a RecursionError depends on the version of Python.
        _check_nesting(text, start, error.pos)
        raise
    except InputError:
        raise
    except ValueError:
        raise InputError("a number has thousands of digits") from None
    if end - start > 2 * MAX_NESTING:
        _check_nesting(text, start, end)
    return value, end


def _check_nesting(text: str, start: int, end: int) -> None:
    if text.count("[", start, end) + text.count("{", start, end) <= MAX_NESTING:
        return
    depth = 0
    for token in _BRACKET_OR_STRING.finditer(text, start, end):
        depth += _DEPTH_CHANGE[text[token.start()]]
        if depth > MAX_NESTING:
            raise TooDeepError


_encode_plain = json.JSONEncoder(check_circular=False).encode


def encode(value: Any) -> str:
    """One line of JSON, in ASCII."""
    try:
        return _encode_plain(value)
    except TypeError:
        if isinstance(value, ExactNumber):
            return value.text
        if isinstance(value, dict):
            fields = (f"{encode(name)}: {encode(field)}" for name, field in value.items())
            return f"{{{', '.join(fields)}}}"
        return f"[{', '.join(map(encode, value))}]"


def syntax_fault(error: json.JSONDecodeError) -> str:
    # What editors and chats allow, and the decoder's own words do not name.
    before, after = (
        error.doc[max(0, error.pos - 200) : error.pos],
        error.doc[error.pos : error.pos + 3],
    )
    if after.startswith(("//", "/*", "#")):
        return "broken JSON (it cannot hold comments)"
    if after == "```":
        return "broken JSON (remove the ``` lines around it)"
    if after.startswith(tuple("'\u2018\u201c")):
        return 'broken JSON (its quotes must be plain ")'
    if after.startswith(("]", "}")) and before.rstrip().endswith(","):
        return f"broken JSON (illegal trailing comma before {after[0]})"
    words = error.msg.removesuffix(" at").removesuffix(" starting")
    return f"broken JSON ({words[0].lower()}{words[1:]})"


def read_document(path: str, max_bytes: int) -> Any:
    """The one JSON value that a file holds, or BLANK. Field names come back in lower case."""
    try:
        with open(path, "rb") as file:
            data = file.read(max_bytes + 1)
    except OSError as error:
        raise InputError((error.strerror or str(error)).lower()) from None
    if len(data) > max_bytes:
        raise InputError(f"it is larger than the limit of {max_bytes >> 20} MiB")
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeError:
        raise InputError(NOT_TEXT) from None
    del data
    # Counted before parsing, which would take twenty times the file's size in memory.
    if text.count(",") + text.count("[") + text.count("{") > MAX_VALUES:
        raise InputError(f"it holds more than the limit of {MAX_VALUES:,} values")
    if not (first := _NOT_SPACE.search(text)):
        return BLANK
    try:
        value, end = decode(text, first.start(), _FOLDING)
    except json.JSONDecodeError as error:
        raise InputError(f"line {error.lineno}: {syntax_fault(error)}") from None
    if _NOT_SPACE.search(text, end):
        raise InputError("more follows the JSON")
    return value
