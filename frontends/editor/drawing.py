"""The level being edited, with its strokes and its undo."""

from typing import NamedTuple

from frontends.editor.levels import StoredLevel
from frontends.editor.tools import Tool, editing_for
from puzzlecore.errors import InputError
from puzzlecore.games.grid import STEPS, Cell, Symmetry
from puzzlecore.games.notation import read_gameid
from puzzlecore.games.puzzle import AnyPuzzle


class Version(NamedTuple):
    puzzle: AnyPuzzle
    name: str
    notes: str


class _Stroke(NamedTuple):
    tool: Tool
    before: Version
    undo: list[Version]
    redo: list[Version]


class Drawing:
    def __init__(self, level: StoredLevel) -> None:
        """Start from a level, or raise InputError if its game has no editor."""
        self.now = Version(read_gameid(level.gameid), level.name, level.notes)
        self.editing = editing_for(self.puzzle.game)
        self.earlier: list[Version] = []
        self.later: list[Version] = []
        self._stroke: _Stroke | None = None

    @property
    def puzzle(self) -> AnyPuzzle:
        return self.now.puzzle

    @property
    def level(self) -> StoredLevel:
        return StoredLevel(self.puzzle.gameid, self.now.name, self.now.notes)

    @property
    def in_stroke(self) -> bool:
        return self._stroke is not None

    def lack(self) -> str:
        """What the board needs before it is a level, or nothing."""
        needs = self.editing.lacks(self.puzzle)
        return f"this board still needs {' and '.join(needs)}" if needs else ""

    def require_finished(self, refusal: str) -> None:
        if lack := self.lack():
            raise InputError(f"{refusal}: {lack}")

    def begin_stroke(self, tool: Tool, cell: Cell) -> None:
        """Start one step of undo. A stroke that starts on the tool's own piece removes pieces."""
        self._stroke = _Stroke(tool, self.now, self.earlier, self.later)
        self.extend_stroke(cell)
        if self.now == self._stroke.before and tool.remover and not tool.moves_piece:
            self._stroke = self._stroke._replace(tool=tool.remover)
            self.extend_stroke(cell)

    def extend_stroke(self, cell: Cell) -> None:
        if not self._stroke:
            return
        tool, before, undo, redo = self._stroke
        puzzle = self.editing.apply(before.puzzle if tool.moves_piece else self.puzzle, tool, cell)
        self.now, self.earlier, self.later = before, undo, redo
        self._record(before._replace(puzzle=puzzle))

    def end_stroke(self) -> None:
        self._stroke = None

    def change_settings(self, values: dict[str, str]) -> None:
        """Change all of the settings as one step, or none."""
        puzzle = self.puzzle
        for label, value in values.items():
            puzzle = self.editing.change(puzzle, label, value)
        self.end_stroke()
        self._record(self.now._replace(puzzle=puzzle))

    def transform(self, symmetry: Symmetry) -> None:
        self.end_stroke()
        self._record(self.now._replace(puzzle=self.editing.transformed(self.puzzle, symmetry)))

    def shift(self, key: str) -> None:
        self.end_stroke()
        self._record(self.now._replace(puzzle=self.editing.shifted(self.puzzle, STEPS[key])))

    def rename(self, name: str, notes: str) -> None:
        self.end_stroke()
        self._record(Version(self.puzzle, name, notes))

    def undo(self) -> None:
        self._step(self.earlier, self.later)

    def redo(self) -> None:
        self._step(self.later, self.earlier)

    def _step(self, source: list[Version], other: list[Version]) -> None:
        self.end_stroke()
        if source:
            other.append(self.now)
            self.now = source.pop()

    def _record(self, version: Version) -> None:
        if version != self.now:
            self.now, self.earlier, self.later = version, [*self.earlier, self.now], []
