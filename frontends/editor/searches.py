"""The editor's searches: for the board, for the levels in a list, and for those just saved."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from frontends.editor.figures import FigureFinder, Figures
from frontends.editor.levels import PackOnDisk, StoredLevel
from puzzlecore.errors import InputError, MachineError
from puzzlecore.games.notation import read_gameid
from puzzlecore.games.puzzle import AnyPuzzle

NewPlace = Callable[[int], int | None]
"""A map from a level's index before a change to its index after, or None if it is gone."""


class Unanswered(NamedTuple):
    """A level that was saved before its search had ended."""

    pack: PackOnDisk
    place: int
    level: StoredLevel
    on_failure: Callable[[str], None]


class Searches:
    """The board has a worker to itself, so that no other level delays its figures."""

    def __init__(self) -> None:
        self._known: dict[str, Figures] = {}
        self._for_board, self._for_others = FigureFinder(self._known), FigureFinder(self._known)
        self._board: AnyPuzzle | None = None
        self._listed: Sequence[str] = ()
        self._other: AnyPuzzle | None = None
        self.unanswered: list[Unanswered] = []

    def of(self, gameid: str) -> Figures:
        return self._known.get(gameid, Figures())

    @property
    def is_slow(self) -> bool:
        return self._for_board.is_slow

    def want(self, board: AnyPuzzle | None, listed: Sequence[str]) -> None:
        """Name what is on the screen. Of the GameIDs that are listed, only answers are found."""
        self._board, self._listed = board, listed

    def follow(self, pack: PackOnDisk, new_place: NewPlace) -> None:
        """Keep track of the unanswered levels through a change to their pack."""
        self.unanswered = [
            each._replace(place=place)
            for each in self.unanswered
            if (place := new_place(each.place) if each.pack is pack else each.place) is not None
        ]

    def update(self) -> bool:
        """Go on with the searches, and say whether anything arrived. Never waits for them."""
        arrived = self._for_board.update(self._board)
        arrived |= self._for_others.update(self._next_other(), answer_only=True)
        for each in [each for each in self.unanswered if self.of(each.level.gameid).stages_done]:
            self.unanswered.remove(each)
            self._add_answer(each)
        if not (self._listed or self.unanswered):
            self._for_others.stop()
        return arrived

    def leave_screen(self) -> None:
        """Only the searches for saved levels go on."""
        self.want(None, ())
        self._for_board.stop()

    def close(self) -> None:
        self._for_board.close()
        self._for_others.close()

    def _next_other(self) -> AnyPuzzle | None:
        for gameid in (*(each.level.gameid for each in self.unanswered), *self._listed):
            if not (self.of(gameid).stages_done or (self._board and self._board.gameid == gameid)):
                if not (self._other and self._other.gameid == gameid):
                    self._other = read_gameid(gameid)
                return self._other
        return None

    def _add_answer(self, saved: Unanswered) -> None:
        pack, place, level, on_failure = saved
        if (answer := self.of(level.gameid).answer) and level in pack.levels[place : place + 1]:
            try:
                pack.put(place, level, answer)
            except (InputError, MachineError) as error:
                on_failure(f"level {place + 1} was saved without its solution: {error}")
