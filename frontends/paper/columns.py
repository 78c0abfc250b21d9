"""Text that flows down columns, and on over as many pages as it needs."""

from collections.abc import Sequence
from typing import Self

from frontends.art.geometry import Box
from frontends.paper.lettering import Style
from frontends.paper.pages import Pages, below

GAP = 10


class Columns:
    def __init__(self, pages: Pages, room: Box, across: int) -> None:
        self.pages, self._across = pages, across
        self.width = (room.width + 2 * GAP) / across - 2 * GAP
        self._page, self._column = room, 0
        self.room = room._replace(right=room.left + self.width)
        """What is left of the present column."""

    @classmethod
    def new_part(cls, pages: Pages, title: str) -> Self:
        """Columns on a new page, under a title that is also a bookmark."""
        room = pages.write([title], pages.turn(), pages.sizes.title)
        pages.bookmark(title)
        return cls(pages, below(room, GAP), pages.sizes.columns)

    def keep_together(self, height: float) -> None:
        """Go on to the next column, unless this one has so much room."""
        if height <= self.room.height:
            return
        self._column = (self._column + 1) % self._across
        if self._column == 0:
            self._page = self.pages.turn()
        left = self._page.left + self._column * (self.width + 2 * GAP)
        self.room = self._page._replace(left=left, right=left + self.width)

    def take(self, height: float) -> Box:
        self.keep_together(height)
        taken = self.room
        self.skip(height)
        return taken

    def skip(self, height: float) -> None:
        self.room = below(self.room, height)

    def write(self, lines: Sequence[str], style: Style) -> None:
        done = 0
        while done < len(lines):
            self.keep_together(style.line_height)
            count = max(1, int(self.room.height / style.line_height))
            self.room = self.pages.write(lines[done : done + count], self.room, style)
            done += count

    def write_text(self, text: str, style: Style) -> None:
        self.write(style.wrapped(text, self.width), style)
