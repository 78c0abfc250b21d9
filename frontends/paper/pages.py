"""The document and its pages. Lengths are in points, from the top left of a page."""

from collections.abc import Sequence
from typing import BinaryIO

from reportlab import rl_config
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfgen.canvas import Canvas as Document

from frontends.art.geometry import Box
from frontends.paper.canvas import PdfCanvas
from frontends.paper.lettering import Lettering, Style
from frontends.paper.metadata import Metadata
from frontends.paper.paths import numbers

PAPERS = {"a4": A4, "letter": LETTER}
MILLIMETRE = 72 / 25.4
MARGIN, FOOTER_HEIGHT = 40, 14
TITLE, HEADING, BODY, SMALL = Style(20, True), Style(10.5, True), Style(9), Style(8)


class Pages:
    def __init__(self, file: BinaryIO, paper: str, title: str, author: str) -> None:
        metadata = Metadata(title, author)
        width, self._height = PAPERS[paper]
        self.lettering = Lettering()
        self.title = self.lettering.clean(title) or "Puzzles"
        self.area = Box(MARGIN, MARGIN, width - MARGIN, self._height - MARGIN - FOOTER_HEIGHT)
        # `invariant` leaves out the random ID. The default font is not embedded.
        self._document = Document(
            file,
            PAPERS[paper],
            pageCompression=1,
            invariant=1,
            initialFontName=BODY.font_name,  # type: ignore[arg-type]  # The stubs want a number.
        )
        metadata.attach_to(self._document)
        self.canvas = PdfCanvas(self._document)
        self._footer = SMALL.shortened(self.title, 0.8 * self.area.width)
        self._begin_page()

    def turn(self) -> Box:
        """Start a new page, and return the room on it."""
        self._document.showPage()
        self._begin_page()
        return self.area

    def bookmark(self, name: str) -> None:
        self._document.bookmarkPage(name)
        self._document.addOutlineEntry(name, name)

    def write(self, lines: Sequence[str], room: Box, style: Style) -> Box:
        """Write lines at the top of some room, and return what is left of it."""
        if lines:
            self.canvas.write_lines(lines, (room.left, room.top + style.size), style)
        return below(room, len(lines) * style.line_height)

    def save(self) -> None:
        # ASCII85 makes the file a quarter larger, and ReportLab has only this switch for it.
        before, rl_config.useA85 = rl_config.useA85, 0
        try:
            self._document.save()
        finally:
            rl_config.useA85 = before

    def _begin_page(self) -> None:
        self._document.addLiteral(f"1 0 0 -1 0 {numbers(self._height)} cm")
        number, baseline = f"Page {self._document.getPageNumber()}", self._height - MARGIN + 4
        self.canvas.write_lines([self._footer], (self.area.left, baseline), SMALL)
        self.canvas.write_lines([number], (self.area.right - SMALL.width(number), baseline), SMALL)


def below(room: Box, height: float) -> Box:
    return room._replace(top=room.top + height)
