"""The puzzles that `--exclude` names."""

import os
from collections.abc import Iterable, Iterator, Mapping

from generators.variety import family_of
from puzzlecli.packs.entries import Entry, entry_of
from puzzlecli.packs.puzzles import puzzle_of
from puzzlecli.packs.reading import InputFile
from puzzlecli.settings import Settings
from puzzlecore.errors import InputError
from puzzlecore.words import quoted

Source = str | os.PathLike[str] | Iterable[str | Mapping[str, object]]
"""A file, or the GameIDs or records themselves."""


def excluded_families(sources: Iterable[Source]) -> dict[int, str]:
    """For each family of twins, where one was met. An entry that cannot be read is an error, since
    its twins would slip through."""
    places: dict[int, str] = {}
    for source in sources:
        is_file = isinstance(source, str | os.PathLike)
        name = quoted(str(source), 200) if is_file else "the puzzles to exclude"
        for entry in _entries(source):
            try:
                family = family_of(puzzle_of(entry, Settings(), []))
            except InputError as error:
                raise InputError(f"cannot use {name}: {entry.locate(str(error))}") from None
            places.setdefault(family, f"{entry.place} of {name}")
    return places


def _entries(source: Source) -> Iterator[Entry]:
    if isinstance(source, str | os.PathLike):
        with InputFile(os.fspath(source)) as pack:
            yield from pack
    else:
        yield from (entry_of(each, f"item {number}") for number, each in enumerate(source, start=1))
