"""Entries from JSON: an array, a record, or an object that wraps an array of `puzzles`."""

import re
from collections.abc import Iterator

from puzzlecli.packs.entries import Entry, entry_of, field_name
from puzzlecli.packs.layout import Layout
from puzzlecli.packs.reading.cursor import Cursor, UnreadableRestError
from puzzlecore import jsontext
from puzzlecore.errors import InputError

MAX_TOO_DEEP = 100
"""How many items in a row may be nested too deep. With no limit, each unindented line of one
endless nest would be taken for an item of its own."""

# `[draft]` and `[1] GAMEID` are text. So is `{draft}`.
_JSON_START = re.compile(
    r"""\[\s*(?:$|[][{"'\u201c\#]|null\b|true\b|false\b|(?![0-9]{1,6}\])-?[0-9])
      | \{(?![\w ]+\})""",
    re.VERBOSE,
)
_WRAPPER_START = re.compile(r'"puzzles"\s*:\s*\[', re.IGNORECASE)


class JsonReader:
    def __init__(self, cursor: Cursor, layout: Layout) -> None:
        self._cursor, self._layout = cursor, layout
        self._too_deep = 0

    @staticmethod
    def starts_json(text: str) -> bool:
        return _JSON_START.match(text) is not None

    def items(self) -> Iterator[Entry | str]:
        """The entries and comments of the value at the cursor. Any comma after it is skipped."""
        cursor, first = self._cursor, not self._layout.format
        if cursor.peek() == "[":
            self._layout.format = self._layout.format or "json"
            yield from self._array()
        else:
            yield from self._object(first)
        cursor.skip_separator()

    def _array(self) -> Iterator[Entry | str]:
        cursor = self._cursor
        cursor.skip_char()
        opened, item, broken = cursor.line, 0, False
        while (char := cursor.peek()) != "]":
            if char == ",":
                cursor.skip_char()
            elif char == "#":
                yield cursor.take_line().rstrip("\n")
            elif char:
                item += 1
                line, place = cursor.line, f"line {cursor.line}, item {item}"
                try:
                    entry, broken = entry_of(self._value(), place), False
                except InputError as error:
                    entry, last_line = self._skip_broken(place, error)
                    broken = True
                yield entry
                if broken and line == opened and last_line.rstrip().endswith("]"):
                    return
            else:
                if not broken:
                    place = f"line {cursor.line}"
                    yield Entry("", place=place, error="the file ends inside a JSON array")
                return
        cursor.skip_char()

    def _object(self, first: bool) -> Iterator[Entry]:
        layout, place = self._layout, f"line {self._cursor.line}"
        try:
            fields = self._value()
        except InputError as error:
            layout.format = layout.format or "jsonl"
            yield self._skip_broken(place, error)[0]
            return
        except UnreadableRestError:
            if _WRAPPER_START.search(self._cursor.held()):
                raise UnreadableRestError(
                    'an object around "puzzles" is too long to read whole; save the array alone'
                ) from None
            raise
        assert isinstance(fields, dict)
        listed = next((name for name in fields if jsontext.folded(name) == "puzzles"), None)
        if not isinstance(fields.get(listed), list) or "gameid" in map(field_name, fields):
            layout.format = layout.format or "jsonl"
            yield entry_of(fields, place)
            return
        puzzles = fields.pop(listed)
        if first:
            layout.format, layout.wrapper = "json", fields
            titles = (fields.get(name) for name in ("pack", "title", "name"))
            layout.title = next((title for title in titles if isinstance(title, str)), "")
            about = Entry("", own={name.lower(): value for name, value in fields.items()})
            layout.author, layout.notes = about.label("author"), about.label("notes")
        else:
            layout.joined = True
        for number, puzzle in enumerate(puzzles, start=1):
            yield entry_of(puzzle, f"{place}, item {number}")

    def _value(self) -> object:
        cursor = self._cursor
        if cursor.peek().isdecimal():
            # JSON would read 0123 as two numbers. Whatever the digits, they are a GameID unquoted.
            cursor.skip_number()
            return 0
        if self._too_deep == MAX_TOO_DEEP:
            raise UnreadableRestError(f"{jsontext.TooDeepError()} again; the rest was not read")
        value = cursor.take_json()
        self._too_deep = 0
        return value

    def _skip_broken(self, place: str, error: InputError) -> tuple[Entry, str]:
        """Go on at the next line that is no deeper than the broken value, and does not close it.

        Returns the error's entry, and the last line that was skipped.
        """
        cursor = self._cursor
        self._too_deep = self._too_deep + 1 if isinstance(error, jsontext.TooDeepError) else 0
        column, line = cursor.column, cursor.take_line()
        while (char := cursor.peek()) and (cursor.column > column or char == "}"):
            line = cursor.take_line()
        resumed = f"line {cursor.line}" if char else "the end"
        return Entry("", place=place, error=f"{error}; skipped to {resumed}"), line
