"""The installed fonts, for the letters that the built-in ones lack."""

import functools
import unicodedata
import warnings

import pygame

PROBE_SIZE = 24
NO_SUCH_LETTER = "\U0010fffd"
BLOCK = 128
"""Code points this close are mostly of one script, so one search of the fonts serves them all."""
PREFERRED = (
    *("segoeui", "microsoftyahei", "yugothic", "malgungothic", "nirmalaui"),
    *("pingfangsc", "hiraginosans", "applesdgothicneo", "arialunicodems"),
    *("notosans", "dejavusans", "notosanscjksc", "notosanscjkjp"),
)
RIGHT_TO_LEFT_SCRIPTS = {"R": "Hebr", "AL": "Arab"}

_found_for_block: dict[int, str | None] = {}


def font_path_for(text: str) -> str | None:
    """The installed font that lacks the fewest of the letters, or None if pygame's is as good."""
    letters = sorted(set(text))
    paths = [_path_with(letter) for letter in letters if not has_letter(None, letter)]
    candidates = dict.fromkeys([None, *paths])
    return min(candidates, key=lambda path: sum(not has_letter(path, each) for each in letters))


def right_to_left_script(text: str) -> str | None:
    """The script's ISO code, if all of the text runs from right to left."""
    kinds = set(map(unicodedata.bidirectional, text))
    if kinds & {"L", "EN", "AN"}:
        return None
    return next((code for kind, code in RIGHT_TO_LEFT_SCRIPTS.items() if kind in kinds), None)


@functools.lru_cache(maxsize=20_000)
def has_letter(path: str | None, letter: str) -> bool:
    """Whether the font draws anything but its box. pygame gives metrics for both alike."""
    try:
        font = _probe(path)
        if not font.size(letter)[0]:
            return True
        drawn, box = (
            pygame.image.tobytes(font.render(each, True, "white"), "RGBA")
            for each in (letter, NO_SUCH_LETTER)
        )
    except (pygame.error, OSError, ValueError):
        return False
    # A font of fixed-size pictures cannot be drawn at the size asked for.
    return drawn != box and font.get_height() < 3 * PROBE_SIZE


@functools.lru_cache(maxsize=8)
def _probe(path: str | None) -> pygame.font.Font:
    pygame.font.init()
    return pygame.font.Font(path, PROBE_SIZE)


def _path_with(letter: str) -> str | None:
    block = ord(letter) // BLOCK
    known = _found_for_block.get(block)
    if block not in _found_for_block or (known and not has_letter(known, letter)):
        found = next((path for path in _installed() if has_letter(path, letter)), None)
        _found_for_block[block] = found or known
    return _found_for_block[block]


@functools.cache
def _installed() -> list[str]:
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")  # pygame warns if the system cannot list its fonts.
        names = set(pygame.font.get_fonts())
        ordered = [*(name for name in PREFERRED if name in names), *sorted(names - {*PREFERRED})]
        return [path for name in ordered if (path := pygame.font.match_font(name))]
