"""The record of a puzzle, which every command writes and reads, and the exit codes."""

import enum
import functools
from collections.abc import Iterable
from typing import Literal, NamedTuple, NotRequired, TypedDict

from puzzlecore.answer import Answer
from puzzlecore.games import GAMES
from puzzlecore.games.puzzle import Move, Puzzle, State

SCHEMA = 1


class Record(TypedDict):
    """See docs/records.md for the meaning of each field."""

    schema: int
    game: str | None
    gameid: str
    status: Literal["solved", "unsolvable", "unknown", "error"]
    solution: str | None
    moves: int | None
    optimal: bool
    algorithm: str | None
    score: NotRequired[int | None]
    bound: NotRequired[int | None]
    reason: NotRequired[str]
    difficulty: NotRequired[str]
    seed: NotRequired[int]
    index: NotRequired[int]
    valid: NotRequired[bool | None]
    given: NotRequired[str]
    played: NotRequired[int]
    given_score: NotRequired[int]
    solution_given: NotRequired[bool]
    previous_solution: NotRequired[str]
    name: NotRequired[str]
    notes: NotRequired[str]
    author: NotRequired[str]
    pack: NotRequired[str]
    board: NotRequired[dict[str, object]]
    drawing: NotRequired[str]
    rules: NotRequired[str]
    prompt: NotRequired[str]
    solutions: NotRequired[int | None]
    positions: NotRequired[int | None]
    dead_ends: NotRequired[int | None]
    spare: NotRequired[int | None]
    spare_pieces: NotRequired[list[str] | None]
    canonical: NotRequired[str | None]
    effort: NotRequired[int | None]
    choices: NotRequired[int | None]
    par: NotRequired[int]
    greedy_score: NotRequired[int | None]
    groups: NotRequired[int]
    largest_group: NotRequired[int]


class GameIDWarning(UserWarning):
    """An ice cream GameID was padded or cut, or looks rounded."""


class FieldWarning(UserWarning):
    """A record has no solution, but has a field that may be meant as one."""


class Report(NamedTuple):
    """What a command found for one entry. Its record holds none of the entry's own fields."""

    record: Record
    warnings: tuple[UserWarning, ...] = ()
    seconds: float = 0.0
    searched: int = 0
    """The time and work that it took, for JUnit reports and `--stats`."""
    family: int | None = None
    best: int | None = None
    """Its family of twins and its Best, for the checks that compare the entries of a pack."""


@functools.cache
def has_score(game: str) -> bool:
    return GAMES[game].goal == "highest score"


def record_of(puzzle: Puzzle[State, Move], answer: Answer[Move]) -> Record:
    solved = answer.status == "solved"
    record: Record = {
        "schema": SCHEMA,
        "game": puzzle.game,
        "gameid": puzzle.gameid,
        "status": answer.status,
        "solution": puzzle.write_moves(answer.moves) if solved else None,
        "moves": len(answer.moves) if solved else None,
        "optimal": answer.optimal,
        "algorithm": answer.algorithm,
    }
    if has_score(puzzle.game):
        record["score"] = answer.score
    if answer.reason:
        record["reason"] = answer.reason
    return record


def searched_record(puzzle: Puzzle[State, Move], answer: Answer[Move]) -> Record:
    """The record of a search, which says how far it got if it proved nothing."""
    record = record_of(puzzle, answer)
    if not answer.proved:
        record["bound"] = answer.bound
    return record


def error_record(game: str | None, gameid: str, reason: str) -> Record:
    return {
        "schema": SCHEMA,
        "game": game,
        "gameid": gameid,
        "status": "error",
        "solution": None,
        "moves": None,
        "optimal": False,
        "algorithm": None,
        "reason": reason,
    }


class Exit(enum.IntEnum):
    DONE = 0
    MACHINE = 1
    BAD_INPUT = 2
    NO = 3
    UNDECIDED = 4


_BY_STATUS = {"solved": Exit.DONE, "unsolvable": Exit.NO, "unknown": Exit.UNDECIDED}
_BY_VALIDITY = {True: Exit.DONE, False: Exit.NO, None: Exit.UNDECIDED}


def exit_code(record: Record) -> Exit:
    if record["status"] == "error":
        return Exit.BAD_INPUT
    return _BY_VALIDITY[record["valid"]] if "valid" in record else _BY_STATUS[record["status"]]


def gravest(codes: Iterable[Exit]) -> Exit:
    return min(set(codes) - {Exit.DONE}, default=Exit.DONE)
