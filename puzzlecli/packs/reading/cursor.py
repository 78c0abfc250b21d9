"""A place in a stream of text, with only the part around it in memory."""

import json
import re
from collections.abc import Iterator
from typing import Any, TextIO

from puzzlecore import jsontext
from puzzlecore.errors import InputError

MAX_ITEM_CHARS = 1_000_000
"""The longest line of text, or JSON value. An array of puzzles may be any length."""
PIECE_CHARS = 4096

_NOT_SPACE = re.compile(r"[^\s\ufeff]")  # Files joined with `cat` have byte-order marks inside.
_NOT_NUMBER = re.compile(r"[^\d.eE+-]")
_INDENT = re.compile(r"[^\S\n]*+(?:\ufeff[^\S\n]*+)?")
_SEPARATOR = re.compile(r"[^\S\n]*+,?[^\S\n]*+\n?")

_OVERSIZE = (
    f"an item is longer than the limit of {MAX_ITEM_CHARS:,} characters; the rest was not read"
)


class UnreadableRestError(Exception):
    """A fault after which there is no telling where the next item starts."""


class Cursor:
    """A reader that takes a line at a time, so an item is answered before the next arrives."""

    def __init__(self, stream: TextIO) -> None:
        self._stream = stream
        self._text = ""
        self._at = 0
        self.line = 1
        self.column = 0
        self.chars_read = 0

    def _read_more(self, at_least: int = 1) -> bool:
        pieces = []
        while at_least > 0 and (piece := self._stream.readline(PIECE_CHARS)):
            pieces.append(piece)
            at_least -= len(piece)
        more = "".join(pieces)
        self._text, self._at = self._text[self._at :] + more, 0
        return bool(more)

    def move_to(self, end: int) -> None:
        if newlines := self._text.count("\n", self._at, end):
            self.line += newlines
            self.column = end - self._text.rindex("\n", self._at, end) - 1
        else:
            self.column += end - self._at
        self.chars_read += end - self._at
        self._at = end

    def _skip_to(self, pattern: re.Pattern[str]) -> str:
        while not (found := pattern.search(self._text, self._at)):
            self.move_to(len(self._text))
            if not self._read_more():
                return ""
        if found.start() > self._at:
            self.move_to(found.start())
        return found[0]

    def peek(self) -> str:
        """Pass over white space, and give the next character: none at the end."""
        return self._skip_to(_NOT_SPACE)

    def line_start(self) -> str:
        """Enough of the rest of the line, less its indent, to tell its kind: none at the end."""
        while len(self._text) - self._at < PIECE_CHARS and self._text.find("\n", self._at) < 0:
            if not self._read_more():
                break
        indent = _INDENT.match(self._text, self._at)
        assert indent
        head, newline, _ = self._text[indent.end() : indent.end() + 100].partition("\n")
        return head + newline or indent[0]

    def held(self) -> str:
        return self._text[self._at :]

    def skip_separator(self) -> None:
        """Pass a comma and the end of the line, if they are next, without waiting for more."""
        separator = _SEPARATOR.match(self._text, self._at)
        assert separator
        if self.column:
            self.move_to(separator.end())

    def skip_number(self) -> None:
        self._skip_to(_NOT_NUMBER)

    def skip_char(self) -> None:
        self.move_to(self._at + 1)

    def take_line(self) -> str:
        """The rest of the line."""
        while (end := self._text.find("\n", self._at)) < 0:
            if len(self._text) - self._at > MAX_ITEM_CHARS:
                raise UnreadableRestError(_OVERSIZE)
            if not self._read_more():
                end = len(self._text) - 1
                break
        line = self._text[self._at : end + 1]
        self.move_to(end + 1)
        return line

    def plain_lines(self) -> Iterator[tuple[int, str]]:
        """Numbered whole lines, for as long as they start with a letter or a digit.

        A short cut for long lists of GameIDs: it passes by the search for where an item ends.
        """
        while self._at == len(self._text):
            line = self._stream.readline(PIECE_CHARS)
            if not (line[:1].isalnum() and line[-1] == "\n"):
                self._text, self._at = line, 0
                return
            self.line += 1
            self.chars_read += len(line)
            yield self.line - 1, line

    def take_json(self) -> Any:
        """The JSON value here. After an InputError, the cursor has not moved."""
        value, end = self.peek_json()
        self.move_to(end)
        return value

    def peek_json(self) -> tuple[Any, int]:
        """The JSON value here, and the end that `move_to` takes to pass it."""
        while True:
            held = len(self._text) - self._at
            try:
                return jsontext.decode(self._text, self._at)
            except json.JSONDecodeError as error:
                # The error may only mean that the rest of the value has not been read yet.
                cut_short = error.pos > len(self._text) - 10 or (
                    error.msg.startswith("Unterminated") and not self._text.endswith("\n")
                )
                if not (cut_short and self._grow(held)):
                    raise InputError(jsontext.syntax_fault(error)) from None

    def _grow(self, held: int) -> bool:
        """Double what is held, so that decoding again and again stays linear."""
        if held > MAX_ITEM_CHARS:
            raise UnreadableRestError(_OVERSIZE)
        return self._read_more(held)
