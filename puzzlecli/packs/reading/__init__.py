"""Entries from a file: JSON, JSON Lines, a table, a workbook, or one GameID a line."""

import contextlib
import io
import itertools
import os
import select
import stat
import sys
from collections import deque
from collections.abc import Generator, Iterator
from typing import IO, TYPE_CHECKING, Self

from puzzlecli.packs import rows
from puzzlecli.packs.entries import Entry
from puzzlecli.packs.layout import Layout
from puzzlecli.packs.line import is_surely_puzzle, pack_label
from puzzlecli.packs.reading.cursor import Cursor, UnreadableRestError
from puzzlecli.packs.reading.expected import MAX_TITLE_LINES, PACK, Expected
from puzzlecli.packs.reading.json_values import JsonReader
from puzzlecli.packs.reading.table import TableReader, find_header
from puzzlecli.packs.workbook import starts_workbook
from puzzlecore import jsontext
from puzzlecore.errors import InputError
from puzzlecore.running.files import file_error
from puzzlecore.words import quoted

if TYPE_CHECKING:
    from puzzlecli.packs.reading.workbook import WorkbookReader

MAX_FIRST_ENTRIES, MAX_FIRST_CHARS = 1000, 4_000_000
TITLE_SECONDS = 0.5
"""How long a pipe has to follow a line that is no puzzle with a header that makes it a title."""

Item = Entry | str
"""An entry, or a line that holds none: a comment, a code fence or a blank line."""


class InputFile:
    """An iterable of entries, streamed. What cannot be read becomes an entry with an error."""

    def __init__(self, path: str, data: bytes | None = None, expected: Expected = PACK) -> None:
        """Read the file at `path`, or `data` in its place."""
        self._details: os.stat_result | None = None
        try:
            if data is None:
                source = sys.stdin.fileno() if path == "-" else path
                self._stream = open(source, "rb", closefd=path != "-")  # noqa: SIM115
                self._details = os.fstat(self._stream.fileno())
            else:
                self._stream = io.BufferedReader(io.BytesIO(data))
            self._cursor = Cursor(self._stream, expected)
        except OSError as error:
            raise file_error("read", path, error) from None
        self.layout = Layout(has_mark=self._cursor.encoding != "utf-8")
        # Not `seekable`, which Windows says of pipes too.
        self.is_pipe = self._details is not None and not stat.S_ISREG(self._details.st_mode)
        self._ahead: deque[Item] = deque()
        self._unread = self._read()
        self._copy: IO[bytes] | None = None
        self._workbook: WorkbookReader | None = None
        with contextlib.ExitStack() as on_failure:
            on_failure.callback(self.close)
            try:
                self._open_any_workbook(path, expected)
            except OSError as error:
                raise file_error("read", path, error) from None
            except InputError as error:
                name = "standard input" if path == "-" else quoted(path, 200)
                raise InputError(f"cannot read {name}: {error}") from None
            on_failure.pop_all()

    def _open_any_workbook(self, path: str, expected: Expected) -> None:
        start = self._cursor.start
        if starts_workbook(start):
            from puzzlecli.packs.reading import workbook  # openpyxl is slow to import.

            self._copy = workbook.copy_of_pipe(self._stream) if self.is_pipe else None
            self.layout = Layout()
            self._workbook = workbook.WorkbookReader(
                self._copy or self._stream, self.layout, expected
            )
        elif path.lower().endswith(".xlsx") and not _is_text(start, self._cursor.encoding):
            raise InputError("the workbook is damaged (it is empty, or does not start as one)")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.close()

    def close(self) -> None:
        self._stream.close()
        if self._copy:
            self._copy.close()

    def has_changed(self, path: str) -> bool:
        """Whether something else has saved over the file, at this path, since it was opened."""
        try:
            now = os.stat(path)
        except OSError:
            return False
        then = self._details or now
        same_contents = (now.st_size, now.st_mtime_ns) == (then.st_size, then.st_mtime_ns)
        return not (same_contents and os.path.samestat(now, then))

    def likely_total(self, entries: int) -> float | None:
        """How many entries there will be, going by the share of the file that gave these."""
        if self._workbook:
            return entries / self._workbook.share_read
        if self.is_pipe or not (self._details and self._cursor.chars_read):
            return None
        chars = self._details.st_size / (2 if "16" in self._cursor.encoding else 1)
        return entries * max(1.0, chars / self._cursor.chars_read)

    def __iter__(self) -> Iterator[Entry]:
        return (item for item in self.items() if isinstance(item, Entry))

    @property
    def chars_read(self) -> int:
        return (self._workbook or self._cursor).chars_read

    def has_more(self, seconds: float) -> bool:
        """Whether the next item, or the end, is here within this time. Only a pipe may say no."""
        if not self.is_pipe or self._ahead or self._workbook or self._cursor.holds_an_item():
            return True
        try:
            return any(select.select([self._stream], [], [], seconds))
        except OSError:  # Windows cannot ask this of a pipe.
            return seconds >= TITLE_SECONDS

    def first_entries(self, seconds: float) -> tuple[list[Entry], bool]:
        """The entries that open the file, and whether they are all. `items` still gives them.

        They end early where a pipe is quiet for this long.
        """
        items: list[Item] = []
        entries: list[Entry] = []
        is_all = False
        for item in self._unread:
            items.append(item)
            entries += [item] if isinstance(item, Entry) else []
            enough = len(entries) == MAX_FIRST_ENTRIES or self.chars_read > MAX_FIRST_CHARS
            if entries and (enough or not self.has_more(seconds)):
                break
        else:
            is_all = True
        self._ahead.extend(items)
        return entries, is_all

    def items(self) -> Iterator[Item]:
        taken = (self._ahead.popleft() for _ in range(len(self._ahead)))
        return itertools.chain(taken, self._unread)

    def _read(self) -> Iterator[Item]:
        try:
            if self._workbook:
                yield from self._workbook.items()
            elif not (yield from self._opening()):
                yield from self._lines_and_json()
        except UnreadableRestError as error:
            yield Entry("", place=f"line {self._cursor.line}", error=str(error))
        except UnicodeError:
            yield Entry("", place=f"line {self._cursor.line} or later", error=jsontext.NOT_TEXT)

    def _lines_and_json(self) -> Iterator[Item]:
        cursor, layout = self._cursor, self.layout
        json_reader, read_entry = JsonReader(cursor, layout), cursor.expected.read_line
        while start := cursor.line_start():
            if JsonReader.starts_json(start):
                yield from json_reader.items()
                continue
            item = read_entry(cursor.line, cursor.take_line())
            if isinstance(item, Entry):
                layout.format = layout.format or "text"
            yield item
            yield from itertools.starmap(read_entry, cursor.plain_lines())

    def _opening(self) -> Generator[Item, None, bool]:
        """Read up to the first sure puzzle. If a header comes first, read its table: then True."""
        cursor, layout, candidates = self._cursor, self.layout, 0
        held: list[Item] = []
        # The held lines as the rows of a table, in which a quoted cell may hold line breaks.
        above: list[str] = []
        while (start := cursor.line_start()) and not JsonReader.starts_json(start):
            number, line = cursor.line, cursor.take_line()
            layout.newline = cursor.newline
            row = above.pop() + line if (above and rows.runs_on(above[-1])) else line
            header = find_header(row, cursor.expected)
            if not header and row != line and (header := find_header(line, cursor.expected)):
                above.append(row.removesuffix(line))  # A title's quote was never closed.
            if header:
                layout.header_end = number
                yield from TableReader(cursor, layout, header, above).items()
                return True
            above.append(row)
            held.append(item := cursor.expected.read_line(number, line))
            if isinstance(item, Entry):
                candidates += 1
                if is_surely_puzzle(item) or not self.has_more(TITLE_SECONDS):
                    break
            elif label := pack_label(item):
                setattr(layout, *label)
            if len(held) >= MAX_TITLE_LINES and candidates:
                break
            if len(held) >= MAX_TITLE_LINES:  # A long run of comments need not be held.
                yield from held
                held, above = [], []
        layout.format = "text" if candidates else ""
        yield from held
        return False


def _is_text(start: bytes, encoding: str) -> bool:
    text = start[:100].decode(encoding, "replace")[:-1]  # The last character may be cut short.
    return bool(text) and "\0" not in text and "\ufffd" not in text
