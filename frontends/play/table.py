"""The puzzle in front of the player: moves, hints, the solution, and what is said of them."""

import functools
from typing import Any, Literal, NamedTuple

from frontends.art import Step
from frontends.play.attempt import Attempt, Clock
from frontends.play.errands import Runner, best_answer
from frontends.play.guide import Guide, checked_win
from frontends.play.history import Bests, History, Saved
from puzzlecore.answer import Answer
from puzzlecore.games.notation import read_gameid, read_solution
from puzzlecore.games.puzzle import IllegalMoveError
from puzzlecore.words import counted

SAVE_DELAY = 0.4
"""So that a run of quick moves waits for the disk once."""
TIMER_SAVE_SECONDS = 5


class Note(NamedTuple):
    text: str = ""
    tone: Literal["plain", "good", "bad"] = "plain"


SHOWING = Note("Showing the solution. Any move takes over.")


class Table:
    def __init__(self, saved: Saved, history: History, clock: Clock, runner: Runner) -> None:
        """Raises InputError or IllegalMoveError if what was saved makes no sense."""
        self.puzzle, self.name = read_gameid(saved.gameid), saved.name
        moves = read_solution(self.puzzle, saved.moves)
        self.attempt = Attempt(self.puzzle, clock, moves, saved.seconds)
        self.attempt.helped = bool(saved.helped)
        self.guide = Guide(self.puzzle)
        if known := checked_win(self.puzzle, saved.solution, optimal=bool(saved.optimal)):
            self.guide.settle(known)
        self.bests = history.bests(saved.gameid)
        self.step: Step[Any, Any] | None = None
        self.hint: Any = None
        self.showing = False
        """Whether the solution is playing itself."""
        self._history, self._clock, self._runner = history, clock, runner
        self._save_at = clock() + TIMER_SAVE_SECONDS
        self._last_saved, self._played = saved, False
        self.note = self._standing()

    def play(self, move: Any) -> None:
        if self.attempt.over:
            return
        self.showing = False
        self._make(move)

    def undo(self) -> None:
        if self.attempt.moves:
            after = self.attempt.state
            self.attempt.undo()
            self.showing = False
            self._changed(Step(self.attempt.state, self.attempt.next_redo, after, undone=True))

    def redo(self) -> None:
        if (move := self.attempt.next_redo) is not None:
            before = self.attempt.state
            self.attempt.redo()
            self.showing = False
            self._changed(Step(before, move, self.attempt.state))

    def restart(self) -> None:
        self.attempt.restart()
        self.showing = False
        self._changed(None)

    def toggle_solution(self) -> None:
        """It plays from the start, as `advance_solution` is called."""
        answer = self.guide.answer
        if self.showing:
            self.showing, self.note = False, Note()
        elif answer and answer.status != "solved":
            self.note = _no_win(answer, "This puzzle cannot be won")
        elif not self.puzzle.won(self.puzzle.start):
            self.restart()
            self.showing, self.note = True, SHOWING if answer else Note("Looking for a solution...")

    def advance_solution(self) -> None:
        answer = self.guide.answer
        if not self.showing or answer is None:
            return
        if answer.status != "solved":
            self.showing, self.note = False, _no_win(answer, "This puzzle cannot be won")
        elif not self.attempt.over:
            self.attempt.helped, self.note = True, SHOWING
            self._make(answer.moves[len(self.attempt.moves)])
        self.showing &= not self.attempt.over

    def ask_hint(self) -> None:
        state = self.attempt.state
        self.showing = False
        if self.attempt.won:
            return
        if loss := self.puzzle.loss(state):
            self.note = Note(f"This can no longer be won: {loss}. Undo, or restart.", "bad")
        elif self.guide.move_from(state) is not None:
            self._give_hint(self.guide.move_from(state))
        elif not self._runner.busy:
            self.note = Note("Looking for a hint...")
            work = functools.partial(best_answer, self.puzzle, None, state)
            self._runner.start(work, self._hint_found)

    def _hint_found(self, answer: Answer) -> None:
        if answer.status == "solved":
            self.guide.learn(self.attempt.state, answer.moves)
            self._give_hint(answer.moves[0])
        else:
            self.attempt.helped |= answer.status == "unsolvable"
            verdict = "This can no longer be won" if self.attempt.moves else "This cannot be won"
            self.note = _no_win(answer, verdict)

    def _give_hint(self, move: Any) -> None:
        self.hint, self.attempt.helped, self.note = move, True, Note()
        self.save()

    def _make(self, move: Any) -> None:
        before = self.attempt.state
        try:
            counted_as_move = self.attempt.play(move)
        except IllegalMoveError as error:
            self.note = Note(f"{error}.", "bad")
            return
        if counted_as_move:
            self._changed(Step(before, move, self.attempt.state))
        else:
            self.step = Step(before, move, before, self._clock())

    def _changed(self, step: Step[Any, Any] | None) -> None:
        self._runner.cancel()
        self._played = True
        self.step, self.hint = step and step._replace(at=self._clock()), None
        self._save_at = min(self._save_at, self._clock() + SAVE_DELAY)
        if not self.showing or self.attempt.over:
            self.note = self._standing()
        if self.attempt.won:
            self._record_win()

    def _record_win(self) -> None:
        attempt, before = self.attempt, self.bests
        result = Bests(won=True)
        if not attempt.helped:
            score = self.puzzle.score(attempt.state)
            result = Bests(True, len(attempt.moves), attempt.seconds, score and float(score))
        self.save()
        self._history.record_win(self.puzzle.gameid, result)
        self.bests = self._history.bests(self.puzzle.gameid)
        if before.fewest_moves is not None and self.bests != before:
            self.note = Note(f"{self.note.text} A new personal best!", "good")

    def _standing(self) -> Note:
        attempt, answer = self.attempt, self.guide.answer
        score = self.puzzle.score(attempt.state)
        if loss := self.puzzle.loss(attempt.state):
            if score is not None and attempt.over:
                return Note(f"Finished with {score} points, but not won: {loss}.", "bad")
            way_on = "Undo, or restart." if attempt.over else "Undo, or play on for the score."
            return Note(f"Lost: {loss}. {way_on}", "bad")
        if not attempt.won:
            return Note()
        text = f"Won in {counted(len(attempt.moves), self.puzzle.move_name)}"
        text += "" if score is None else f" with {score} points"
        ours = Answer("solved", None, attempt.moves, score=score)
        if attempt.helped:
            text += ", with help"
        elif answer and answer.status == "solved" and not answer.beats(ours):
            text += ": the best possible" if answer.optimal else ": par or better"
        return Note(f"{text}.", "good")

    def save_if_due(self) -> None:
        if self._clock() >= self._save_at:
            self.save()

    def save(self) -> None:
        attempt, answer, write = self.attempt, self.guide.answer, self.puzzle.write_moves
        saved = Saved(
            self.puzzle.gameid,
            self.name,
            write(attempt.moves),
            attempt.seconds,
            attempt.helped,
            write(answer.moves) if answer and answer.status == "solved" else None,
            bool(answer and answer.optimal),
        )
        # An idle window, whose timer may be running, must not write over what another has done.
        last = self._last_saved
        if self._played or saved.helped != last.helped or saved.moves != last.moves:
            self._history.save(self.puzzle.game, saved)
        else:
            if saved.seconds != last.seconds:
                self._history.save_seconds(saved)
            if saved.solution is not None and saved.solution != last.solution:
                self._history.save_solution(saved)
        self._played = False
        self._last_saved, self._save_at = saved, self._clock() + TIMER_SAVE_SECONDS


def _no_win(answer: Answer, verdict: str) -> Note:
    if answer.status == "unknown":
        return Note("The search found no way to win, though there may be one.", "bad")
    return Note(f"{verdict}: {answer.reason}.", "bad")
