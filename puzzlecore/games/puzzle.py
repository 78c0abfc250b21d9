"""What every game's puzzle offers, and the referee that replays a solution through it."""

import re
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from typing import ClassVar, Generic, NamedTuple, NewType, Protocol, TypeVar

from puzzlecore.games.grid import Cell, Size
from puzzlecore.running.budget import Budget, OutOfTimeError
from puzzlecore.words import counted

State = TypeVar("State")
Move = TypeVar("Move")
State_contra = TypeVar("State_contra", contravariant=True)
Move_contra = TypeVar("Move_contra", contravariant=True)

SomeState = NewType("SomeState", object)
SomeMove = NewType("SomeMove", object)
"""A state and a move of a game that is not known. Code can only hand them back to the puzzle."""

Board = dict[str, object]
"""A position as plain data, fit for JSON."""

Plane = Collection[Cell] | float
"""One layer of an array: the cells that hold 1, or a share from 0 to 1 for every cell."""


class IllegalMoveError(ValueError):
    """The rules do not allow this move here. The message says why."""


class Puzzle(Protocol[State, Move]):
    """A frozen dataclass whose methods are the rules. States and moves are hashable values."""

    game: ClassVar[str]
    move_name: ClassVar[str]
    """What the game calls a move."""

    @property
    def start(self) -> State: ...

    @property
    def size(self) -> Size: ...

    @property
    def gameid(self) -> str:
        """The puzzle's canonical GameID."""

    def __hash__(self) -> int: ...

    def legal_moves(self, state: State) -> Iterator[Move]:
        """The moves that `step` takes, less any that change nothing or repeat another's effect."""

    def step(self, state: State, move: Move) -> State:
        """The state after a move. Raises IllegalMoveError, as for any move once play is over."""

    def won(self, state: State) -> bool: ...

    def lost(self, state: State) -> bool: ...

    def loss(self, state: State) -> str | None:
        """The rule that was broken, if one was."""

    def over(self, state: State) -> bool:
        """Whether play has ended. A game may let it go on after a loss."""

    def score(self, state: State) -> int | None:
        """The score, or None in a game that is played for the fewest moves."""

    def read_moves(self, text: str) -> Sequence[Move]:
        """Parse a solution, or raise InputError."""

    def write_moves(self, moves: Sequence[Move]) -> str: ...

    def board(self, state: State) -> Board: ...

    def fixed_planes(self) -> Sequence[Plane]:
        """The layers of a position's array that no move changes."""

    def planes(self, state: State) -> Sequence[Plane]:
        """The other layers. Their number and kinds depend on the game alone."""


AnyPuzzle = Puzzle[SomeState, SomeMove]

P = TypeVar("P")
"""A game's own class of puzzle."""
P_co = TypeVar("P_co", covariant=True)
P_contra = TypeVar("P_contra", contravariant=True)


class Rules(Protocol[P_co]):
    """A game's module in this package, which reads its puzzles."""

    SOLUTION_START: re.Pattern[str]
    """A pattern for the white space that ends a GameID, which may itself hold spaces, on a line."""

    def parse(self, body: str, warn: Callable[[str], None]) -> P_co:
        """Read what follows `GAME:`, free of white space, or raise InputError."""

    def spell_board(self, board: Mapping[str, object]) -> str:
        """What follows `GAME:` for the puzzle that `Puzzle.board` describes."""


def refuse_if_over(puzzle: Puzzle[State, Move], state: State) -> None:
    if puzzle.over(state):
        raise IllegalMoveError("the game is over")


class Replay(NamedTuple, Generic[State]):
    end: State
    played: int
    """How many of the moves were made."""
    failure: str | None
    """Why this is no winning solution, naming the first move that fails."""


def replay(
    puzzle: Puzzle[State, Move],
    moves: Sequence[Move],
    budget: Budget | None = None,
    start: State | None = None,
) -> Replay[State]:
    """Play `moves` by the rules alone, as far as they allow. They must win, and on the last one.

    Raises OutOfTimeError if the budget ends first.
    """
    state, failure = puzzle.start if start is None else start, None
    for index, move in enumerate(moves):
        if budget and index % 200 == 199 and budget.expired():
            raise OutOfTimeError
        try:
            state = puzzle.step(state, move)
        except IllegalMoveError as error:
            fault = "comes after the win" if puzzle.won(state) else f"is illegal: {error}"
            return Replay(state, index, failure or _blame(puzzle, index, move, fault))
        if not failure and (loss := puzzle.loss(state)):
            failure = _blame(puzzle, index, move, f"loses: {loss}")
    if not failure and not puzzle.won(state):
        failure = f"the game is not won after {counted(len(moves), puzzle.move_name)}"
    return Replay(state, len(moves), failure)


def _blame(puzzle: Puzzle[State, Move], index: int, move: Move, fault: str) -> str:
    return f"{puzzle.move_name} {index + 1} ({puzzle.write_moves([move])}) {fault}"
