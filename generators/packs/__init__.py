"""The packs that come with the program: files of records, each with a `name`."""

from pathlib import Path

PACKS = {
    "icecream": "The ice cream parlour",
    "getitout": "The way out",
    "blobs": "Blobs, level by level",
    "cloth": "The tailor's apprentice",
    "hardest": "The hardest known",
}
CAMPAIGNS = ("icecream", "getitout", "blobs", "cloth")
"""The games that have a pack of their own name, which teaches them."""


def pack_path(name: str) -> str:
    return str(Path(__file__).with_name(f"{name}.jsonl"))
