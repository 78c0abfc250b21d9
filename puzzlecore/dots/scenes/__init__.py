"""The scenes that come with the program."""

from pathlib import Path

NAMES = (
    "sorter",
    "mixer",
    "fountain",
    "hourglass",
    "column",
    "sandglass",
    "still",
    "rain",
    "empty",
)
"""The scenes' names. The first is the default."""


def path_of(name: str) -> str:
    return str(Path(__file__).with_name(f"{name}.json"))
