"""A position of a game, for programs that step through one."""

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING, NoReturn, Self

import solvers
from puzzlecli.api import arguments
from puzzlecli.records import Record, error_record, searched_record
from puzzlecore.errors import InputError
from puzzlecore.games.notation import read_gameid, read_solution, solution_text
from puzzlecore.games.puzzle import AnyPuzzle, Board, IllegalMoveError, SomeMove, SomeState
from puzzlecore.running.budget import Budget

if TYPE_CHECKING:
    from puzzlecli.api.arrays import Array

_Played = tuple[SomeMove, "_Played"] | None
"""The last move, and those before it. Positions share these, so a move costs no copying."""


class Position:
    """An immutable state of a puzzle, from `puzzlecli.load`.

    Two are equal when they are the same state of the same puzzle, however each was reached.
    """

    __slots__ = ("_gameid", "_moves", "_played", "_puzzle", "_state")
    _puzzle: AnyPuzzle
    _gameid: str
    _state: SomeState
    _played: _Played
    _moves: int

    def __new__(cls, gameid: str) -> Self:
        puzzle = read_gameid(gameid)
        return cls._make(puzzle, puzzle.gameid, puzzle.start, None, 0)

    @classmethod
    def _make(
        cls, puzzle: AnyPuzzle, gameid: str, state: SomeState, played: _Played, moves: int
    ) -> Self:
        made, put = object.__new__(cls), object.__setattr__
        put(made, "_puzzle", puzzle)
        put(made, "_gameid", gameid)
        put(made, "_state", state)
        put(made, "_played", played)
        put(made, "_moves", moves)
        return made

    @property
    def game(self) -> str:
        return self._puzzle.game

    @property
    def gameid(self) -> str:
        """The GameID of the puzzle, whatever has been played."""
        return self._gameid

    @property
    def solution(self) -> str:
        """What has been played so far, in the game's notation."""
        moves, played = [], self._played
        while played:
            move, played = played
            moves.append(move)
        return self._puzzle.write_moves(moves[::-1])

    @property
    def moves(self) -> int:
        return self._moves

    @property
    def won(self) -> bool:
        return self._puzzle.won(self._state)

    @property
    def lost(self) -> bool:
        return self._puzzle.lost(self._state)

    @property
    def over(self) -> bool:
        """Whether play has ended. Cloth lets it go on after a loss."""
        return self._puzzle.over(self._state)

    @property
    def score(self) -> int | None:
        return self._puzzle.score(self._state)

    def legal_moves(self) -> Iterator[str]:
        """Losing moves too. One that changes nothing or repeats another may be left out."""
        puzzle = self._puzzle
        return (puzzle.write_moves([move]) for move in puzzle.legal_moves(self._state))

    def play(self, moves: str | Sequence[object]) -> Self:
        """The position after one move or several.

        Raises IllegalMoveError if the rules refuse one, and InputError if one cannot be read.
        """
        puzzle, state, played, count = self._puzzle, self._state, self._played, self._moves
        for move in read_solution(puzzle, solution_text(moves)):
            count += 1
            try:
                state, played = puzzle.step(state, move), (move, played)
            except IllegalMoveError as error:
                named = f"{puzzle.move_name} {count} ({puzzle.write_moves([move])})"
                raise IllegalMoveError(f"{named} is illegal: {error}") from None
        return self._make(puzzle, self._gameid, state, played, count)

    def solve(
        self, *, algorithm: str | None = None, time_limit: float | None = None, jobs: int = 1
    ) -> Record:
        """A record whose `solution` and `moves` are the rest of the game, and `score` the total."""
        budget = Budget.starting_now(arguments.seconds(time_limit), arguments.jobs(jobs))
        try:
            answer = solvers.solve(self._puzzle, algorithm, budget, state=self._state)
        except InputError as error:
            return error_record(self.game, self._gameid, str(error))
        return searched_record(self._puzzle, answer)

    def array(self) -> "Array":
        """Planes, rows and columns. The manual lists each game's planes."""
        from puzzlecli.api.arrays import encoder_for  # numpy is slow to import.

        return encoder_for(self._puzzle).array(self._state)

    def board(self) -> Board:
        return self._puzzle.board(self._state)

    def __str__(self) -> str:
        from frontends.text import plain_drawing  # Only drawing needs click and `frontends`.

        return plain_drawing(self._puzzle, self._state)

    def _repr_png_(self) -> bytes:
        """The picture that a notebook shows."""
        import io

        from frontends.window.pictures import still

        still(self._puzzle, self._state).save(file := io.BytesIO(), "PNG")
        return file.getvalue()

    def __repr__(self) -> str:
        played = f".play({self.solution!r})" if self._moves else ""
        return f"puzzlecli.load({self._gameid!r}){played}"

    def __eq__(self, other: object) -> bool:
        if not isinstance(other, Position):
            return NotImplemented
        return self._state == other._state and self._gameid == other._gameid

    def __hash__(self) -> int:
        return hash((self._gameid, self._state))

    def __reduce__(self) -> tuple[object, ...]:
        return _replayed, (self._gameid, self.solution)

    def __setattr__(self, name: str, value: object) -> NoReturn:
        raise AttributeError("a Position cannot be changed; play() gives a new one")

    def __delattr__(self, name: str) -> NoReturn:
        self.__setattr__(name, None)


def _replayed(gameid: str, solution: str) -> Position:
    return Position(gameid).play(solution)
