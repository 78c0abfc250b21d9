"""What an entry claims of its puzzle, for `validate` to check."""

from typing import NamedTuple

from puzzlecli.packs.entries import Entry
from puzzlecli.packs.fields import CLAIMS, STATUSES, truth, whole_number
from puzzlecli.packs.ownership import could_be_ours
from puzzlecli.packs.remarks import Form
from puzzlecli.records import Report, has_score
from puzzlecore.errors import InputError, nearest
from puzzlecore.jsontext import folded
from puzzlecore.running.parallel import Work
from puzzlecore.words import quoted


class Claims(NamedTuple):
    unsolvable: bool = False
    moves: int | None = None
    score: int | None = None


def claims_of(entry: Entry, game: str) -> Claims:
    """The entry's claims. One that cannot be read raises InputError, so as not to pass."""
    if entry.line:
        remark = entry.line.remark
        return Claims(bool(remark and remark.form in (Form.UNSOLVABLE, Form.RIGHTLY_UNSOLVABLE)))
    if entry.solution is None and entry.fields.get("solution") is not None:
        raise _unreadable("solution", "must be text, or a list of moves")
    score = _number(entry, "score") if has_score(game) else None
    return Claims(_status(entry) == "unsolvable", _number(entry, "moves"), score)


def _status(entry: Entry) -> str:
    status = folded(given) if isinstance(given := entry.fields.get("status"), str) else ""
    if status and status not in STATUSES and nearest(status[:40], ["unsolvable"], 0.85):
        raise _unreadable("status", f"is {quoted(status)}; did you mean 'unsolvable'?")
    return status


def _number(entry: Entry, name: str) -> int | None:
    value = entry.fields.get(name)
    if (number := whole_number(value)) is None and value is not None:
        raise _unreadable(name, "must be a whole number")
    return number


def _unreadable(name: str, fault: str) -> InputError:
    return InputError(f'"{name}" {fault}; if "{name}" is a field of your own, rename it')


def with_standing_verdict(work: Work[Entry, Report], entry: Entry, jobs: int) -> Report:
    """Judge the user's solution, and not the one that an earlier run put in its place.

    So a pack that is checked in place keeps its verdicts, until the user changes an answer.
    """
    if earlier := _before_its_verdict(entry):
        report = work(earlier, jobs)
        record, stated = report.record, entry.fields
        same_figures = all(
            whole_number(stated.get(name)) in (None, record.get(name))
            for name in ("moves", "score")
            if name in record
        )
        if same_figures and (record["solution"] or "") == (entry.solution or ""):
            return report
    return work(entry, jobs)


def _before_its_verdict(entry: Entry) -> Entry | None:
    """The entry as the user gave it, if `validate` has since put the solver's answer in it."""
    if line := entry.line:
        solved_by_us = line.remark and line.remark.form is Form.SOLVABLE
        return entry._replace(solution=None) if solved_by_us else None
    fields = entry.fields
    ours = [
        name
        for name in ("given", "solution_given")
        if name in fields and could_be_ours(name, fields, None)
    ]
    if not ours or (truth(fields.get("valid")) and entry.solution is None):
        return None
    return entry._replace(
        solution=fields["given"] if "given" in ours else None,
        fields={name: value for name, value in fields.items() if name not in CLAIMS},
    )
