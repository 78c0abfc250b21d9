"""The puzzles played, kept in SQLite, which is safe from a crash and from a second window."""

import json
import os
from typing import NamedTuple

import platformdirs

from frontends.play.history.store import HistoryStore
from puzzlecore.words import printable


class Saved(NamedTuple):
    """A puzzle, and where the player left it."""

    gameid: str
    name: str = ""
    moves: str = ""
    seconds: float = 0.0
    helped: bool = False
    solution: str | None = None
    optimal: bool = False


class Bests(NamedTuple):
    won: bool = False
    """Whether the puzzle was ever won, with help or without."""
    fewest_moves: int | None = None
    least_seconds: float | None = None
    highest_score: float | None = None
    """The score is a float, since enough buttons pass any 64-bit integer."""


class Win(NamedTuple):
    """What the stars of a won puzzle depend on."""

    gameid: str
    game: str
    fewest_moves: int | None
    highest_score: float | None
    any_moves: int | None
    """The fewest moves of any win, with help or without. Version 1 did not keep it."""
    any_score: float | None
    target: float | None
    """Best, or Par."""


class Totals(NamedTuple):
    played: int
    least_seconds: float | None


def data_folder() -> str:
    return os.environ.get("PUZZLECLI_DATA") or platformdirs.user_data_dir("puzzlecli", False)


def default_path() -> str:
    return os.path.join(data_folder(), "history.sqlite")


class History:
    """A history that outlives a failing file: play goes on in memory, and `trouble` says why."""

    def __init__(self, path: str) -> None:
        self._store = HistoryStore(path)
        self._win_writes = 0

    @property
    def wins_revision(self) -> tuple[int, bool]:
        """A value that changes whenever this window may see other `wins`."""
        return self._win_writes, self.trouble is None

    @property
    def trouble(self) -> str | None:
        return self._store.trouble

    def catch_up(self) -> None:
        """Try again to save what a locked file has missed. Call often."""
        self._store.retry_if_due()

    def close(self) -> None:
        self._store.close()

    def _saved(self, condition: str, *values: object) -> Saved | None:
        query = f"SELECT {', '.join(Saved._fields)} FROM puzzles WHERE {condition}"
        rows = self._store.read(query, *values)
        return Saved(rows[0][0], printable(rows[0][1]), *rows[0][2:]) if rows else None

    def find(self, gameid: str) -> Saved | None:
        return self._saved("gameid = ?", gameid)

    def latest(self, game: str) -> Saved | None:
        return self._saved("game = ? ORDER BY touched DESC LIMIT 1", game)

    def beside(self, game: str, gameid: str, *, later: bool) -> Saved | None:
        """The puzzle of the same game that was opened just before this one, or just after."""
        here = "(SELECT place FROM puzzles WHERE gameid = ?)"
        side = f"> {here} ORDER BY place" if later else f"< {here} ORDER BY place DESC"
        return self._saved(f"game = ? AND place {side} LIMIT 1", game, gameid)

    def save(self, game: str, saved: Saved, *, as_newest: bool = False) -> None:
        write = "save_as_newest" if as_newest else "save"
        known = self.find(saved.gameid) if self._store.never_read else None
        if self._store.never_read and not (saved.moves or saved.helped or (known and known.moves)):
            write = "touch"  # The locked file may hold progress, which opening must not clear.
        self._store.write(write, game=game, **saved._asdict())

    def save_seconds(self, saved: Saved) -> None:
        """Save the timer, unless another window has moved on from this position."""
        self._store.write("seconds", **saved._asdict())

    def save_solution(self, saved: Saved) -> None:
        self._store.write("solution", **saved._asdict())

    def bests(self, gameid: str) -> Bests:
        query = f"SELECT {', '.join(Bests._fields)} FROM puzzles WHERE gameid = ?"
        rows = self._store.read(query, gameid)
        return Bests(*rows[0]) if rows else Bests()

    def record_win(self, gameid: str, result: Bests) -> None:
        """Keep the better of each figure."""
        self._win_writes += 1
        self._store.write("win", gameid=gameid, **result._asdict())

    def record_result(self, gameid: str, moves: int, score: int | None) -> None:
        """Keep the better of each figure of a win, whether or not it had help."""
        points = None if score is None else float(score)
        self._win_writes += 1
        self._store.write("result", gameid=gameid, moves=moves, score=points)

    def save_target(self, gameid: str, target: float) -> None:
        self._win_writes += 1
        self._store.write("target", gameid=gameid, target=float(target))

    def wins(self, gameid: str | None = None) -> list[Win]:
        """Every puzzle won, the most recent last; or only the one named."""
        condition, values = ("AND gameid = ?", [gameid]) if gameid else ("", [])
        query = f"""SELECT gameid, game, fewest_moves, highest_score, results.moves, score, target
            FROM puzzles LEFT JOIN results USING (gameid) WHERE won {condition} ORDER BY touched"""
        return [Win(*row) for row in self._store.read(query, *values)]

    def totals(self, game: str) -> Totals:
        query = """SELECT count(*), min(nullif(least_seconds, 0)) FROM puzzles
            WHERE game = ? AND (won OR moves != '' OR seconds > 0)"""
        return Totals(*self._store.read(query, game)[0])

    def dailies(self, game: str) -> dict[str, str]:
        """The GameID of each daily puzzle that was opened, by its ISO date."""
        rows = self._store.read("SELECT day, gameid FROM dailies WHERE game = ?", game)
        return {row[0]: row[1] for row in rows}

    def save_daily(self, game: str, day: str, gameid: str) -> None:
        self._store.write("daily", game=game, day=day, gameid=gameid)

    def setting(self, name: str) -> object:
        query = "SELECT value FROM settings WHERE name = ? AND json_valid(value)"
        rows = self._store.read(query, name)
        return json.loads(rows[0][0]) if (rows and isinstance(rows[0][0], str)) else None

    def save_setting(self, name: str, value: object) -> None:
        self._store.write("setting", name=name, value=json.dumps(value))
