"""One attempt at a puzzle: its moves, undo and redo, and the timer."""

from collections.abc import Callable, Sequence
from typing import Generic, NamedTuple

from puzzlecore.games import GAMES
from puzzlecore.games.puzzle import Move, Puzzle, State

Clock = Callable[[], float]


class _Restarted(NamedTuple, Generic[Move]):
    """What a restart cleared."""

    moves: list[Move]
    undone: list[Move]
    seconds: float


class Attempt(Generic[State, Move]):
    """The timer runs from the first move, and stands still while the game is over."""

    def __init__(
        self,
        puzzle: Puzzle[State, Move],
        clock: Clock,
        moves: Sequence[Move] = (),
        seconds: float = 0.0,
    ) -> None:
        """Resume an attempt after `moves`, with the timer waiting for the next one."""
        self.puzzle, self.clock = puzzle, clock
        self.for_score = GAMES[puzzle.game].goal == "highest score"
        self.helped = False
        self.moves = list(moves)
        self._states = [puzzle.start]
        for move in moves:
            self._states.append(puzzle.step(self.state, move))
        self._undone: list[Move] = []
        self._elapsed, self._before_restart = seconds, 0.0
        self._running_since: float | None = None
        self._restarted: _Restarted[Move] | None = None

    @property
    def state(self) -> State:
        return self._states[-1]

    @property
    def won(self) -> bool:
        return self.puzzle.won(self.state)

    @property
    def over(self) -> bool:
        return self.puzzle.over(self.state)

    @property
    def score(self) -> int | None:
        return self.puzzle.score(self.state) if self.for_score else None

    @property
    def can_undo(self) -> bool:
        return bool(self.moves or self._restarted)

    @property
    def next_redo(self) -> Move | None:
        return self._undone[-1] if self._undone else None

    @property
    def seconds(self) -> float:
        since = self._running_since
        return self._elapsed + (0 if since is None else self.clock() - since)

    @property
    def running(self) -> bool:
        return self._running_since is not None

    def play(self, move: Move) -> bool:
        """Make the move, if it changes anything, and say so. May raise IllegalMoveError."""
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

    def undo_restart(self) -> None:
        """From the start, go back to where the last restart was made, with its time added."""
        if (before := self._restarted) and not self.moves:
            self._elapsed, self._before_restart = self._elapsed + before.seconds, 0.0
            self._undone, self._restarted = before.undone, None
            for move in before.moves:
                self._advance(move)

    def redo(self) -> None:
        if self._before_restart:  # The same moves and time are coming back one by one.
            self._restarted = None
        # Redoing after a restart must not pass off the old moves as quick ones.
        self._elapsed, self._before_restart = self._elapsed + self._before_restart, 0.0
        self._advance(self._undone.pop())

    def restart(self) -> None:
        """Undo every move, so that they can still be redone, and clear the timer."""
        if self.moves:
            self._restarted = _Restarted([*self.moves], [*self._undone], self.seconds)
        while self.moves:
            self.undo()
        self.pause()
        self._elapsed, self._before_restart = 0.0, self._before_restart + self._elapsed

    def pause(self) -> None:
        self._elapsed, self._running_since = self.seconds, None

    def resume(self) -> None:
        if self._running_since is None and not self.over:
            self._running_since = self.clock()

    def _advance(self, move: Move) -> None:
        self._states.append(self.puzzle.step(self.state, move))
        self.moves.append(move)
        if self.over:
            self.pause()
        else:
            self.resume()
