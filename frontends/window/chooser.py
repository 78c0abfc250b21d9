"""The first screen: a card for each thing to play."""

import functools
from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from frontends.window import theme
from frontends.window.app import App, Screen
from frontends.window.ui import Action, Ui


class Card(NamedTuple):
    title: str
    blurb: str
    draw: Callable[[pygame.Surface, pygame.Rect], None]
    open: Callable[[], object]


class Chooser(Screen):
    question = "What shall we play?"

    def __init__(self, app: App, cards: Sequence[Card]) -> None:
        self._app, self._cards = app, cards
        self._columns = -(-len(cards) // 2)
        self._at = 0

    def _move(self, by: int) -> None:
        self._at = (self._at + by) % len(self._cards)

    def actions(self) -> Sequence[Action]:
        steps = {"Left": -1, "Right Tab": 1, "Up": -self._columns, "Down": self._columns}
        return [
            *(Action(card.title, str(n), card.open) for n, card in enumerate(self._cards, start=1)),
            *(Action(keys, keys, functools.partial(self._move, by)) for keys, by in steps.items()),
            Action("Play", "Enter Space", self._cards[self._at].open),
            Action("Quit", "Q", self._app.quit),
        ]

    def draw(self, ui: Ui) -> None:
        area, actions = ui.inset(ui.rect, 26), self.actions()
        heading = ui.cut(area, "top", 36, gap=18)
        ui.button(actions[-1], ui.cut(heading, "right", 90))
        name = ui.text("puzzlecli", 30, bold=True, midleft=heading.midleft)
        ui.text(self.question, 17, theme.MUTED, midleft=name.move(ui.px(18), 0).midright)
        cells = ui.grid(area, self._columns, 2, gap=16)
        for at, (card, cell) in enumerate(zip(self._cards, cells, strict=False)):
            if at == self._at:
                ui.box(ui.inset(cell, 0).inflate(ui.px(6), ui.px(6)), theme.AMBER)
            ui.blank_button(actions[at], cell, theme.PANEL)
            inner = ui.inset(cell, 14)
            blurb, title = ui.cut(inner, "bottom", 18, gap=4), ui.cut(inner, "bottom", 24)
            ui.text(card.title, 19, bold=True, midleft=title.midleft)
            ui.text(actions[at].keys, 14, theme.MUTED, midright=title.midright)
            ui.text(card.blurb, 14, theme.MUTED, width=blurb.width, midleft=blurb.midleft)
            card.draw(ui.surface, inner)
