"""The rows of a sheet, streamed, with only the cells that hold something.

openpyxl's own reader does not serve here. It gives a formula that has no stored value as an empty
cell, drops `x005F_` from any text, finds no rows in the strict flavour, and fills in every gap.
"""

from collections.abc import Iterator
from typing import NamedTuple

from openpyxl.utils import column_index_from_string, get_column_letter

from puzzlecli.packs.reading.workbook.archive import (
    DAMAGED,
    TOO_MANY_ROWS,
    Archive,
    Attributes,
    local,
)
from puzzlecli.packs.reading.workbook.values import Spelled, Styles, Value
from puzzlecli.packs.workbook import MAX_CELLS, MAX_ROWS, unescaped
from puzzlecore.errors import InputError

MAX_SHARED_BYTES = 256 << 20
"""The limit on the text that cells share, which is held in memory."""
MAX_ITEM_BYTES, MAX_ITEM_TAGS = 64 << 20, 200_000
"""The most XML that one row or one shared text may take."""


class Row(NamedTuple):
    number: int
    values: dict[int, Value]
    """By column, from 0."""
    fault: str | None = None


class _Items:
    """A reader of a part that is a long list: of rows, or of shared texts."""

    def __init__(self) -> None:
        self._text: list[str] = []
        self._in_text = self._in_phonetics = self._ended = False
        self._bytes = self._tags = 0

    def _start(self, tag: str, attributes: Attributes) -> None:
        self._tags += 1
        if tag == "t" or tag == "v":
            self._in_text = not self._in_phonetics
        elif ":" in tag:
            self._start(local(tag), attributes)
        elif tag == "rPh":
            self._in_phonetics = True

    def _end(self, tag: str) -> None:
        self._in_text = False
        if ":" in tag:
            self._end(local(tag))
        elif tag == "rPh":
            self._in_phonetics = False

    def _add_text(self, text: str) -> None:
        if self._in_text:
            self._text.append(text)

    def _take_text(self) -> str:
        text = "".join(self._text)
        self._text.clear()
        return text

    def _pieces(self, archive: Archive, part: str) -> Iterator[None]:
        for size in archive.parse(part, self._start, self._end, self._add_text):
            yield
            if self._ended:
                return
            self._bytes += size
            if self._bytes > MAX_ITEM_BYTES or self._tags > MAX_ITEM_TAGS:
                raise InputError(f"{DAMAGED} (a row or a text in it is far too large)")


class SharedTexts(_Items):
    def __init__(self, archive: Archive, part: str | None) -> None:
        super().__init__()
        self.texts: list[str] = []
        if part is None:
            return
        if archive.size(part) > MAX_SHARED_BYTES:
            limit = f"the limit of {MAX_SHARED_BYTES >> 20} MiB, unzipped"
            raise InputError(f"the workbook's text is larger than {limit}")
        for _ in self._pieces(archive, part):
            if len(self.texts) > MAX_CELLS // 4:
                limit = f"the limit of {MAX_CELLS // 4:,} different texts"
                raise InputError(f"the workbook has more than {limit}")

    def _end(self, tag: str) -> None:
        if tag == "si":
            self.texts.append(unescaped(self._take_text()))
            self._bytes = self._tags = 0
        else:
            super()._end(tag)


class Sheet(_Items):
    """A sheet's `dimension` is often wrong, and is not read. Merged cells are their first."""

    def __init__(self, shared: list[str], styles: Styles) -> None:
        super().__init__()
        self._shared, self._styles = shared, styles
        self._ready: list[Row] = []
        self._number, self._column = 0, -1
        self._values: dict[int, Value] = {}
        self._fault: str | None = None
        self._cell: Attributes = {}
        self._has_formula = self._has_value = False

    def rows(self, archive: Archive, part: str) -> Iterator[Row]:
        for _ in self._pieces(archive, part):
            yield from self._ready
            self._ready.clear()

    def _start(self, tag: str, attributes: Attributes) -> None:
        if tag == "c":
            self._tags += 1
            self._cell, self._has_formula, self._has_value = attributes, False, False
            letters = attributes.get("r", "").rstrip("0123456789")
            self._column = column_index_from_string(letters) - 1 if letters else self._column + 1
            return
        if tag == "row":
            self._number = int(float(attributes.get("r", self._number + 1)))
            self._values, self._fault, self._column = {}, None, -1
            if self._number > MAX_ROWS:
                raise InputError(TOO_MANY_ROWS)
        elif tag == "f":
            self._has_formula = True
        elif tag == "v" or tag == "is":
            self._has_value = True
        super()._start(tag, attributes)

    def _end(self, tag: str) -> None:
        if tag == "c":
            if (value := self._value()) is not None:
                self._values[self._column] = value
        elif tag == "row":
            if self._values or self._fault:
                self._ready.append(Row(self._number, self._values, self._fault))
            self._bytes = self._tags = 0
        elif tag == "sheetData":
            self._ended = True
        else:
            super()._end(tag)

    def _value(self) -> Value | None:
        text, kind, style = self._take_text(), self._cell.get("t", "n"), self._cell.get("s", "0")
        if self._has_value and kind in ("str", "inlineStr"):
            text = unescaped(text)
        elif not text:
            if self._has_formula and not self._fault:
                self._fault = (
                    f"cell {get_column_letter(self._column + 1)}{self._number} has a formula with "
                    "no stored value; open the workbook in a spreadsheet, and save it"
                )
            return None
        elif kind == "s":
            text = self._shared[int(text) if text.strip().isdecimal() else len(self._shared)]
        elif kind == "n":
            return self._styles.number(text, style)
        elif kind == "b":
            return text.strip() in ("1", "true")
        elif kind == "d":
            return text.removesuffix("T00:00:00")
        return Spelled(text) if style in self._styles.spelled else (text or None)
