"""The names of keys, on any keyboard layout."""

import string

import pygame

_NAMES = {
    pygame.K_RETURN: "Enter",
    pygame.K_KP_ENTER: "Enter",
    pygame.K_ESCAPE: "Esc",
    pygame.K_PAGEUP: "PgUp",
    pygame.K_PAGEDOWN: "PgDn",
}

_US_LAYOUT = {
    **dict(enumerate(string.ascii_lowercase + "1234567890", start=pygame.KSCAN_A)),
    pygame.KSCAN_LEFTBRACKET: "[",
    pygame.KSCAN_RIGHTBRACKET: "]",
    pygame.KSCAN_COMMA: ",",
    pygame.KSCAN_PERIOD: ".",
}
"""What a US keyboard has at each place. Keyboards for other alphabets are printed with it too."""

_MARKS_ON_LETTER_KEYS = {(pygame.KSCAN_Q, ";"), (pygame.KSCAN_Q, "/"), (pygame.KSCAN_W, "'")}
"""Where Greek and Hebrew have punctuation in place of a Latin letter."""

# While text input is off, SDL reports a key and Shift, but not the symbol that they make.
_SHIFTED = {"/": "?", ",": "<", ".": ">", "=": "+", "<": ">", "ß": "?"}
_SHIFTED_AT = {
    (pygame.KSCAN_M, ","): "?",  # French
    (pygame.KSCAN_MINUS, "'"): "?",  # Italian, Spanish, Swiss
    (pygame.KSCAN_MINUS, "+"): "?",  # Nordic
    (pygame.KSCAN_SLASH, "."): "?",  # Russian, where the key is printed with it
}


def key_name(event: pygame.event.Event) -> str:
    """A key's name, such as "Z", "Ctrl+Z", "Shift+Tab" or "?". Command counts as Ctrl."""
    typed, mod = getattr(event, "unicode", ""), getattr(event, "mod", 0)
    place = getattr(event, "scancode", 0)
    plain = chr(event.key) if 0 < event.key <= ord("\U0010ffff") else ""
    unshifted = typed in ("", plain) or not typed.isascii()
    name = _NAMES.get(event.key) or pygame.key.name(event.key).title()
    not_latin = not (event.key and plain.isascii()) or (place, plain) in _MARKS_ON_LETTER_KEYS
    if not_latin and place in _US_LAYOUT:
        typed = plain = _US_LAYOUT[place]
        name = plain.upper()
    shift = "Shift+" if mod & pygame.KMOD_SHIFT else ""
    if (mod & (pygame.KMOD_CTRL | pygame.KMOD_GUI)) and not (mod & pygame.KMOD_ALT):
        return f"Ctrl+{shift}{name}"
    if shift and unshifted and (symbol := _shifted(place, plain)):
        return symbol
    if typed.strip() and typed.isascii() and typed.isprintable():
        return str(typed.upper())
    return f"{shift}{name}"


def _shifted(place: int, plain: str) -> str | None:
    if plain == "7" and _layout_has("ж"):
        return "?"
    return _SHIFTED_AT.get((place, plain)) or _SHIFTED.get(plain)


def _layout_has(letter: str) -> bool:
    # The wrapper looks a key up by its place on the current layout, which is 0 if it has none.
    places = pygame.key.ScancodeWrapper(place > 0 for place in range(512))
    return places[ord(letter)]
