"""Carrying a pack's comments, title and shape over to its results.

This is done when the results replace the pack, and when a table gives a table.
"""

import itertools
import re
from collections import deque
from collections.abc import Iterator

from puzzlecli import describe
from puzzlecli.packs.entries import Entry, Line
from puzzlecli.packs.layout import Layout
from puzzlecli.packs.reading import InputFile
from puzzlecli.packs.writing import Destination, Writer
from puzzlecli.records import GameIDWarning, Record, Report
from puzzlecore.words import printable, quoted

_RESTATED = frozenset({"schema", "game", "gameid", "solution"})
"""Results may spell these another way, but never lose them."""
_LIST_NUMBER = re.compile(r"\d|\[")


class Carrier:
    """Stands on both sides of a batch: it feeds in the entries, and writes each one's report."""

    def __init__(self, pack: InputFile, destination: Destination, *, in_place: bool) -> None:
        self._items = pack.items()
        # The first entry settles the layout, which the writer needs.
        opening = []
        for item in self._items:
            opening.append(item)
            if isinstance(item, Entry):
                break
        self._items = itertools.chain(opening, self._items)
        self._source = source = pack.layout
        if in_place and destination.by_default:
            destination = Destination(source.format or "text", destination.path)
        self.destination = destination
        alike = source.format == destination.format
        self.layout = source if alike else Layout()
        self._keeps_comments = alike and destination.format in ("text", "csv")
        self._waiting: deque[Entry | str] = deque()
        self._entry = Entry("")
        self.losses: dict[str, None] = {}
        """What the results had no place for, in the order met."""
        if not alike and any(line.strip(source.delimiter + " ") for line in source.preamble):
            self.losses["its title"] = None
        if not alike and source.wrapper:
            self.losses['the fields around "puzzles"'] = None

    def entries(self) -> Iterator[Entry]:
        for item in self._items:
            if isinstance(item, Entry) or self._keeps_comments:
                self._waiting.append(item)
            elif item.strip(",;\t "):
                self.losses["its comments"] = None
            if isinstance(item, Entry):
                yield item

    def write(self, writer: Writer, report: Report) -> None:
        while isinstance(item := self._waiting.popleft(), str):
            writer.write_comment(item)
        self._entry = item
        self.losses.update(dict.fromkeys(self._losses_of(item, report)))
        writer.write(report.record)

    def finish(self, writer: Writer) -> None:
        for line in self._waiting:
            writer.write_comment(str(line))
        if self._source.joined:
            self.losses["its later headers"] = None

    def as_text(self, record: Record) -> str:
        marker, comment = self._entry.line or Line()
        parts = [marker + describe.one_line(record), comment]
        if "previous_solution" in record:
            parts.append(f"# previous solution: {printable(str(record['previous_solution']))}")
        return "  ".join(filter(None, parts))

    def _losses_of(self, entry: Entry, report: Report) -> Iterator[str]:
        record, as_text = report.record, self.destination.format == "text"
        if entry.line and not as_text:
            if entry.line.comment:
                yield "its comments"
            if _LIST_NUMBER.search(entry.line.marker):
                yield "its numbering"
        if any(isinstance(warning, GameIDWarning) for warning in report.warnings):
            yield "a GameID as it was given"
        # In a record that puzzlecli wrote, only `given` holds anything of the user's.
        by_us = "schema" in entry.stated
        for name, value in (*entry.stated.items(), *entry.own.items()):
            if value is None or name in _RESTATED:
                continue
            if by_us and name in entry.stated and name != "given":
                continue
            changed = str(record.get(name)).lower() != str(value).lower()
            if changed and entry.line:
                yield "a comment that reads as a result"
            elif changed or (as_text and not entry.line):
                yield f"the field {quoted(name)}"
