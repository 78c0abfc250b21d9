"""Entries from a table: commas, semicolons or tabs, under a header with a `gameid` column."""

import csv
from collections import deque
from collections.abc import Iterator
from typing import NamedTuple

from puzzlecli.packs import cells
from puzzlecli.packs.entries import Entry, entry_of, field_name
from puzzlecli.packs.layout import Layout
from puzzlecli.packs.reading.cursor import MAX_ITEM_CHARS, Cursor, UnreadableRestError
from puzzlecli.packs.reading.lines import FENCE, is_surely_puzzle, read_line
from puzzlecli.records import WORKED_OUT
from puzzlecore.words import counted, quoted

DELIMITERS = "\t;,"

csv.field_size_limit(max(csv.field_size_limit(), MAX_ITEM_CHARS))


class Header(NamedTuple):
    delimiter: str
    headings: list[str]


def find_header(line: str) -> Header | None:
    """The line as a header with a `gameid` column, split by the delimiter that gives most cells."""
    if "game" not in line.lower():
        return None
    headers = [Header(delimiter, _split(line, delimiter)) for delimiter in DELIMITERS[::-1]]
    found = [
        header
        for header in headers
        if "gameid" in map(_field_of, header.headings) and not _is_comment(header.headings[0])
    ]
    return max(found, key=lambda header: len(header.headings), default=None)


def _split(line: str, delimiter: str) -> list[str]:
    rows = csv.reader([line.lstrip("\ufeff")], delimiter=delimiter, skipinitialspace=True)
    return [cell.strip() for cell in next(rows)]


def _field_of(heading: str) -> str:
    return field_name(str(cells.read(heading, typed=False) or ""))


def _is_comment(cell: str) -> bool:
    """Whether a header's first cell starts a comment. A lone # heads a column of numbers."""
    return cell.startswith("#") and cell != "#"


class TableReader:
    def __init__(self, cursor: Cursor, layout: Layout, header: Header, above: list[str]) -> None:
        self._cursor, self._layout = cursor, layout
        self._unread: deque[tuple[int, str]] = deque()
        self._use(header)
        layout.format, layout.delimiter = "csv", header.delimiter
        layout.columns = dict(zip(self._fields, header.headings, strict=True))
        layout.preamble = [line.rstrip("\n") for line in above]
        titles = (" ".join(_split(line, header.delimiter)).strip("# ") for line in above)
        layout.title = next((each for each in titles if each and each[:4] != "sep="), "")

    def _use(self, header: Header) -> None:
        if len(header.headings) > cells.MAX_COLUMNS:
            raise UnreadableRestError(f"the table has more than {cells.MAX_COLUMNS:,} columns")
        self._header = header
        self._fields: list[str] = []
        for number, heading in enumerate(header.headings, start=1):
            name = _field_of(heading) or f"column {number}"
            if name in self._fields and name in WORKED_OUT:
                raise UnreadableRestError(f"the table has two {quoted(name)} columns")
            while name in self._fields:
                name += f" (column {number})"
            self._fields.append(name)

    def items(self) -> Iterator[Entry | str]:
        while numbered := self._next_line():
            number, line = numbered
            first_line = _split(line, self._header.delimiter)
            header = find_header(line)
            if header and not is_surely_puzzle(self._entry(first_line, number, line)):
                self._layout.joined |= header != self._header  # As `cat` joins two tables.
                self._use(header)
            elif (
                not any(first_line)
                or FENCE.fullmatch(line)
                or self._is_comment_row(line, first_line)
            ):
                yield line.rstrip("\n")
            elif len(self._fields) == 1:  # With no delimiter, commas belong to the GameID.
                yield read_line(number, line)
            else:
                yield self._row(number, line)

    def _next_line(self) -> tuple[int, str] | None:
        if self._unread:
            return self._unread.popleft()
        number, line = self._cursor.line, self._cursor.take_line()
        return (number, line) if line else None

    def _is_comment_row(self, line: str, row: list[str]) -> bool:
        """Whether the row is a comment. A first cell such as #12 is data, if a puzzle follows."""
        runs_on = line.startswith('"') and line.count('"') % 2
        if not row[0].startswith("#") or runs_on:
            return False
        column = self._fields.index("gameid")
        if column == 0 or column >= len(row) or line.lstrip().startswith("# "):
            return True
        return not is_surely_puzzle(Entry(row[column]))

    def _row(self, number: int, line: str) -> Entry:
        taken = [(number, line)]

        def row_lines() -> Iterator[str]:
            yield line.lstrip("\ufeff")
            while len(taken) < cells.MAX_CELL_LINES and (more := self._next_line()):
                taken.append(more)
                yield more[1]

        options = {"delimiter": self._header.delimiter, "skipinitialspace": True}
        try:
            row = next(csv.reader(row_lines(), **options))  # type: ignore[arg-type]
            # A quote that is left open would otherwise swallow the rows after it.
            if len(taken) > 1 or line.count('"') % 2:
                next(csv.reader((text for _, text in taken), strict=True, **options))  # type: ignore[arg-type]
        except csv.Error:
            self._unread.extendleft(reversed(taken[1:]))
            fault = 'a cell opens a quote (") and does not close it'
            return Entry("", place=f"line {number}", error=fault)
        return self._entry([cell.strip() for cell in row], number, line)

    def _entry(self, row: list[str], number: int, line: str) -> Entry:
        fields = {
            name: cells.read(cell, typed=name not in cells.TEXT_FIELDS)
            for name, cell in zip(self._fields, row, strict=False)
            if cell
        }
        entry = entry_of({"gameid": "", **fields}, f"line {number}")
        if any(row[len(self._fields) :]):
            return entry._replace(
                error=f"the row has {counted(len(row), 'cell')}, but the header has "
                f"{len(self._fields)}; put quotes around a cell that holds the separator"
            )
        if not entry.gameid and "board" not in entry.own:
            return entry._replace(error="the row's gameid cell is empty; start a comment with #")
        # Unquoted, the doors of getitout:o:B0,T0 fall into two cells.
        following = row[self._fields.index("gameid") + 1 :]
        if following and following[0] and ":" in entry.gameid:
            longer = f"{entry.gameid},{following[0]}"
            if longer in line and is_surely_puzzle(Entry(longer)):
                doubt = f"the next cell, {quoted(following[0])}, may be part of the GameID"
                return entry._replace(doubt=f"{doubt} (put quotes around the whole GameID)")
        return entry
