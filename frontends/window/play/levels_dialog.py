"""The map of each pack, with the stars earned, and the way to other packs and the daily puzzle."""

from collections.abc import Sequence

import pygame

from frontends.play.history.progress import is_for_score, stars_by_gameid, tally
from frontends.play.session import Session
from frontends.window.app import App, Dialog
from frontends.window.play.about_dialog import AboutDialog
from frontends.window.play.level_map import COLUMNS, PAGE, LevelMap
from frontends.window.play.pack_opener import PackOpener
from frontends.window.play.star_shapes import draw_stars, draw_tally
from frontends.window.play.statistics_dialog import StatisticsDialog
from frontends.window.raster import box_of, draw_start
from frontends.window.widgets import theme
from frontends.window.widgets.passage import passage
from frontends.window.widgets.ui import Action, Ui, key_name, page_actions, step_actions
from puzzlecore.games.notation import read_gameid

NO_LEVELS = "This game comes with no levels."
MAX_PREVIEW_CHARS = 1500
"""A longer GameID has a board too fine to make out, and too slow to draw as the pointer moves."""


class LevelsDialog(Dialog):
    size = (940, 630)
    close_keys = "Esc L"

    def __init__(self, app: App, session: Session, opener: PackOpener | None = None) -> None:
        super().__init__(app)
        self._session, self._packs, self._opener = session, session.packs(), opener
        self.title, self.at, self._typed = "Levels", 0, ""
        self.map: LevelMap | None = None
        self._pointing = False
        """Whether the mouse was used later than the keys, and so says which level to describe."""
        if self._packs:
            pack = session.place.pack
            self._show_pack(self._packs.index(pack) if pack in self._packs else 0)

    def _show_pack(self, which: int) -> None:
        self._which = which % len(self._packs)
        self._pack, place = self._packs[self._which], self._session.place
        here = place.level if place.pack == self._pack else None
        self.title = self._pack.title
        self.at = (self._pack.first_not_won(self._session.history) or 0) if here is None else here
        self._described = self.at
        self._count_stars()

    def _count_stars(self) -> None:
        history = self._session.history
        earned, self._revision = stars_by_gameid(history), history.wins_revision
        self.map, self._tally = LevelMap(self._pack, earned), tally(self._pack.levels, earned)

    def _go_to(self, index: int) -> None:
        self.at = self._described = max(0, min(index, len(self._pack.levels) - 1))

    def _move(self, by: int) -> None:
        self._go_to(self.at + by)

    def _play(self, index: int) -> None:
        self._session.open_level(self._pack, index)
        self.dismiss()

    def _play_daily(self) -> None:
        self._session.open_daily()
        self.dismiss()

    def _open_about(self) -> None:
        self._app.open(AboutDialog(self._app, self._pack, self._described, self))

    def _buttons(self) -> list[Action]:
        app, history, opener = self._app, self._session.history, self._opener
        others = len(self._packs) > 1
        alone, no_files = "This game has no other pack.", "This window cannot open files."
        return [
            Action("Next pack", "Tab", lambda: self._show_pack(self._which + 1), others, why=alone),
            Action(
                "Open a pack",
                "O",
                opener.choose_file if opener else bool,
                bool(opener),
                why=no_files,
            ),
            Action("Daily puzzle", "D", self._play_daily),
            Action("Statistics", "T", lambda: app.open(StatisticsDialog(app, history, self))),
            Action("About", "A", self._open_about, bool(self.map), why=NO_LEVELS),
            Action(
                "Play",
                "Enter",
                lambda: self._play(self.at),
                bool(self.map),
                lit=True,
                why=NO_LEVELS,
            ),
        ]

    def _page_actions(self) -> list[Action]:
        return page_actions(self._move, PAGE, self.at // PAGE, (len(self._pack.levels) - 1) // PAGE)

    def actions(self) -> Sequence[Action]:
        actions = [*self._buttons(), *super().actions()]
        if self.map:
            count = len(self._pack.levels)
            steps = {"Left": -1, "Right": 1, "Up": -COLUMNS, "Down": COLUMNS}
            actions += step_actions(self._move, steps | {"Home": -count, "End": count})
            actions += self._page_actions()
        return actions

    def handle(self, event: pygame.event.Event) -> None:
        if event.type in (pygame.MOUSEMOTION, pygame.KEYDOWN):
            self._pointing = event.type == pygame.MOUSEMOTION
        if self.map and event.type == pygame.MOUSEWHEEL and len(self._pack.levels) > PAGE:
            self._move(-PAGE * event.y)
        elif self.map and event.type == pygame.KEYDOWN and (key := key_name(event)).isdecimal():
            fits = int(self._typed + key) <= len(self._pack.levels)
            self._typed = (self._typed + key if fits else key).lstrip("0")
            self._go_to(int(self._typed or 1) - 1)
        elif event.type == pygame.KEYDOWN:
            self._typed = ""
            super().handle(event)

    def draw_contents(self, ui: Ui, area: pygame.Rect) -> None:
        ui.buttons(self._buttons(), ui.cut(area, "bottom", 36, gap=14), columns=6)
        if self.map and self._revision != self._session.history.wins_revision:
            self._count_stars()
        if not self.map:
            ui.text(NO_LEVELS, 17, theme.MUTED, center=area.center)
            return
        side = ui.cut(area, "right", 250, gap=14)
        self._draw_summary(ui, ui.cut(area, "top", 20))
        if len(self._pack.levels) > PAGE:
            strip = ui.cut(area, "bottom", 30)
            ui.buttons_at_ends(self._page_actions(), strip, 112)
            self.map.draw_overview(ui, strip.inflate(0, -ui.px(8)), self.at, self._go_to)
        ui.box(area, theme.BACKGROUND)
        hovered = self.map.draw(ui, ui.inset(area, 10), self.at, self._play)
        self._described = hovered if (self._pointing and hovered is not None) else self.at
        self._draw_level(ui, side, self._described)

    def _draw_summary(self, ui: Ui, line: pygame.Rect) -> None:
        counts, pack = self._tally, self._pack
        room = draw_tally(ui, counts, line.midright, 15).left - line.left - ui.px(12)
        text = f"{counts.won:,} of {counts.levels:,} won"
        text += f", by {pack.author}" if pack.author else ""
        text += ". Type a number to go to that level." if counts.levels > 2 * PAGE else ""
        if len(self._packs) > 1 and counts.levels <= 2 * PAGE:
            text += f". Next pack: {self._packs[(self._which + 1) % len(self._packs)].title}"
        ui.text(text, 14, theme.MUTED, width=room, midleft=line.midleft)

    def _draw_level(self, ui: Ui, area: pygame.Rect, index: int) -> None:
        level = self._pack.levels[index]
        puzzle = read_gameid(level.gameid)
        ui.box(area, theme.BACKGROUND)
        area = ui.inset(area, 14)
        target = "Par" if is_for_score(puzzle.game) else "Best"
        for count, rule in ((3, f"{target}, with no help"), (2, f"Near {target}"), (1, "Won")):
            line = ui.cut(area, "bottom", 18, gap=2)
            draw_stars(ui, count, ui.cut(line, "left", 46).center, 14)
            ui.text(rule, 13, theme.MUTED, midleft=line.midleft)
        ui.cut(area, "bottom", 4, gap=4)
        board = ui.cut(area, "top", 190, gap=12)
        if len(level.gameid) <= MAX_PREVIEW_CHARS:
            with ui.canvas.clipped(box_of(board)):
                draw_start(puzzle, ui.surface, board)
        else:
            ui.text("Too large to show here", 13, theme.FAINT, center=board.center)
        name = level.name or f"Level {index + 1:,}"
        ui.line(name, ui.cut(area, "top", 22, gap=4), 18, bold=True)
        if level.author:
            ui.line(f"by {level.author}", ui.cut(area, "top", 16, gap=6), 13, theme.MUTED)
        notes = passage(level.notes or self._pack.notes, ui.px(13), area.width)
        notes.draw_start(ui, area, theme.MUTED, "About (A) shows it all")
