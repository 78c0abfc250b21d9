"""A place in a stream of text, with only the part around it in memory."""

import codecs
import io
import json
import re
from collections.abc import Iterator
from typing import Any

from puzzlecli.packs.reading.expected import MAX_ITEM_CHARS, Expected
from puzzlecore import jsontext
from puzzlecore.errors import InputError

PIECE_BYTES = 1 << 15
MAX_INDENT = 4096
START_CHARS = 100
"""How much of a line tells its kind."""

_NOT_SPACE = re.compile(r"[^\s\ufeff]")  # Files joined with `cat` have byte-order marks inside.
_NEWLINE = re.compile("\n")
_NOT_NUMBER = re.compile(r"[^\d.eE+-]")
_INDENT = re.compile(r"[^\S\n]*+(?:\ufeff[^\S\n]*+)?")
_SEPARATOR = re.compile(r"[^\S\n]*+,?[^\S\n]*+\n?")
_AN_ITEM = re.compile(r"[^\s,\]}]")


class UnreadableRestError(Exception):
    """A fault after which there is no telling where the next item starts."""


class Cursor:
    """A reader that takes what has arrived and waits for no more than the item in hand needs.

    Its methods raise UnicodeError for an encoding that JSON does not allow.
    """

    def __init__(self, stream: "io.BufferedReader[Any]", expected: Expected) -> None:
        self._stream, self.expected = stream, expected
        self.start = stream.peek(4)
        self.encoding = json.detect_encoding(self.start[:4])
        self._decoder = io.IncrementalNewlineDecoder(
            codecs.getincrementaldecoder(self.encoding)(), translate=True
        )
        self._text, self._at = "", 0
        self._dropped = 0
        """How many characters came before `_text`."""
        self._dropped_of_line = 0
        self.line = 1

    @property
    def chars_read(self) -> int:
        return self._dropped + self._at

    @property
    def column(self) -> int:
        newline = self._text.rfind("\n", 0, self._at)
        return self._at - newline - 1 + (self._dropped_of_line if newline < 0 else 0)

    @property
    def newline(self) -> str:
        """How the file's lines have ended so far."""
        return "\r\n" if self._decoder.newlines == "\r\n" else "\n"

    def _read_more(self, at_least: int = 1) -> bool:
        more, data = "", b" "
        while data and len(more) < at_least:
            data = self._stream.read1(PIECE_BYTES)
            more += self._decoder.decode(data, final=not data)
        self._dropped_of_line, self._dropped = self.column, self.chars_read
        self._text, self._at = self._text[self._at :] + more, 0
        return bool(more)

    def move_to(self, end: int) -> None:
        self.line += self._text.count("\n", self._at, end)
        self._at = end

    def _skip_to(self, pattern: re.Pattern[str]) -> str:
        while not (found := pattern.search(self._text, self._at)):
            self.move_to(len(self._text))
            if not self._read_more():
                return ""
        self.move_to(found.start())
        return found[0]

    def peek(self) -> str:
        """Pass over white space, and give the next character: none at the end."""
        char = self._text[self._at : self._at + 1]
        return char if " " < char < "\x7f" else self._skip_to(_NOT_SPACE)

    def line_start(self) -> str:
        """Enough of the rest of the line, less its indent, to tell its kind: none at the end."""
        while len(self._text) - self._at < MAX_INDENT and self._text.find("\n", self._at) < 0:
            if not self._read_more():
                break
        indent = _INDENT.match(self._text, self._at)
        assert indent
        head, newline, _ = self._text[indent.end() : indent.end() + START_CHARS].partition("\n")
        return head + newline or indent[0]

    def is_at(self, text: str) -> bool:
        """Whether this is next, among what has arrived."""
        return self._text.startswith(text, self._at)

    def held(self) -> str:
        return self._text[self._at :]

    def holds_an_item(self) -> bool:
        """Whether the next item can probably be read with no wait."""
        start = _AN_ITEM.search(self._text, self._at)
        return start is not None and self._text.find("\n", start.start()) >= 0

    def skip_separator(self) -> None:
        """Pass a comma and the end of the line, if they are next, without waiting for more."""
        separator = _SEPARATOR.match(self._text, self._at)
        assert separator
        if self._text[self._at - 1 : self._at] != "\n":
            self.move_to(separator.end())

    def skip_number(self) -> None:
        self._skip_to(_NOT_NUMBER)

    def skip_char(self) -> None:
        """Pass the character that `peek` gave."""
        self._at += 1

    def take_line(self) -> str:
        """The rest of the line."""
        while not (end := self._text.find("\n", self._at) + 1):
            if self.expected.skips_long_items and self._holds_too_much():
                return self._cut_line()
            if not self._grow():
                line, self._at = self.held(), len(self._text)
                return line
        line, self._at = self._text[self._at : end], end
        self.line += 1
        return line

    def plain_lines(self) -> Iterator[tuple[int, str]]:
        """Numbered lines, while they start with a letter or a digit, and so are no JSON."""
        while self._text[self._at : self._at + 1].isalnum():
            yield self.line, self.take_line()

    def take_json(self) -> Any:
        """The JSON value here. After an InputError, the cursor has not moved."""
        while self.peek() in "-0123456789" and not _NOT_NUMBER.search(self._text, self._at):
            if not self._grow():  # A number may go on in the next piece.
                break
        value, end = self.peek_json()
        self.move_to(end)
        return value

    def peek_json(self) -> tuple[Any, int]:
        """The JSON value here, and the end that `move_to` takes to pass it."""
        while True:
            try:
                return jsontext.decode(self._text, self._at)
            except json.JSONDecodeError as error:
                # The error may only mean that the rest of the value has not been read yet.
                cut_short = error.pos > len(self._text) - 10 or error.msg.startswith("Unterminated")
                if not (cut_short and self._grow()):
                    raise InputError(jsontext.syntax_fault(error)) from None

    def _holds_too_much(self) -> bool:
        return len(self._text) - self._at > self.expected.max_chars

    def _grow(self) -> bool:
        """Read more of an item that is not yet whole."""
        if self._holds_too_much():
            fault = f"an item is longer than the limit of {self.expected.max_chars:,} characters"
            if self.expected.skips_long_items:
                raise InputError(fault)
            raise UnreadableRestError(f"{fault}; the rest was not read")
        held = len(self._text) - self._at
        # Growing by a share keeps it linear to decode again and again.
        return self._read_more(held // 4 if held > MAX_ITEM_CHARS else 1)

    def _cut_line(self) -> str:
        """What is held of a line that is too long. The rest of it is passed over."""
        start, self._at = self.held(), len(self._text)
        if self._skip_to(_NEWLINE):
            self.move_to(self._at + 1)
        return start
