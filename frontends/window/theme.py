"""The window's colours and type."""

import functools
import io

import pygame
from PIL import ImageFont

from frontends import themes
from puzzlecore.words import printable

Colour = themes.Rgb
blend = themes.blend

BACKGROUND, PANEL, RAISED, NIGHT = themes.BACKGROUND, themes.PANEL, themes.RAISED, themes.NIGHT
INK, MUTED, FAINT, HOVERED = themes.INK, themes.MUTED, themes.FAINT, themes.HOVERED
AMBER, GREEN, RED, BLUE = themes.AMBER, themes.GREEN, themes.RED, themes.BLUE

TONES = {"plain": MUTED, "good": GREEN, "bad": RED}

LEAST_TYPE = 10
TYPE_OVERSAMPLING = 4
"""At its own size, small type is spaced unevenly, since each letter starts on a whole pixel."""


@functools.lru_cache(maxsize=64)
def _font(size: int, bold: bool) -> pygame.font.Font:
    """The faces that come with pygame (bold) and Pillow, so that every machine looks the same."""
    pygame.font.init()
    size = max(size, LEAST_TYPE) * TYPE_OVERSAMPLING
    if bold:
        # pygame shrinks its default font by this much.
        return pygame.font.Font(None, round(size / 0.6875))
    regular = ImageFont.load_default(size)
    assert isinstance(regular, ImageFont.FreeTypeFont)
    return pygame.font.Font(io.BytesIO(regular.font_bytes), size)


def _rendered(face: pygame.font.Font, text: str, colour: Colour, room: int = 0) -> pygame.Surface:
    # pygame allows empty text, but refuses any other with no width, such as a lone combining mark.
    large = face.render(text if face.size(text)[0] else "", True, colour, wraplength=room)
    width, height = (-(-side // TYPE_OVERSAMPLING) for side in large.size)
    return pygame.transform.smoothscale(large, (width, height)) if width else large


@functools.lru_cache(maxsize=600)
def lettering(
    text: str, size: int, colour: Colour, bold: bool = False, width: int | None = None
) -> pygame.Surface:
    """One line, cut short to fit `width`."""
    # Pillow's face has little beyond ASCII.
    face, text = _font(size, bold or not text.isascii()), printable(text[:400])
    if width is not None and face.size(text)[0] > width * TYPE_OVERSAMPLING:
        while text and face.size(f"{text}...")[0] > width * TYPE_OVERSAMPLING:
            text = text[: -1 - len(text) // 30]
        text += "..."
    return _rendered(face, text, colour)


@functools.lru_cache(maxsize=40)
def paragraph(text: str, size: int, colour: Colour, width: int) -> pygame.Surface:
    face, room = _font(size, not text.isascii()), max(width, 60) * TYPE_OVERSAMPLING
    return _rendered(face, printable(text), colour, room)
