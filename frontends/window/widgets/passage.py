"""A user's text of any length, as lines of which only those in view are drawn."""

import functools

from pygame import Rect

from frontends.window.widgets import theme
from frontends.window.widgets.ui import Ui
from frontends.wrapping import wrapped
from puzzlecore.words import printable_lines

LINE_HEIGHT = 1.3
"""The height of a line, in text sizes."""


class Passage:
    def __init__(self, text: str, size: int, width: int) -> None:
        given = printable_lines(text)
        self.line_height = round(LINE_HEIGHT * max(size, theme.LEAST_TYPE))
        self._face = face = theme.face_for(theme.drawable(" ".join(given)), size, False)

        @functools.cache
        def measure(word: str) -> float:
            return face.size(theme.drawable(word))[0] / theme.TYPE_OVERSAMPLING

        self.lines = [line for each in given for line in wrapped(each, width, measure)]

    def draw_line(self, ui: Ui, index: int, row: Rect, colour: theme.Colour) -> None:
        picture = theme.rendered(self._face, theme.drawable(self.lines[index]), colour)
        ui.surface.blit(picture, picture.get_rect(midleft=row.midleft))

    def draw_start(self, ui: Ui, area: Rect, colour: theme.Colour, way_to_more: str) -> None:
        """The lines that fit. If that is not all of them, the last says how to read the rest."""
        count = min(len(self.lines), area.height // self.line_height)
        for index in range(count):
            row = Rect(area.left, area.top + index * self.line_height, area.width, self.line_height)
            if index == count - 1 and count < len(self.lines):
                ui.line(f"... {way_to_more}", row, 13, theme.AMBER)
            else:
                self.draw_line(ui, index, row, colour)


passage = functools.lru_cache(maxsize=16)(Passage)
