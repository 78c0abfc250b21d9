"""The window's colours and type."""

import functools
import io
import re

import pygame
from PIL import ImageFont

from frontends import themes
from frontends.art.colours import Rgb
from frontends.window.widgets.system_fonts import font_path_for, right_to_left_script
from puzzlecore.words import INVISIBLE, printable

Colour = Rgb
blend = themes.blend

BACKGROUND, PANEL, RAISED, NIGHT = themes.BACKGROUND, themes.PANEL, themes.RAISED, themes.NIGHT
INK, MUTED, FAINT, HOVERED = themes.INK, themes.MUTED, themes.FAINT, themes.HOVERED
AMBER, GREEN, RED, BLUE = themes.AMBER, themes.GREEN, themes.RED, themes.BLUE

TONES = {"plain": MUTED, "good": GREEN, "bad": RED}

LEAST_TYPE = 10
TYPE_OVERSAMPLING = 4
"""At its own size, small type is spaced unevenly, since each letter starts on a whole pixel."""
_ODD_SPACE = re.compile(r"[^\S ]")


def drawable(text: str) -> str:
    """Text for a font, which may have nothing but a box for an odd space or a joiner."""
    text = _ODD_SPACE.sub(" ", printable(text))
    bare = re.sub(INVISIBLE, "", text)
    # In other scripts joiners choose the letters' shapes, and the shaper hides them.
    return bare if bare.isascii() else text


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


@functools.lru_cache(maxsize=16)
def _system_font(path: str, size: int, right_to_left: str | None) -> pygame.font.Font:
    face = pygame.font.Font(path, max(size, LEAST_TYPE) * TYPE_OVERSAMPLING)
    if right_to_left:
        face.set_script(right_to_left)
        face.set_direction(pygame.DIRECTION_RTL)
    return face


def face_for(text: str, size: int, bold: bool) -> pygame.font.Font:
    if text.isascii():
        return _font(size, bold)
    if path := font_path_for(text):
        return _system_font(path, size, right_to_left_script(text))
    return _font(size, True)  # Pillow's face has little beyond ASCII.


def rendered(face: pygame.font.Font, text: str, colour: Colour, room: int = 0) -> pygame.Surface:
    # pygame allows empty text, but refuses any other with no width, such as a lone combining mark.
    large = face.render(text if face.size(text)[0] else "", True, colour, wraplength=room)
    width, height = (-(-side // TYPE_OVERSAMPLING) for side in large.size)
    return pygame.transform.smoothscale(large, (width, height)) if width else large


@functools.lru_cache(maxsize=600)
def lettering(
    text: str, size: int, colour: Colour, bold: bool = False, width: int | None = None
) -> pygame.Surface:
    """One line, cut short to fit `width`."""
    text = drawable(text[:400])
    face = face_for(text, size, bold)
    if width is not None and face.size(text)[0] > width * TYPE_OVERSAMPLING:
        while text and face.size(f"{text}...")[0] > width * TYPE_OVERSAMPLING:
            text = text[: -1 - len(text) // 30]
        text += "..."
    return rendered(face, text, colour)


@functools.lru_cache(maxsize=40)
def paragraph(text: str, size: int, colour: Colour, width: int) -> pygame.Surface:
    face, room = face_for(drawable(text), size, False), max(width, 60) * TYPE_OVERSAMPLING
    return rendered(face, drawable(text), colour, room)
