"""When an attempt is written to the history, and how much of it."""

from typing import Generic

from frontends.play.attempt import Attempt
from frontends.play.history import History, Saved
from frontends.play.solutions import KnownSolutions
from puzzlecore.games.puzzle import Move, State

SAVE_DELAY = 0.4
"""Seconds from a move to its saving, so that a run of quick moves waits for the disk once."""
TIMER_SAVE_SECONDS = 5


class Autosave(Generic[State, Move]):
    def __init__(
        self,
        attempt: Attempt[State, Move],
        solutions: KnownSolutions[State, Move],
        saved: Saved,
        history: History,
    ) -> None:
        self._attempt, self._solutions, self._history = attempt, solutions, history
        self._last, self._played = saved, False
        self._due_at = attempt.clock() + TIMER_SAVE_SECONDS

    def after_move(self) -> None:
        self._played = True
        self._due_at = min(self._due_at, self._attempt.clock() + SAVE_DELAY)

    def save_if_due(self) -> None:
        if self._attempt.clock() >= self._due_at:
            self.save()

    def save(self) -> None:
        attempt, answer, last = self._attempt, self._solutions.answer, self._last
        write = attempt.puzzle.write_moves
        saved = Saved(
            attempt.puzzle.gameid,
            last.name,
            write(attempt.moves),
            attempt.seconds,
            attempt.helped,
            write(answer.moves) if (answer and answer.status == "solved") else None,
            bool(answer and answer.optimal),
        )
        # An idle window, whose timer may be running, must not write over what another has done.
        if self._played or saved.helped != last.helped or saved.moves != last.moves:
            self._history.save(attempt.puzzle.game, saved)
        else:
            if saved.seconds != last.seconds:
                self._history.save_seconds(saved)
            if saved.solution is not None and saved.solution != last.solution:
                self._history.save_solution(saved)
        self._last, self._played = saved, False
        self._due_at = attempt.clock() + TIMER_SAVE_SECONDS
