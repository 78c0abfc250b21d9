"""What a game says and shows when it is printed, for a reader with a pencil."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic

from puzzlecore.games.grid import Cell
from puzzlecore.games.puzzle import Move, P

KEY_LETTERS = "Write your moves as U, D, L and R, for up, down, left and right."


@dataclass(frozen=True, kw_only=True)
class OnPaper(Generic[P, Move]):
    rules: Sequence[str]
    """The rules and credit, in paragraphs. They name no colour, which a photocopier would lose."""
    playable: bool = True
    caption: Callable[[P], str] | None = None
    """A few words on what a puzzle's board does not make plain."""
    path: Callable[[P, Sequence[Move]], Sequence[Cell]] | None = None
    """The cells that one piece visits in a solution, to be drawn in the answer key."""
    in_pictures: bool = False
    """Whether each move changes the whole board. The key then shows the board after each."""
