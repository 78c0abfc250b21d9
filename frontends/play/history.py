"""The puzzles played, kept in SQLite, which makes the file safe from a crash and a second window.

docs/play.md gives the format.
"""

import json
import os
import sqlite3
from collections.abc import Sequence
from typing import NamedTuple

import platformdirs

from puzzlecore.words import printable, quoted

VERSION = 1
APPLICATION_ID = int.from_bytes(b"puzl")
LOCK_WAIT_SECONDS = 2

_TABLES = (
    """CREATE TABLE puzzles (
        gameid TEXT PRIMARY KEY, game TEXT NOT NULL,
        place INTEGER NOT NULL, touched INTEGER NOT NULL,
        name TEXT NOT NULL DEFAULT '', moves TEXT NOT NULL DEFAULT '',
        seconds REAL NOT NULL DEFAULT 0, helped INTEGER NOT NULL DEFAULT 0,
        solution TEXT, optimal INTEGER NOT NULL DEFAULT 0, won INTEGER NOT NULL DEFAULT 0,
        fewest_moves INTEGER, least_seconds REAL, highest_score REAL)""",
    "CREATE INDEX by_place ON puzzles (game, place)",
    "CREATE INDEX by_touch ON puzzles (game, touched)",
    "CREATE TABLE settings (name TEXT PRIMARY KEY, value TEXT NOT NULL)",
)

_BAD_ROWS = """SELECT 1 FROM puzzles WHERE (
    typeof(gameid) || typeof(name) || typeof(moves) = 'texttexttext'
    AND typeof(solution) IN ('text', 'null') AND seconds BETWEEN 0 AND 1e12
    AND typeof(fewest_moves) IN ('integer', 'null')
    AND coalesce(least_seconds, 0) BETWEEN 0 AND 1e12
    AND coalesce(highest_score, 0) BETWEEN -1e308 AND 1e308) IS NOT 1"""
"""Query for values of the wrong type or range, which SQLite's own check does not look for."""

_FILE_ERRORS = (sqlite3.Error, UnicodeDecodeError)
"""Errors from a bad file. Decoding fails when SQLite's message quotes a damaged part of it."""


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


def default_path() -> str:
    folder = os.environ.get("PUZZLECLI_DATA") or platformdirs.user_data_dir("puzzlecli", False)
    return os.path.join(folder, "history.sqlite")


class History:
    """A history that outlives a failing file: play goes on in memory, and `trouble` says why."""

    def __init__(self, path: str) -> None:
        self._path = path
        self.trouble: str | None = None
        try:
            os.makedirs(os.path.dirname(path) or ".", exist_ok=True)
            self._db = _connect(path)
        except (OSError, *_FILE_ERRORS) as error:
            self._fall_back_to_memory(error)

    def close(self) -> None:
        self._db.close()

    def _fall_back_to_memory(self, error: Exception) -> None:
        cause = getattr(error, "strerror", None) or str(error)
        if isinstance(error, UnicodeDecodeError):
            cause = "the file is damaged"
        cause = printable(cause[:200].lower())
        self.trouble = f"play is not being saved: {cause} ({quoted(self._path, 200)})"
        self._db = _connect(":memory:")

    def _run(
        self, statement: str, values: Sequence[object] | dict[str, object]
    ) -> sqlite3.Row | None:
        """Run a statement, and return its first row if it has one."""
        try:
            row: sqlite3.Row | None = self._db.execute(statement, values).fetchone()
        except _FILE_ERRORS as error:
            self._db.close()
            self._fall_back_to_memory(error)
            row = self._db.execute(statement, values).fetchone()
        return row

    def _saved(self, condition: str, *values: object) -> Saved | None:
        row = self._run(f"SELECT {', '.join(Saved._fields)} FROM puzzles WHERE {condition}", values)
        return Saved(row[0], printable(row[1]), *row[2:]) if row else None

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
        def after_all(column: str) -> str:
            return f"(SELECT coalesce(max({column}), 0) + 1 FROM puzzles WHERE game = :game)"

        changed = [*Saved._fields, "touched", *(["place"] if as_newest else [])]
        self._run(
            f"INSERT INTO puzzles (game, place, touched, {', '.join(Saved._fields)}) "
            f"VALUES (:game, {after_all('place')}, {after_all('touched')}, "
            f"{', '.join(f':{field}' for field in Saved._fields)}) ON CONFLICT (gameid) "
            f"DO UPDATE SET {', '.join(f'{field} = excluded.{field}' for field in changed)}",
            {"game": game, **saved._asdict()},
        )

    def save_seconds(self, saved: Saved) -> None:
        """Save the timer, unless another window has moved on from this position."""
        values = [saved.seconds, saved.gameid, saved.moves]
        self._run("UPDATE puzzles SET seconds = ? WHERE gameid = ? AND moves = ?", values)

    def save_solution(self, saved: Saved) -> None:
        values = [saved.solution, saved.optimal, saved.gameid]
        self._run("UPDATE puzzles SET solution = ?, optimal = ? WHERE gameid = ?", values)

    def bests(self, gameid: str) -> Bests:
        row = self._run(
            f"SELECT {', '.join(Bests._fields)} FROM puzzles WHERE gameid = ?", [gameid]
        )
        return Bests(*row) if row else Bests()

    def record_win(self, gameid: str, result: Bests) -> None:
        """Keep the better of each figure, in one statement so that two windows cannot clash."""
        better = zip(Bests._fields, ("max", "min", "min", "max"), strict=True)
        changes = ", ".join(f"{c} = coalesce({pick}({c}, :{c}), {c}, :{c})" for c, pick in better)
        values = {"gameid": gameid, **result._asdict()}
        self._run(f"UPDATE puzzles SET {changes} WHERE gameid = :gameid", values)

    def setting(self, name: str) -> object:
        row = self._run("SELECT value FROM settings WHERE name = ? AND json_valid(value)", [name])
        return json.loads(row[0]) if (row and isinstance(row[0], str)) else None

    def save_setting(self, name: str, value: object) -> None:
        self._run("INSERT OR REPLACE INTO settings VALUES (?, ?)", [name, json.dumps(value)])


def _connect(path: str) -> sqlite3.Connection:
    db = sqlite3.connect(path, timeout=LOCK_WAIT_SECONDS, isolation_level=None)
    try:
        db.execute("BEGIN IMMEDIATE")
        [application], [version], [tables] = (
            db.execute(query).fetchone()
            for query in (
                "PRAGMA application_id",
                "PRAGMA user_version",
                "SELECT count(*) FROM sqlite_master",
            )
        )
        if not (application or version or tables):
            marks = (
                f"PRAGMA application_id = {APPLICATION_ID}",
                f"PRAGMA user_version = {VERSION}",
            )
            for statement in (*_TABLES, *marks):
                db.execute(statement)
        elif application != APPLICATION_ID:
            raise sqlite3.DatabaseError("the file is not a play history")
        elif version != VERSION:
            raise sqlite3.DatabaseError(f"the file is version {version}; upgrade puzzlecli")
        elif db.execute("PRAGMA quick_check").fetchone() != ("ok",) or any(db.execute(_BAD_ROWS)):
            raise sqlite3.DatabaseError("the file is damaged")
        db.execute("COMMIT")
    except _FILE_ERRORS:
        db.close()
        raise
    db.row_factory = sqlite3.Row
    return db
