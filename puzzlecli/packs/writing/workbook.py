"""Records as an .xlsx workbook.

openpyxl makes the workbook and its styles, around an empty sheet. The rows are put in as XML, since
it would cut long text short, round numbers to 16 digits, and take text such as =1+1 for a formula.
"""

import contextlib
import datetime
import functools
import io
import math
import re
import tempfile
import zipfile
from collections.abc import Iterator, Mapping
from html import escape
from typing import Any

import openpyxl
from openpyxl.cell import Cell
from openpyxl.styles import Font, NamedStyle
from openpyxl.utils import get_column_letter
from openpyxl.writer.excel import ExcelWriter

from puzzlecli.packs import cells, rows, workbook
from puzzlecli.packs.fields import TEXT_FIELDS
from puzzlecli.packs.layout import Layout
from puzzlecli.packs.line import beyond_doubt
from puzzlecli.packs.writing.formats import Format
from puzzlecore import jsontext
from puzzlecore.errors import InputError
from puzzlecore.games import UNPREFIXED_GAME
from puzzlecore.running.files import BUFFER_BYTES, file_error

MAX_CELL_UNITS = 32_767
"""Excel's limit on a cell's text, in which a character past U+FFFF counts twice."""
MAX_EXACT = 10**15
"""A spreadsheet rounds whole numbers from here on."""
MIN_WIDTH, MAX_WIDTH = 8, 60

_ROOM_FOR_THE_REST = 1 << 20
_DATE = datetime.datetime(1980, 1, 1)
"""The earliest that a ZIP archive can state. With the true date, no two runs would be alike."""
_SURROGATE = re.compile("[\ud800-\udfff]")
_SHEET_DATA = re.compile(rb"<sheetData ?/>|<sheetData></sheetData>")

Column = tuple[str, int]
"""A field, and which of the cells that its text takes, from 0."""


class Workbook(Format):
    is_lines = False

    def __init__(self, layout: Layout) -> None:
        self._layout = layout
        self._book = openpyxl.Workbook()
        self._sheet = self._book.worksheets[0]
        self._sheet.title = "puzzlecli"
        self._text, self._json, self._bold = (
            self._style(NamedStyle(name, Font("Calibri", 11, b=bold), number_format="@"))
            for name, bold in (
                ("puzzlecli text", False),
                (workbook.JSON_STYLE, False),
                ("puzzlecli heading", True),
            )
        )
        self._truth = self._style(
            NamedStyle("puzzlecli truth", Font("Calibri", 11), number_format=workbook.TRUTH_FORMAT)
        )
        self._columns: dict[Column, int] = {}
        self._headings: list[str] = []
        self._widths: list[int] = []
        for name, heading in layout.columns.items():
            self._add_column((name, 0), None if workbook.CONTINUED.fullmatch(heading) else heading)
        self._titles = [*map(self._remark, layout.preamble)]
        self._header_row = self._last_row = len(layout.preamble) + 1
        self._cells = rows.MAX_COLUMNS * self._header_row
        self._bytes = _ROOM_FOR_THE_REST
        self._rows = tempfile.SpooledTemporaryFile(1 << 20)  # noqa: SIM115
        self._failure: OSError | None = None

    def _style(self, style: NamedStyle) -> int:
        cell = Cell(self._sheet, 1, 1)
        cell.style = style
        return cell.style_id

    def _add_column(self, column: Column, heading: str | None = None) -> int:
        if len(self._headings) == rows.MAX_COLUMNS:
            raise InputError(f"a table may have up to {rows.MAX_COLUMNS:,} columns")
        name, part = column
        if heading is None:
            heading = _heading(name) + (f" (continued {part})" if part else "")
        if len(_pieces(heading)) > 1:
            raise InputError(f"a workbook's heading may have up to {MAX_CELL_UNITS:,} characters")
        self._columns[column] = len(self._headings)
        self._headings.append(heading)
        self._widths.append(len(heading) + 1)
        return self._columns[column]

    def record(self, record: Mapping[str, Any]) -> str:
        row: dict[int, str] = {}
        for name, value in record.items():
            if (name, 0) not in self._columns:
                self._add_column((name, 0))
            if name == "gameid" and record.get("game") == UNPREFIXED_GAME:
                value = beyond_doubt(value)
            if value is not None:
                self._put(row, name, value, record.get("gameid", ""))
        return self._spool(row)

    def _put(self, row: dict[int, str], name: str, value: Any, gameid: str) -> None:
        at = self._columns[name, 0]
        if isinstance(value, bool) and name not in TEXT_FIELDS:
            row[at] = f' s="{self._truth}" t="b"><v>{value:d}</v>'
            return
        if _is_number(value) and name != "seed" and name not in TEXT_FIELDS:
            row[at] = f"><v>{value}</v>"
            self._widths[at] = max(self._widths[at], min(len(str(value)), 15))
            return
        is_plain = isinstance(value, str) and not _SURROGATE.search(value)
        if is_plain and not (at == 0 and rows.is_comment(value, [value.lstrip(), gameid], 1)):
            text, style = value, self._text if value else self._json
        else:
            text, style = jsontext.encode(value), self._json
        self._widths[at] = max(self._widths[at], len(text))
        for part, piece in enumerate(_pieces(text)):
            if part:
                at = self._columns.get((name, part)) or self._add_column((name, part))
            row[at] = _text_cell(piece, style)

    def comment(self, line: str) -> str:
        return self._spool(self._remark(line))

    def _remark(self, line: str) -> dict[int, str]:
        """The cells of a title or a comment."""
        delimiter = self._layout.delimiter
        is_one_cell = line.lstrip().startswith("# ")
        texts = [rows.as_line(line, delimiter)] if is_one_cell else rows.split(line, delimiter)
        pieces = [piece for text in texts or [line] for piece in _pieces(text)]
        if any(pieces[rows.MAX_COLUMNS :]):
            raise InputError(f"a table may have up to {rows.MAX_COLUMNS:,} columns")
        return {at: _text_cell(piece, self._text) for at, piece in enumerate(pieces) if piece}

    def _spool(self, row: dict[int, str]) -> str:
        xml = _row_xml(self._last_row + 1, row)
        self._cells, self._bytes = self._cells + len(row), self._bytes + len(xml)
        for used, limit, unit in (
            (self._last_row + 1, workbook.MAX_ROWS, "rows"),
            (self._cells, workbook.MAX_CELLS, "cells"),
            (self._bytes, workbook.MAX_BYTES, "bytes, unzipped"),
        ):
            if used > limit:
                raise InputError(f"a workbook may have up to {limit:,} {unit}; use CSV for more")
        self._last_row += 1
        try:
            self._rows.write(xml)
        except OSError as error:
            self._failure = error
            raise file_error("write", tempfile.gettempdir(), error) from None
        return ""

    def last_bytes(self) -> Iterator[bytes]:
        if self._failure:  # The last row may be cut short.
            raise self._failure
        if not self._headings:
            self._add_column(("gameid", 0))
        # An archive that is written straight to a pipe would have other bytes.
        with tempfile.SpooledTemporaryFile(1 << 20) as file:
            with self._empty_workbook() as empty, zipfile.ZipFile(file, "w") as archive:
                for name in empty.namelist():
                    details = zipfile.ZipInfo(name)
                    details.compress_type, details.create_system = zipfile.ZIP_DEFLATED, 0
                    data, is_sheet = empty.read(name), f"/{name}" == self._sheet.path
                    with archive.open(details, "w") as part:
                        part.writelines(self._filled(data) if is_sheet else [data])
            file.seek(0)
            yield from iter(functools.partial(file.read, BUFFER_BYTES), b"")

    def _empty_workbook(self) -> zipfile.ZipFile:
        for number, width in enumerate(self._widths, start=1):
            column = self._sheet.column_dimensions[get_column_letter(number)]
            column.width = min(max(round(width * 1.1) + 2, MIN_WIDTH), MAX_WIDTH)
        self._sheet.freeze_panes = f"A{self._header_row + 1}"
        properties = self._book.properties
        properties.creator, properties.created, properties.modified = "puzzlecli", _DATE, _DATE
        file = io.BytesIO()
        with zipfile.ZipFile(file, "w") as archive:
            ExcelWriter(self._book, archive).write_data()
        return zipfile.ZipFile(file)

    def _filled(self, sheet: bytes) -> Iterator[bytes]:
        header = {at: _text_cell(text, self._bold) for at, text in enumerate(self._headings)}
        above = [*self._titles, header]
        width = 1 + max(max(row, default=0) for row in above)
        area = f"A1:{get_column_letter(width)}{self._last_row}".encode()
        before, after = _SHEET_DATA.split(sheet)
        yield before.replace(b'ref="A1:A1"', b'ref="%s"' % area) + b"<sheetData>"
        yield from (_row_xml(number, row) for number, row in enumerate(above, start=1))
        self._rows.seek(0)
        yield from iter(functools.partial(self._rows.read, BUFFER_BYTES), b"")
        # Excel would otherwise offer to turn each GameID and seed into a number.
        quiet = b'<ignoredErrors><ignoredError sqref="%s" numberStoredAsText="1"/></ignoredErrors>'
        yield b"</sheetData>" + after.replace(b"</worksheet>", quiet % area + b"</worksheet>")

    def close(self) -> None:
        with contextlib.suppress(OSError):  # On a full disk, it fails again to write what it held.
            self._rows.close()


def _heading(name: str) -> str:
    """The name itself, unless that would be read as another."""
    is_plain = name and name == name.strip() == cells.read(name, typed=False)
    if is_plain and not (_SURROGATE.search(name) or workbook.CONTINUED.fullmatch(name)):
        return name
    return cells.as_json(name)


def _is_number(value: object) -> bool:
    if isinstance(value, float):
        return math.isfinite(value)
    return isinstance(value, int) and abs(value) < MAX_EXACT


def _pieces(text: str) -> list[str]:
    """The text, in as many cells as it needs."""
    size = MAX_CELL_UNITS // 2
    if len(text) <= size or len(text.encode("utf-16-le")) <= 2 * MAX_CELL_UNITS:
        return [text]
    size = size if max(text) > "\uffff" else MAX_CELL_UNITS
    return [text[start : start + size] for start in range(0, len(text), size)]


def _text_cell(text: str, style: int) -> str:
    """A cell's XML, from after its address."""
    space = "" if text.isalnum() else ' xml:space="preserve"'
    stored = escape(workbook.escaped(text), quote=False)
    return f' s="{style}" t="inlineStr"><is><t{space}>{stored}</t></is>'


def _row_xml(number: int, row: dict[int, str]) -> bytes:
    xml = [f'<c r="{get_column_letter(at + 1)}{number}"{row[at]}</c>' for at in sorted(row)]
    return f'<row r="{number}">{"".join(xml)}</row>'.encode()
