"""A pack's text, its entries, and the stretch of the text that each entry takes up."""

import codecs
import csv
import functools
import itertools
import json
import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from frontends.editor.levels import StoredLevel
from puzzlecli.packs.editing import json_places
from puzzlecli.packs.entries import Entry
from puzzlecli.packs.layout import Layout
from puzzlecli.packs.puzzles import puzzle_of
from puzzlecli.packs.reading import InputFile
from puzzlecli.packs.reading.json_values import JsonReader
from puzzlecli.packs.workbook import NEVER_REWRITTEN, starts_workbook
from puzzlecli.settings import Settings
from puzzlecore import jsontext
from puzzlecore.errors import InputError, MachineError

MAX_BYTES = 16 << 20
MAX_LEVELS = 10_000

Style = Literal["line", "row", "record", "item"]
"""A line of text, a row of a table, a JSON object by itself, or an item of a JSON array."""

_NEWLINE = re.compile(r"\r\n?|\n")
_PLACE = re.compile(r"line (\d+)(?:, item (\d+))?")
_REST_OF_LINE = re.compile(r"[ \t]*,?[ \t]*(?:\r\n?|\n)?")
_COMMA = re.compile(r"\s*,\s*")
_MARKED = {"utf-8-sig": "utf-8", "utf-16": "utf-16-{}", "utf-32": "utf-32-{}"}
"""For each codec that hides the byte-order mark, one that keeps it."""


class Span(NamedTuple):
    start: int
    end: int
    style: Style


class Document:
    def __init__(self, data: bytes, suffix: str) -> None:
        if starts_workbook(data) or (suffix == ".xlsx" and not data):
            raise InputError(f"{NEVER_REWRITTEN}; use a CSV or JSON pack")
        if len(data) > MAX_BYTES:
            raise InputError(f"a pack to edit may be up to {MAX_BYTES >> 20} MiB")
        detected, order = json.detect_encoding(data), "le" if data[:2] == codecs.BOM_LE else "be"
        self.data = data
        self.encoding, self.suffix = _MARKED.get(detected, detected).format(order), suffix
        try:
            self.text = data.decode(self.encoding)
        except UnicodeError:
            raise InputError(jsontext.NOT_TEXT) from None
        self.entries, self.layout = _read(data)
        breaks = list(_NEWLINE.finditer(self.text))
        self.newline = breaks[0][0] if breaks else "\n"
        self.line_starts = [int(self.text.startswith("\ufeff")), *(each.end() for each in breaks)]
        self.line_ends = [*(each.start() for each in breaks), len(self.text)]
        self.spans: list[Span] = []
        for entry in self.entries:
            try:
                self.spans.append(self._span_of(entry))
            except (ValueError, IndexError):
                raise InputError(entry.locate(entry.error or "its layout is not known")) from None

    def reread(self, text: str) -> "Document":
        """The document that a change to the text gives."""
        try:
            return self if text == self.text else Document(text.encode(self.encoding), self.suffix)
        except UnicodeError:
            raise InputError("a name or a note holds a character that is not text") from None

    @functools.cached_property
    def levels(self) -> list[StoredLevel]:
        return list(map(_level_of, self.entries))

    def reads_as(self, expected: Sequence[Entry | StoredLevel]) -> bool:
        return len(expected) == len(self.entries) and all(
            (_level_of(found)[:3] == wanted[:3])
            if isinstance(wanted, StoredLevel)
            else (_contents(found) == _contents(wanted))
            for found, wanted in zip(self.entries, expected, strict=True)
        )

    def _source(self, index: int) -> str:
        return self.text[self.spans[index].start : self.spans[index].end]

    def swapped(self, first: int, second: int) -> str:
        first, second = sorted((first, second))
        one, other, text = self.spans[first], self.spans[second], self.text
        between = self._source(second) + text[one.end : other.start] + self._source(first)
        return text[: one.start] + between + text[other.end :]

    def without(self, index: int) -> str:
        (start, end, style), text = self.spans[index], self.text
        if style != "item":
            rest = _REST_OF_LINE.match(text, end)
            return text[:start].rstrip(" \t") + text[rest.end() if rest else end :]
        if comma := _COMMA.match(text, end):
            return text[:start] + text[comma.end() :]
        if index and (comma := _COMMA.match(text, self.spans[index - 1].end)):
            return text[: comma.start()] + text[comma.end() : start] + text[end:]
        return text[:start] + text[end:]

    def _span_of(self, entry: Entry) -> Span:
        if not (place := _PLACE.match(entry.place)):
            raise ValueError("the entry has no place")
        text, line = self.text, int(place[1]) - 1
        previous_end = self.spans[-1].end if self.spans else 0
        start = max(self.line_starts[line], previous_end)
        if self.layout.format == "csv" and len(self.layout.columns) > 1:
            return Span(start, self.line_ends[line + self._row_height(line) - 1], "row")
        if place[2]:
            start = json_places.inside_array(text, previous_end) if place[2] == "1" else start
            start = json_places.next_token(text, start)
            return Span(start, json_places.value_end(text, start), "item")
        if start > self.line_ends[line] or (entry.error and self.layout.format == "json"):
            raise ValueError("there is no telling where the entry ends")
        first = json_places.next_token(text, start)
        if entry.line or not JsonReader.starts_json(text[first : first + 100]):
            return Span(start, self.line_ends[line], "line")
        try:
            return Span(first, json_places.value_end(text, first), "record")
        except ValueError:
            return Span(first, self.line_ends[line], "record")

    def _row_height(self, line: int) -> int:
        def lines() -> Iterator[str]:
            for each in range(line, len(self.line_starts)):
                yield self.text[self.line_starts[each] : self.line_ends[each]] + "\n"

        rows = csv.reader(
            lines(), delimiter=self.layout.delimiter, skipinitialspace=True, strict=True
        )
        try:
            next(rows)
        except csv.Error:  # The reader, too, takes a row with an open quote to be one line.
            return 1
        return rows.line_num


def _read(data: bytes) -> tuple[list[Entry], Layout]:
    with InputFile("", data) as pack:
        entries = list(itertools.islice(pack, MAX_LEVELS + 1))
    if len(entries) > MAX_LEVELS:
        raise InputError(f"a pack to edit may hold up to {MAX_LEVELS:,} puzzles")
    return entries, pack.layout


def _level_of(entry: Entry) -> StoredLevel:
    name, notes = entry.label("name"), entry.label("notes")
    try:
        return StoredLevel(puzzle_of(entry, Settings(None), []).gameid, name, notes)
    except (InputError, MachineError) as error:
        return StoredLevel(entry.gameid, name, notes, entry.locate(str(error)))


def _contents(entry: Entry) -> Entry:
    """An entry, less what depends on the line that it stands on."""
    return entry._replace(place="", error=entry.error and "unreadable")
