"""The first screen: a card for each thing to play."""

import functools
from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from frontends.art import artwork_for
from frontends.play.history import History
from frontends.play.history.progress import FromWins, Tally, stars_by_gameid, tally
from frontends.play.history.recent import recent_packs
from frontends.play.packs import Pack
from frontends.window.app import App, Screen
from frontends.window.play.pack_opener import PackOpener
from frontends.window.play.star_shapes import draw_tally
from frontends.window.play.statistics_dialog import StatisticsDialog
from frontends.window.raster import draw_start
from frontends.window.widgets import theme
from frontends.window.widgets.ui import Action, Ui, step_actions
from puzzlecore.games import GAMES
from puzzlecore.games.notation import read_gameid

RECENT_SHOWN = 4


class Card(NamedTuple):
    title: str
    blurb: str
    draw: Callable[[pygame.Surface, pygame.Rect], None]
    open: Callable[[], object]
    campaign: Pack | None = None
    open_daily: Callable[[], object] | None = None
    daily_won: bool = False


def game_card(game: str, open_game: Callable[[], object]) -> Card:
    artwork = artwork_for(game)
    draw = functools.partial(draw_start, read_gameid(artwork.sample))
    return Card(GAMES[game].title, artwork.blurb, draw, open_game)


class Chooser(Screen):
    question = "What shall we play?"

    def __init__(
        self, app: App, cards: Sequence[Card], history: History, opener: PackOpener | None
    ) -> None:
        self._app, self._cards, self._history, self._opener = app, cards, history, opener
        self._columns = -(-len(cards) // 2)
        self._at = 0
        self._recent = recent_packs(history)[:RECENT_SHOWN]
        self._tallies = FromWins(history, self._count_stars)

    def _count_stars(self) -> list[Tally | None]:
        earned = stars_by_gameid(self._history)
        return [card.campaign and tally(card.campaign.levels, earned) for card in self._cards]

    def _move(self, by: int) -> None:
        self._at = (self._at + by) % len(self._cards)

    def _heading_actions(self) -> list[Action]:
        app, opener = self._app, self._opener
        return [
            Action("Open a pack", "O", opener.choose_file if opener else bool, bool(opener)),
            Action("Statistics", "T", lambda: app.open(StatisticsDialog(app, self._history))),
            Action("Quit", "Q", app.quit),
        ]

    def actions(self) -> Sequence[Action]:
        steps = {"Left": -1, "Right Tab": 1, "Up": -self._columns, "Down": self._columns}
        chosen = self._cards[self._at]
        return [
            *(Action(card.title, str(n), card.open) for n, card in enumerate(self._cards, start=1)),
            *step_actions(self._move, steps),
            Action("Play", "Enter Space", chosen.open),
            *([Action("Daily", "D", chosen.open_daily)] if chosen.open_daily else []),
            *self._heading_actions(),
        ]

    def handle(self, event: pygame.event.Event) -> None:
        if event.type == pygame.DROPFILE and self._opener:
            self._opener.open(event.file)
        else:
            super().handle(event)

    def draw(self, ui: Ui) -> None:
        area, actions = ui.inset(ui.rect, 26), self.actions()
        heading = ui.cut(area, "top", 36, gap=18)
        for action, width in zip(self._heading_actions()[::-1], (90, 120, 140), strict=False):
            ui.button(action, ui.cut(heading, "right", width, gap=6))
        name = ui.text("puzzlecli", 30, bold=True, midleft=heading.midleft)
        ui.text(self.question, 17, theme.MUTED, midleft=name.move(ui.px(18), 0).midright)
        if self._recent and self._opener:
            self._draw_recent(ui, ui.cut(area, "bottom", 32, gap=16), self._opener)
        for at, cell in enumerate([*ui.grid(area, self._columns, 2, gap=16)][: len(self._cards)]):
            if at == self._at:
                ui.box(ui.inset(cell, 0).inflate(ui.px(6), ui.px(6)), theme.AMBER)
            ui.blank_button(actions[at], cell, theme.PANEL)
            self._draw_card(ui, ui.inset(cell, 14), at, actions[at].keys)

    def _draw_card(self, ui: Ui, area: pygame.Rect, at: int, key: str) -> None:
        card, counts = self._cards[at], self._tallies.value[at]
        blurb, title = ui.cut(area, "bottom", 18, gap=4), ui.cut(area, "bottom", 26)
        ui.text(key, 14, theme.MUTED, midright=ui.cut(title, "right", 10).midright)
        if card.open_daily:
            button = ui.cut(title, "right", 72 if card.daily_won else 52)
            ink = ui.blank_button(Action(f"Daily {card.title}", "", card.open_daily), button)
            label, ink = ("Daily won", theme.GREEN) if card.daily_won else ("Daily", ink)
            ui.text(label, 13, ink, center=button.center)
        ui.line(card.title, title, 19, bold=True)
        ui.line(card.blurb, blurb, 14, theme.MUTED)
        if any(each and each.won for each in self._tallies.value):
            line = ui.cut(area, "top", 14, gap=6)
            if counts:
                draw_tally(ui, counts, line.midright, 13)
        card.draw(ui.surface, area)

    def _draw_recent(self, ui: Ui, area: pygame.Rect, opener: PackOpener) -> None:
        ui.text("Recent packs", 14, theme.MUTED, midleft=ui.cut(area, "left", 90).midleft)
        for pack, cell in zip(self._recent, ui.grid(area, RECENT_SHOWN, 1), strict=False):
            ui.button(Action(pack.title, "", functools.partial(opener.open, pack.path)), cell)
