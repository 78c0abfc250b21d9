"""What every game's puzzle offers, and the referee that replays a solution through it."""

from collections.abc import Sequence
from typing import Any, ClassVar, Generic, NamedTuple, Protocol, TypeVar

from puzzlecore.budget import Budget, OutOfTimeError
from puzzlecore.words import counted

State = TypeVar("State")
Move = TypeVar("Move")


class IllegalMoveError(ValueError):
    """The rules do not allow this move here. The message says why."""


class Puzzle(Protocol[State, Move]):
    """A frozen dataclass whose methods are the rules: plain, pure, and the last word."""

    game: ClassVar[str]
    move_name: ClassVar[str]
    """What the game calls a move."""

    @property
    def start(self) -> State: ...

    @property
    def gameid(self) -> str:
        """In canonical form."""

    def step(self, state: State, move: Move) -> State:
        """The state after a move in a game that is not over. May raise IllegalMoveError."""

    def won(self, state: State) -> bool: ...

    def loss(self, state: State) -> str | None:
        """Why the game is lost, if it is."""

    def over(self, state: State) -> bool:
        """Whether play has ended. A game may let it go on after a loss."""

    def score(self, state: State) -> int | None:
        """None in a game that is played for the fewest moves."""

    def read_moves(self, text: str) -> Sequence[Move]:
        """Parse a solution, or raise InputError."""

    def write_moves(self, moves: Sequence[Move]) -> str: ...


AnyPuzzle = Puzzle[Any, Any]


class Replay(NamedTuple, Generic[State]):
    end: State
    played: int
    """How many of the moves were made."""
    failure: str | None
    """Why this is no winning solution, naming the first move that fails."""


def replay(
    puzzle: Puzzle[State, Move], moves: Sequence[Move], budget: Budget | None = None
) -> Replay[State]:
    """Play `moves` by the rules alone. They must win, and on the last one. May run out of time."""
    state = puzzle.start
    for index, move in enumerate(moves):
        if budget and index % 200 == 199 and budget.expired():
            raise OutOfTimeError
        if puzzle.won(state):
            return Replay(state, index, _blame(puzzle, index, move, "comes after the win"))
        try:
            state = puzzle.step(state, move)
        except IllegalMoveError as error:
            return Replay(state, index, _blame(puzzle, index, move, f"is illegal: {error}"))
        if loss := puzzle.loss(state):
            return Replay(state, index + 1, _blame(puzzle, index, move, f"loses: {loss}"))
    if puzzle.won(state):
        return Replay(state, len(moves), None)
    played = counted(len(moves), puzzle.move_name)
    return Replay(state, len(moves), f"the game is not won after {played}")


def _blame(puzzle: Puzzle[State, Move], index: int, move: Move, fault: str) -> str:
    return f"{puzzle.move_name} {index + 1} ({puzzle.write_moves([move])}) {fault}"
