"""Writing records to standard output or a file, so that an interruption loses nothing."""

import contextlib
import sys
import time
from collections.abc import Callable, Mapping
from typing import Any, BinaryIO, Self

from puzzlecli.packs.layout import Layout
from puzzlecli.packs.writing.destination import Destination
from puzzlecli.packs.writing.formats import format_for
from puzzlecli.terminal import Progress, tell
from puzzlecore.running.files import BUFFER_BYTES, PartialFile, file_error, is_closed_pipe
from puzzlecore.words import counted, quoted

__all__ = ["Destination", "Writer", "print_text"]

SLOW_SECONDS = 0.002
"""Records that come at least this far apart are each sent on at once."""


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
        """Open the destination. `layout` is the input's, if the results should follow it."""
        self._destination = destination
        destination.warn_of_misleading_name()
        self._format = format_for(destination, as_text, many, layout or Layout())
        self._to_terminal = destination.is_terminal
        self._partial = None if destination.path is None else PartialFile(destination.path)
        # A buffer of our own, larger than a record, is only ever emptied between records.
        self._file: BinaryIO = (
            self._partial.file
            if self._partial
            else open(sys.stdout.fileno(), "wb", BUFFER_BYTES, closefd=False)  # noqa: SIM115
        )
        self._last_write = 0.0
        self.count = 0
        self.longest = 0
        """The most characters that a record has taken, in a format that is written as it goes."""
        self.spare_target = False
        """Whether to leave an existing file as it is, and keep the results beside it."""
        self.worthless = False
        """Whether to leave an existing file as it is, and drop the results."""
        self.last_check: Callable[[], None] = lambda: None
        """The call made just before the results replace a file. See `PartialFile.publish`."""

    def write(self, record: Mapping[str, Any]) -> None:
        self.add(record)
        self.send_on()

    def add(self, record: Mapping[str, Any]) -> None:
        """Write a record, which may wait in the buffer until `send_on`."""
        text = self._format.record(record)
        self.count += 1
        self._put(text)

    def add_text(self, text: str) -> None:
        """Write some lines in place of a record, where the format is text."""
        self.count += 1
        self._put(self._format.text(text))

    def add_comment(self, line: str) -> None:
        """Copy a line of the input that holds no puzzle. Only text and tables have a place."""
        self._put(self._format.comment(line))

    def send_on(self, *, at_once: bool = False) -> None:
        """Empty the buffer, if records come slowly or a program may be waiting for them."""
        now = time.perf_counter()
        if at_once or now - self._last_write > SLOW_SECONDS:
            try:
                self._file.flush()
            except OSError as error:
                raise self._failure(error) from None
        self._last_write = now

    def _put(self, text: str) -> None:
        if len(text) > self.longest:
            self.longest = len(text)
        try:
            if self._to_terminal:
                with Progress.set_aside():
                    self._file.write(text.encode())
                    self._file.flush()
            else:
                self._file.write(text.encode())
        except OSError as error:
            raise self._failure(error) from None

    def _failure(self, error: OSError) -> Exception:
        if is_closed_pipe(error) and (self._partial is None or self._partial.direct):
            return BrokenPipeError()
        return file_error("write", self._destination.path or "standard output", error)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, *details: object) -> None:
        try:
            if self.count or kind is None:
                self._file.writelines(self._format.last_bytes())
            if self._partial is None:
                self._file.close()
            else:
                self._publish_or_keep(self._partial, finished=kind is None)
        except OSError as error:
            if self._partial:
                self._partial.discard()
            with contextlib.suppress(OSError):
                self._file.close()
            if kind is None:
                raise self._failure(error) from None
        finally:
            self._format.close()

    def _publish_or_keep(self, partial: PartialFile, *, finished: bool) -> None:
        """Put a finished run in place. Of an unfinished one, only lines stand as a new file."""
        spared = partial.replaces and (self.spare_target or self.worthless)
        if partial.direct or (finished and not spared):
            partial.publish(self.last_check)
            return
        if not self.count or self.worthless:
            partial.discard()
            if self.worthless:
                tell(f"no puzzle was read, so {quoted(partial.target, 200)} is unchanged")
            return
        if partial.replaces or not self._format.is_lines:
            partial.close()
            kept = partial.path
        else:
            partial.publish()
            kept = partial.target
        untouched = f"{quoted(partial.target, 200)} is unchanged; " if partial.replaces else ""
        tell(f"{untouched}kept {counted(self.count, 'record')} in {quoted(kept, 200)}")


def print_text(text: str) -> None:
    """Print text that is no record, with the same care for colour, encoding and write errors."""
    with Writer(Destination("text", None), lambda record: text, many=False) as writer:
        writer.write({})
