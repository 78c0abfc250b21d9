"""Users' JSON: its encodings, its limits, and plain words for what is wrong with it."""

import io
import json
import re
from typing import Any

from puzzlecore.errors import InputError
from puzzlecore.words import quoted

MAX_NESTING = 32
MAX_VALUES = 1_200_000

BLANK = object()
"""What an empty file holds, which is not the same as `null`."""

NOT_TEXT = "the file is not UTF-8, or UTF-16 with its mark; save it again as UTF-8"
TOO_DEEP = f"the JSON is nested deeper than the limit of {MAX_NESTING}"

_NOT_SPACE = re.compile(r"\S")


def as_text(stream: "io.BufferedReader[Any]") -> io.TextIOWrapper:
    """Reading from it raises UnicodeError if the encoding is one that JSON does not allow."""
    return io.TextIOWrapper(stream, encoding=json.detect_encoding(stream.peek(4)[:4]))


def _fields(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    fields: dict[str, Any] = {}
    for name, value in pairs:
        first = fields.setdefault(name.strip().lower(), value)
        if first is not value and first != value:
            raise InputError(f"the field {quoted(name)} is given twice, with different values")
    return fields


_DECODER = json.JSONDecoder(object_pairs_hook=_fields)


def decode(text: str, start: int) -> tuple[Any, int]:
    """The value at `start` and where it ends. Field names come back in lower case.

    Raises JSONDecodeError for bad syntax, and InputError for anything else.
    """
    try:
        value, end = _DECODER.raw_decode(text, start)
    except RecursionError:
        raise InputError(TOO_DEEP) from None
    except (json.JSONDecodeError, InputError):
        raise
    except ValueError:
        raise InputError("a number has thousands of digits") from None
    if text.count("[", start, end) + text.count("{", start, end) > MAX_NESTING:
        _check_nesting(value)
    return value, end


def _check_nesting(value: object) -> None:
    level = [value]
    for _ in range(MAX_NESTING):
        level = [
            child
            for parent in level
            if isinstance(parent, dict | list)
            for child in (parent.values() if isinstance(parent, dict) else parent)
        ]
    if any(isinstance(item, dict | list) for item in level):
        raise InputError(TOO_DEEP)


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
    """The one JSON value that a file holds, or BLANK. Raises InputError."""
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
        value, end = decode(text, first.start())
    except json.JSONDecodeError as error:
        raise InputError(f"line {error.lineno}: {syntax_fault(error)}") from None
    if _NOT_SPACE.search(text, end):
        raise InputError("more follows the JSON")
    return value
