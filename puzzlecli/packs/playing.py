"""Reading packs for the window, which lies below this layer and is handed `read_pack`."""

import os

from frontends.play.packs import Level, Pack, PackFile
from puzzlecli.packs.entries import Entry
from puzzlecli.packs.puzzles import puzzle_of
from puzzlecli.packs.reading import InputFile
from puzzlecli.settings import Settings
from puzzlecore.errors import InputError
from puzzlecore.words import printable_line

MAX_LEVELS = 100_000
MAX_WARNINGS = 20


def level_of(entry: Entry, settings: Settings, warnings: list[str]) -> Level:
    return Level(
        puzzle_of(entry, settings, warnings).gameid,
        printable_line(entry.label("name")),
        entry.solution,
        notes=entry.label("notes"),
        author=printable_line(entry.label("author")),
        pack=printable_line(entry.label("pack")),
    )


def read_pack(path: str, settings: Settings | None = None) -> PackFile:
    """The entries that can be read, and why the first few of the others cannot."""
    levels: list[Level] = []
    faults: list[str] = []
    left_out, settings = 0, settings or Settings(None)
    with InputFile(path) as entries:
        for entry in entries:
            if len(levels) + left_out == MAX_LEVELS:
                raise InputError(f"a pack to play may hold up to {MAX_LEVELS:,} puzzles")
            try:
                levels.append(level_of(entry, settings, []))
            except InputError as error:
                left_out += 1
                if left_out <= MAX_WARNINGS:
                    faults.append(entry.locate(str(error)))
    named = next((level.pack for level in levels if level.pack), "")
    file_name = "Standard input" if path == "-" else os.path.basename(path)
    pack = Pack(
        printable_line(entries.layout.title or named or file_name),
        levels,
        author=printable_line(entries.layout.author),
        notes=entries.layout.notes,
        path=os.path.abspath(path) if (path != "-" and not entries.is_pipe) else None,
    )
    return PackFile(pack, left_out, faults)
