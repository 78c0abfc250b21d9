"""The page of statistics: a row for each game."""

import pygame

from frontends.play import daily
from frontends.play.history import History
from frontends.play.history.progress import CHALLENGES, FromWins, Statistics, statistics
from frontends.window.app import App, Dialog
from frontends.window.play.readings import format_time
from frontends.window.play.star_shapes import draw_tally
from frontends.window.widgets import theme
from frontends.window.widgets.ui import Ui
from puzzlecore.games import GAMES, working_games

HEADINGS = ("Played", "Won", "Three stars", "Quickest", "Dailies won", "Streak", "Best streak")


class StatisticsDialog(Dialog):
    title = "Statistics"
    close_keys = "Esc T Enter"

    def __init__(self, app: App, history: History, back_to: Dialog | None = None) -> None:
        super().__init__(app, back_to)
        games = [*working_games(), *[CHALLENGES] * bool(history.totals(CHALLENGES).played)]
        self._rows = FromWins(
            history, lambda: {game: statistics(game, history, daily.today()) for game in games}
        )
        self.size = (940, min(170 + 76 * len(self.rows), 640))

    @property
    def rows(self) -> dict[str, Statistics]:
        return self._rows.value

    def draw_contents(self, ui: Ui, area: pygame.Rect) -> None:
        foot = "A streak counts the days in a row whose daily puzzle you won."
        ui.text(foot, 13, theme.MUTED, midleft=ui.cut(area, "bottom", 18).midleft)
        head = ui.cut(area, "top", 18, gap=6).inflate(-ui.px(24), 0)
        ui.text("Game and campaign", 13, theme.MUTED, midleft=ui.cut(head, "left", 250).midleft)
        for text, cell in zip(HEADINGS, ui.grid(head, len(HEADINGS), 1), strict=True):
            ui.text(text, 13, theme.MUTED, center=cell.center)
        lines = ui.grid(area, 1, len(self.rows))
        for (game, row), line in zip(self.rows.items(), lines, strict=True):
            ui.box(line, theme.BACKGROUND)
            title = "Challenges" if game == CHALLENGES else GAMES[game].title
            self._draw_row(ui, ui.inset(line, 12), title, row)

    def _draw_row(self, ui: Ui, area: pygame.Rect, title: str, row: Statistics) -> None:
        first = ui.cut(area, "left", 250)
        if row.campaign:
            bar = ui.cut(first, "bottom", 8, gap=6)
            ui.box(bar, theme.RAISED, 4)
            won = bar.move_to(width=bar.width * row.campaign.won // row.campaign.levels)
            ui.box(won, theme.GREEN, 4)
            draw_tally(ui, row.campaign, ui.cut(first, "right", 84, gap=2).midright)
        ui.line(title, first, 17, bold=True)
        counts = (row.played, row.won, row.perfect, row.dailies_won, row.streak, row.longest_streak)
        figures = [f"{count:,}" for count in counts]
        figures.insert(3, "-" if row.quickest is None else format_time(row.quickest, tenths=True))
        for figure, cell in zip(figures, ui.grid(area, len(HEADINGS), 1), strict=True):
            colour = theme.FAINT if figure in ("0", "-") else theme.INK
            ui.text(figure, 19, colour, True, cell.width, center=cell.center)
