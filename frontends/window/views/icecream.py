"""The controls of Eat Ice Cream."""

from pygame import Rect

from frontends.art.colours import Role
from frontends.art.icecream import IceCreamArt
from frontends.art.symbols import DEGREES, chevron
from frontends.play.table import Table
from frontends.window import theme
from frontends.window.ui import Ui
from frontends.window.views import Controls, draw_arrow_pad, draw_caption
from puzzlecore.games.grid import KEYS
from puzzlecore.games.icecream import CONE_KEY, IceCream


class IceCreamControls(Controls):
    def draw_panel(self, ui: Ui, area: Rect) -> None:
        """With a reminder of where each key sends the cone."""
        puzzle = self.table.puzzle
        assert isinstance(puzzle, IceCream)
        draw_caption(ui, area, f"The cone faces {puzzle.facing}")
        cells = ui.grid(ui.cut(area, "top", 26, gap=4), len(KEYS), 1)
        for key, cell in zip(KEYS, cells, strict=True):
            ui.box(cell, theme.BACKGROUND, 6)
            ways = ((Role.LIGHT_MARK, key, -9), (Role.WAFER, CONE_KEY[puzzle.facing][key], 9))
            for colour, way, shift in ways:
                centre = cell.centerx + shift * ui.scale, cell.centery
                ui.canvas.place(chevron(colour), centre, ui.px(15), degrees=DEGREES[way])
        draw_arrow_pad(ui, area, self.actions())


def make_controls(table: Table, puzzle: IceCream) -> Controls:
    return IceCreamControls(table, IceCreamArt(puzzle))
