"""What a solver has to say about a puzzle."""

from collections.abc import Sequence
from typing import Generic, Literal, NamedTuple, Never, TypeVar

from puzzlecore.games.puzzle import SomeMove

Move = TypeVar("Move", covariant=True)

Status = Literal["solved", "unsolvable", "unknown"]


class Answer(NamedTuple, Generic[Move]):
    """A search's result. `unsolvable` and `optimal` are proofs, and giving up is `unknown`."""

    status: Status
    algorithm: str | None
    moves: Sequence[Move] = ()
    optimal: bool = False
    reason: str | None = None
    score: int | None = None
    """The score, which the referee fills in for games that keep one."""
    bound: int | None = None
    """An unproved answer's limit: no win has fewer moves or, with a score, a higher one."""

    @property
    def proved(self) -> bool:
        return self.optimal or self.status == "unsolvable"

    def beats(self, other: "Answer[object]") -> bool:
        """Whether this win has a higher score than the other or, with no score, fewer moves."""
        if self.score is not None and other.score is not None:
            return self.score > other.score
        return len(self.moves) < len(other.moves)


AnyAnswer = Answer[SomeMove]


def solved(algorithm: str | None, moves: Sequence[Move], *, optimal: bool) -> Answer[Move]:
    return Answer("solved", algorithm, moves, optimal)


def unsolvable(algorithm: str | None, reason: str) -> Answer[Never]:
    return Answer("unsolvable", algorithm, reason=reason)


def unknown(algorithm: str | None, reason: str) -> Answer[Never]:
    return Answer("unknown", algorithm, reason=reason)
