"""The controls of Get It Out."""

from pygame import Rect

from frontends.art.getitout import GetItOutArt
from frontends.play.table import Table
from frontends.window.ui import Ui
from frontends.window.views import Controls, draw_caption
from puzzlecore.games.getitout import GetItOut


class GetItOutControls(Controls):
    def draw_panel(self, ui: Ui, area: Rect) -> None:
        balls, left = len(self.table.puzzle.start.balls), len(self.table.attempt.state.balls)
        draw_caption(ui, area, f"{balls - left} of {balls} out")
        super().draw_panel(ui, area)


def make_controls(table: Table, puzzle: GetItOut) -> Controls:
    return GetItOutControls(table, GetItOutArt(puzzle))
