"""Where results go, and in what format."""

import os
import sys
from typing import NamedTuple

from puzzlecli.terminal import tell
from puzzlecore.errors import InputError
from puzzlecore.running.files import open_descriptor
from puzzlecore.words import quoted

FORMATS = ("text", "json", "jsonl")
TABLES = ("csv", "xlsx")

_IMPLIED = {".json": "json", ".jsonl": "jsonl", ".xlsx": "xlsx"}
_SUGGESTED = {".csv": "csv", ".tsv": "csv", ".ndjson": "jsonl"}
"""Suffixes that suggest a format, but give text without `--format`, as scripts expect."""
_OTHER_KINDS = {
    *(".pdf", ".html", ".htm", ".svg", ".png", ".gif", ".jpg", ".jpeg", ".doc", ".docx", ".odt"),
    *(".xls", ".xlsx", ".ods", ".xml", ".yaml", ".yml", ".toml", ".zip", ".gz", ".parquet", ".db"),
}


class Destination(NamedTuple):
    format: str
    path: str | None
    by_default: bool = False
    """Whether the format is text only because nothing named another."""

    @classmethod
    def choose(cls, format: str | None, as_json: bool, path: str | None) -> "Destination":
        if as_json and format not in (None, "json"):
            raise InputError(f"--json contradicts --format {format}")
        chosen = "json" if as_json else (format or _IMPLIED.get(_suffix(path)))
        if chosen == "xlsx" and _is_a_terminal(path):
            raise InputError("a workbook cannot be shown on a terminal; give --output FILE.xlsx")
        return cls(chosen or "text", None if path == "-" else path, by_default=chosen is None)

    @property
    def is_terminal(self) -> bool:
        return self.path is None and sys.stdout.isatty()

    @property
    def suffix(self) -> str:
        return _suffix(self.path)

    def warn_of_misleading_name(self) -> None:
        name = quoted(self.path or "", 200)
        if self.suffix in _OTHER_KINDS and self.suffix != f".{self.format}":
            tell(f"{name} will hold {self.format}, not {self.suffix[1:].upper()}", "warning")
        elif self.by_default and (likely := _SUGGESTED.get(self.suffix)):
            tell(f"{name} will hold plain text; did you mean --format {likely}?", "warning")


def _is_a_terminal(path: str | None) -> bool:
    descriptor = 1 if path is None or path == "-" else open_descriptor(path)
    return path == "/dev/tty" or (descriptor is not None and os.isatty(descriptor))


def _suffix(path: str | None) -> str:
    return os.path.splitext(path or "")[1].lower()
