"""The controls of Cloth."""

from frontends.art.cloth.art import ClothArt
from frontends.play.table import Table
from frontends.window.views import Controls
from frontends.window.views.cloth.controls import ClothControls
from puzzlecore.games.cloth import Cloth


def make_controls(table: Table, puzzle: Cloth) -> Controls:
    return ClothControls(table, ClothArt(puzzle))
