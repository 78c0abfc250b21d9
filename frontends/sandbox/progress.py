"""A challenge in the play history: its pieces so far, and its fewest cells."""

import json

from frontends.play.history import Bests, History, Saved
from frontends.play.history.progress import CHALLENGES, stars_of
from puzzlecore.dots.challenges.fields import read_solution, solution_json
from puzzlecore.dots.challenges.rules import Challenge, Pieces
from puzzlecore.dots.world import World
from puzzlecore.errors import InputError


class Progress:
    def __init__(self, history: History, start: World, challenge: Challenge, title: str) -> None:
        self._history, self._challenge, self._size = history, challenge, start.size
        self._saved = Saved(challenge.identity(start), title)
        self.pieces = self._stored_pieces()
        self._read_wins()

    def _stored_pieces(self) -> Pieces:
        saved = self._history.find(self._saved.gameid)
        try:
            pieces = read_solution(json.loads(saved.moves), self._size) if saved else []
        except (ValueError, InputError):
            return []
        return [] if self._challenge.refusal(pieces) else pieces

    def _read_wins(self) -> None:
        wins = self._history.wins(self._saved.gameid)
        self.stars = stars_of(wins[0]) if wins else 0
        self.fewest_cells = wins[0].fewest_moves if wins else None

    def _save(self, pieces: Pieces) -> None:
        self.pieces = pieces
        moves = json.dumps(solution_json(pieces), separators=(",", ":"))
        self._history.save(CHALLENGES, self._saved._replace(moves=moves))

    def keep(self, pieces: Pieces) -> None:
        """Save the pieces if they have changed. Looking alone must not undo another window's."""
        if list(pieces) != list(self.pieces):
            self._save(pieces)

    def record_win(self, pieces: Pieces, cells: int) -> None:
        self._save(pieces)
        if (par := self._challenge.par) is not None:
            self._history.save_target(self._saved.gameid, par)
        self._history.record_win(self._saved.gameid, Bests(won=True, fewest_moves=cells))
        self._read_wins()
