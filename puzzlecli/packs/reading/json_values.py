"""Entries from JSON: an array, a record, or an object that wraps an array of `puzzles`."""

import re
from collections.abc import Generator, Iterator
from typing import Any

from puzzlecli.packs.entries import Entry, entry_of, label_text
from puzzlecli.packs.fields import field_name
from puzzlecli.packs.layout import Layout, Wrapper
from puzzlecli.packs.reading.cursor import Cursor, UnreadableRestError
from puzzlecli.packs.reading.expected import MAX_ITEM_CHARS
from puzzlecore import jsontext
from puzzlecore.errors import InputError
from puzzlecore.words import quoted

TITLE_FIELDS = ("pack", "title", "name")
"""Where an object around the puzzles may have the pack's title."""

MAX_TOO_DEEP = 100
"""How many items in a row may be nested too deep. With no limit, each unindented line of one
endless nest would be taken for an item of its own."""

# `[draft]` and `[1] GAMEID` are text. So is `{draft}`.
_JSON_START = re.compile(
    r"""\[\s*(?:$|[][{"'\u201c\#]|null\b|true\b|false\b|(?![0-9]{1,6}\])-?[0-9])
      | \{(?![\w ]+\})""",
    re.VERBOSE,
)
_WRAPPER_START = re.compile(r'"gameid"|("puzzles"\s*+:\s*+\[)', re.IGNORECASE)


class JsonReader:
    def __init__(self, cursor: Cursor, layout: Layout) -> None:
        self._cursor, self._layout = cursor, layout
        self._too_deep = 0

    @staticmethod
    def starts_json(text: str) -> bool:
        return _JSON_START.match(text) is not None

    def items(self) -> Iterator[Entry | str]:
        """The entries and comments of the value at the cursor, and of records right after it."""
        cursor, layout = self._cursor, self._layout
        if cursor.peek() == "[":
            layout.format = layout.format or "json"
            yield from self._array()
            cursor.skip_separator()
            return
        while True:
            if entry := self._record():
                layout.format = layout.format or "jsonl"
                yield entry
            else:
                yield from self._wrapper(first=not layout.format)
            cursor.skip_separator()
            if not cursor.is_at('{"'):
                return

    def _array(self, closing: str = "]") -> Generator[Entry | str, None, bool]:
        """The items of the array at the cursor. Returns whether its closing bracket was met."""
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
                if broken and line == opened and last_line.rstrip().endswith(closing):
                    return False
            else:
                if not broken:
                    place = f"line {cursor.line}"
                    yield Entry("", place=place, error="the file ends inside a JSON array")
                return False
        cursor.skip_char()
        return True

    def _record(self) -> Entry | None:
        """The entry of the object at the cursor. None, and no move, if it wraps the puzzles."""
        cursor, place = self._cursor, f"line {self._cursor.line}"
        try:
            fields, end = self._peek()
        except (InputError, UnreadableRestError) as error:
            may_wrap = isinstance(error, UnreadableRestError) or not self._layout.format
            if may_wrap and (start := _WRAPPER_START.search(cursor.held())) and start[1]:
                return None
            if not isinstance(error, InputError):
                raise
            return self._skip_broken(place, error)[0]
        if "gameid" not in fields and _wraps_puzzles(fields):
            return None
        cursor.move_to(end)
        return entry_of(fields, place)

    def _wrapper(self, first: bool) -> Iterator[Entry | str]:
        """The items of an object's `puzzles`, streamed like those of any array."""
        cursor, layout, wrapper = self._cursor, self._layout, Wrapper()
        if first:
            layout.format, layout.wrapper = "json", wrapper
        layout.joined |= not first
        cursor.skip_char()
        room = MAX_ITEM_CHARS
        while (char := cursor.peek()) != "}":
            if char == ",":
                cursor.skip_char()
            elif char == "#":
                yield cursor.take_line().rstrip("\n")
            elif (name := self._member_name(wrapper)) is None:
                if not (yield from self._array("}")):
                    return
            else:
                before = cursor.chars_read
                (wrapper.after if wrapper.name else wrapper.before)[name] = self._member_part()
                if (room := room - len(name) - (cursor.chars_read - before)) < 0:
                    raise _broken_wrapper(f"its other fields pass {MAX_ITEM_CHARS:,} characters")
        cursor.skip_char()
        if first:
            self._read_labels({**wrapper.before, **wrapper.after})

    def _member_name(self, wrapper: Wrapper) -> str | None:
        """Pass a name and its colon. None if they open the array of puzzles."""
        cursor = self._cursor
        if not cursor.peek():
            raise _broken_wrapper("the file ends inside it")
        name = self._member_part()
        if not isinstance(name, str) or cursor.peek() != ":":
            raise _broken_wrapper("broken JSON (expecting a name in quotes, and a colon)")
        cursor.skip_char()
        if name in wrapper.before or name in wrapper.after or (name and name == wrapper.name):
            raise _broken_wrapper(f"the field {quoted(name)} is given twice")
        if cursor.peek() == "[" and not wrapper.name and jsontext.folded(name) == "puzzles":
            wrapper.name = name
            return None
        return name

    def _member_part(self) -> Any:
        try:
            return self._cursor.take_json()
        except InputError as error:
            raise _broken_wrapper(str(error)) from None

    def _read_labels(self, fields: dict[str, Any]) -> None:
        layout = self._layout
        labels = {jsontext.folded(name): label_text(value) for name, value in fields.items()}
        layout.title = next(filter(None, map(labels.get, TITLE_FIELDS)), layout.title)
        layout.author = labels.get("author", layout.author)
        layout.notes = labels.get("notes", layout.notes)

    def _value(self) -> object:
        cursor = self._cursor
        if cursor.peek().isdecimal():
            # JSON would read 0123 as two numbers. Whatever the digits, they are a GameID unquoted.
            cursor.skip_number()
            return 0
        value, end = self._peek()
        cursor.move_to(end)
        return value

    def _peek(self) -> tuple[Any, int]:
        if self._too_deep == MAX_TOO_DEEP:
            raise UnreadableRestError(f"{jsontext.TooDeepError()} again; the rest was not read")
        found = self._cursor.peek_json()
        self._too_deep = 0
        return found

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


def _wraps_puzzles(fields: dict[str, Any]) -> bool:
    listed = (value for name, value in fields.items() if jsontext.folded(name) == "puzzles")
    has_list = any(isinstance(value, list) for value in listed)
    return has_list and "gameid" not in map(field_name, fields)


def _broken_wrapper(fault: str) -> UnreadableRestError:
    return UnreadableRestError(f'in the object around "puzzles", {fault}; the rest was not read')
