"""From an entry to its puzzle, with any doubts about it."""

from puzzlecli.packs.entries import Entry
from puzzlecli.settings import Settings
from puzzlecore.errors import InputError
from puzzlecore.games.notation import read_gameid
from puzzlecore.games.puzzle import AnyPuzzle


def puzzle_of(entry: Entry, settings: Settings, warnings: list[str]) -> AnyPuzzle:
    puzzle = named_puzzle(entry, settings, warnings)
    if entry.line and (stray := entry.line.warning(puzzle)):
        warnings.append(stray)
    return puzzle


def named_puzzle(entry: Entry, settings: Settings, doubts: list[str]) -> AnyPuzzle:
    if entry.error:
        raise InputError(entry.error)
    puzzle = read_gameid(entry.gameid, doubts.append)
    for named in (settings.game, entry.game):
        if named and named != puzzle.game:
            raise InputError(f"the GameID is for {puzzle.game}, not {named}")
    if entry.doubt:
        doubts.append(entry.doubt)
    if doubts and settings.strict:
        raise InputError(f"{doubts[0]}, which --strict forbids")
    return puzzle
