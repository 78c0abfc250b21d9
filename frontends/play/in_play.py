"""The puzzle in play: the player's moves, hints, the solution, and personal bests."""

import functools
import time
from typing import Generic

import solvers
from frontends.art import Step
from frontends.play.attempt import Attempt
from frontends.play.history import Bests, History, Saved
from frontends.play.history.autosave import Autosave
from frontends.play.jobs import BackgroundJobs
from frontends.play.messages import Note, StatusLine, no_win_note, outcome_note, refusal_note
from frontends.play.solutions import KnownSolutions, Marks, checked_win, par_of
from puzzlecore.answer import Answer
from puzzlecore.games.puzzle import IllegalMoveError, Move, SomeMove, SomeState, State
from puzzlecore.running.budget import Budget

PAR_SECONDS = 0.25
"""A Par that takes longer than this, as on a huge board, comes later from `set_marks`."""
SHOWING = Note("Showing the solution. Any move takes over.")
WATCHED = Note("That was the solution. Restart, and play it yourself to win.")


class PuzzleInPlay(Generic[State, Move]):
    def __init__(
        self,
        attempt: Attempt[State, Move],
        saved: Saved,
        history: History,
        status: StatusLine,
        hint_jobs: BackgroundJobs,
    ) -> None:
        self.attempt, self.puzzle, self.name = attempt, attempt.puzzle, saved.name
        self.status, self._history, self._hint_jobs = status, history, hint_jobs
        self.solutions = KnownSolutions(self.puzzle)
        if known := checked_win(self.puzzle, saved.solution, optimal=bool(saved.optimal)):
            self.solutions.set_answer(known)
        self.par = par_of(self.puzzle, Budget(time.time() + PAR_SECONDS))
        """The score to aim for, if the game has one. It is 0 if any win makes Par."""
        self.autosave = Autosave(attempt, self.solutions, saved, history)
        self.bests = history.bests(saved.gameid)
        self.step: Step[State, Move] | None = None
        self.hint: Move | None = None
        self.showing_solution = False
        self.watched = attempt.won and attempt.helped and not self.bests.won
        """Whether the solution, and not the player, has made the latest move."""
        status.note = self._outcome()

    def set_marks(self, marks: Marks[Move]) -> None:
        self.par, self.solutions.solvers_answer = marks.par, marks.solvers
        # A solution that is being shown must not change under the player's eyes.
        if not (self.showing_solution and self.solutions.answer):
            self.solutions.set_answer(marks.best)

    def play(self, move: Move) -> None:
        if not self.attempt.over:
            self.showing_solution = False
            self._make_move(move, watched=False)
            if self.attempt.won:  # A win that is watched or redone is not a new one.
                self._record_win()

    def undo(self) -> None:
        if self.attempt.moves:
            move, after = self.attempt.moves[-1], self.attempt.state
            self.attempt.undo()
            self._changed_by_player(Step(self.attempt.state, move, after, undone=True))
        elif self.attempt.can_undo:
            self.attempt.undo_restart()
            self._changed_by_player(None)

    def redo(self) -> None:
        if (move := self.attempt.next_redo) is not None:
            before = self.attempt.state
            self.attempt.redo()
            self._changed_by_player(Step(before, move, self.attempt.state))

    def restart(self) -> None:
        self.attempt.restart()
        self._changed_by_player(None)

    def take_over(self) -> None:
        """Drop any hint or solution and run the timer, for a move that is made in several parts."""
        self.hint, self.showing_solution, self.status.note = None, False, Note()
        self.attempt.resume()

    def cost_of_solution(self) -> str:
        """What the player would give up by `toggle_solution`, or "" if nothing."""
        attempt, answer = self.attempt, self.solutions.answer
        has_none = (answer and answer.status != "solved") or self.puzzle.won(self.puzzle.start)
        if self.showing_solution or has_none:
            return ""
        costs = []
        if not attempt.helped:
            costs.append("Once you have seen it, your next win here sets no personal best.")
        if attempt.moves and not (attempt.over or self.watched):
            costs.append("It plays from the start, in place of your moves.")
        return " ".join(costs)

    def toggle_solution(self) -> None:
        """Stop the solution, or restart so that `advance_solution` can play it."""
        answer = self.solutions.answer
        if self.showing_solution:
            self.showing_solution, self.status.note = False, Note()
        elif answer and answer.status != "solved":
            self.status.note = no_win_note(answer, "This puzzle cannot be won")
        elif not self.puzzle.won(self.puzzle.start):
            self.restart()
            self.showing_solution = True
            self.status.note = SHOWING if answer else Note("Looking for a solution...")

    def advance_solution(self) -> None:
        answer = self.solutions.answer
        if not self.showing_solution or answer is None:
            return
        if answer.status != "solved":
            self.showing_solution = False
            self.status.note = no_win_note(answer, "This puzzle cannot be won")
        elif not self.attempt.over:
            self.attempt.helped, self.status.note = True, SHOWING
            self._make_move(answer.moves[len(self.attempt.moves)], watched=True)
        self.showing_solution &= not self.attempt.over

    def ask_hint(self) -> None:
        state = self.attempt.state
        self.showing_solution = False
        if self.attempt.won:
            return
        if loss := self.puzzle.loss(state):
            self.status.note = Note(f"This can no longer be won: {loss}. Undo, or restart.", "bad")
        elif state in self.solutions.next_move:
            self._give_hint(self.solutions.next_move[state])
        elif not self._hint_jobs.busy:
            self.status.note = Note("Looking for a hint...")
            work = functools.partial(solvers.solve, self.puzzle, state=state)
            self._hint_jobs.start(work, self._hint_found)

    def _hint_found(self, answer: Answer[Move]) -> None:
        if answer.status == "solved":
            self.solutions.add(self.attempt.state, answer.moves)
            self._give_hint(answer.moves[0])
        else:
            self.attempt.helped |= answer.status == "unsolvable"
            verdict = "This can no longer be won" if self.attempt.moves else "This cannot be won"
            self.status.note = no_win_note(answer, verdict)

    def _give_hint(self, move: Move) -> None:
        self.hint, self.attempt.helped, self.status.note = move, True, Note()
        self.autosave.save()

    def _make_move(self, move: Move, *, watched: bool) -> None:
        before = self.attempt.state
        try:
            counted = self.attempt.play(move)
        except IllegalMoveError as error:
            self.status.note = Note(f"{error}.", "bad")
            return
        if counted:
            self.watched = watched
            self._changed(Step(before, move, self.attempt.state))
        else:
            self.step = Step(before, move, before, self.attempt.clock())
            self.status.note = refusal_note(self.puzzle, before, move)

    def _outcome(self) -> Note:
        if self.watched and self.attempt.won:
            return WATCHED
        return outcome_note(self.attempt, self.solutions.answer, self.par)

    def _changed_by_player(self, step: Step[State, Move] | None) -> None:
        self.showing_solution = False
        self._changed(step)

    def _changed(self, step: Step[State, Move] | None) -> None:
        self._hint_jobs.cancel()
        self.step, self.hint = (step._replace(at=self.attempt.clock()) if step else None), None
        self.autosave.after_move()
        if not self.showing_solution or self.attempt.over:
            self.status.note = self._outcome()

    def _record_win(self) -> None:
        attempt, before = self.attempt, self.bests
        result = Bests(won=True)
        if not attempt.helped:
            score = None if attempt.score is None else float(attempt.score)
            result = Bests(True, len(attempt.moves), attempt.seconds, score)
        self.autosave.save()
        self._history.record_win(self.puzzle.gameid, result)
        self._history.record_result(self.puzzle.gameid, len(attempt.moves), attempt.score)
        self.bests = self._history.bests(self.puzzle.gameid)
        if before.fewest_moves is not None and self.bests != before:
            self.status.note = Note(f"{self.status.note.text} A new personal best!", "good")


AnyPuzzleInPlay = PuzzleInPlay[SomeState, SomeMove]
