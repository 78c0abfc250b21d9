"""The puzzles that `--exclude` names, in a file or a list."""

import os
from collections.abc import Generator, Iterable, Iterator, Mapping

from generators.variety import family_of
from puzzlecli.packs.entries import Entry, entry_of
from puzzlecli.packs.puzzles import puzzle_of
from puzzlecli.packs.reading import InputFile
from puzzlecli.settings import Settings
from puzzlecore.errors import InputError
from puzzlecore.games.puzzle import AnyPuzzle
from puzzlecore.words import quoted

Source = str | os.PathLike[str] | Iterable[str | Mapping[str, object]]
"""A file, or the GameIDs or records themselves."""


def excluded_families(sources: Iterable[Source]) -> dict[int, str]:
    """For each family of twins, where one was met. An entry that cannot be read is an error, since
    its twins would slip through."""
    places: dict[int, str] = {}
    for source in sources:
        for puzzle, place in puzzles_in(source, "the puzzles to exclude"):
            places.setdefault(family_of(puzzle), place)
    return places


def puzzles_in(
    source: Source, list_name: str, game: str | None = None, doubts: list[str] | None = None
) -> Generator[tuple[AnyPuzzle, str], None, None]:
    """Each puzzle, and where it is. Raises InputError for a bad entry, or one of another game."""
    is_file = isinstance(source, str | os.PathLike)
    if not is_file and (isinstance(source, Mapping | bytes) or not isinstance(source, Iterable)):
        raise InputError(f"{list_name} must be a file, or a list of GameIDs or records")
    name, settings = quoted(str(source), 200) if is_file else list_name, Settings(game)
    for entry in _entries(source):
        found: list[str] = []
        try:
            puzzle = puzzle_of(entry, settings, found)
        except InputError as error:
            raise InputError(f"cannot use {name}: {entry.locate(str(error))}") from None
        if doubts is not None:
            doubts += map(entry.locate, found)
        yield puzzle, f"{entry.place} of {name}"


def _entries(source: Source) -> Iterator[Entry]:
    if isinstance(source, str | os.PathLike):
        with InputFile(os.fspath(source)) as pack:
            yield from pack
    else:
        yield from (entry_of(each, f"item {number}") for number, each in enumerate(source, start=1))
