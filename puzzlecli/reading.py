"""Entries from a file: a JSON array, one object, JSON Lines, or one GameID a line."""

import itertools
import os
import re
import sys
from collections.abc import Iterator
from typing import Self

from puzzlecli.cursor import Cursor, OversizeError
from puzzlecli.entries import Entry, entry_of
from puzzlecore import jsontext
from puzzlecore.errors import InputError
from puzzlecore.files import file_error
from puzzlecore.games.notation import split_line

MAX_TOO_DEEP = 100
"""In a row. Unindented, each line of one endless nest would be taken for an item of its own."""

_FENCE = re.compile(r"```[a-z]*\s*")
"""What comes along when a pack is copied out of Markdown."""


class InputFile:
    """An iterable of entries, streamed. What cannot be read becomes an entry with an error."""

    def __init__(self, path: str) -> None:
        try:
            source = sys.stdin.fileno() if path == "-" else path
            stream = open(source, "rb", closefd=path != "-")  # noqa: SIM115
            self._bytes = os.fstat(stream.fileno()).st_size
            self._text = jsontext.as_text(stream)
        except OSError as error:
            raise file_error("read", path, error) from None
        self._cursor = Cursor(self._text)
        self._count = 0
        self.is_pipe = not stream.seekable()

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self._text.close()

    def likely_total(self) -> float | None:
        """How many entries there will be, going by the share of the file read so far."""
        if self.is_pipe or not self._cursor.chars_read:
            return None
        chars = self._bytes / (2 if "16" in self._text.encoding else 1)
        return self._count * max(1.0, chars / self._cursor.chars_read)

    def __iter__(self) -> Iterator[Entry]:
        too_deep = 0
        try:
            for entry in _entries(self._cursor):
                self._count += 1
                yield entry
                too_deep = too_deep + 1 if entry.error and jsontext.TOO_DEEP in entry.error else 0
                if too_deep == MAX_TOO_DEEP:
                    place = f"line {self._cursor.line}"
                    yield _fault(place, f"{jsontext.TOO_DEEP} again; the rest was not read")
                    return
        except OversizeError as error:
            yield _fault(f"line {self._cursor.line}", str(error))
        except UnicodeError:
            yield _fault(f"line {self._cursor.line} or later", jsontext.NOT_TEXT)


def _fault(place: str, message: str) -> Entry:
    return Entry("", place=place, error=message)


def _next_char(cursor: Cursor) -> str:
    while (char := cursor.peek()) == "#":
        cursor.take_line()
    return char


def _entries(cursor: Cursor) -> Iterator[Entry]:
    after_json = False
    while char := _next_char(cursor):
        if char == "[":
            yield from _array(cursor)
        elif char == "{":
            yield _json_entry(cursor, f"line {cursor.line}")
        elif char == "," and after_json:
            cursor.skip_char()
        else:
            number, line = cursor.line, cursor.take_line()
            if not _FENCE.fullmatch(line):
                yield _text_entry(number, line)
            yield from itertools.starmap(_text_entry, cursor.plain_lines())
        after_json = char in "[{"


def _array(cursor: Cursor) -> Iterator[Entry]:
    cursor.skip_char()
    item, broken = 0, False
    while (char := _next_char(cursor)) != "]":
        if not char:
            if not broken:
                yield _fault(f"line {cursor.line}", "the file ends inside a JSON array")
            return
        if char == ",":
            cursor.skip_char()
            continue
        item += 1
        entry = _json_entry(cursor, f"line {cursor.line}, item {item}")
        broken = entry.error is not None and _SKIPPED in entry.error
        yield entry
    cursor.skip_char()


_SKIPPED = "; skipped to "


def _json_entry(cursor: Cursor, place: str) -> Entry:
    if cursor.peek().isdecimal():
        # JSON would read 0123 as two numbers. Whatever the digits, they are a GameID unquoted.
        cursor.skip_number()
        return entry_of(0, place)
    try:
        return entry_of(cursor.take_json(), place)
    except OversizeError:
        raise
    except InputError as error:
        # Go on at the next line that is no deeper than this value, and does not close it.
        column = cursor.column
        cursor.take_line()
        while (char := cursor.peek()) and (cursor.column > column or char == "}"):
            cursor.take_line()
        return _fault(place, f"{error}{_SKIPPED}{f'line {cursor.line}' if char else 'the end'}")


def _text_entry(number: int, line: str) -> Entry:
    place = f"line {number}"
    line = line.partition("#")[0].strip()
    try:
        gameid, solution = split_line(line)
    except InputError as error:
        return Entry(line, place=place, error=str(error))
    return Entry(gameid, solution, place)
