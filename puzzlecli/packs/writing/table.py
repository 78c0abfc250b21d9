"""Records as a table. Any record may add a column, so the rows wait in a temporary file."""

import contextlib
import json
import tempfile
from collections.abc import Iterator, Mapping
from typing import Any

from puzzlecli.packs import cells, rows
from puzzlecli.packs.fields import TEXT_FIELDS
from puzzlecli.packs.layout import Layout
from puzzlecli.packs.writing.formats import Format
from puzzlecore.errors import InputError
from puzzlecore.games import UNPREFIXED_GAME
from puzzlecore.running.files import file_error
from puzzlecore.words import printable

_DELIMITERS = {".tsv": "\t"}


def gameid_cell(gameid: str) -> str:
    """A GameID with its prefix, so that a spreadsheet keeps the digits."""
    return f"{UNPREFIXED_GAME}:{gameid}" if gameid.isdigit() else gameid


def row_text(row: list[str], gameid_column: int, delimiter: str) -> str:
    """A puzzle's row, which must not read as a comment."""
    text = rows.join(row, delimiter)
    if rows.is_comment(text, row, gameid_column):
        return rows.join([f"'{row[0]}", *row[1:]], delimiter)
    return text


class Table(Format):
    is_lines = False

    def __init__(self, layout: Layout, suffix: str) -> None:
        self._layout = layout
        self._delimiter = _DELIMITERS.get(suffix, layout.delimiter)
        self._headings = {name: _safe(heading) for name, heading in layout.columns.items()}
        self._rows = tempfile.SpooledTemporaryFile(1 << 20, "w+")  # noqa: SIM115
        self._failure: OSError | None = None

    def record(self, record: Mapping[str, Any]) -> str:
        fields = dict(record)
        if record.get("game") == UNPREFIXED_GAME and "gameid" in record:
            fields["gameid"] = gameid_cell(record["gameid"])
        for name in fields:
            if name not in self._headings:
                if len(self._headings) == rows.MAX_COLUMNS:
                    raise InputError(f"a table may have up to {rows.MAX_COLUMNS:,} columns")
                self._headings[name] = cells.write(name, typed=False)
        row = [cells.write(fields.get(n), typed=n not in TEXT_FIELDS) for n in self._headings]
        may_be_data = row[0].startswith("#") and "gameid" in self._headings
        column = [*self._headings].index("gameid") if may_be_data else 0
        return self._spool(row_text(row, column, self._delimiter), len(row))

    def comment(self, line: str) -> str:
        return self._spool(self._safe_row(line), rows.MAX_COLUMNS)

    def ending(self) -> Iterator[str]:
        if self._failure:  # The last row may be cut short.
            raise self._failure
        yield "\ufeff" * self._layout.has_mark
        yield from (self._safe_row(row) + "\r\n" for row in self._layout.preamble)
        yield rows.join([*self._headings.values()] or ["gameid"], self._delimiter) + "\r\n"
        self._rows.seek(0)
        for text, width in map(json.loads, self._rows):
            yield text + self._delimiter * (len(self._headings) - width) + "\r\n"

    def close(self) -> None:
        with contextlib.suppress(OSError):  # On a full disk, it fails again to write what it held.
            self._rows.close()

    def _spool(self, text: str, width: int) -> str:
        try:
            self._rows.write(f"[{json.dumps(text)}, {width}]\n")
        except OSError as error:
            self._failure = error
            raise file_error("write", tempfile.gettempdir(), error) from None
        return ""

    def _safe_row(self, text: str) -> str:
        return safe_row(text, self._layout.delimiter, self._delimiter)


def safe_row(text: str, delimiter: str, new_delimiter: str) -> str:
    """A title or a comment as it stood, unless that would hold a formula or an open quote."""
    if new_delimiter == delimiter and not _is_risky(text):
        return text
    if text.lstrip().startswith("#"):
        comment = text.strip().rstrip(delimiter)
        return rows.join(
            [printable(comment) if cells.is_unsafe(comment) else comment], new_delimiter
        )
    return rows.join([_safe(cell) for cell in rows.split(text, delimiter)], new_delimiter)


def one_cell(line: str) -> str:
    """A line of text as a row of a table, which a spreadsheet can take for no formula."""
    return rows.join([line], ",") if _is_risky(line) else line


def _is_risky(text: str) -> bool:
    pieces = (piece for each in rows.DELIMITERS for piece in text.split(each))
    return rows.runs_on(text) or any(cells.is_unsafe(piece.lstrip(' "')) for piece in pieces)


def _safe(cell: str) -> str:
    return cells.write(cell, typed=False) if cells.is_unsafe(cell) else cell
