"""Writing records to standard output or a file, so that an interruption loses nothing."""

import contextlib
import sys
import time
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any, BinaryIO, Self

from puzzlecli.packs.layout import Layout
from puzzlecli.packs.writing.destination import Destination
from puzzlecli.packs.writing.formats import format_for
from puzzlecli.terminal import Progress, tell
from puzzlecore.running.files import BUFFER_BYTES, Draft, file_error, is_closed_pipe
from puzzlecore.words import counted, quoted

if TYPE_CHECKING:
    from puzzlecli.packs.writing.alike import AlikeRecords

__all__ = ["Destination", "Writer", "print_text"]

SLOW_SECONDS = 0.002
"""Records that come at least this far apart are each sent on at once."""

_GAMEID, _SOLUTION = "<gameid>", "<solution>"


class Writer:
    """A writer of records, which leaves whole ones in a well-formed file however a run stops."""

    def __init__(
        self,
        destination: Destination,
        as_text: Callable[[Any], str],
        *,
        many: bool,
        layout: Layout | None = None,
    ) -> None:
        """`layout` is that of the input, where the results should follow it."""
        self._destination = destination
        destination.warn_of_misleading_name()
        self._format = format_for(destination, as_text, many, layout or Layout())
        self._to_terminal = destination.is_terminal
        self._draft = None if destination.path is None else Draft(destination.path)
        # A buffer of our own, larger than a record, is only ever emptied between records.
        self._file: BinaryIO = (
            self._draft.file
            if self._draft
            else open(sys.stdout.fileno(), "wb", BUFFER_BYTES, closefd=False)  # noqa: SIM115
        )
        self._last_write = 0.0
        self.count = 0
        self.eager = False
        """Send each record on at once: a program may be waiting for it before it sends more."""
        self.spare_target = False
        """Leave an existing file as it is, and keep the results beside it."""
        self.worthless = False
        """Leave an existing file as it is, and drop the results."""
        self.last_check: Callable[[], None] = lambda: None
        """Called just before the results replace a file. See `Draft.publish`."""

    def write(self, record: Mapping[str, Any]) -> int:
        """Returns how many characters it took, in a format that is written as it goes."""
        text = self._format.record(record)
        self.count += 1
        if self._to_terminal:
            with Progress.set_aside():
                self._send(text, flush=True)
        else:
            now = time.perf_counter()
            self._send(text, flush=self.eager or now - self._last_write > SLOW_SECONDS)
            self._last_write = now
        return len(text)

    def write_alike(self, records: "AlikeRecords") -> None:
        """Write what `write` would for each, by filling in its model's text. Not for tables."""
        rows = iter(records.rows)
        kind, gameid, solution = next(rows)
        # A format may open with something other than what it puts between records.
        self.write(records.record(kind, gameid, solution))
        templates = [
            _template(self._format.record(records.record(kind, _GAMEID, _SOLUTION)))
            for kind in range(len(records.models))
        ]
        with Progress.set_aside() if self._to_terminal else contextlib.nullcontext():
            try:
                for kind, gameid, solution in rows:
                    start, middle, end = templates[kind]
                    self.count += 1
                    self._file.write(f"{start}{gameid}{middle}{solution}{end}".encode())
                self._file.flush()
            except OSError as error:
                raise self._failure(error) from None

    def write_comment(self, line: str) -> None:
        """Copy a line of the input that holds no puzzle. Only text and tables have a place."""
        self._send(self._format.comment(line), flush=False)

    def _send(self, text: str, *, flush: bool) -> None:
        try:
            self._file.write(text.encode())
            if flush:
                self._file.flush()
        except OSError as error:
            raise self._failure(error) from None

    def _failure(self, error: OSError) -> Exception:
        if is_closed_pipe(error) and (self._draft is None or self._draft.direct):
            return BrokenPipeError()
        return file_error("write", self._destination.path or "standard output", error)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, *details: object) -> None:
        try:
            if self.count or kind is None:
                self._file.writelines(text.encode() for text in self._format.ending())
            if self._draft is None:
                self._file.close()
            else:
                self._publish_or_keep(self._draft, finished=kind is None)
        except OSError as error:
            if self._draft:
                self._draft.discard()
            with contextlib.suppress(OSError):
                self._file.close()
            if kind is None:
                raise self._failure(error) from None
        finally:
            self._format.close()

    def _publish_or_keep(self, draft: Draft, *, finished: bool) -> None:
        """Only a finished run replaces a file, and only lines can stand as an unfinished one."""
        spared = draft.replaces and (self.spare_target or self.worthless)
        if draft.direct or (finished and not spared):
            draft.publish(self.last_check)
            return
        if not self.count or self.worthless:
            draft.discard()
            if self.worthless:
                tell(f"no puzzle was read, so {quoted(draft.target, 200)} is unchanged")
            return
        if draft.replaces or not self._format.is_lines:
            draft.close()
            kept = draft.path
        else:
            draft.publish()
            kept = draft.target
        untouched = f"{quoted(draft.target, 200)} is unchanged; " if draft.replaces else ""
        tell(f"{untouched}kept {counted(self.count, 'record')} in {quoted(kept, 200)}")


def _template(text: str) -> tuple[str, str, str]:
    """A record's text around its GameID and its solution, which it may lack."""
    start, rest = text.split(_GAMEID)
    middle, _, end = rest.partition(_SOLUTION)
    return start, middle, end


def print_text(text: str) -> None:
    """Print text that is no record, with the same care for colour, encoding and write errors."""
    with Writer(Destination("text", None), lambda record: text, many=False) as writer:
        writer.write({})
