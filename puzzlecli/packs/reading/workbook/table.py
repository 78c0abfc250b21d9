"""Entries from the rows of a sheet, by the rules for every table."""

import itertools
from collections.abc import Iterator
from typing import Any

from puzzlecli.packs import cells, rows
from puzzlecli.packs.entries import Entry, label_text
from puzzlecli.packs.fields import TEXT_FIELDS
from puzzlecli.packs.layout import Layout
from puzzlecli.packs.reading.cursor import UnreadableRestError
from puzzlecli.packs.reading.expected import PACK, Expected
from puzzlecli.packs.reading.table import Header, TableRules, field_of, is_header
from puzzlecli.packs.reading.workbook.sheet import Row
from puzzlecli.packs.reading.workbook.values import Spelled, Value
from puzzlecli.packs.workbook import CONTINUED
from puzzlecore.errors import InputError

_LOST_DIGITS = (
    "the GameID is stored as a number, and so has lost digits; "
    "format its column as text, and enter it again"
)


def texts_of(row: Row) -> list[str]:
    """A row's cells as a text table would hold them, less any stray ones far to the right."""
    values = row.values
    if len(values) > rows.MAX_COLUMNS:
        raise UnreadableRestError(f"the table has more than {rows.MAX_COLUMNS:,} columns")
    texts = [""] * (1 + max((at for at in values if at < rows.MAX_COLUMNS), default=0))
    for at, value in values.items():
        if at < rows.MAX_COLUMNS:
            texts[at] = value.strip() if isinstance(value, str) else str(value)
    return texts


def line_of(texts: list[str]) -> str:
    """The same as a line of a text table, which is how titles and comments are passed on."""
    is_comment = len(texts) == 1 and texts[0].startswith("#") and texts[0].isprintable()
    return texts[0] if is_comment or texts == [""] else rows.join(texts, ",")


class SheetTable(TableRules):
    unit = "row"

    def __init__(self, expected: Expected, layout: Layout, header: Row, above: list[str]) -> None:
        super().__init__(expected, layout, Header(",", texts_of(header)), above)
        layout.format = "xlsx"
        for at in self._continues:
            del layout.columns[self._fields[at]]
        self._row = header

    def _use(self, header: Header) -> None:
        headings, columns = [*header.headings], dict[str, int]()
        self._continues: dict[int, int] = {}
        for at, heading in enumerate(header.headings):
            if (found := CONTINUED.fullmatch(heading)) and field_of(found[1]) in columns:
                self._continues[at] = columns[field_of(found[1])]
                headings[at] = f"\0{at}"  # It is no field, and must not take the name of one.
            else:
                columns.setdefault(field_of(heading) or f"column {at + 1}", at)
        super()._use(header._replace(headings=headings))
        self._header = header

    def items(self, row: Row, chars: int) -> Iterator[Entry | str]:
        """What a row gives, after one empty row for any that were left out above it."""
        yield from itertools.repeat("", row.number > self._row.number + 1)
        self._row, place = row, f"row {row.number}"
        try:
            if chars > self._expected.max_chars:
                limit = f"the limit of {self._expected.max_chars:,} characters"
                raise InputError(f"the row is longer than {limit}")
            texts = texts_of(row)
            if row.fault:
                yield self._entry(texts, row.number, "")._replace(error=row.fault)
            elif (item := self._row_item(row.number, line_of(texts), texts)) is not None:
                yield item._replace(place=place) if isinstance(item, Entry) else item
        except InputError as error:
            yield Entry("", place=place, error=str(error))

    def _header_in(self, text: str, row: list[str]) -> Header | None:
        may_be = any("game" in cell.lower() for cell in row if len(cell) < 100)
        return Header(",", row) if may_be and is_header(row, PACK) else None

    def _is_list(self) -> bool:
        values = self._row.values
        return super()._is_list() and len(values) == 1 and isinstance(values.get(0), str)

    def _entry(self, row: list[str], number: int, text: str) -> Entry:
        values = dict(self._row.values)
        for at, first in self._continues.items():
            if at in values:
                start = values.get(first, "")
                whole = f"{start}{values.pop(at)}"
                values[first] = Spelled(whole) if isinstance(start, Spelled) else whole
        fields: dict[str, object] = {"gameid": ""}
        for at, value in values.items():
            name = self._fields[at] if at < len(self._fields) else f"column {at + 1}"
            fields[name] = _field_value(name, value)
        entry = self._entry_of(fields, number)
        is_number = type(fields["gameid"]) in (int, float)
        return entry._replace(error=_LOST_DIGITS) if is_number else entry


def _field_value(name: str, value: Value) -> Any:
    if isinstance(value, Spelled):
        return cells.from_json(str(value))
    if name == "gameid":
        return value.strip() if isinstance(value, str) else value
    return label_text(value) if name in TEXT_FIELDS else value
