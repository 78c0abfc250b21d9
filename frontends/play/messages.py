"""The line of text that tells the player what has happened, and its wording."""

import contextlib
from collections.abc import Callable, Iterator
from typing import Literal, NamedTuple, Protocol, runtime_checkable

from frontends.play.attempt import Attempt
from puzzlecore.answer import Answer
from puzzlecore.errors import InputError, MachineError
from puzzlecore.games.puzzle import Move, Puzzle, State
from puzzlecore.words import counted

LONG_WAIT_SECONDS = 2
LONG_WAIT = "It may be compiling, which is done only once."


class Note(NamedTuple):
    text: str = ""
    tone: Literal["plain", "good", "bad"] = "plain"


class StatusLine:
    """The latest note from any part of a session."""

    def __init__(self) -> None:
        self.note = Note()
        self._seen, self._seen_at = self.note, 0.0

    def explain_long_wait(self, now: float) -> bool:
        """Add to a note of work in progress that has stood a while, and say whether it did."""
        if self.note is not self._seen:
            self._seen, self._seen_at = self.note, now
        if not self.note.text.endswith("...") or now - self._seen_at < LONG_WAIT_SECONDS:
            return False
        self.note = Note(f"{self.note.text} {LONG_WAIT}")
        return True

    def show_error(self, message: str) -> None:
        self.note = error_note(message)


@contextlib.contextmanager
def errors_shown_by(show: Callable[[str], None]) -> Iterator[None]:
    """End the block at an InputError or a MachineError, and pass its message to `show`."""
    try:
        yield
    except (InputError, MachineError) as error:
        show(str(error))


def error_note(message: str) -> Note:
    """An error's message as a sentence."""
    return Note(f"{message[0].upper()}{message[1:]}.", "bad")


@runtime_checkable
class _ExplainsRefusals(Protocol):
    def refusal(self, state: object, move: object) -> str | None: ...


def refusal_note(puzzle: Puzzle[State, Move], state: State, move: Move) -> Note:
    """Why a move changed nothing, in the words of the rules if they have any."""
    reason = puzzle.refusal(state, move) if isinstance(puzzle, _ExplainsRefusals) else None
    return Note(f"Nothing moves: {reason}." if reason else "That changes nothing.", "bad")


def no_win_note(answer: Answer[object], verdict: str) -> Note:
    if answer.status == "unknown":
        return Note("The search found no way to win, though there may be one.", "bad")
    return Note(f"{verdict}: {answer.reason}.", "bad")


def outcome_note(
    attempt: Attempt[State, Move], best: Answer[Move] | None, par: int | None = None
) -> Note:
    """How the attempt was won or lost. The note is empty until it is one or the other."""
    score = attempt.score
    if loss := attempt.puzzle.loss(attempt.state):
        if score is not None and attempt.over:
            return Note(f"Finished with {score} points, but not won: {loss}.", "bad")
        advice = "Undo, or restart." if attempt.over else "Undo, or play on for the score."
        return Note(f"Lost: {loss}. {advice}", "bad")
    if not attempt.won:
        return Note()
    text = f"Won in {counted(len(attempt.moves), attempt.puzzle.move_name)}"
    text += "" if score is None else f" with {score} points"
    ours = Answer("solved", None, attempt.moves, score=score)
    if attempt.helped:
        text += ", with help"
    elif best and best.status == "solved" and not best.beats(ours):
        text += ": the best possible" if best.optimal else ": par or better"
    elif par is not None and score is not None:
        text += ": par or better" if score >= par else f": {par - score} short of par"
    return Note(f"{text}.", "good")
