"""Small helpers for messages, and for showing users' text."""

import re

# These are compiled on first use, since most commands need none and must start fast.
_UNSAFE = (
    r"[\x00-\x1f\x7f-\x9f\u2028\u2029"  # Controls, and the separators of lines and paragraphs.
    r"\u202a-\u202e\u2066-\u2069"  # These set the direction of whatever follows.
    r"\ud800-\udfff\ufffe\uffff]"  # UTF-8 or XML cannot hold these.
)
INVISIBLE = (
    r"[\xad\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u200b-\u200f\u2060-\u2065"
    r"\u206a-\u206f\u3164\ufe00-\ufe0f\ufeff\uffa0\U000e0000-\U000e0fff]"
)
"""Characters with no shape of their own, such as joiners, variation selectors and soft hyphens."""
_LINE_BREAK = r"\r\n|[\n\r\v\f\x85\u2028\u2029]"


def printable(text: str) -> str:
    """Spell out what could drive a terminal, break or reorder a line, or spoil a file."""
    return text if text.isprintable() else re.sub(_UNSAFE, _spelled, text)


def printable_line(text: str) -> str:
    """A name or a title. Each run of line breaks, tabs and plain spaces becomes one space."""
    words = re.sub(_LINE_BREAK, " ", text).replace("\t", " ").split(" ")
    return printable(" ".join(filter(None, words)))


def printable_lines(text: str) -> list[str]:
    """Notes, line by line, with their indents. Blank lines at either end are left out."""
    lines = (printable(line.expandtabs(4).rstrip(" ")) for line in re.split(_LINE_BREAK, text))
    return "\n".join(lines).strip("\n").splitlines()


def quoted(text: str, limit: int = 40) -> str:
    """A user's text, made short and safe for a message.

    Odd spaces and invisible characters are spelled out too, since they may be the fault.
    """
    shown = "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text[:limit])
    return f"'{re.sub(INVISIBLE, _spelled, shown)}{'...' if len(text) > limit else ''}'"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def _spelled(match: re.Match[str]) -> str:
    return ascii(match[0])[1:-1]
