"""The art's sprites as SVG symbols, whose colours follow the page's theme."""

from frontends.art.canvas import Sprite
from frontends.art.colours import Colour
from frontends.svg import SvgCanvas
from frontends.web.colours import variable_for

WIDTH = 1000
"""A sprite's width is large, so that its height loses nothing by being a whole number."""


class SpriteSheet(SvgCanvas):
    def __init__(self) -> None:
        super().__init__()
        self.colours: list[Colour] = []
        """The colours that the sprites have used."""

    def add(self, sprite: Sprite, height: float) -> str:
        """Define a sprite, and give its id."""
        return self._symbol(sprite, WIDTH, round(height * WIDTH))

    def definitions(self) -> str:
        return "\n".join(self._definitions)

    def _hex(self, colour: Colour) -> str:
        self.colours.append(colour)
        return f"var({variable_for(colour)})"
