"""The packs that come with the program: files of records, each with a `name`."""

from pathlib import Path

PACKS = {"blobs": "Blobs, level by level", "hardest": "The hardest known"}
INTRODUCTIONS = (PACKS["blobs"],)
"""The titles of those that a new player starts with."""


def pack_path(name: str) -> str:
    return str(Path(__file__).with_name(f"{name}.jsonl"))
