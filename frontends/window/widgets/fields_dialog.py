"""A dialog that asks for a few lines of text."""

import functools
from collections.abc import Callable, Mapping, Sequence

import pygame

from frontends.play.messages import errors_shown_by
from frontends.window.app import App, Dialog
from frontends.window.widgets import theme
from frontends.window.widgets.text_field import TextField
from frontends.window.widgets.ui import Action, Ui, step_actions

STEPS = {"Tab": 1, "Down": 1, "Shift+Tab": -1, "Up": -1}


class FieldsDialog(Dialog):
    """A dialog that passes each field's text to `then`, and shows its InputError."""

    def __init__(
        self,
        app: App,
        title: str,
        advice: str,
        fields: Mapping[str, str],
        then: Callable[..., object],
    ) -> None:
        super().__init__(app)
        self.title, self._advice, self._then = title, advice, then
        self.fields = [TextField(label, text) for label, text in fields.items()]
        self.size = (600, 240 + 44 * len(fields))
        self._at = 0
        self._focus(0)

    def _focus(self, at: int) -> None:
        self._at = at % len(self.fields)
        for field in self.fields:
            field.show(field.text)
        self.fields[self._at].focus()

    def _accept(self) -> None:
        with errors_shown_by(self.show_error):
            self._then(*(field.text.strip() for field in self.fields))
            if self._app.dialog is self:
                self.dismiss()

    def actions(self) -> Sequence[Action]:
        return [
            Action("Cancel", "Esc", self.dismiss),
            Action("OK", "Enter", self._accept, lit=True),
            Action("Paste", "Ctrl+V", self.fields[self._at].paste),
            *step_actions(lambda by: self._focus(self._at + by), STEPS),
        ]

    def handle(self, event: pygame.event.Event) -> None:
        if not self.fields[self._at].handle(event, leaving=STEPS):
            super().handle(event)

    def draw_contents(self, ui: Ui, area: pygame.Rect) -> None:
        ui.buttons(self.actions()[:2], ui.cut(area, "bottom", 38))
        for at, field in enumerate(self.fields):
            field.draw(ui, line := ui.cut(area, "top", 36, gap=8))
            ui.clickable.append((line, Action(field.label, "", functools.partial(self._focus, at))))
        ui.paragraph(self.note.text[:250] or self._advice, area, 14, theme.TONES[self.note.tone])
