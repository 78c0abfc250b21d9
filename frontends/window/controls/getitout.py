"""The controls of Get It Out."""

from pygame import Rect

from frontends.window.controls import ArrowControls, draw_caption
from frontends.window.widgets.ui import Ui
from puzzlecore.games.getitout import Position


class GetItOutControls(ArrowControls[Position]):
    def draw_panel(self, ui: Ui, area: Rect) -> None:
        balls, left = len(self.in_play.puzzle.start.balls), len(self.attempt.state.balls)
        draw_caption(ui, area, f"{balls - left} of {balls} out")
        super().draw_panel(ui, area)
