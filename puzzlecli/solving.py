"""From an entry to its record: what `solve` does to each, and `validate` builds on."""

from collections.abc import Callable
from typing import NamedTuple

import solvers
from puzzlecli.packs.entries import Entry
from puzzlecli.packs.line import why_no_solution
from puzzlecli.records import (
    FieldWarning,
    GameIDWarning,
    Record,
    Report,
    error_record,
    searched_record,
)
from puzzlecore.errors import InputError
from puzzlecore.games.notation import read_gameid, read_solution
from puzzlecore.games.puzzle import AnyPuzzle
from puzzlecore.running.budget import Budget

ECHOED_CHARS = 200
"""How much of an unreadable GameID its record repeats."""


class Settings(NamedTuple):
    game: str | None = None
    """If given, a GameID of any other game is bad input."""
    algorithm: str | None = None
    time_limit: float | None = None
    strict: bool = False
    optimal: bool = False
    require_solution: bool = False
    replay_only: bool = False

    def check(self) -> None:
        if self.replay_only and self.optimal:
            raise InputError("--optimal needs a search, which --replay-only forbids")


def solve_entry(settings: Settings, entry: Entry, jobs: int) -> Report:
    return report_on(entry, settings, jobs, solved_record)


def solved_record(puzzle: AnyPuzzle, entry: Entry, settings: Settings, budget: Budget) -> Record:
    record = searched_record(puzzle, solvers.solve(puzzle, settings.algorithm, budget))
    if entry.solution and not _spells(puzzle, entry.solution, record["solution"]):
        record["previous_solution"] = entry.solution
    return record


def _spells(puzzle: AnyPuzzle, text: str, solution: str | None) -> bool:
    try:
        return text == solution or puzzle.write_moves(read_solution(puzzle, text)) == solution
    except InputError:
        return False


def report_on(
    entry: Entry,
    settings: Settings,
    jobs: int,
    judge: Callable[[AnyPuzzle, Entry, Settings, Budget], Record],
) -> Report:
    """Read the entry's puzzle and have it judged. Bad input becomes a record like any other."""
    doubts: list[str] = []
    puzzle = None
    try:
        puzzle = _named_puzzle(entry, settings, doubts)
        stray = _stray_words(puzzle, entry)
        record = judge(puzzle, entry, settings, Budget.starting_now(settings.time_limit, jobs))
    except InputError as error:
        game = puzzle.game if puzzle else settings.game
        gameid = puzzle.gameid if puzzle else entry.gameid[:ECHOED_CHARS]
        record = error_record(game, gameid, entry.locate(str(error)))
        given = entry.solution or (entry.line and entry.line.words) or entry.fields.get("solution")
        if isinstance(given, str):
            record["given"] = given
        return Report(record)
    if not (doubts or stray):
        return Report(record)
    warnings: list[UserWarning] = [GameIDWarning(entry.locate(doubt)) for doubt in doubts]
    if stray:
        warnings.append(FieldWarning(entry.locate(stray)))
    return Report(record, tuple(warnings))


def puzzle_of(entry: Entry, settings: Settings, warnings: list[str]) -> AnyPuzzle:
    puzzle = _named_puzzle(entry, settings, warnings)
    if stray := _stray_words(puzzle, entry):
        warnings.append(stray)
    return puzzle


def _named_puzzle(entry: Entry, settings: Settings, doubts: list[str]) -> AnyPuzzle:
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


def _stray_words(puzzle: AnyPuzzle, entry: Entry) -> str | None:
    """The warning for words after a line's GameID. Digits that are no solution raise InputError."""
    if not (line := entry.line):
        return None
    if line.solution and (fault := why_no_solution(puzzle, line.solution)):
        raise InputError(fault)
    return why_no_solution(puzzle, line.words) if line.words else None
