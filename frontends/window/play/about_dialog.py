"""The whole of what a pack says about one level, and about itself."""

from collections.abc import Sequence
from functools import partial

import pygame

from frontends.play.packs import Pack
from frontends.window.app import App, Dialog
from frontends.window.widgets import theme
from frontends.window.widgets.passage import passage
from frontends.window.widgets.ui import Action, Ui

WHEEL_LINES = 3


class AboutDialog(Dialog):
    size = (820, 630)

    def __init__(self, app: App, pack: Pack, index: int, back: Dialog) -> None:
        super().__init__(app)
        level = pack.levels[index]
        self.title, self._back = f"About level {index + 1:,}", back
        parts = [
            (level.name, 19, theme.INK),
            (level.author and f"by {level.author}", 14, theme.MUTED),
            (level.pack if level.pack != pack.title else "", 14, theme.MUTED),
            (level.notes, 16, theme.INK),
            (f"The pack: {pack.title}", 19, theme.AMBER),
            (pack.author and f"by {pack.author}", 14, theme.MUTED),
            (pack.notes, 16, theme.INK),
        ]
        self._parts = [part for part in parts if part[0]]
        self._top = self._last_top = self._rows = 0
        """In lines: the first in view, the most that it can be, and how many are in view."""

    def dismiss(self) -> None:
        self._app.open(self._back)

    def _scroll(self, by: int) -> None:
        self._top = max(0, min(self._top + by, self._last_top))

    def _page_actions(self) -> list[Action]:
        return [
            Action("Earlier", "PgUp", partial(self._scroll, -self._rows), self._top > 0),
            Action("Later", "PgDn", partial(self._scroll, self._rows), self._top < self._last_top),
        ]

    def actions(self) -> Sequence[Action]:
        steps = {"Up": -1, "Down": 1, "Home": -self._last_top, "End": self._last_top}
        keys = [Action(key, key, partial(self._scroll, by)) for key, by in steps.items()]
        return [*self._page_actions(), *keys, Action("Close", "Esc A Enter", self.dismiss)]

    def handle(self, event: pygame.event.Event) -> None:
        if event.type == pygame.MOUSEWHEEL:
            self._scroll(-WHEEL_LINES * event.y)
        else:
            super().handle(event)

    def draw_contents(self, ui: Ui, area: pygame.Rect) -> None:
        strip = ui.cut(area, "bottom", 34)
        parts = [(passage(text, ui.px(size), area.width), ink) for text, size, ink in self._parts]
        # Every row is as tall as the tallest, so that a page is always the same number of lines.
        height = max(part.line_height for part, _ in parts)
        self._rows = max(1, area.height // height)
        self._last_top = max(0, sum(len(part.lines) for part, _ in parts) - self._rows)
        self._scroll(0)
        start = -self._top
        for part, ink in parts:
            for row in range(max(0, start), min(self._rows, start + len(part.lines))):
                line = pygame.Rect(area.left, area.top + row * height, area.width, height)
                part.draw_line(ui, row - start, line, ink)
            start += len(part.lines)
        if self._last_top:
            for edge, action in zip(("left", "right"), self._page_actions(), strict=True):
                ui.button(action, ui.cut(strip, edge, 130))
            place = f"Lines {self._top + 1:,} to {self._top + self._rows:,}"
            total = self._last_top + self._rows
            ui.text(f"{place} of {total:,}", 13, theme.MUTED, center=strip.center)
