"""Gathering entries into the chunks that a solver takes."""

import functools
from collections.abc import Iterable, Iterator

from puzzlecli.packs.entries import Entry
from puzzlecli.packs.reading import InputFile
from puzzlecore.errors import InputError, MachineError
from puzzlecore.games import UNPREFIXED_GAME
from puzzlecore.games.notation import split_prefix
from solvers import takes_many

MAX_ENTRIES = 16384
MAX_CHARS = 4_000_000
QUICK_FOR_EACH_SLOW = 500
"""A chunk holds few puzzles that are solved singly, so that workers can share those out."""
WAIT_SECONDS = 20e-6
"""How long a quiet pipe is given, for each entry in hand: less than that entry stands to gain."""


def chunks_of(
    entries: Iterable[Entry | None], pack: InputFile, *, gathering: bool
) -> Iterator[list[Entry]]:
    """The entries in chunks, each of one entry unless `gathering`. None is a line with no entry.

    An empty chunk says that a pipe has gone quiet: its sender may be waiting for the answers.
    """
    chunk: list[Entry] = []
    slow, start, is_pipe = 0, 0, pack.is_pipe
    for entry in entries:
        if entry:
            chunk.append(entry)
            if not (gathering and (_is_quick(entry.gameid) or entry.error)):
                slow += 1
            full = len(chunk) % 64 == 0 and (
                len(chunk) == MAX_ENTRIES or pack.chars_read - start > MAX_CHARS
            )
            if full or slow * QUICK_FOR_EACH_SLOW > len(chunk):
                yield chunk
                chunk, slow, start = [], 0, pack.chars_read
        if is_pipe and not pack.has_more(WAIT_SECONDS * len(chunk)):
            yield from [chunk, []] if chunk else [[]]
            chunk, slow, start = [], 0, pack.chars_read
    if chunk:
        yield chunk


def _is_quick(gameid: str) -> bool:
    return _prefix_is_quick(gameid[: gameid.find(":", 0, 100) + 1])


@functools.lru_cache(64)
def _prefix_is_quick(prefix: str) -> bool:
    try:
        return takes_many(split_prefix(prefix)[0] if prefix else UNPREFIXED_GAME)
    except (InputError, MachineError):
        return False
