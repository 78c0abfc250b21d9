"""A dialog of text fields."""

import functools
from collections.abc import Callable, Mapping, Sequence

import pygame

from frontends.play.messages import errors_shown_by
from frontends.window.app import App, Dialog
from frontends.window.widgets import theme
from frontends.window.widgets.text_field import TextField
from frontends.window.widgets.ui import Action, Ui


class FormDialog(Dialog):
    """A form that passes its values to `then`, and shows its InputError or MachineError.

    A value that was not edited is passed on exactly as it came. `parent` is shown afterwards.
    """

    def __init__(
        self,
        app: App,
        title: str,
        values: Mapping[str, str],
        then: Callable[[dict[str, str]], None],
        first: str = "",
        parent: Dialog | None = None,
    ) -> None:
        super().__init__(app, parent)
        self.title, self._then, self._values = title, then, values
        self.size = (640, 150 + 44 * len(values))
        self._fields = [TextField(label, text) for label, text in values.items()]
        self._focus([*values].index(first) if first else 0)

    def _value(self, field: TextField) -> str:
        return field.text if field.text == self._values[field.label] else field.text.strip()

    def _focus(self, index: int) -> None:
        self._at = index % len(self._fields)
        for field in self._fields:
            field.show(field.text)
        self._fields[self._at].focus()

    def _accept(self) -> None:
        with errors_shown_by(self.show_error):
            self._then({field.label: self._value(field) for field in self._fields})
            self.dismiss()

    def actions(self) -> Sequence[Action]:
        return [
            Action("Done", "Enter", self._accept, lit=True),
            Action("Next field", "Tab Down", lambda: self._focus(self._at + 1)),
            Action("Previous field", "Shift+Tab Up", lambda: self._focus(self._at - 1)),
            Action("Copy", "Ctrl+C", self._fields[self._at].copy),
            Action("Paste", "Ctrl+V", self._fields[self._at].paste),
            *super().actions(),
        ]

    def handle(self, event: pygame.event.Event) -> None:
        if not self._fields[self._at].handle(event, leaving=("Tab", "Shift+Tab", "Up", "Down")):
            super().handle(event)

    def draw_contents(self, ui: Ui, area: pygame.Rect) -> None:
        for index, field in enumerate(self._fields):
            field.draw(ui, rect := ui.cut(area, "top", 36, gap=8))
            focus = functools.partial(self._focus, index)
            ui.clickable.append((rect, Action(field.label, "", focus)))
        line = ui.cut(area, "bottom", 36)
        ui.button(self.actions()[0], ui.cut(line, "right", 120))
        ui.paragraph(self.note.text, line, 13, theme.RED)
