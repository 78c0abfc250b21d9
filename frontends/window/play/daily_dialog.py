"""The win of a daily puzzle: its stars, the streak, and a line to share."""

from collections.abc import Sequence

import pygame

from frontends.play import daily
from frontends.play.history.progress import FromWins, statistics
from frontends.play.messages import Note
from frontends.play.session import Session
from frontends.play.sharing import line_to_share
from frontends.window.app import App, Dialog
from frontends.window.play.star_shapes import draw_stars
from frontends.window.widgets import theme
from frontends.window.widgets.text_field import TextField
from frontends.window.widgets.ui import Action, Ui
from puzzlecore.words import counted


class DailyDialog(Dialog):
    size = (660, 400)
    title = "Daily puzzle won!"

    def __init__(self, app: App, session: Session, gameid: str, day: str) -> None:
        super().__init__(app)
        self._session, history = session, session.history
        self._counts = counts = statistics(session.game, history, daily.today())
        self._line = FromWins(
            history,
            lambda: "".join(line_to_share(win, day, counts.streak) for win in history.wins(gameid)),
        )
        self.note = Note("A line to share. It gives no move away.")

    def _copy(self) -> None:
        copied = TextField("", self._line.value).copy()
        self.note = Note("Copied.", "good") if copied else Note("Copying failed.", "bad")

    def _go_on(self) -> None:
        self.dismiss()
        self._session.make_puzzle()

    def actions(self) -> Sequence[Action]:
        return [
            Action("Copy the line", "C Ctrl+C", self._copy),
            Action("New puzzle", "Enter N", self._go_on, lit=True),
            *super().actions(),
        ]

    def draw_contents(self, ui: Ui, area: pygame.Rect) -> None:
        counts = self._counts
        ui.buttons(self.actions()[:2], ui.cut(area, "bottom", 38, gap=12))
        note = ui.cut(area, "bottom", 18, gap=6)
        ui.line(self.note.text, note, 14, theme.TONES[self.note.tone], at="center")
        ui.box(line := ui.cut(area, "bottom", 44), theme.BACKGROUND, 8)
        ui.line(self._line.value, ui.inset(line, 8), 15, at="center")
        draw_stars(ui, self._session.stars, ui.cut(area, "top", 80).center, 68)
        streak = f"Streak: {counted(counts.streak, 'day')}"
        ui.line(streak, ui.cut(area, "top", 30, gap=4), 24, theme.AMBER, True, at="center")
        record = f"Your longest is {counted(counts.longest_streak, 'day')}."
        ui.line(record, ui.cut(area, "top", 20), 15, theme.MUTED, at="center")
