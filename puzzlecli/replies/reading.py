"""What a reply is read as, and the limits on it."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from puzzlecore.games.puzzle import SomeMove
from puzzlecore.words import quoted

MAX_REPLY_CHARS = 500_000
MAX_COUNTED_MOVES = 10_000
"""The most moves that an answer's counts, such as R3, may add up to."""

CLAIM = "unsolvable"
"""Stands in place of moves for the claim that there is no win."""


class Reading(NamedTuple):
    kind: Literal["moves", "unsolvable", "unreadable", "blank"]
    moves: Sequence[SomeMove] = ()
    cause: str = ""
    """Why the reply is unreadable, in one printable line."""


class UnreadableError(Exception):
    """The answer was found, and cannot be read in just one way. The message is the cause."""


def check_counted(moves: int) -> None:
    if moves > MAX_COUNTED_MOVES:
        raise UnreadableError(f"its counts pass the limit of {MAX_COUNTED_MOVES:,} moves")


def two_answers(first: str, second: str) -> UnreadableError:
    return UnreadableError(f"it offers two answers, {quoted(first)} or {quoted(second)}")


def not_moves(text: str) -> UnreadableError:
    return UnreadableError(f"its answer, {quoted(text.strip())}, cannot be read as moves")
