"""From a reply to its verdict: what it does, what the puzzle allows, and how they compare."""

from collections.abc import Sequence
from typing import Literal, NamedTuple, NotRequired, TypedDict

import solvers
from frontends import text
from puzzlecli.records import has_score
from puzzlecli.replies import MAX_REPLY_CHARS, read_reply
from puzzlecore.errors import InputError
from puzzlecore.games.puzzle import AnyPuzzle, SomeMove, replay
from puzzlecore.running.budget import Budget
from puzzlecore.words import counted
from solvers.analysis import analysis_for

Verdict = Literal["best", "won", "failed", "unreadable", "blank"]
VERDICTS: tuple[Verdict, ...] = ("best", "won", "failed", "unreadable", "blank")
UNSOLVABLE = "unsolvable"


class Mark(TypedDict):
    """What `mark` adds to a row. See docs/marking.md for the meaning of each field."""

    game: str | None
    gameid: str | None
    verdict: Verdict | None
    extracted: str | None
    played: int
    best: int | None
    best_proved: bool
    credit: float | None
    reason: NotRequired[str]
    status: NotRequired[Literal["error"]]


class Standard(NamedTuple):
    """What the answers to one puzzle are measured against."""

    best: int | None
    """Best or Par; or the solver's own figure, if that is not proved."""
    proved: bool
    solvable: bool | None
    move_name: str


class Attempt(NamedTuple):
    """What a reply says and does, which takes no search to find."""

    kind: Literal["win", "miss", "unsolvable", "unreadable", "blank"]
    extracted: str | None = None
    played: int = 0
    score: int | None = None
    fault: str = ""


def standard_for(puzzle: AnyPuzzle, budget: Budget) -> Standard:
    scored = has_score(puzzle.game)
    par = analysis_for(puzzle.game).par(puzzle, budget.share(0.8)) if scored else None
    if par:  # It is the score of a win.
        return Standard(par, False, True, puzzle.move_name)
    answer = solvers.solve(puzzle, None, budget)
    if answer.status == "unsolvable":
        return Standard(None, True, False, puzzle.move_name)
    solvable = answer.status == "solved" or None
    if par is not None or not solvable:
        return Standard(par, False, solvable, puzzle.move_name)
    best = answer.score if scored else len(answer.moves)
    return Standard(best, answer.optimal, True, puzzle.move_name)


def check_length(reply: str) -> None:
    if len(reply) > MAX_REPLY_CHARS:
        raise InputError(f"the answer is longer than the limit of {MAX_REPLY_CHARS:,} characters")


def attempt_in(puzzle: AnyPuzzle, reply: str) -> Attempt:
    kind, moves, cause = read_reply(puzzle, reply)
    if kind == "unsolvable":
        return Attempt(kind, UNSOLVABLE)
    if kind != "moves":
        return Attempt(kind, fault=cause or "no answer was given")
    end, played, failure = replay(puzzle, moves)
    extracted = puzzle.write_moves(moves)
    if failure is None:
        return Attempt("win", extracted, played, puzzle.score(end))
    if played == len(moves) and not (puzzle.won(end) or puzzle.loss(end)):
        notes = (text.what_is_left(puzzle, end), _idle_move(puzzle, moves))
        failure += ": " + "; ".join(filter(None, notes)) if any(notes) else ""
    return Attempt("miss", extracted, played, fault=failure)


def _idle_move(puzzle: AnyPuzzle, moves: Sequence[SomeMove]) -> str:
    """The first move that changes nothing, where a pupil's picture of the game went wrong."""
    state = puzzle.start
    for number, move in enumerate(moves, start=1):
        before, state = state, puzzle.step(state, move)
        if state == before:
            return f"{puzzle.move_name} {number} ({puzzle.write_moves([move])}) changes nothing"
    return ""


def mark_of(game: str, gameid: str, attempt: Attempt, standard: Standard) -> Mark:
    verdict, credit, reason = _judged(attempt, standard)
    mark: Mark = {
        "game": game,
        "gameid": gameid,
        "verdict": verdict,
        "extracted": attempt.extracted,
        "played": attempt.played,
        "best": standard.best,
        "best_proved": standard.proved,
        "credit": credit,
    }
    if reason:
        mark["reason"] = reason
    return mark


def _judged(attempt: Attempt, standard: Standard) -> tuple[Verdict | None, float | None, str]:
    """The verdict, the credit and the reason."""
    best, score = standard.best, attempt.score
    match attempt.kind:
        case "unsolvable" if standard.solvable is None:
            return None, None, "it says that there is no win, and the search could not decide"
        case "unsolvable" if standard.solvable:
            return "failed", 0.0, "it says that there is no win, but there is one"
        case "unsolvable":
            return "best", 1.0, ""
        case "miss":
            hopeless = "; this puzzle cannot be won" if standard.solvable is False else ""
            return "failed", 0.0, attempt.fault + hopeless
        case "unreadable" | "blank":
            return attempt.kind, 0.0, attempt.fault
    if best is None or (attempt.played <= best if score is None else score >= best):
        return "best", 1.0, ""
    if score is not None:
        return "won", max(score, 0) / max(best, 1), f"it wins with {score}, but Par is {best}"
    taken = counted(attempt.played, standard.move_name)
    shorter = f"Best is {best}" if standard.proved else f"{best} are enough"
    return "won", best / attempt.played, f"it wins in {taken}, but {shorter}"


def error_mark(game: str | None, gameid: str | None, reason: str) -> Mark:
    return {
        "game": game,
        "gameid": gameid,
        "verdict": None,
        "extracted": None,
        "played": 0,
        "best": None,
        "best_proved": False,
        "credit": None,
        "reason": reason,
        "status": "error",
    }
