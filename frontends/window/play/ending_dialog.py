"""The ending of a pack, shown when the last of its levels to be won is won."""

import functools
from collections.abc import Callable, Sequence

import pygame

from frontends.play.history.progress import FromWins, Tally, stars_by_gameid, tally
from frontends.play.packs import Pack, pack_after
from frontends.play.session import Session
from frontends.window.app import App, Dialog
from frontends.window.play.star_shapes import star
from frontends.window.shapes import stamp
from frontends.window.widgets import theme
from frontends.window.widgets.ui import Action, Ui
from puzzlecore.words import counted


class EndingDialog(Dialog):
    size = (620, 440)
    title = "Every level won!"

    def __init__(
        self, app: App, session: Session, pack: Pack, open_levels: Callable[[], None]
    ) -> None:
        super().__init__(app)
        self._session, self._pack, self._open_levels = session, pack, open_levels
        history = session.history
        self._tally = FromWins(history, lambda: tally(pack.levels, stars_by_gameid(history)))
        self._next_pack = pack_after(pack, session.game, history)

    @property
    def tally(self) -> Tally:
        return self._tally.value

    def _leave_for(self, start: Callable[[], None]) -> None:
        self.dismiss()
        start()

    def _way_on(self) -> Action:
        session, pack = self._session, self._next_pack
        if not pack:
            return Action("New puzzle", "Enter N", lambda: self._leave_for(session.make_puzzle))
        start = functools.partial(
            session.open_level, pack, pack.first_not_won(session.history) or 0
        )
        return Action("Next pack", "Enter N", lambda: self._leave_for(start))

    def actions(self) -> Sequence[Action]:
        session = self._session
        return [
            Action("Levels", "L", self._open_levels),
            Action("Daily puzzle", "D", lambda: self._leave_for(session.open_daily)),
            self._way_on()._replace(lit=True),
            *super().actions(),
        ]

    def draw_contents(self, ui: Ui, area: pygame.Rect) -> None:
        ui.buttons(self.actions()[:3], ui.cut(area, "bottom", 38, gap=16), columns=3)
        ui.box(area, theme.BACKGROUND)
        area = ui.inset(area, 16)
        x, y = ui.cut(area, "top", 124).center
        counts = self.tally
        average = counts.stars // counts.levels
        for n, (size, drop) in enumerate(((80, 16), (116, 0), (80, 16))):
            centre = (x + (n - 1) * ui.px(108), y + ui.scale * drop)
            stamp(ui.surface, star(ui.px(size), n < average), centre)
        missing = counts.most_stars - counts.stars
        advice = f"{counted(missing, 'star')} still to earn." if missing else "Not one is missing."
        advice += f" Next: {self._next_pack.title}." if self._next_pack else ""
        for text, size, colour, bold in (
            (self._pack.title, 22, theme.INK, True),
            (f"{counts.stars:,} of {counts.most_stars:,} stars", 19, theme.AMBER, True),
            (advice, 15, theme.MUTED, False),
        ):
            ui.line(text, ui.cut(area, "top", 28, gap=8), size, colour, bold, at="center")
