"""One puzzle in play: its moves, undo and redo, and the timer."""

from collections.abc import Callable, Sequence
from typing import Any

from puzzlecore.games.puzzle import AnyPuzzle

Clock = Callable[[], float]


class Attempt:
    """The timer runs from the first move, and stands still while the game is over."""

    def __init__(
        self, puzzle: AnyPuzzle, clock: Clock, moves: Sequence[Any] = (), seconds: float = 0.0
    ) -> None:
        """Resumes after `moves`, with the timer waiting for the next one."""
        self.puzzle, self._clock = puzzle, clock
        self.helped = False
        self.moves = list(moves)
        self._states = [puzzle.start]
        for move in moves:
            self._states.append(puzzle.step(self.state, move))
        self._undone: list[Any] = []
        self._elapsed, self._before_restart = seconds, 0.0
        self._running_since: float | None = None

    @property
    def state(self) -> Any:
        return self._states[-1]

    @property
    def won(self) -> bool:
        return self.puzzle.won(self.state)

    @property
    def over(self) -> bool:
        return self.puzzle.over(self.state)

    @property
    def next_redo(self) -> Any:
        return self._undone[-1] if self._undone else None

    @property
    def seconds(self) -> float:
        since = self._running_since
        return self._elapsed + (0 if since is None else self._clock() - since)

    @property
    def running(self) -> bool:
        return self._running_since is not None

    def play(self, move: Any) -> bool:
        """Whether it counted: a move that changes nothing does not. May raise IllegalMoveError."""
        if self.over or self.puzzle.step(self.state, move) == self.state:
            return False
        self._undone.clear()
        self._before_restart = 0.0
        self._advance(move)
        return True

    def undo(self) -> None:
        self._states.pop()
        self._undone.append(self.moves.pop())
        self.resume()

    def redo(self) -> None:
        # Redoing after a restart must not pass off the old moves as quick ones.
        self._elapsed, self._before_restart = self._elapsed + self._before_restart, 0.0
        self._advance(self._undone.pop())

    def restart(self) -> None:
        """The moves can still be redone."""
        while self.moves:
            self.undo()
        self.pause()
        self._elapsed, self._before_restart = 0.0, self._before_restart + self._elapsed

    def pause(self) -> None:
        self._elapsed, self._running_since = self.seconds, None

    def resume(self) -> None:
        if self._running_since is None and not self.over:
            self._running_since = self._clock()

    def _advance(self, move: Any) -> None:
        self._states.append(self.puzzle.step(self.state, move))
        self.moves.append(move)
        if self.over:
            self.pause()
        else:
            self.resume()
