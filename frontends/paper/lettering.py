"""Text in the embedded font: what it can print, how wide that is, and where lines break.

The font is Noto Sans, copyright 2015 Google Inc., under the SIL Open Font License 1.1.
"""

import functools
import io
import re
import unicodedata
from typing import NamedTuple

import pymupdf_fonts
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from frontends import wrapping
from puzzlecore.words import INVISIBLE, counted, printable_line, printable_lines, quoted

REPLACEMENT, ELLIPSIS = "\N{REPLACEMENT CHARACTER}", "\N{HORIZONTAL ELLIPSIS}"
LINE_HEIGHT = 1.36
"""The height of a line, in text sizes."""


@functools.cache
def _font(bold: bool) -> TTFont:
    data = pymupdf_fonts.myfont("notosbo" if bold else "notos")
    font = TTFont("NotoSans-Bold" if bold else "NotoSans", io.BytesIO(data))
    pdfmetrics.registerFont(font)
    return font


class Style(NamedTuple):
    size: float
    bold: bool = False

    @property
    def font_name(self) -> str:
        return str(_font(self.bold).fontName)

    @property
    def line_height(self) -> float:
        return LINE_HEIGHT * self.size

    def width(self, text: str) -> float:
        return float(_font(self.bold).stringWidth(text, self.size))

    def shortened(self, text: str, width: float) -> str:
        if self.width(text) <= width:
            return text
        return self.unfinished(text, width)

    def unfinished(self, text: str, width: float) -> str:
        """As much of the text as fits before an ellipsis."""
        start = next(wrapping.pieces(text, width - self.width(ELLIPSIS), self.width))
        return start.rstrip() + ELLIPSIS

    def wrapped(self, text: str, width: float, gap: str = " ") -> list[str]:
        """The text's own line breaks are kept."""
        given = text.splitlines()
        return [line for each in given for line in wrapping.wrapped(each, width, self.width, gap)]


@functools.cache
def _printed_as(letter: str) -> str:
    if all(_font(bold).face.charToGlyph.get(ord(letter)) for bold in (False, True)):
        return letter
    if letter == "\N{IDEOGRAPHIC SPACE}":
        return "\N{EM SPACE}"
    return " " if letter.isspace() else REPLACEMENT


class Lettering:
    """A filter that makes users' text fit to print, and remembers what could not be printed."""

    def __init__(self) -> None:
        self._unprintable: dict[str, None] = {}

    def clean(self, text: str) -> str:
        """The text as one printable line."""
        return self._in_font(printable_line(text))

    def clean_lines(self, text: str) -> str:
        return "\n".join(map(self._in_font, printable_lines(text)))

    def _in_font(self, text: str) -> str:
        if text.isascii():
            return text
        # Composed, since accents that are stored apart, as a Mac may store them, are set badly.
        text = unicodedata.normalize("NFC", re.sub(INVISIBLE, "", text))
        cleaned = "".join(map(_printed_as, text))
        if cleaned.count(REPLACEMENT) > text.count(REPLACEMENT):
            self._unprintable[text] = None
        return cleaned

    def warnings(self) -> list[str]:
        if not self._unprintable:
            return []
        first, others = quoted(next(iter(self._unprintable))), len(self._unprintable) - 1
        where = f"{first} and {counted(others, 'other line')}" if others else first
        return [
            f"the PDF's font has only Latin, Greek and Cyrillic letters, so some characters of "
            f"{where} print as question marks"
        ]
