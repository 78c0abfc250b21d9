"""Records out, as text, JSON or JSON Lines, to standard output or a file."""

import contextlib
import json
import os
import sys
import time
from collections.abc import Callable, Mapping
from typing import Any, BinaryIO, NamedTuple, Self

import click

from puzzlecli.terminal import Progress, tell, wants_colour
from puzzlecore.errors import InputError
from puzzlecore.files import BUFFER_BYTES, Draft, file_error
from puzzlecore.words import counted, quoted

FORMATS = ("text", "json", "jsonl")

SLOW_SECONDS = 0.002
"""Records that come at least this far apart are each sent on at once."""

_encode = json.JSONEncoder(check_circular=False).encode


class Destination(NamedTuple):
    format: str
    path: str | None

    @classmethod
    def choose(cls, format: str | None, as_json: bool, path: str | None) -> "Destination":
        if as_json and format not in (None, "json"):
            raise InputError(f"--json contradicts --format {format}")
        suffix = os.path.splitext(path or "")[1].lower()
        implied = {".json": "json", ".jsonl": "jsonl"}.get(suffix, "text")
        return cls("json" if as_json else format or implied, None if path == "-" else path)

    @property
    def is_terminal(self) -> bool:
        return self.path is None and sys.stdout.isatty()


class Writer:
    """Whatever stops the run, what has been written is whole records in a well-formed file."""

    def __init__(
        self, destination: Destination, as_text: Callable[[Any], str], *, many: bool
    ) -> None:
        self._destination, self._as_text = destination, as_text
        self._array = many and destination.format == "json"
        self._to_terminal = destination.is_terminal
        self._colour = destination.path is None and wants_colour(sys.stdout)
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

    def write(self, record: Mapping[str, Any]) -> None:
        if self._destination.format == "text":
            text = self._as_text(record) + "\n"
            text = text if self._colour else click.unstyle(text)
        elif self._array:
            text = (",\n" if self.count else "[\n") + _encode(record)
        else:
            text = _encode(record) + "\n"
        if self._to_terminal:
            with Progress.set_aside():
                self._send(text, flush=True)
        else:
            now = time.perf_counter()
            self._send(text, flush=self.eager or now - self._last_write > SLOW_SECONDS)
            self._last_write = now

    def _send(self, text: str, *, flush: bool) -> None:
        try:
            self.count += 1
            self._file.write(text.encode())
            if flush:
                self._file.flush()
        except OSError as error:
            raise self._failure(error) from None

    def _failure(self, error: OSError) -> Exception:
        if isinstance(error, BrokenPipeError):
            return error
        return file_error("write", self._destination.path or "standard output", error)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, *details: object) -> None:
        try:
            if self._array and (self.count or kind is None):
                self._file.write(b"\n]\n" if self.count else b"[]\n")
            if self._draft is None:
                self._file.close()
            else:
                self._settle(self._draft, finished=kind is None)
        except OSError as error:
            if self._draft:
                self._draft.discard()
            with contextlib.suppress(OSError):
                self._file.close()
            if kind is None:
                raise self._failure(error) from None

    def _settle(self, draft: Draft, *, finished: bool) -> None:
        """Only a finished run replaces a file, and only lines can stand as an unfinished one."""
        if draft.direct or (finished and not (self.spare_target and draft.replaces)):
            draft.publish()
            return
        if not self.count:
            draft.discard()
            return
        if draft.replaces or self._array:
            draft.close()
            kept = draft.path
        else:
            draft.publish()
            kept = draft.target
        untouched = f"{quoted(draft.target, 200)} is unchanged; " if draft.replaces else ""
        tell(f"{untouched}kept {counted(self.count, 'record')} in {quoted(kept, 200)}")


def print_text(text: str) -> None:
    """Text that is no record, with the same care for colour, encoding and write errors."""
    with Writer(Destination("text", None), lambda record: text, many=False) as writer:
        writer.write({})
