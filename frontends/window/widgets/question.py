"""A question that is asked before something is given up."""

from collections.abc import Sequence

import pygame

from frontends.window.app import App, Dialog
from frontends.window.widgets.ui import Action, Ui


class QuestionDialog(Dialog):
    """A question that runs `action` on its own keys, on Enter or on its button."""

    size = (500, 220)

    def __init__(self, app: App, title: str, text: str, action: Action) -> None:
        super().__init__(app)
        self.title, self.text, self._action = title, text, action

    def _agree(self) -> None:
        self.dismiss()
        self._action.run()

    def actions(self) -> Sequence[Action]:
        agree = Action(self._action.label, f"{self._action.keys} Enter", self._agree, lit=True)
        return [Action("Cancel", "Esc", self.dismiss), agree]

    def draw_contents(self, ui: Ui, area: pygame.Rect) -> None:
        ui.buttons(self.actions(), ui.cut(area, "bottom", 38))
        ui.paragraph(self.text, area, 16)
