"""The rules and the keys."""

from collections.abc import Sequence

import pygame

from frontends.window.app import App, Dialog
from frontends.window.widgets import theme
from frontends.window.widgets.ui import Action, Ui


class HelpDialog(Dialog):
    size = (900, 630)
    close_keys = "Esc ? F1 Enter"

    def __init__(self, app: App, title: str, rules: Sequence[str], keys: Sequence[Action]) -> None:
        super().__init__(app)
        self.title, self._rules = title, rules
        self._keys = [
            ("Move", "Arrows") if action.arrow else (action.label, action.keys)
            for action in keys
            if action.keys and action.arrow in (None, "U")  # One line serves all four arrows.
        ]

    def draw_contents(self, ui: Ui, area: pygame.Rect) -> None:
        panel = ui.cut(area, "right", 310, gap=30)
        for text in self._rules:
            area.top = ui.paragraph(text, area, 16) + ui.px(13)
        ui.box(panel, theme.BACKGROUND)
        rows = ui.grid(ui.inset(panel, 14), 1, max(len(self._keys), 20), gap=0)
        for (label, keys), row in zip(self._keys, rows, strict=False):
            ui.text(label, 14, midleft=row.midleft)
            ui.text("  or  ".join(keys.split()[:2]), 13, theme.AMBER, midright=row.midright)
