"""How each game's puzzles are edited: pure functions from a puzzle to a puzzle.

Every result is a puzzle that its own GameID reads back, however unfinished it is. An edit that
cannot be made raises InputError with the reason.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple, Protocol, cast

from frontends.art.geometry import Box, Point
from puzzlecore.errors import InputError
from puzzlecore.games import GAMES
from puzzlecore.games.grid import Cell, Symmetry
from puzzlecore.games.puzzle import AnyPuzzle, P


class Tool(NamedTuple):
    label: str
    advice: str
    """How to use the tool, in a line."""
    remover: "Tool | None" = None
    """The tool that takes its piece away again."""
    moves_piece: bool = False
    """Whether there is just one such piece, so that a drag leaves no trail."""


class Setting(NamedTuple):
    """Something about a puzzle that is not in a cell: a whole number, or one of `choices`."""

    label: str
    value: str
    choices: Sequence[str] = ()
    key: str = ""
    """The key that steps to the next value."""

    def stepped(self, by: int) -> str:
        if self.choices:
            return self.choices[(self.choices.index(self.value) + by) % len(self.choices)]
        return str(int(self.value) + by)


class CellMap(Protocol):
    """Where the cells are, on a board as the game's art draws it."""

    def cell_at(self, point: Point) -> Cell | None: ...

    def corners(self, cell: Cell) -> Sequence[Point]: ...


class Editing(ABC, Generic[P]):
    """A game's tools and settings in the editor."""

    tools: Sequence[Tool]
    help: Sequence[str] = ()
    margin = 0
    """How many cells beyond the board a tool may reach."""

    @abstractmethod
    def blank(self) -> P:
        """The puzzle that a new level starts as."""

    @abstractmethod
    def apply(self, puzzle: P, tool: Tool, cell: Cell) -> P:
        """The puzzle after using a tool on a cell. It is equal to `puzzle` if nothing changes."""

    @abstractmethod
    def cell_map(self, puzzle: P, area: Box) -> CellMap: ...

    def lacks(self, puzzle: P) -> Sequence[str]:
        """What the board needs before it is a level, such as "a door"."""
        return ()

    def settings(self, puzzle: P) -> Sequence[Setting]:
        return ()

    def change(self, puzzle: P, label: str, value: str) -> P:
        """The puzzle with one of its settings changed to what the user typed."""
        return puzzle

    def transformed(self, puzzle: P, symmetry: Symmetry) -> P:
        """The puzzle flipped or turned."""
        raise InputError("this game's boards cannot be flipped or turned")

    def shifted(self, puzzle: P, step: Cell) -> P:
        """The puzzle with every piece moved by one of `STEPS`. It must lose none of them."""
        raise InputError("this game's boards cannot be shifted")

    def example(self, tool: Tool) -> tuple[P, Cell]:
        """A puzzle and its cell whose picture stands for the tool."""
        return self.apply(self.blank(), tool, (1, 1)), (1, 1)


class _HasEditing(Protocol):
    editing: Callable[[], Editing[AnyPuzzle]] | None


def can_edit(game: str) -> bool:
    return cast(_HasEditing, GAMES[game]).editing is not None


def editing_for(game: str) -> Editing[AnyPuzzle]:
    if load := cast(_HasEditing, GAMES[game]).editing:
        return load()
    raise InputError(f"{GAMES[game].title} has no editor; its package does not supply one")
