"""What reading and writing a workbook agree on, and the rule that none is rewritten."""

import contextlib
import os
import re

from puzzlecore.errors import InputError
from puzzlecore.running.files import same_file
from puzzlecore.words import quoted

ZIP_START, OLE_START = b"PK\x03\x04", b"\xd0\xcf\x11\xe0"
"""How .xlsx and .ods files start; and how .xls files and encrypted workbooks do."""

MAX_BYTES = 1 << 30
"""The most that a workbook may hold, unzipped."""
MAX_ROWS = 1 << 20
"""Excel's own limit."""
MAX_CELLS = 20_000_000

JSON_STYLE = "puzzlecli JSON"
"""The cell style of text that spells a value, such as a seed or a list. Other text is only text."""
TRUTH_FORMAT = '"TRUE";"TRUE";"FALSE"'
"""The number format without which LibreOffice shows a boolean as 1 or 0. It may save it as that."""
CONTINUED = re.compile(r"(.*) \(continued [0-9]+\)", re.DOTALL)
"""The heading of a column for more of a text than one cell can hold."""

NEVER_REWRITTEN = (
    "a workbook is never rewritten in place, since that would lose its charts and formats"
)

_UNWRITABLE = "\0-\x08\x0b-\x1f\ufffe\uffff"
_NEEDS_ESCAPE = re.compile(f"[{_UNWRITABLE}]|_(?=x[0-9A-Fa-f]{{4}}[_{_UNWRITABLE}])")
_ESCAPE = re.compile("_x([0-9A-Fa-f]{4})_")


def escaped(text: str) -> str:
    """Text as a workbook stores it, with `_x000D_` for a character that XML would not keep."""
    return _NEEDS_ESCAPE.sub(lambda found: f"_x{ord(found[0]):04X}_", text)


def unescaped(text: str) -> str:
    if "_x" not in text:
        return text
    units = _ESCAPE.sub(lambda found: chr(int(found[1], 16)), text)
    return units.encode("utf-16-le", "surrogatepass").decode("utf-16-le", "surrogatepass")


def starts_workbook(data: bytes) -> bool:
    return data.startswith((ZIP_START, OLE_START))


def refuse_rewriting(source: str, output: str) -> None:
    """Raise InputError if the output would replace a workbook that is being read."""
    if same_file(0 if source == "-" else source, output) and os.path.isfile(output):
        with contextlib.suppress(OSError), open(output, "rb") as file:
            if starts_workbook(file.read(len(ZIP_START))):
                name = quoted(output, 200)
                raise InputError(f"{NEVER_REWRITTEN}; give --output another name than {name}")
