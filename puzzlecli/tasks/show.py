"""What `show` does to each entry: its record, with the puzzle as data, drawing and rules."""

from frontends import text
from frontends.text import plain_drawing
from puzzlecli.packs.claims import Claims, claims_of
from puzzlecli.packs.entries import Entry
from puzzlecli.records import Record, Report, record_of
from puzzlecli.settings import Settings
from puzzlecli.tasks.solve import report_on, solved_record
from puzzlecli.tasks.validate import replayed_record
from puzzlecore.answer import unknown
from puzzlecore.errors import InputError
from puzzlecore.games.puzzle import AnyPuzzle
from puzzlecore.running.budget import Budget


def show_entry(settings: Settings, entry: Entry, jobs: int) -> Report:
    return report_on(entry, settings, jobs, _shown)


def _shown(puzzle: AnyPuzzle, entry: Entry, settings: Settings, budget: Budget) -> Record:
    if not settings.replay_only:
        record = solved_record(puzzle, entry, settings, budget)
    elif entry.solution is None:
        record = record_of(puzzle, unknown(None, "no search was made; --solve makes one"))
    else:
        record = replayed_record(puzzle, entry, _claims(entry, puzzle), settings, budget)
    record["board"] = puzzle.board(puzzle.start)
    record["drawing"] = plain_drawing(puzzle, puzzle.start)
    record["rules"] = text.rules(puzzle)
    record["prompt"] = text.prompt(puzzle)
    return record


def _claims(entry: Entry, puzzle: AnyPuzzle) -> Claims:
    """A claim that cannot be read is taken for a field of the user's. Only `validate` minds."""
    try:
        return claims_of(entry, puzzle.game)
    except InputError:
        return Claims()
