"""The controls of Get It Out."""

from pygame import Rect

from frontends.art.getitout import GetItOutArt
from frontends.play.in_play import PuzzleInPlay
from frontends.window.controls import ArrowControls, draw_caption
from frontends.window.widgets.ui import Ui
from puzzlecore.games.getitout import GetItOut, Position


class GetItOutControls(ArrowControls[Position]):
    def __init__(self, puzzle: GetItOut, in_play: PuzzleInPlay[Position, str]) -> None:
        super().__init__(in_play, GetItOutArt(puzzle))

    def draw_panel(self, ui: Ui, area: Rect) -> None:
        balls, left = len(self.in_play.puzzle.start.balls), len(self.attempt.state.balls)
        draw_caption(ui, area, f"{balls - left} of {balls} out")
        super().draw_panel(ui, area)
