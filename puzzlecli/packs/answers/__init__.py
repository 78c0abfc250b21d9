"""A file of answers: which puzzle each row is about, and which of its fields is the answer."""

import functools
from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from puzzlecli.packs.answers.questions import Questions
from puzzlecli.packs.entries import Entry
from puzzlecli.packs.fields import Fields
from puzzlecli.packs.line import read_answer
from puzzlecli.packs.reading import InputFile
from puzzlecli.packs.reading.expected import MAX_ANSWER_CHARS, Expected
from puzzlecore.errors import InputError
from puzzlecore.jsontext import encode, folded
from puzzlecore.words import quoted

ANSWER_FIELDS = ("answer", "response", "reply", "completion", "output")
QUIET_SECONDS = 0.05
"""How long a pipe may be silent before its first rows are taken to show all its fields."""
MAX_LISTED = 20


class Row(NamedTuple):
    """One answer to one puzzle."""

    entry: Entry
    """The row's place and own fields, with the puzzle's GameID or the reason that it has none."""
    reply: str = ""
    asked: Entry | None = None
    """The puzzle's entry in the pack, if the row found it there."""


def reply_text(value: object) -> str:
    """The text of an answer, which a chat's log may hold as a message or a list of them."""
    if isinstance(value, str | None):
        return value or ""
    if isinstance(value, Mapping):
        for name in ("choices", "message", "content", "text"):
            if name in value and not (name == "choices" and len(value[name] or ()) != 1):
                return reply_text(value[name])
    elif isinstance(value, list | tuple) and value and all(map(_is_message, value)):
        if "role" in value[-1] or "message" in value[-1]:
            return reply_text(value[-1])
        return "\n".join(reply_text(part.get("text")) for part in value)
    return encode(value)


def _is_message(value: object) -> bool:
    """Whether this is a message, a choice among several, or a part of a message."""
    return isinstance(value, Mapping) and not value.keys().isdisjoint(("role", "message", "type"))


def spelled(name: str, fields: Iterable[str]) -> str | None:
    """The one of `fields` that has this name, in any letter case."""
    matches = [each for each in fields if folded(each) == folded(name)]
    return name if name in matches else next(iter(matches), None)


def listed(fields: Iterable[str]) -> str:
    names = [quoted(name) for name in fields]
    return ", ".join(names[:MAX_LISTED]) + " and more" * (len(names) > MAX_LISTED)


class AnswerFile:
    """The rows of a file of answers. Raises InputError if there is no telling what to mark."""

    def __init__(self, path: str, questions: Questions | None, answer: str | None) -> None:
        self._questions, self._named = questions, answer
        self._spelled = functools.lru_cache(64)(spelled)
        self.file = InputFile(
            path,
            expected=Expected(
                self._is_header, read_answer, MAX_ANSWER_CHARS, MAX_ANSWER_CHARS, True
            ),
        )
        try:
            self._sample, _ = self.file.first_entries(QUIET_SECONDS)
            in_records = {name: "" for e in self._sample if not e.line for name in e.fields}
            self.fields = [*(self.file.layout.columns or in_records)]
            """The fields that the file has, going by its header or its first records."""
            self._columns = self._puzzle_columns(self.fields)
            self._answer = None if self._columns else self._answer_field()
        except BaseException:
            self.file.close()
            raise
        if self._columns:
            own = (name for name in self.fields if name not in self._columns)
            self.fields = [*own, "puzzle", "answer"]
        else:
            self.fields += {
                name: 0 for entry in self._sample if entry.line for name in entry.fields
            }

    def rows(self) -> Iterator[Row | None]:
        """The rows, with None after each item of the file: a place where a pipe may go quiet."""
        for item in self.file.items():
            if isinstance(item, Entry):
                yield from self._rows_of(item)
            yield None

    def _is_header(self, fields: list[str]) -> bool:
        """Whether a row heads a table that names its puzzles with no GameIDs."""
        names = {folded(name) for name in fields if name}
        if not names.isdisjoint([folded(self._named)] if self._named else ANSWER_FIELDS):
            return len(names) > 1
        if "puzzle" in names:
            return len(names) > 1
        if not self._questions:  # Such a table needs --pack, and is told so.
            return not names.isdisjoint(("q1", "puzzle 1", "question 1")) or {"1", "2"} <= names
        # A title may be one cell that is a puzzle's name, or hold a number as in "Year, 5".
        columns = self._puzzle_columns(fields)
        return len(names) > 1 and (
            len(columns) > 1 or any(not c.isdigit() or c == "1" for c in columns)
        )

    def _puzzle_columns(self, fields: list[str]) -> dict[str, None]:
        """The columns that each hold the answers to one puzzle, if the table is laid out so."""
        questions = self._questions
        if not questions or spelled("gameid", fields) or spelled("puzzle", fields):
            return {}
        return dict.fromkeys(filter(questions.is_heading, fields))

    def _answer_field(self) -> str | None:
        fields = self.fields
        if not fields and not (self._named and self._sample):
            return None
        wanted = [self._named] if self._named else ANSWER_FIELDS
        found = [name for each in wanted if (name := spelled(each, fields))]
        names_puzzles = any(spelled(name, fields) for name in ("gameid", "board"))
        if fields and not (names_puzzles or self._questions):
            raise InputError(
                f"the rows have no gameid, so give their --pack; they have {listed(fields)}"
            )
        if len(found) == 1:
            return found[0]
        if self._named and not fields and folded(self._named) in ("answer", "solution"):
            return None
        has = f"the file's fields are {listed(fields)}" if fields else "a text list has no fields"
        if self._named:
            raise InputError(f"there is no field {quoted(self._named)} to mark; {has}")
        doubt = f"{listed(found)} could each" if found else "no field's name says that it would"
        raise InputError(f"{doubt} hold the answers; name one with --answer; {has}")

    def _rows_of(self, entry: Entry) -> Iterator[Row]:
        fields = entry.fields
        if fields.get("gameid") == "":
            fields = {name: value for name, value in fields.items() if name != "gameid"}
        elif entry.error and fields and fields.get("gameid") is None and "board" not in fields:
            entry = entry._replace(error=None)  # It names its puzzle some other way, if at all.
        if entry.spellings:
            fields = {entry.spellings.get(name, name): value for name, value in fields.items()}
        entry = entry._replace(fields=fields)
        if entry.line:
            reply = entry.solution or ""
            yield Row(entry._replace(line=None, fields={**fields, "answer": reply}), reply)
        elif self._columns:
            yield from self._cells(entry)
        else:
            yield self._row(entry)

    def _cells(self, entry: Entry) -> Iterator[Row]:
        assert self._questions
        own = {name: value for name, value in entry.fields.items() if name not in self._columns}
        for heading in self._columns:
            answer = entry.fields.get(heading)
            fields = {**own, "puzzle": heading, "answer": "" if answer is None else answer}
            row = Row(entry._replace(fields=fields), reply_text(answer))
            row = row if entry.error else self._found(row, heading)
            if row.asked:
                fields["puzzle"] = self._questions.number_of(heading)
            yield row

    def _row(self, entry: Entry) -> Row:
        fields, names = entry.fields, tuple(entry.fields)
        answer = self._answer and self._spelled(self._answer, names)
        if answer is None and not (self._named or entry.error):
            others = (self._spelled(name, names) for name in ANSWER_FIELDS)
            if other := next(filter(None, others), None):
                fault = f"its answer is in {quoted(other)}, unlike the others; give --answer"
                return Row(entry._replace(error=fault))
        row = Row(entry, reply_text(fields[answer]) if answer else "")
        if entry.gameid or entry.error:
            return row
        return self._found(row, self._puzzle_named(fields, names))

    def _puzzle_named(self, fields: Fields, names: tuple[str, ...]) -> Any:
        if field := self._spelled("puzzle", names):
            return fields[field]
        name = fields.get(self._spelled("name", names) or "name")
        is_a_puzzles = self._questions and isinstance(name, str) and self._questions.has_name(name)
        return name if is_a_puzzles else None

    def _found(self, row: Row, puzzle: object) -> Row:
        """The row with the GameID of the pack's puzzle that it names."""
        try:
            if self._questions is None or puzzle is None:
                raise InputError('the row has no "gameid", and no "puzzle" to find with --pack')
            number = self._questions.number_of(puzzle)
        except InputError as error:
            return row._replace(entry=row.entry._replace(error=str(error)))
        asked = self._questions.entries[number - 1]
        error_there = asked.error and f"puzzle {number} of the pack cannot be read: {asked.error}"
        entry = row.entry._replace(gameid=asked.gameid, doubt=asked.doubt, error=error_there)
        return Row(entry, row.reply, asked)
