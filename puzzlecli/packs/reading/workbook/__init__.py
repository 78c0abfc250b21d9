"""Entries from an .xlsx workbook: those of its first sheet that has a fitting header."""

import contextlib
import itertools
import tempfile
from collections.abc import Iterator
from typing import IO

from puzzlecli.packs.entries import Entry
from puzzlecli.packs.layout import Layout
from puzzlecli.packs.reading.cursor import UnreadableRestError
from puzzlecli.packs.reading.expected import MAX_TITLE_LINES, Expected
from puzzlecli.packs.reading.table import is_header
from puzzlecli.packs.reading.workbook.archive import (
    PIECE_BYTES,
    TOO_LARGE,
    Archive,
    reporting_damage,
)
from puzzlecli.packs.reading.workbook.sheet import Row, SharedTexts, Sheet
from puzzlecli.packs.reading.workbook.table import SheetTable, line_of, texts_of
from puzzlecli.packs.reading.workbook.values import Styles
from puzzlecli.packs.workbook import MAX_BYTES
from puzzlecore.errors import InputError


def copy_of_pipe(pipe: IO[bytes]) -> IO[bytes]:
    """A temporary file of all that the pipe holds, since an archive is read from its end."""
    with contextlib.ExitStack() as on_failure:
        copy = on_failure.enter_context(tempfile.TemporaryFile())
        while piece := pipe.read(PIECE_BYTES):
            copy.write(piece)
            if copy.tell() > MAX_BYTES:
                raise InputError(TOO_LARGE)
        copy.flush()
        on_failure.pop_all()
    return copy


class WorkbookReader:
    def __init__(self, file: IO[bytes], layout: Layout, expected: Expected) -> None:
        """Read as far as the header. Raises InputError if there is none, or no way to it."""
        self.chars_read = 0
        self._rows_read = 1
        self._expected = expected
        try:
            with reporting_damage():
                self._table = self._find_table(Archive(file), layout)
        except UnreadableRestError as error:
            raise InputError(str(error)) from None

    def _find_table(self, archive: Archive, layout: Layout) -> SheetTable:
        book = _first(archive.links("", "officeDocument")) or ""
        parts = archive.links(book, "worksheet")
        if not parts:
            raise InputError("it is a ZIP archive with no worksheet: no workbook, or a damaged one")
        listed = [*archive.elements(book, "sheet", "workbookPr")]
        from_1904 = any(its.get("date1904") in ("1", "true") for _, its in listed)
        styles = Styles(archive, _first(archive.links(book, "styles")), from_1904)
        shared = SharedTexts(archive, _first(archive.links(book, "sharedStrings"))).texts
        sheets = [its for tag, its in listed if tag == "sheet" and its.get("id") in parts]
        sheets.sort(key=lambda its: its.get("state", "visible") != "visible")
        fault = None
        for part in dict.fromkeys(parts[its["id"]] for its in sheets):
            self._total_rows = archive.survey(part)
            self._rows = Sheet(shared, styles).rows(archive, part)
            above: list[str] = []
            last = 0
            for row in itertools.islice(self._rows, MAX_TITLE_LINES + 1):
                above += [""] * (row.number > last + 1)
                last, fault = row.number, fault or row.fault
                if self._count_chars(row) > self._expected.max_chars:
                    continue
                try:
                    texts = texts_of(row)
                except UnreadableRestError as error:
                    fault = str(error)
                    break
                if is_header(texts, self._expected):
                    self._header = row
                    return SheetTable(self._expected, layout, row, above)
                above.append(line_of(texts))
        wanted = "that fits" if self._expected.is_header else "with a gameid column"
        raise InputError(f"no sheet has a header row {wanted}" + (f" ({fault})" if fault else ""))

    def _count_chars(self, row: Row) -> int:
        chars = sum([len(value) if isinstance(value, str) else 8 for value in row.values.values()])
        self.chars_read += chars
        if self.chars_read > MAX_BYTES:  # Any number of cells may share one long text.
            raise InputError(TOO_LARGE)
        return chars

    @property
    def share_read(self) -> float:
        return self._rows_read / max(self._rows_read, self._total_rows)

    def items(self) -> Iterator[Entry | str]:
        number = self._header.number
        if self._header.fault:
            yield Entry("", place=f"row {number}", error=self._header.fault)
        try:
            with reporting_damage():
                for row in self._rows:
                    self._rows_read += 1
                    yield from self._table.items(row, self._count_chars(row))
                    number = row.number
        except (InputError, UnreadableRestError) as error:
            yield Entry("", place=f"row {number + 1}", error=f"{error}; the rest was not read")


def _first(links: dict[str, str]) -> str | None:
    return next(iter(links.values()), None)
