"""Opening a pack in the window: from the file dialog, the recent packs, or a dropped file."""

import functools
import os
from collections.abc import Callable

import pygame

from frontends.play.history import History
from frontends.play.history.recent import recent_packs
from frontends.play.jobs import BackgroundJobs
from frontends.play.messages import Note, error_note, errors_shown_by
from frontends.play.packs import PackFile, PackReader
from frontends.window.app import App, Dialog
from frontends.window.widgets import theme
from frontends.window.widgets.file_dialog import FileDialog
from frontends.window.widgets.ui import Ui
from puzzlecore.errors import InputError
from puzzlecore.words import quoted

QUICK_BYTES = 100_000
"""A larger file is read in another process, so that the window goes on answering."""


class NoticeDialog(Dialog):
    size = (620, 220)
    close_keys = "Esc Enter"

    def __init__(self, app: App, title: str, note: Note) -> None:
        super().__init__(app)
        self.title, self.note = title, note

    def draw_contents(self, ui: Ui, area: pygame.Rect) -> None:
        ui.paragraph(self.note.text[:400], area, 15, theme.TONES[self.note.tone])


class PackOpener:
    def __init__(
        self, app: App, history: History, read: PackReader, play: Callable[[PackFile], None]
    ) -> None:
        self._app, self._history, self._read, self._play = app, history, read, play
        self._jobs = BackgroundJobs(self._show_failure)
        self._waiting: Dialog | None = None

    def choose_file(self) -> None:
        recent = recent_packs(self._history)
        start = recent[0].path if recent else None
        self._app.open(FileDialog(self._app, "Open a pack", self._open, start=start, recent=recent))

    def open(self, path: str) -> None:
        with errors_shown_by(self._show_failure):
            self._open(path)

    def update(self) -> bool:
        if self._jobs.busy and self._app.dialog is not self._waiting:
            self._jobs.close()
        return self._jobs.poll()

    def close(self) -> None:
        self._jobs.close()

    def _open(self, path: str) -> None:
        if os.path.exists(path) and not os.path.isfile(path):  # A pipe would never end.
            raise InputError(f"{quoted(path, 200)} is not a file")
        if os.path.isfile(path) and os.path.getsize(path) > QUICK_BYTES:
            note = Note(f"Reading {quoted(os.path.basename(path))}... Close this to stop.")
            self._waiting = NoticeDialog(self._app, "Opening a pack", note)
            self._app.open(self._waiting)
            self._jobs.start(functools.partial(self._read, path), self._deliver)
        else:
            self._deliver(self._read(path))

    def _deliver(self, file: PackFile) -> None:
        self._jobs.close()
        if not file.pack.levels:
            cause = f" ({file.faults[0]})" if file.faults else ""
            raise InputError(f"the file holds no puzzles to play{cause}")
        self._play(file)

    def _show_failure(self, message: str) -> None:
        self._app.open(NoticeDialog(self._app, "This pack cannot be opened", error_note(message)))
