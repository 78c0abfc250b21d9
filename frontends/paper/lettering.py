"""Text in the embedded font: what it can print, how wide that is, and where lines break.

The font is Noto Sans, copyright 2015 Google Inc., under the SIL Open Font License 1.1.
"""

import functools
import io
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

import pymupdf_fonts
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from puzzlecore.words import counted, printable, quoted

REPLACEMENT, ELLIPSIS = "\N{REPLACEMENT CHARACTER}", "\N{HORIZONTAL ELLIPSIS}"
LINE_HEIGHT = 1.36
"""In text sizes."""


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
        return next(self._pieces(text, width - self.width(ELLIPSIS))).rstrip() + ELLIPSIS

    def wrapped(self, text: str, width: float, gap: str = " ") -> list[str]:
        """Lines that break at spaces, or inside a word that is too long for one."""
        lines: list[str] = []
        space, left = self.width(gap), 0.0
        for word in text.split():
            if space + (length := self.width(word)) <= left:
                lines[-1] += gap + word
                left -= space + length
            else:
                lines += [word] if length <= width else self._pieces(word, width)
                left = width - self.width(lines[-1])
        return lines

    def _pieces(self, text: str, width: float) -> Iterator[str]:
        start, used = 0, 0.0
        for index, letter in enumerate(text):
            length = self.width(letter)
            if used + length > width and index > start:
                yield text[start:index]
                start, used = index, 0.0
            used += length
        yield text[start:]


class Lettering:
    """Makes users' text fit to print, and remembers what could not be printed."""

    def __init__(self) -> None:
        self._spoilt: dict[str, None] = {}

    def clean(self, text: str) -> str:
        # Composed, since accents that are stored apart, as a Mac may store them, are set badly.
        text = printable(" ".join(unicodedata.normalize("NFC", text).split()))
        known = _font(False).face.charToGlyph
        cleaned = "".join(letter if ord(letter) in known else REPLACEMENT for letter in text)
        if cleaned != text:
            self._spoilt[text] = None
        return cleaned

    def warnings(self) -> list[str]:
        if not self._spoilt:
            return []
        first, others = quoted(next(iter(self._spoilt))), len(self._spoilt) - 1
        where = f"{first} and {counted(others, 'other name')}" if others else first
        return [
            f"the PDF's font has only Latin, Greek and Cyrillic letters, so some characters of "
            f"{where} print as question marks"
        ]
