"""A dialog that chooses a file to open or to save, by mouse or by typing its name."""

import contextlib
import functools
import os
from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from frontends.play.messages import Note, errors_shown_by
from frontends.window.app import App, Dialog
from frontends.window.widgets import theme
from frontends.window.widgets.text_field import TextField, typed_path
from frontends.window.widgets.ui import Action, Ui, step_actions
from puzzlecore.running.files import file_error
from puzzlecore.words import quoted

PACK_SUFFIXES = (".jsonl", ".json", ".csv", ".tsv", ".xlsx", ".txt", ".md", ".ndjson")
ROWS = 10
STEPS = {"Up": -1, "Down": 1, "PgUp": -ROWS, "PgDn": ROWS}
WHEEL_ROWS = 3
PATH_CHARS = 80


class Row(NamedTuple):
    name: str
    path: str
    is_folder: bool
    is_recent: bool = False


def list_folder(folder: str, suffixes: Sequence[str]) -> list[Row]:
    """The parent, the folders, and then the files with one of the suffixes. May raise OSError."""
    rows = []
    for name in os.listdir(folder):
        path = os.path.join(folder, name)
        row = Row(name, path, os.path.isdir(path))
        if not name.startswith(".") and (row.is_folder or name.lower().endswith(tuple(suffixes))):
            rows.append(row)
    rows.sort(key=lambda row: (not row.is_folder, row.name.casefold()))
    parent = os.path.dirname(folder)
    return rows if parent == folder else [Row("..", parent, True), *rows]


class FileDialog(Dialog):
    """A dialog that passes an absolute path to `then`, and shows its InputError or MachineError.

    `start` is a folder, or a file whose name is offered. In saving, a name with none of the
    suffixes gets the first, and an existing file is asked about unless `confirm_replace` is off.
    `recent` holds paths with their titles, which head the list until the folder is changed.
    """

    size = (720, 580)

    def __init__(
        self,
        app: App,
        title: str,
        then: Callable[[str], object],
        *,
        saving: bool = False,
        start: str | None = None,
        suffixes: Sequence[str] = PACK_SUFFIXES,
        confirm_replace: bool = True,
        recent: Sequence[tuple[str, str]] = (),
    ) -> None:
        super().__init__(app)
        self.title, self._then, self._suffixes = title, then, suffixes
        self._saving, self._confirm_replace = saving, confirm_replace
        self.field = TextField("Name")
        self.folder, self.rows = os.path.expanduser("~"), list[Row]()
        self._at, self._top = -1, 0
        self._may_replace: str | None = None
        path = self.folder
        with contextlib.suppress(OSError):  # The working folder may have been deleted.
            path = os.path.abspath(start or os.curdir)
        folder, name = (path, "") if os.path.isdir(path) else os.path.split(path)
        self._enter(folder if os.path.isdir(folder) else self.folder)
        self.rows[:0] = [Row(title, path, False, is_recent=True) for path, title in recent]
        self._offer(name if saving else "")

    def _offer(self, name: str) -> None:
        self.field.show(name)
        self.field.focus()

    def _enter(self, folder: str) -> None:
        try:
            self.rows = list_folder(folder, self._suffixes)
        except OSError as error:
            self.show_error(str(file_error("read", folder, error)))
        else:
            self.folder, self.note, self._at, self._top = folder, Note(), -1, 0

    def _move(self, by: int) -> None:
        if self.rows:
            self._at = max(0, min(self._at + by, len(self.rows) - 1))
            self._top = min(max(self._top, self._at - ROWS + 1), self._at)
            if not self.rows[self._at].is_folder:
                row = self.rows[self._at]
                self._offer(row.path if row.is_recent else row.name)

    def _scroll(self, by: int) -> None:
        self._top = max(0, min(self._top + by, len(self.rows) - ROWS))

    def scroll(self, notches: int) -> None:
        self._scroll(WHEEL_ROWS * notches)

    def _click(self, index: int) -> None:
        again = index == self._at
        self._move(index - self._at)
        if again or self.rows[index].is_folder or not self._saving:
            self._accept()

    def _accept(self) -> None:
        typed = typed_path(self.field.text)
        if self._at >= 0 and self.rows[self._at].is_folder:
            self._enter(self.rows[self._at].path)
            self._offer(self.field.text if self._saving else "")
        elif self._at >= 0:
            self._choose(self.rows[self._at].path)
        elif not typed:
            self.note = Note("Choose a file, or type its name.", "bad")
        elif os.path.isdir(path := os.path.abspath(os.path.join(self.folder, typed))):
            self._enter(path)
            self._offer("")
        else:
            complete = os.path.exists(path) or path.lower().endswith(tuple(self._suffixes))
            self._choose(path + self._suffixes[0] if (self._saving and not complete) else path)

    def _choose(self, path: str) -> None:
        replacing = self._saving and self._confirm_replace and os.path.exists(path)
        if replacing and self._may_replace != path:
            self._may_replace = path
            name = quoted(os.path.basename(path))
            self.note = Note(f"{name} exists. Save again to replace it.", "bad")
            return
        with errors_shown_by(self.show_error):
            self._then(path)
            if self._app.dialog is self:  # `then` may have opened another.
                self.dismiss()

    def actions(self) -> Sequence[Action]:
        return [
            Action("Save" if self._saving else "Open", "Enter", self._accept, lit=True),
            Action("Paste", "Ctrl+V", self._paste),
            *super().actions(),
            *step_actions(self._move, STEPS),
        ]

    def _paste(self) -> None:
        self._at = -1 if self.field.paste() else self._at

    def handle(self, event: pygame.event.Event) -> None:
        before = self.field.text
        if not self.field.handle(event, leaving=STEPS):
            super().handle(event)
        elif self.field.text != before:
            self._at, self.note = -1, Note()

    def draw_contents(self, ui: Ui, area: pygame.Rect) -> None:
        place = ui.cut(area, "top", 18, gap=8)
        shown = self.folder if len(self.folder) <= PATH_CHARS else f"...{self.folder[-PATH_CHARS:]}"
        ui.line(shown, place, 14, theme.MUTED)
        line = ui.cut(area, "bottom", 36, gap=4)
        ui.button(self.actions()[0], ui.cut(line, "right", 120, gap=6))
        self.field.draw(ui, line, wrong=self.note.tone == "bad")
        ui.paragraph(self.note.text[:180], ui.cut(area, "bottom", 36, gap=6), 13, theme.RED)
        ui.box(area, theme.BACKGROUND)
        inner = ui.inset(area, 6)
        if len(self.rows) > ROWS:
            self._draw_scroll_bar(ui, ui.cut(inner, "right", 10, gap=6))
        cells = ui.grid(inner, 1, ROWS, gap=2)
        for index, cell in zip(range(self._top, len(self.rows)), cells, strict=False):
            row = self.rows[index]
            action = Action(
                row.name, "", functools.partial(self._click, index), repeats=index != self._at
            )
            ink = ui.blank_button(action._replace(lit=index == self._at), cell, theme.BACKGROUND)
            text = cell.inflate(-ui.px(20), 0)
            if row.is_folder or row.is_recent:
                kind = "up one folder" if row.name == ".." else "folder"
                kind = "recent" if row.is_recent else kind
                colour = ink if index == self._at else theme.BLUE
                ui.text(kind, 12, colour, midright=ui.cut(text, "right", 90).midright)
            ui.line(row.name, text, 15, ink)

    def _draw_scroll_bar(self, ui: Ui, track: pygame.Rect) -> None:
        height = max(ui.px(20), track.height * ROWS // len(self.rows))
        top = track.top + (track.height - height) * self._top // (len(self.rows) - ROWS)
        thumb = track.move_to(top=top, height=height)
        for label, part, by in (
            ("Earlier", track.move_to(height=top - track.top), -ROWS),
            ("Later", track.move_to(top=thumb.bottom, height=track.bottom - thumb.bottom), ROWS),
        ):
            ui.clickable.append((part, Action(label, "", functools.partial(self._scroll, by))))
        ui.box(thumb, theme.HOVERED, 5)
