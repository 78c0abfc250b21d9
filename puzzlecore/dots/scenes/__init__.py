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

CHALLENGES = (
    "bridge",
    "dam",
    "spill",
    "aqueduct",
    "strainer",
    "trapdoor",
    "turnstile",
    "blend",
    "purify",
    "slide",
    "sift",
    "seep",
    "pitcher",
    "chimney",
    "shelf",
    "thaw",
    "kettle",
    "dew",
    "frost",
    "furnace",
    "alembic",
    "fractions",
    "refinery",
)
"""The challenges' names, in teaching order."""


def path_of(name: str) -> str:
    folder = Path(__file__).parent / ("challenges" if name in CHALLENGES else "")
    return str(folder / f"{name}.json")
