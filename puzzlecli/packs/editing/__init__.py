"""Changing one level of a pack's file, and leaving every other byte as it was.

Each change is spliced into the file's text. The result is then read back by the usual reader, and
is written only if every entry is what it should be.
"""

import os
from collections.abc import Callable, Sequence

from frontends.editor.levels import StoredLevel
from puzzlecli.exporting import Export
from puzzlecli.packs.editing import rewriting
from puzzlecli.packs.editing.document import Document
from puzzlecli.packs.entries import Entry
from puzzlecore.errors import InputError
from puzzlecore.running.files import file_error, replacing
from puzzlecore.words import quoted

MAX_BYTES = 16 << 20
MAX_UNDO = 20


class EditablePack:
    """Meets `frontends.editor.levels.PackOnDisk`."""

    def __init__(self, path: str) -> None:
        self.path = os.path.abspath(path)
        self._name = quoted(os.path.basename(self.path), 200)
        self._earlier: list[bytes] = []
        self._on_disk = self._read()
        self._document = self._parse(self._on_disk or b"")
        if self.levels and all(level.fault for level in self.levels):
            raise InputError(f"{self._name} holds no puzzles ({self.levels[0].fault})")

    def export_job(self, output: str) -> Callable[[], list[str]]:
        return Export(output, [self.path]).run

    @property
    def title(self) -> str:
        return self._document.layout.title or os.path.basename(self.path)

    @property
    def levels(self) -> Sequence[StoredLevel]:
        return self._document.levels

    @property
    def has_fields(self) -> bool:
        return rewriting.style_of_new(self._document) != "line"

    @property
    def can_undo(self) -> bool:
        return bool(self._earlier)

    def reload(self) -> bool:
        if (data := self._read()) == self._on_disk:
            return False
        self._document, self._on_disk, self._earlier = self._parse(data or b""), data, []
        return True

    def put(self, index: int | None, level: StoredLevel) -> int:
        if index is not None and self.levels[index] == level:
            return index
        expected: list[Entry | StoredLevel] = [*self._document.entries]
        at = len(expected) if index is None else index
        expected[at : at + 1] = [level]
        self._change(rewriting.with_level(self._document, index, level), expected)
        return at

    def swap(self, first: int, second: int) -> None:
        entries = [*self._document.entries]
        entries[first], entries[second] = entries[second], entries[first]
        self._change(self._document.swapped(first, second), entries)

    def delete(self, index: int) -> None:
        entries = self._document.entries
        self._change(self._document.without(index), [*entries[:index], *entries[index + 1 :]])

    def undo(self) -> None:
        self._write(self._earlier[-1], self._parse(self._earlier[-1]))
        self._earlier.pop()

    def _change(self, text: str, expected: Sequence[Entry | StoredLevel]) -> None:
        try:
            data = text.encode(self._document.encoding)
        except UnicodeError:
            raise InputError("the name or the notes hold a character that is not text") from None
        document, before = self._parse(data), self._on_disk or b""
        if not document.reads_as(expected):
            raise InputError(
                f"{self._name} is unchanged, since its entries would not read back the same; "
                "save into another pack"
            )
        self._write(data, document)
        self._earlier = [*self._earlier, before][-MAX_UNDO:]

    def _write(self, data: bytes, document: Document) -> None:
        with replacing(self.path) as file:
            file.write(data)
            if self._read() != self._on_disk:
                raise InputError(f"{self._name} changed on disk, so nothing was written")
        self._on_disk, self._document = data, document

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
            if len(data) > MAX_BYTES:
                raise InputError(f"a pack to edit may be up to {MAX_BYTES >> 20} MiB")
            return Document(data, os.path.splitext(self.path)[1].lower())
        except InputError as error:
            raise InputError(f"cannot edit {self._name}: {error}") from None
