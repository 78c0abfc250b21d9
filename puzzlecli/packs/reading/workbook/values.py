"""The value of a cell, from the text that is stored for it and its style."""

import datetime
import math

from openpyxl.styles.numbers import BUILTIN_FORMATS, is_date_format, is_timedelta_format
from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel

from puzzlecli.packs.reading.workbook.archive import Archive
from puzzlecli.packs.workbook import JSON_STYLE, TRUTH_FORMAT
from puzzlecore.rng import MAX_SEED

_EAST_ASIAN_DATES = {*range(27, 37), *range(50, 59)}
"""Built-in formats that openpyxl does not list."""
_MAX_FORMAT_CHARS = 255

Value = str | int | float | bool


class Spelled(str):
    """Text in the style that says that it spells a value as JSON."""


class Styles:
    """The styles that bear on a cell's value, each known by the text of its number."""

    def __init__(self, archive: Archive, part: str | None, from_1904: bool) -> None:
        self._epoch = MAC_EPOCH if from_1904 else WINDOWS_EPOCH
        formats = {**dict.fromkeys(_EAST_ASIAN_DATES, "y"), **BUILTIN_FORMATS}
        styles: list[tuple[int, str | None]] = []
        section, json_style = "", ""
        sections = ("numFmts", "cellStyleXfs", "cellXfs", "dxfs")
        for tag, its in (
            archive.elements(part, *sections, "numFmt", "xf", "cellStyle") if part else ()
        ):
            if tag in sections:
                section = tag
            elif (section, tag) == ("numFmts", "numFmt"):
                formats[int(its["numFmtId"])] = its.get("formatCode", "")[:_MAX_FORMAT_CHARS]
            elif (section, tag) == ("cellXfs", "xf"):
                styles.append((int(its.get("numFmtId", 0)), its.get("xfId")))
            elif its.get("name") == JSON_STYLE:
                json_style = its["xfId"]
        dates = {
            n: is_timedelta_format(code) for n, code in formats.items() if is_date_format(code)
        }
        self._is_duration = {str(at): dates[n] for at, (n, _) in enumerate(styles) if n in dates}
        self._truths = {
            str(at) for at, (n, _) in enumerate(styles) if formats.get(n) == TRUTH_FORMAT
        }
        self.spelled = {str(at) for at, (_, named) in enumerate(styles) if named == json_style}

    def number(self, text: str, style: str) -> Value:
        """A whole number is an int, however it is stored. A date or a time is ISO text."""
        number = float(text)
        if not math.isfinite(number):
            return text
        if style in self._truths and number in (0, 1):
            return bool(number)
        if style in self._is_duration and (moment := self._moment(number, style)):
            return moment
        return int(number) if number.is_integer() and abs(number) <= MAX_SEED else number

    def _moment(self, days: float, style: str) -> str | None:
        if self._is_duration[style]:
            minutes, seconds = divmod(round(abs(days) % 1e9 * 86400, 3), 60)
            return f"{'-' * (days < 0)}PT{minutes // 60:.0f}H{minutes % 60:.0f}M{seconds:g}S"
        try:
            moment = from_excel(days, self._epoch)
        except (OverflowError, ValueError):
            return None
        if isinstance(moment, datetime.datetime | datetime.time):
            return moment.isoformat().removesuffix("T00:00:00")
        return None
