"""The document and its pages. Lengths are in points, from the top left of a page."""

from collections.abc import Sequence
from typing import BinaryIO

from reportlab import rl_config
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfgen.canvas import Canvas as Document

from frontends.art.colours import Role
from frontends.art.geometry import Box
from frontends.paper.canvas import PdfCanvas
from frontends.paper.lettering import Lettering, Style
from frontends.paper.metadata import Metadata
from frontends.paper.paths import numbers
from frontends.paper.sizes import Sizes

PAPERS = {"a4": A4, "letter": LETTER}
MARGIN = 40


class Pages:
    def __init__(self, file: BinaryIO, paper: str, title: str, author: str, sizes: Sizes) -> None:
        """The first `turn` starts the first page."""
        metadata = Metadata(title, author)
        width, self._height = PAPERS[paper]
        self.lettering, self.sizes = Lettering(), sizes
        self.title = self.lettering.clean(title) or "Puzzles"
        self.area = Box(
            MARGIN, MARGIN, width - MARGIN, self._height - MARGIN - sizes.small.size - 6
        )
        # `invariant` leaves out the random ID. The default font is not embedded.
        self._document = Document(
            file,
            PAPERS[paper],
            pageCompression=1,
            invariant=1,
            initialFontName=sizes.body.font_name,  # type: ignore[arg-type]  # The stubs want a number.
        )
        metadata.attach_to(self._document)
        self.canvas = PdfCanvas(self._document, sizes.theme)
        self.sheet: int | None = None
        """Which sheet of a class set is being drawn."""
        self._page, self._begun = 0, False

    def start_sheet(self, sheet: int | None) -> None:
        """The pages that follow are those of one sheet, or of none, and are counted afresh."""
        if sheet != self.sheet:
            self.sheet, self._page = sheet, 0

    def turn(self) -> Box:
        """Start a new page, and return the room on it."""
        if self._begun:
            self._document.showPage()
        self._page, self._begun = self._page + 1, True
        self._begin_page()
        return self.area

    def bookmark(self, name: str) -> None:
        """In a class set, a sheet has a bookmark and its parts have none."""
        if self.sheet is None:
            self._bookmark(name)

    def rule(self, left: float, right: float, y: float) -> None:
        self.canvas.line(Role.FAINT_MARK, [(left, y), (right, y)], self.sizes.pen)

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
        if self.sheet and self._page == 1:
            self._bookmark(f"Sheet {self.sheet}")
        small, baseline = self.sizes.small, self._height - MARGIN + 4
        number = f"Sheet {self.sheet}, page {self._page}" if self.sheet else f"Page {self._page}"
        right = self.area.right - small.width(number)
        title = small.shortened(self.title, min(0.8 * self.area.width, right - 2 * MARGIN))
        self.canvas.write_lines([title], (self.area.left, baseline), small)
        self.canvas.write_lines([number], (right, baseline), small)

    def _bookmark(self, name: str) -> None:
        self._document.bookmarkPage(name)
        self._document.addOutlineEntry(name, name)


def below(room: Box, height: float) -> Box:
    return room._replace(top=room.top + height)
