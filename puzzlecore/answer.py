"""What a solver has to say about a puzzle."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

Status = Literal["solved", "unsolvable", "unknown"]


class Answer(NamedTuple):
    """`unsolvable` and `optimal` are proofs. A search that gives up says `unknown`."""

    status: Status
    algorithm: str | None
    moves: Sequence[Any] = ()
    optimal: bool = False
    reason: str | None = None
    score: int | None = None
    """Filled in by the referee, for games that keep one."""

    def beats(self, other: "Answer") -> bool:
        """Of two wins, whether this one has the higher score or, with no score, fewer moves."""
        if self.score is not None and other.score is not None:
            return self.score > other.score
        return len(self.moves) < len(other.moves)


def solved(algorithm: str | None, moves: Sequence[Any], *, optimal: bool) -> Answer:
    return Answer("solved", algorithm, moves, optimal)


def unsolvable(algorithm: str, reason: str) -> Answer:
    return Answer("unsolvable", algorithm, reason=reason)


def unknown(algorithm: str, reason: str) -> Answer:
    return Answer("unknown", algorithm, reason=reason)
