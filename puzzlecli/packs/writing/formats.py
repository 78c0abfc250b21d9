"""Records as text, JSON or JSON Lines. Tables are in `table` and `workbook`."""

import sys
from collections.abc import Callable, Iterable, Mapping
from typing import Any

import click

from puzzlecli.packs.layout import Layout, Wrapper
from puzzlecli.packs.writing.destination import Destination
from puzzlecli.terminal import wants_colour
from puzzlecore.jsontext import encode


class Format:
    """JSON Lines, and the base of the rest. Each method gives the text to write next."""

    is_lines = True
    """Whether an unfinished file looks no different from a shorter run's."""

    def record(self, record: Mapping[str, Any]) -> str:
        return encode(record) + "\n"

    def text(self, text: str) -> str:
        return ""

    def comment(self, line: str) -> str:
        return ""

    def ending(self) -> Iterable[str]:
        return ()

    def last_bytes(self) -> Iterable[bytes]:
        return (text.encode() for text in self.ending())

    def close(self) -> None:
        """Release any temporary file."""


class Text(Format):
    def __init__(self, as_text: Callable[[Any], str], colour: bool, layout: Layout) -> None:
        # A pack's own lines have no styles of ours, and any escapes in them are the user's.
        self._as_text, self._as_it_is = as_text, colour or layout.format == "text"
        self._mark, self._newline = "\ufeff" * layout.has_mark, layout.newline

    def record(self, record: Mapping[str, Any]) -> str:
        return self.text(self._as_text(record))

    def text(self, text: str) -> str:
        return self.comment(text if self._as_it_is else click.unstyle(text))

    def comment(self, line: str) -> str:
        mark, self._mark = self._mark, ""
        return mark + line + self._newline


class JsonArray(Format):
    is_lines = False

    def __init__(self, wrapper: Wrapper | None) -> None:
        self._wrapper, self._started = wrapper, False

    def record(self, record: Mapping[str, Any]) -> str:
        before = "," if self._started else self._opening()
        self._started = True
        return f"{before}\n{encode(record)}"

    def ending(self) -> Iterable[str]:
        closing = "]"
        if wrapper := self._wrapper:
            closing += f", {encode(wrapper.after)[1:]}" if wrapper.after else "}"
        return ["\n" if self._started else self._opening(), closing + "\n"]

    def _opening(self) -> str:
        if wrapper := self._wrapper:
            return encode({**wrapper.before, wrapper.name or "puzzles": []}).removesuffix("]}")
        return "["


def format_for(
    destination: Destination, as_text: Callable[[Any], str], many: bool, layout: Layout
) -> Format:
    if destination.format == "text":
        return Text(as_text, destination.path is None and wants_colour(sys.stdout), layout)
    if destination.format == "csv":
        from puzzlecli.packs.writing.table import Table  # Its imports would slow every start.

        return Table(layout, destination.suffix)
    if destination.format == "xlsx":
        from puzzlecli.packs.writing.workbook import Workbook

        return Workbook(layout)
    return JsonArray(layout.wrapper) if many and destination.format == "json" else Format()
