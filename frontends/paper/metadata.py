"""What a PDF says of itself: its title, its author, and a date only if one is asked for."""

import os
import re

from reportlab.pdfbase import pdfdoc
from reportlab.pdfgen.canvas import Canvas as Document

from puzzlecore.errors import InputError
from puzzlecore.words import printable_line, quoted


class Metadata(pdfdoc.PDFInfo):
    """Metadata in place of ReportLab's, which always has a date: 2000, if bytes must repeat."""

    def __init__(self, title: str, author: str) -> None:
        super().__init__()
        self.title, self.author = printable_line(title) or "Puzzles", printable_line(author)
        epoch = os.environ.get("SOURCE_DATE_EPOCH", "").strip()
        if not re.fullmatch("[0-9]{0,10}", epoch):  # ReportLab reads it, and does not check it.
            raise InputError(f"SOURCE_DATE_EPOCH must be seconds since 1970, not {quoted(epoch)}")
        self._dated = bool(epoch)

    def attach_to(self, document: Document) -> None:
        document._doc.info = self  # type: ignore[attr-defined]  # There is no public way.

    def format(self, document: pdfdoc.PDFDocument) -> bytes:
        texts = {"Title": self.title, "Author": self.author, "Creator": "puzzlecli"}
        fields: dict[str, object] = {k: _unicode(v) for k, v in texts.items() if v}
        if self._dated:
            fields["CreationDate"] = pdfdoc.PDFDate()
        return bytes(pdfdoc.PDFDictionary(fields).format(document))


def _unicode(text: str) -> str:
    """A PDF string in UTF-16. ReportLab's own choice of encoding spoils a soft hyphen."""
    return f"<feff{text.encode('utf-16-be').hex()}>"
