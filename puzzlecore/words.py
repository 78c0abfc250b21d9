"""Small helpers for messages."""


def printable(text: str) -> str:
    """Spell out control characters, so that a user's text cannot drive a terminal."""
    if text.isprintable():
        return text
    return "".join(char if char.isprintable() else ascii(char)[1:-1] for char in text)


def quoted(text: str, limit: int = 40) -> str:
    """A user's text, made short and safe for a message."""
    return f"'{printable(text[:limit])}{'...' if len(text) > limit else ''}'"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
