"""The controls of Eat Ice Cream."""

from pygame import Rect

from frontends.art.colours import Role
from frontends.art.icecream import WAFER
from frontends.art.symbols import DEGREES, chevron
from frontends.play.in_play import PuzzleInPlay
from frontends.window.controls import ArrowControls, draw_caption
from frontends.window.widgets import theme
from frontends.window.widgets.ui import Ui
from puzzlecore.games.grid import KEYS
from puzzlecore.games.icecream import CONE_KEY, IceCream, Position


class IceCreamControls(ArrowControls[Position]):
    def __init__(self, puzzle: IceCream, in_play: PuzzleInPlay[Position, str]) -> None:
        super().__init__(puzzle, in_play)
        self._facing = puzzle.facing

    def draw_panel(self, ui: Ui, area: Rect) -> None:
        """Draw the arrows under a reminder of where each key sends the cone."""
        draw_caption(ui, area, f"The cone faces {self._facing}")
        cells = ui.grid(ui.cut(area, "top", 26, gap=4), len(KEYS), 1)
        for key, cell in zip(KEYS, cells, strict=True):
            ui.box(cell, theme.BACKGROUND, 6)
            ways = ((Role.LIGHT_MARK, key, -9), (WAFER, CONE_KEY[self._facing][key], 9))
            for colour, way, shift in ways:
                centre = cell.centerx + shift * ui.scale, cell.centery
                ui.canvas.place(chevron(colour), centre, ui.px(15), degrees=DEGREES[way])
        super().draw_panel(ui, area)
