"""The packs that come with the program: files of records, each with a `name`."""

from pathlib import Path

from puzzlecore.games import BUILT_IN


def pack_path(name: str) -> str:
    return str(Path(__file__).with_name(f"{name}.jsonl"))


CAMPAIGNS = tuple(game for game in BUILT_IN if Path(pack_path(game)).exists())
"""The games that have a pack of their own name, which teaches them. Its records give its title."""
MIXED_PACKS = {"hardest": "The hardest known"}
"""The title of each pack that holds several games."""


def classic_names(*games: str) -> list[str]:
    """The packs of released levels that have left these games' campaigns. A game may have none."""
    names = (f"{game}-classic" for game in games)
    return [name for name in names if Path(pack_path(name)).exists()]
