"""Where lines of text break, on paper and in the window."""

from collections.abc import Callable, Iterator

MAX_WORD_LETTERS = 400
"""A longer word is broken without being measured whole, which a font may fail to do."""

Measure = Callable[[str], float]


def wrapped(text: str, width: float, measure: Measure, gap: str = " ") -> list[str]:
    """Lines that break at plain spaces, or inside a word that is too long for one."""
    lines: list[str] = []
    space, left = measure(gap), -1.0
    for word in text.split(" "):
        length = measure(word) if len(word) <= MAX_WORD_LETTERS else float("inf")
        if space + length <= left:
            lines[-1] += gap + word
            left -= space + length
        elif word or not lines:
            lines += [word] if length <= width else pieces(word, width, measure)
            left = width - measure(lines[-1])
    return lines


def pieces(text: str, width: float, measure: Measure) -> Iterator[str]:
    """The text, broken wherever the width is used up."""
    start, used = 0, 0.0
    for index, letter in enumerate(text):
        length = measure(letter)
        if index > start and (used + length > width or index - start == MAX_WORD_LETTERS):
            yield text[start:index]
            start, used = index, 0.0
        used += length
    yield text[start:]
