"""Records as a table. Any record may add a column, so the rows wait in a temporary file."""

import csv
import io
import json
import tempfile
from collections.abc import Iterator, Mapping
from typing import Any

from puzzlecli.packs import cells
from puzzlecli.packs.layout import Layout
from puzzlecli.packs.writing.formats import Format
from puzzlecore.errors import InputError
from puzzlecore.games import UNPREFIXED_GAME
from puzzlecore.running.files import file_error

_DELIMITERS = {".tsv": "\t"}


class Table(Format):
    is_lines = False

    def __init__(self, layout: Layout, suffix: str) -> None:
        self._layout = layout
        self._delimiter = _DELIMITERS.get(suffix, layout.delimiter)
        self._headings = {
            name: heading and self._escaped(heading) for name, heading in layout.columns.items()
        }
        self._rows = tempfile.SpooledTemporaryFile(1 << 20, "w+")  # noqa: SIM115
        self._line = io.StringIO()
        self._csv = csv.writer(self._line, delimiter=self._delimiter)

    def record(self, record: Mapping[str, Any]) -> str:
        fields = dict(record)
        if record["game"] == UNPREFIXED_GAME and record["gameid"].isdigit():
            fields["gameid"] = f"{UNPREFIXED_GAME}:{record['gameid']}"
        for name in fields:
            if name not in self._headings:
                if len(self._headings) == cells.MAX_COLUMNS:
                    raise InputError(f"a table may have up to {cells.MAX_COLUMNS:,} columns")
                self._headings[name] = cells.write(name, typed=False)
        return self._spool(
            [
                cells.write(fields.get(name), typed=name not in cells.TEXT_FIELDS)
                for name in self._headings
            ]
        )

    def comment(self, line: str) -> str:
        return self._spool(self._safe_line(line))

    def ending(self) -> Iterator[str]:
        yield "\ufeff" * self._layout.has_mark
        yield from map(self._safe_line, self._layout.preamble)
        yield self._joined(list(self._headings.values()) or ["gameid"])
        self._rows.seek(0)
        for row in map(json.loads, self._rows):
            if isinstance(row, str):
                yield row
            else:
                yield self._joined(row + [""] * (len(self._headings) - len(row)))

    def close(self) -> None:
        self._rows.close()

    def _spool(self, row: list[str] | str) -> str:
        try:
            self._rows.write(json.dumps(row) + "\n")
        except OSError as error:
            raise file_error("write", tempfile.gettempdir(), error) from None
        return ""

    def _safe_line(self, line: str) -> str:
        """A title or a comment as it stood, unless that would hold a formula or an open quote."""
        row = next(csv.reader([line], delimiter=self._layout.delimiter))
        safe = list(map(self._escaped, row))
        as_it_stood = safe == row and self._delimiter == self._layout.delimiter
        return line + "\r\n" if as_it_stood and '"' not in line else self._joined(safe)

    @staticmethod
    def _escaped(cell: str) -> str:
        risky = cell.lstrip().startswith(cells.FORMULA_STARTS) or cells.UNSAFE_CHAR.search(cell)
        return cells.write(cell.strip(), typed=False) if risky else cell

    def _joined(self, row: list[str]) -> str:
        self._line.seek(0)
        self._line.truncate()
        self._csv.writerow(row)
        return self._line.getvalue()
