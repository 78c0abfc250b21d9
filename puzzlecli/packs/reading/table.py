"""The rules for every table, and entries from one of text: commas, semicolons or tabs."""

import csv
from abc import ABC, abstractmethod
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from puzzlecli.packs import cells, rows
from puzzlecli.packs.entries import Entry, entry_of
from puzzlecli.packs.fields import CLAIMS, TEXT_FIELDS, field_name
from puzzlecli.packs.layout import Layout
from puzzlecli.packs.line import (
    FENCE,
    is_surely_puzzle,
    pack_label,
    refuse_lost_gameid,
    rounding_doubt,
)
from puzzlecli.packs.reading.cursor import Cursor, UnreadableRestError
from puzzlecli.packs.reading.expected import MAX_ANSWER_CHARS, PACK, Expected
from puzzlecore.errors import InputError
from puzzlecore.words import counted, quoted

csv.field_size_limit(max(csv.field_size_limit(), 2 * MAX_ANSWER_CHARS))


class Header(NamedTuple):
    delimiter: str
    headings: list[str]


def find_header(text: str, expected: Expected = PACK) -> Header | None:
    """The row as a header, split by the delimiter that gives most cells."""
    if not (expected.is_header or "game" in text.lower()) or rows.runs_on(text):
        return None
    headers = [Header(delimiter, rows.split(text, delimiter)) for delimiter in rows.DELIMITERS]
    found = [header for header in headers if is_header(header.headings, expected)]
    return max(found, key=lambda header: len(header.headings), default=None)


def is_header(headings: list[str], expected: Expected) -> bool:
    if not headings or _is_comment(headings[0]):
        return False
    fields = [*map(field_of, headings)]
    return "gameid" in fields or bool(expected.is_header and expected.is_header(fields))


def field_of(heading: str) -> str:
    return field_name(str(cells.read(heading, typed=False) or ""))


def _is_comment(cell: str) -> bool:
    """Whether a header's first cell starts a comment. A lone # heads a column of numbers."""
    return cell.startswith("#") and cell != "#"


def title_in(row: str, delimiter: str) -> str:
    """The pack's title, as a row above the header would give it."""
    parts = (str(cells.read(cell, typed=False)) for cell in rows.split(row, delimiter) if cell)
    title = " ".join(parts).lstrip("# ")
    is_other = (
        title.startswith("sep=") or FENCE.fullmatch(row) or pack_label(rows.as_line(row, delimiter))
    )
    return "" if is_other else title


class TableRules(ABC):
    """What a table's header and rows mean, whether it is text or a sheet of a workbook."""

    unit = "line"
    """What a place in the table counts."""

    def __init__(
        self, expected: Expected, layout: Layout, header: Header, above: list[str]
    ) -> None:
        self._expected, self._layout = expected, layout
        self._use(header)
        layout.format, layout.delimiter = "csv", header.delimiter
        layout.columns = dict(zip(self._fields, header.headings, strict=True))
        layout.preamble = [row.rstrip("\n") for row in above]
        titles = (title_in(row, header.delimiter) for row in above)
        layout.title = next(filter(None, titles), "")
        for row in above:
            if label := pack_label(rows.as_line(row, header.delimiter)):
                setattr(layout, *label)

    def _use(self, header: Header) -> None:
        if len(header.headings) > rows.MAX_COLUMNS:
            raise UnreadableRestError(f"the table has more than {rows.MAX_COLUMNS:,} columns")
        self._header = header
        self._fields: list[str] = []
        for number, heading in enumerate(header.headings, start=1):
            name = field_of(heading) or f"column {number}"
            if name in self._fields and name in ("gameid", "game", *CLAIMS):
                raise UnreadableRestError(f"the table has two {quoted(name)} columns")
            while name in self._fields:
                name += f" (column {number})"
            self._fields.append(name)
        self._columns = [(name, name not in TEXT_FIELDS) for name in self._fields]
        self._gameid_column = self._fields.index("gameid") if "gameid" in self._fields else 0

    @abstractmethod
    def _header_in(self, text: str, row: list[str]) -> Header | None:
        """The row as the header of another table."""

    @abstractmethod
    def _entry(self, row: list[str], number: int, text: str) -> Entry:
        """The entry of a row that holds data."""

    def _is_list(self) -> bool:
        return self._fields == ["gameid"]

    def _row_item(self, number: int, text: str, row: list[str]) -> Entry | str | None:
        """The row's entry, or else its text. None for a header."""
        if row == self._header.headings:
            return None
        header = self._header_in(text, row)
        if header and not is_surely_puzzle(self._entry(row, number, text)):
            self._layout.joined |= header != self._header  # As `cat` joins two tables.
            self._use(header)
            return None
        if "#" in text and self._is_comment(text, row):
            refuse_lost_gameid(row[0] if self._gameid_column == 0 else "")
            return text.rstrip("\n")
        if not any(row) or ("`" in text and FENCE.fullmatch(text)):
            return text.rstrip("\n")
        if self._is_list():
            return self._expected.read_line(
                number, str(cells.read(rows.as_line(text.strip(), ","), typed=False))
            )
        return self._entry(row, number, text)

    def _is_comment(self, text: str, row: list[str]) -> bool:
        if "gameid" in self._fields:
            return rows.is_comment(text, row, self._gameid_column)
        return text.lstrip().startswith("# ") or (text.startswith("#") and not any(row[1:]))

    def _entry_of(self, fields: dict[str, object], number: int) -> Entry:
        entry = entry_of(fields, f"{self.unit} {number}")
        if not (entry.gameid or "board" in fields or self._expected.is_header):
            return entry._replace(error="the row's gameid cell is empty; start a comment with #")
        doubt = rounding_doubt(entry.gameid)
        return entry._replace(doubt=doubt) if doubt else entry


class TableReader(TableRules):
    def __init__(self, cursor: Cursor, layout: Layout, header: Header, above: list[str]) -> None:
        super().__init__(cursor.expected, layout, header, above)
        self._cursor = cursor
        self._unread: deque[tuple[int, str]] = deque()
        self._max_lines = cursor.expected.max_row_lines

    def items(self) -> Iterator[Entry | str]:
        while numbered := self._next_line():
            number, text = numbered
            try:
                item = self._item(number, text)
            except InputError as error:
                item = Entry("", place=f"line {number}", error=str(error))
            if item is not None:
                yield item

    def _next_line(self) -> tuple[int, str] | None:
        if self._unread:
            return self._unread.popleft()
        number, line = self._cursor.line, self._cursor.take_line()
        return (number, line) if line else None

    def _item(self, number: int, text: str) -> Entry | str | None:
        """The entry of the row that starts with this line, or else its text. None for a header."""
        row = rows.split(text, self._header.delimiter)
        # In a list there is no delimiter, and commas belong to the GameID.
        if '"' in text and not (self._is_list() or text.lstrip().startswith("# ")):
            try:
                text, row = self._whole_row(number, text)
            except InputError:
                if (
                    text[0] != "#" or text[1].isdigit()
                ):  # In a comment, a quote is no more than a character.
                    raise
        return self._row_item(number, text, row)

    def _header_in(self, text: str, row: list[str]) -> Header | None:
        return find_header(text)

    def _whole_row(self, number: int, line: str) -> tuple[str, list[str]]:
        """The text and cells of a row in which a quoted cell may hold line breaks."""
        taken = [(number, line)]

        def row_lines() -> Iterator[str]:
            yield line.lstrip("\ufeff")
            room = self._cursor.expected.max_chars
            while len(taken) < self._max_lines and room > 0 and (more := self._next_line()):
                taken.append(more)
                room -= len(more[1])
                yield more[1]

        options = {"delimiter": self._header.delimiter, "skipinitialspace": True}
        try:
            row = next(csv.reader(row_lines(), **options))  # type: ignore[arg-type]
            # A quote that is left open would otherwise swallow the rows after it.
            if len(taken) > 1 or line.count('"') % 2:
                next(csv.reader((text for _, text in taken), strict=True, **options))  # type: ignore[arg-type]
        except csv.Error:
            self._max_lines = rows.MAX_LINES  # Or each line of these might be read as far again.
            self._unread.extendleft(reversed(taken[1:]))
            raise InputError('a cell opens a quote (") and does not close it') from None
        return "".join(text for _, text in taken), [cell.strip() for cell in row]

    def _entry(self, row: list[str], number: int, text: str) -> Entry:
        fields: dict[str, object] = {"gameid": ""}
        for (name, typed), cell in zip(self._columns, row, strict=False):
            if cell:
                fields[name] = cells.read(cell, typed=typed)
        entry = self._entry_of(fields, number)
        if len(row) > len(self._fields) and any(row[len(self._fields) :]):
            return entry._replace(
                error=f"the row has {counted(len(row), 'cell')}, but the header has "
                f"{len(self._fields)}; put quotes around a cell that holds the separator"
            )
        doubt = self._cut_short(entry.gameid, row, text)
        return entry._replace(doubt=doubt) if doubt else entry

    def _cut_short(self, gameid: str, row: list[str], text: str) -> str | None:
        """The doubt where unquoted doors, as in getitout:o:B0,T0, may fall into two cells."""
        if gameid.count(":") < 2 or not any(following := row[self._gameid_column + 1 :][:1]):
            return None
        longer = f"{gameid},{following[0]}"
        if longer not in text or not is_surely_puzzle(Entry(longer)):
            return None
        doubt = f"the next cell, {quoted(following[0])}, may be part of the GameID"
        return f"{doubt} (put quotes around the whole GameID)"
