"""Puzzles as text. It is styled for a terminal, and says just as much with the styles stripped."""

from collections.abc import Sequence
from typing import Any, Protocol

from click import style

from puzzlecore.games import game_module
from puzzlecore.games.puzzle import AnyPuzzle, Move, Puzzle, State


class TextView(Protocol):
    """A game's module in this package."""

    NARRATED: bool
    """Whether a solution is hard to follow unless each move is explained."""

    def legend(self, puzzle: AnyPuzzle) -> str: ...

    def draw(self, puzzle: AnyPuzzle, state: Any) -> str: ...

    def narrate(self, puzzle: AnyPuzzle, before: Any, move: Any, after: Any) -> str:
        """What a move did, to follow its number and notation.

        An account that draws the board itself ends with a newline.
        """


def _view(puzzle: AnyPuzzle) -> TextView:
    view: TextView = game_module(__name__, puzzle.game)
    return view


def board(puzzle: AnyPuzzle) -> str:
    view = _view(puzzle)
    return f"{view.draw(puzzle, puzzle.start)}\n\n{style(view.legend(puzzle), dim=True)}"


def playthrough(puzzle: Puzzle[State, Move], moves: Sequence[Move]) -> list[str]:
    """Paragraphs that give an account of each of some legal moves, and the board after them."""
    view, state, accounts = _view(puzzle), puzzle.start, []
    for number, move in enumerate(moves, start=1):
        before, state = state, puzzle.step(state, move)
        heading = f"{puzzle.move_name.capitalize()} {number:>{len(str(len(moves)))}}"
        account = view.narrate(puzzle, before, move, state)
        accounts.append(f"{style(heading, bold=True)}  {puzzle.write_moves([move])}{account}")
    if not accounts:
        return []
    if accounts[-1].endswith("\n"):
        return ["\n".join(accounts).rstrip("\n")]
    return ["\n".join(accounts), view.draw(puzzle, state)]


def commentary(puzzle: Puzzle[State, Move], moves: Sequence[Move]) -> list[str]:
    """The playthrough, for the games whose solutions need it."""
    return playthrough(puzzle, moves) if _view(puzzle).NARRATED else []
