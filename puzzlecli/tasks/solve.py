"""From an entry to its record: what `solve` does to each, and `validate` builds on."""

from collections.abc import Callable

import solvers
from puzzlecli.packs.entries import Entry
from puzzlecli.packs.puzzles import named_puzzle, puzzle_of
from puzzlecli.records import (
    FieldWarning,
    GameIDWarning,
    Record,
    Report,
    error_record,
    searched_record,
)
from puzzlecli.settings import Settings
from puzzlecore.answer import AnyAnswer
from puzzlecore.errors import InputError
from puzzlecore.games.notation import read_solution
from puzzlecore.games.puzzle import AnyPuzzle
from puzzlecore.running.budget import Budget

ECHOED_CHARS = 200
"""How much of an unreadable GameID its record repeats."""


def solve_entry(settings: Settings, entry: Entry, jobs: int) -> Report:
    return report_on(entry, settings, jobs, solved_record)


def solve_chunk(settings: Settings, entries: list[Entry], jobs: int) -> list[Report]:
    """What `solve_entry` gives for each. The solver sees them all, and takes those that it can."""
    if len(entries) == 1 or settings.algorithm is not None:
        return [solve_entry(settings, entry, jobs) for entry in entries]
    puzzles = [_puzzle_beyond_doubt(entry, settings) for entry in entries]
    answers = solvers.solve_together(puzzles)
    return [
        Report(_record(puzzle, entry, answer))
        if (puzzle and answer)
        else solve_entry(settings, entry, jobs)
        for entry, puzzle, answer in zip(entries, puzzles, answers, strict=True)
    ]


def _puzzle_beyond_doubt(entry: Entry, settings: Settings) -> AnyPuzzle | None:
    """The entry's puzzle, unless there is an error or a warning to report."""
    warnings: list[str] = []
    try:
        puzzle = puzzle_of(entry, settings, warnings)
    except InputError:
        return None
    return None if warnings else puzzle


def solved_record(puzzle: AnyPuzzle, entry: Entry, settings: Settings, budget: Budget) -> Record:
    return _record(puzzle, entry, solvers.solve(puzzle, settings.algorithm, budget))


def _record(puzzle: AnyPuzzle, entry: Entry, answer: AnyAnswer) -> Record:
    record = searched_record(puzzle, answer)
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
        puzzle = named_puzzle(entry, settings, doubts)
        stray = entry.line and entry.line.warning(puzzle)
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
