"""The levels of each pack, and which of them have been won."""

import functools
from collections.abc import Sequence

import pygame

from frontends.play.session import Session
from frontends.window import theme
from frontends.window.app import App, Dialog
from frontends.window.ui import Action, Ui

COLUMNS, ROWS = 3, 6
PAGE = COLUMNS * ROWS


class LevelsDialog(Dialog):
    size = (760, 500)

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        self._session, self._packs = session, session.packs()
        pack, level = session.place
        self._which = self._packs.index(pack) if pack in self._packs else 0
        self._at = (level or 0) if pack in self._packs else 0
        self.title = self._packs[self._which].title

    def _move(self, by: int) -> None:
        self._at = max(0, min(self._at + by, len(self._packs[self._which].levels) - 1))

    def _next_pack(self) -> None:
        self._which, self._at = (self._which + 1) % len(self._packs), 0
        self.title = self._packs[self._which].title

    def _open(self, index: int) -> None:
        self._session.open_level(self._packs[self._which], index)
        self.dismiss()

    def actions(self) -> Sequence[Action]:
        page, last = self._at // PAGE, (len(self._packs[self._which].levels) - 1) // PAGE
        steps = {"Left": -1, "Right": 1, "Up": -COLUMNS, "Down": COLUMNS}
        return [
            Action("Earlier", "PgUp", lambda: self._move(-PAGE), page > 0),
            Action("Later", "PgDn", lambda: self._move(PAGE), page < last),
            Action("Next pack", "Tab", self._next_pack, len(self._packs) > 1),
            Action("Play", "Enter", lambda: self._open(self._at)),
            Action("Close", "Esc L", self.dismiss),
            *(Action(key, key, functools.partial(self._move, by)) for key, by in steps.items()),
        ]

    def draw_contents(self, ui: Ui, area: pygame.Rect) -> None:
        ui.buttons(self.actions()[:4], ui.cut(area, "bottom", 36, gap=16), columns=4)
        levels, first = self._packs[self._which].levels, self._at - self._at % PAGE
        for index, cell in zip(
            range(first, len(levels)), ui.grid(area, COLUMNS, ROWS), strict=False
        ):
            level = levels[index]
            label = f"{index + 1}. {level.name}" if level.name else f"Puzzle {index + 1}"
            action = Action(label, "", functools.partial(self._open, index), lit=index == self._at)
            ink, inner = ui.blank_button(action, cell), ui.inset(cell, 12)
            if self._session.history.bests(level.gameid).won:
                colour = ink if action.lit else theme.GREEN
                ui.text("won", 13, colour, midright=ui.cut(inner, "right", 30, gap=2).midright)
            ui.text(label, 15, ink, width=inner.width, midleft=inner.midleft)
