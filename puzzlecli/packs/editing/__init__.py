"""Changing one level of a pack's file, and leaving every other byte as it was.

Each change is spliced into the file's text. The result is then read back by the usual reader, and
is written only if every entry is what it should be.
"""

import bisect
import os
from collections.abc import Sequence
from typing import NamedTuple

from frontends.editor.levels import Heading, StoredLevel
from puzzlecli.packs.editing import headings, rewriting
from puzzlecli.packs.editing.changes import NO_LEVEL, changes_to
from puzzlecli.packs.editing.document import MAX_BYTES, Document
from puzzlecli.packs.entries import Entry
from puzzlecore.answer import AnyAnswer
from puzzlecore.errors import InputError
from puzzlecore.running.files import file_error, replacing
from puzzlecore.words import quoted


class _Reversal(NamedTuple):
    """What undoes a change: the bytes that stood between a start and an end that it left alone."""

    start: int
    middle: bytes
    end: int

    @classmethod
    def between(cls, old: bytes, new: bytes) -> "_Reversal":
        lengths = range(1, min(len(old), len(new)) + 1)
        start = bisect.bisect(lengths, False, key=lambda n: old[:n] != new[:n])
        end = bisect.bisect(
            lengths[: len(lengths) - start], False, key=lambda n: old[-n:] != new[-n:]
        )
        return cls(start, old[start : len(old) - end], end)

    def applied_to(self, new: bytes) -> bytes:
        return new[: self.start] + self.middle + new[len(new) - self.end :]


class EditablePack:
    """A pack's file, with all of the editor's `PackOnDisk` but exporting."""

    def __init__(self, path: str) -> None:
        self.path = os.path.abspath(path)
        self._name = quoted(os.path.basename(self.path), 200)
        self._undoing: list[_Reversal] = []
        self._waiting_heading = Heading()
        """A heading that only levels can hold, while there are none."""
        self._on_disk = self._read()
        self._document = self._parse(self._on_disk or b"")
        if self.levels and all(level.fault for level in self.levels):
            raise InputError(f"{self._name} holds no puzzles ({self.levels[0].fault})")

    @property
    def heading(self) -> Heading:
        in_file, waiting = headings.heading_of(self._document), self._waiting_heading
        return Heading(in_file.title or waiting.title, in_file.author or waiting.author)

    @property
    def levels(self) -> Sequence[StoredLevel]:
        return self._document.levels

    @property
    def has_fields(self) -> bool:
        return rewriting.style_of_new(self._document) != "line"

    @property
    def can_undo(self) -> bool:
        return bool(self._undoing)

    def reload(self) -> bool:
        if (data := self._read()) == self._on_disk:
            return False
        self._document, self._on_disk, self._undoing = self._parse(data or b""), data, []
        return True

    def put(self, index: int | None, level: StoredLevel, answer: AnyAnswer | None = None) -> int:
        document = self._document
        win = answer if (answer and answer.status == "solved") else None
        if index is None:
            fields = changes_to(Entry(""), NO_LEVEL, level, win) | self._fields_of_pack()
            text = rewriting.with_new_level(document, fields)
            self._change(text, [*document.entries, level])
            return len(document.entries)
        if changes := changes_to(document.entries[index], self.levels[index], level, win):
            text = rewriting.with_changes(document, {index: changes})
            expected: list[Entry | StoredLevel] = [*document.entries]
            expected[index] = level
            self._change(text, expected, is_a_step=level != self.levels[index])
        return index

    def set_heading(self, heading: Heading) -> None:
        document = headings.with_heading(self._document, heading)
        if document.text != self._document.text:
            self._commit(document, self.levels)
        self._waiting_heading = Heading() if self.levels else heading

    def swap(self, first: int, second: int) -> None:
        entries = [*self._document.entries]
        entries[first], entries[second] = entries[second], entries[first]
        self._change(self._document.swapped(first, second), entries)

    def delete(self, index: int) -> None:
        entries = self._document.entries
        self._change(self._document.without(index), [*entries[:index], *entries[index + 1 :]])

    def undo(self) -> None:
        self._write(self._parse(self._undoing[-1].applied_to(self._document.data)))
        self._undoing.pop()

    def _fields_of_pack(self) -> dict[str, str]:
        """What a new level says of its pack, where the others say it."""
        title, author = headings.heading_in_levels(self._document)
        if not self.levels and not self._document.layout.wrapper:
            title, author = self._waiting_heading
        return {name: text for name, text in (("pack", title), ("author", author)) if text}

    def _change(
        self, text: str, expected: Sequence[Entry | StoredLevel], *, is_a_step: bool = True
    ) -> None:
        self._commit(self._document.reread(text), expected, is_a_step=is_a_step)

    def _commit(
        self, document: Document, expected: Sequence[Entry | StoredLevel], *, is_a_step: bool = True
    ) -> None:
        if not document.reads_as(expected):
            raise InputError(
                f"{self._name} is unchanged, since its entries would not read back the same; "
                "save into another pack"
            )
        before = self._document.data
        self._write(document)
        if self._undoing and not is_a_step:
            before = self._undoing.pop().applied_to(before)
        self._undoing.append(_Reversal.between(before, document.data))

    def _write(self, document: Document) -> None:
        with replacing(self.path, keep=False) as file:
            file.write(document.data)
            if self._read() != self._on_disk:
                raise InputError(f"{self._name} changed on disk, so nothing was written")
        self._on_disk, self._document = document.data, document

    def _read(self) -> bytes | None:
        if os.path.exists(self.path) and not os.path.isfile(self.path):
            raise InputError(f"{self._name} is not an ordinary file")
        try:
            with open(self.path, "rb") as file:
                return file.read(MAX_BYTES + 1)
        except OSError as error:
            if isinstance(error, FileNotFoundError) and os.path.isdir(os.path.dirname(self.path)):
                return None
            raise file_error("read", self.path, error) from None

    def _parse(self, data: bytes) -> Document:
        try:
            return Document(data, os.path.splitext(self.path)[1].lower())
        except InputError as error:
            raise InputError(f"cannot edit {self._name}: {error}") from None
