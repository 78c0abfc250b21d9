"""Where Back and Forward lead."""

from typing import NamedTuple

from frontends.play.history import History, Saved
from frontends.play.packs import PlaceInPack
from puzzlecore.games.notation import read_gameid
from puzzlecore.games.puzzle import AnyPuzzle


class Neighbours(NamedTuple):
    earlier: Saved | None = None
    later: Saved | None = None


def neighbours_of(puzzle: AnyPuzzle, place: PlaceInPack, history: History) -> Neighbours:
    def neighbour(*, later: bool) -> Saved | None:
        # The history keeps each game apart, but a pack may lead from one game to another.
        level = place.level_beside(later=later)
        saved = history.find(level.gameid) if level else None
        if saved and read_gameid(saved.gameid).game != puzzle.game:
            return saved
        return history.beside(puzzle.game, puzzle.gameid, later=later)

    return Neighbours(neighbour(later=False), neighbour(later=True))
