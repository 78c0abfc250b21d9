"""The scenes that come with the program."""

from pathlib import Path

NAMES = ("sorter", "mixer", "fountain", "hourglass", "column", "empty")
"""The scenes' names. The first is the default."""

CHALLENGES = ("ramp", "dam", "sieve")
"""The challenges' names, in teaching order."""


def path_of(name: str) -> str:
    folder = Path(__file__).parent / ("challenges" if name in CHALLENGES else "")
    return str(folder / f"{name}.json")
