"""Standard error: messages, and a progress bar on a terminal."""

import contextlib
import os
import sys
import threading
import time
from collections.abc import Callable, Iterator
from typing import TYPE_CHECKING, Self, TextIO

import click

from puzzlecore.words import printable

if TYPE_CHECKING:
    import rich.progress

MAX_WARNINGS = 20
QUIET_SECONDS = 0.5
"""A job that ends sooner shows no bar, and never pays for importing rich."""


def wants_colour(stream: TextIO) -> bool:
    return stream.isatty() and not os.environ.get("NO_COLOR") and os.environ.get("TERM") != "dumb"


def tell(message: str, label: str = "") -> None:
    """One line, with an optional `error` or `warning` before it."""
    colour = "red" if label == "error" else "yellow"
    prefix = click.style(f"{label}: ", fg=colour, bold=True) if label else ""
    try:
        with Progress.set_aside():
            click.echo(prefix + printable(message), err=True, color=wants_colour(sys.stderr))
    except OSError:  # A log that is full or closed must not cost the results or the exit code.
        abandon(sys.stderr)


class Warnings:
    """Warnings, of which only the first few are told, since more would bury the errors."""

    def __init__(self) -> None:
        self._count = 0

    def tell(self, message: str) -> None:
        self._count += 1
        if self._count <= MAX_WARNINGS:
            tell(message, "warning")

    def __enter__(self) -> Self:
        return self

    def __exit__(self, kind: type[BaseException] | None, *details: object) -> None:
        if kind is None and self._count > MAX_WARNINGS:
            tell(f"and {self._count - MAX_WARNINGS:,} more like these", "warning")


def abandon(stream: TextIO) -> None:
    """Python flushes a broken stream again as it exits, and would then fail."""
    with open(os.devnull, "wb") as nowhere:
        os.dup2(nowhere.fileno(), stream.fileno())


class Progress:
    """A bar that shows `done` out of `total()`, with a rate and the time left."""

    _lock = threading.RLock()
    _bar: "rich.progress.Progress | None" = None

    def __init__(self, verb: str, total: Callable[[], float | None], unit: str = "") -> None:
        self.done = 0
        self._verb, self._total, self._unit = verb, total, unit
        self._finished = threading.Event()
        self._thread = threading.Thread(target=self._draw, daemon=True)

    def count(self) -> None:
        self.done += 1

    def __enter__(self) -> Self:
        if sys.stderr.isatty():
            self._thread.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self._finished.set()
        if self._thread.is_alive():
            self._thread.join()
        with self.set_aside():
            Progress._bar = None

    @classmethod
    @contextlib.contextmanager
    def set_aside(cls) -> Iterator[None]:
        """Rub the bar out while something else is printed. It comes back by itself."""
        with cls._lock:
            if cls._bar is not None and cls._bar.live.is_started:
                cls._bar.stop()
            yield

    def _draw(self) -> None:
        started, done_before = time.monotonic(), self.done
        if self._finished.wait(QUIET_SECONDS):
            return
        from rich import console, progress

        bar = Progress._bar = progress.Progress(
            progress.TextColumn(self._verb),
            progress.BarColumn(),
            progress.TaskProgressColumn(),
            progress.TextColumn("{task.description}"),
            progress.TimeRemainingColumn(compact=True),
            progress.TextColumn("{task.fields[left]}"),
            console=console.Console(stderr=True),
            auto_refresh=False,
            transient=True,
            redirect_stdout=False,
            redirect_stderr=False,
        )
        task = bar.add_task("", total=None, left="")
        while not self._finished.wait(0.1):
            rate = (self.done - done_before) / (time.monotonic() - started)
            count = f"{self.done:,}{self._unit} at {rate:,.{0 if rate > 20 else 1}f}/s"
            total = self._total()
            with self._lock:
                left = "left" if total else ""
                bar.update(task, completed=self.done, total=total, description=count, left=left)
                bar.start()
                bar.refresh()
