"""A run of `mark`: a file of answers in, and marks or totals out."""

import contextlib
from collections.abc import Callable, Iterator, Mapping, Sequence
from typing import Any, NamedTuple, Protocol

from puzzlecli.packs.answers import AnswerFile, listed, spelled
from puzzlecli.packs.answers.questions import Questions
from puzzlecli.packs.layout import Layout
from puzzlecli.packs.results import replaces_input
from puzzlecli.packs.writing import Destination, Writer
from puzzlecli.records import Exit, gravest
from puzzlecli.settings import Settings
from puzzlecli.tasks.mark import Marked, Marker
from puzzlecli.tasks.mark.totals import TOTAL_FIELDS, Groups, Tally
from puzzlecli.tasks.mark.verdicts import Mark
from puzzlecli.terminal import Progress, Warnings, tell
from puzzlecore.errors import InputError
from puzzlecore.jsontext import folded
from puzzlecore.running.parallel import Cores
from puzzlecore.words import quoted

QUIET_SECONDS = 0.002
"""How long a pipe may be silent before its sender is taken to be waiting for the marks."""


class Sheet(Protocol):
    """The marks as text."""

    def line(self, marked: Marked) -> str: ...

    def totals(self, names: Sequence[str], groups: Sequence[Mapping[str, Any]]) -> str: ...

    def overall(self, totals: Mapping[str, Any]) -> str: ...


class Marking(NamedTuple):
    """What a user asks `mark` for."""

    path: str
    pack: str | None
    answer: str | None
    by: Sequence[str]
    settings: Settings
    destination: Destination
    cores: Cores

    def run(self, sheet_for: Callable[[Sequence[str]], Sheet]) -> Exit:
        """`sheet_for` is given the names of the fields that the rows have."""
        if self.path == self.pack == "-":
            raise InputError("only one of --input and --pack can be standard input")
        if any(replaces_input(path, self.destination) for path in (self.path, self.pack) if path):
            raise InputError("the marks cannot replace the answers or the pack; name a new file")
        questions = None if self.pack is None else Questions(self.pack)
        answers = AnswerFile(self.path, questions, self.answer)
        with answers.file as file:
            self._check_by([*answers.fields, *(questions.fields if questions else ())])
            sheet, overall, groups = sheet_for(answers.fields), Tally(), Groups(self.by)
            layout = Layout(delimiter=file.layout.delimiter)
            layout.has_mark = file.layout.has_mark and self.destination.format == "csv"
            as_text, codes = self.destination.format == "text", set[Exit]()
            with Writer(self.destination, lambda record: "", many=True, layout=layout) as writer:
                for marked in self._marks(answers, writer):
                    codes.add(_exit_code(marked.mark))
                    overall.add(marked.mark)
                    if self.by:
                        groups.add(_values(self.by, marked, questions), marked.mark)
                    elif as_text:
                        writer.add_text(sheet.line(marked))
                    else:
                        writer.add(marked.record())
                if not codes:
                    raise InputError("the input holds no answers")
                writer.worthless = codes == {Exit.BAD_INPUT}
                if not as_text:
                    for record in groups.records():
                        writer.add(record)
                    return gravest(codes)
                if self.by:
                    writer.add_text(sheet.totals(self.by, [*groups.records()]))
                writer.add_text(sheet.overall(overall.record()))
        return gravest(codes)

    def _marks(self, answers: AnswerFile, writer: Writer) -> Iterator[Marked]:
        """The marks, with their warnings and errors told and their progress shown."""
        file = answers.file
        marks = Marker(self.settings).marks(
            answers.rows(), self.cores, lambda: not file.has_more(QUIET_SECONDS)
        )
        errors_show_already = self.destination.is_terminal and not self.by
        errors_show_already &= self.destination.format == "text"
        with (
            Warnings() as warnings,
            Progress("Marking", lambda: file.likely_total(progress.done)) as progress,
            contextlib.closing(marks),
        ):
            for marked in marks:
                if marked:
                    for warning in marked.warnings:
                        warnings.tell(marked.row.entry.locate(warning))
                    if "status" in marked.mark and not errors_show_already:
                        tell(marked.mark["reason"], "error")
                    progress.done += 1
                    yield marked
                writer.send_on(at_once=not marked)

    def _check_by(self, fields: list[str]) -> None:
        known = [*dict.fromkeys([*fields, "game", "gameid", "verdict", "extracted"])]
        for name in self.by:
            if folded(name) in TOTAL_FIELDS:
                raise InputError(
                    f"the totals have their own {quoted(name)}, so --by cannot name it"
                )
            if not spelled(name, [*known, "answer", "played", "best_proved", "reason"]):
                raise InputError(
                    f"--by names no field: {quoted(name)} is not among {listed(known)}"
                )


def _exit_code(mark: Mark) -> Exit:
    if "status" in mark:
        return Exit.BAD_INPUT
    return Exit.DONE if mark["verdict"] else Exit.UNDECIDED


def _values(names: Sequence[str], marked: Marked, questions: Questions | None) -> list[object]:
    """Each field's value in the record or, failing that, in the pack."""
    record, values = marked.record(), []
    for name in names:
        value = record.get(name if name in record else spelled(name, record) or name)
        if value is None and questions:
            asked = marked.row.asked or questions.entry_with(record["gameid"] or "")
            value = asked.fields.get(spelled(name, asked.fields) or name) if asked else None
        values.append(value)
    return values
