"""The whole of what a pack says about one level, and about itself."""

from collections.abc import Sequence

import pygame

from frontends.play.packs import Pack
from frontends.window.app import App, Dialog
from frontends.window.widgets import theme
from frontends.window.widgets.passage import passage
from frontends.window.widgets.ui import Action, Ui, page_actions, step_actions

WHEEL_LINES = 3


class AboutDialog(Dialog):
    size = (820, 630)
    close_keys = "Esc A Enter"

    def __init__(self, app: App, pack: Pack, index: int, back: Dialog) -> None:
        super().__init__(app, back)
        level = pack.levels[index]
        self.title = f"About level {index + 1:,}"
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
        """The first line in view, the most that it can be, and how many lines are in view."""

    def _scroll(self, by: int) -> None:
        self._top = max(0, min(self._top + by, self._last_top))

    def _page_actions(self) -> list[Action]:
        return page_actions(self._scroll, self._rows, self._top, self._last_top)

    def actions(self) -> Sequence[Action]:
        steps = {"Up": -1, "Down": 1, "Home": -self._last_top, "End": self._last_top}
        return [*self._page_actions(), *step_actions(self._scroll, steps), *super().actions()]

    def scroll(self, notches: int) -> None:
        self._scroll(WHEEL_LINES * notches)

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
            ui.buttons_at_ends(self._page_actions(), strip, 130)
            place = f"Lines {self._top + 1:,} to {self._top + self._rows:,}"
            total = self._last_top + self._rows
            ui.text(f"{place} of {total:,}", 13, theme.MUTED, center=strip.center)
