"""Puzzles as text. It is styled for a terminal, and says just as much with the styles stripped."""

from collections.abc import Callable, Collection, Sequence
from typing import Protocol, cast, runtime_checkable

from click import style, unstyle

from puzzlecore.games import GAMES
from puzzlecore.games.grid import Cell
from puzzlecore.games.puzzle import Move, Move_contra, P_contra, Puzzle, State, State_contra


class Text(Protocol[P_contra, State_contra, Move_contra]):
    """A game as text: its rules, its board and an account of each move."""

    @property
    def NARRATED(self) -> bool:
        """Whether a solution is hard to follow unless each move is explained."""

    def rules(self, puzzle: P_contra) -> str:
        """The rules, in enough detail to write a solution from them and the drawing alone."""

    def legend(self, puzzle: P_contra) -> str: ...

    def draw(self, puzzle: P_contra, state: State_contra) -> str: ...

    def narrate(
        self, puzzle: P_contra, before: State_contra, move: Move_contra, after: State_contra
    ) -> str:
        """What a move did, to follow its number and notation.

        An account that draws the board itself ends with a newline.
        """


@runtime_checkable
class MarksPieces(Protocol[P_contra]):
    """The text of a game that can have spare pieces."""

    def draw_spare(self, puzzle: P_contra, spare: Collection[Cell]) -> str: ...


@runtime_checkable
class SaysWhatIsLeft(Protocol[P_contra, State_contra]):
    """The text of a game that can tell a pupil how far an answer fell short."""

    def what_is_left(self, puzzle: P_contra, state: State_contra) -> str: ...


class _HasText(Protocol[State, Move]):
    text: Callable[[], Text[Puzzle[State, Move], State, Move]]


def _view(puzzle: Puzzle[State, Move]) -> Text[Puzzle[State, Move], State, Move]:
    return cast("_HasText[State, Move]", GAMES[puzzle.game]).text()


def rules(puzzle: Puzzle[State, Move]) -> str:
    return _view(puzzle).rules(puzzle)


def prompt(puzzle: Puzzle[State, Move]) -> str:
    """The puzzle as a question for a language model, whose reply `mark` can read."""
    return (
        f"Solve this puzzle of {GAMES[puzzle.game].title}.\n\n{rules(puzzle)}\n\n"
        f"{plain_drawing(puzzle, puzzle.start)}\n\n"
        'You may reason first. End with one line that starts with "Answer:" and holds your whole '
        'solution, written as the rules say, or the word "unsolvable" if there is no way to win.'
    )


def what_is_left(puzzle: Puzzle[State, Move], state: State) -> str:
    """What keeps a position from being a win, if the game can say."""
    view = _view(puzzle)
    return view.what_is_left(puzzle, state) if isinstance(view, SaysWhatIsLeft) else ""


def drawing(puzzle: Puzzle[State, Move], state: State) -> str:
    view = _view(puzzle)
    return f"{view.draw(puzzle, state)}\n\n{style(view.legend(puzzle), dim=True)}"


def plain_drawing(puzzle: Puzzle[State, Move], state: State) -> str:
    return unstyle(drawing(puzzle, state))


def drawing_with_spare(puzzle: Puzzle[State, Move], spare: Collection[Cell]) -> str:
    if not isinstance(view := _view(puzzle), MarksPieces):
        return drawing(puzzle, puzzle.start)
    legend = f"{view.legend(puzzle)}   ? spare"
    return f"{view.draw_spare(puzzle, spare)}\n\n{style(legend, dim=True)}"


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
