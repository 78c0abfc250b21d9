"""The history file's tables, its migrations, and every statement that changes it.

docs/play.md gives the format.
"""

import sqlite3

APPLICATION_ID = int.from_bytes(b"puzl")

_VERSION_1 = (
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
_VERSION_2 = (
    "CREATE TABLE results (gameid TEXT PRIMARY KEY, moves INTEGER, score REAL, target REAL)",
    """CREATE TABLE dailies (
        game TEXT NOT NULL, day TEXT NOT NULL, gameid TEXT NOT NULL, PRIMARY KEY (game, day))""",
)
_MIGRATIONS = (_VERSION_1, _VERSION_2)
"""The statements that make each version from the one before."""
VERSION = len(_MIGRATIONS)

_BAD_ROWS = """SELECT 1 FROM puzzles WHERE (
    typeof(gameid) || typeof(name) || typeof(moves) = 'texttexttext'
    AND typeof(solution) IN ('text', 'null') AND seconds BETWEEN 0 AND 1e12
    AND typeof(fewest_moves) IN ('integer', 'null')
    AND coalesce(least_seconds, 0) BETWEEN 0 AND 1e12
    AND coalesce(highest_score, 0) BETWEEN -1e308 AND 1e308) IS NOT 1
    UNION ALL SELECT 1 FROM results WHERE (
    coalesce(moves, 0) BETWEEN 0 AND 1e12 AND coalesce(score, 0) BETWEEN -1e308 AND 1e308
    AND coalesce(target, 0) BETWEEN -1e308 AND 1e308) IS NOT 1
    UNION ALL SELECT 1 FROM dailies WHERE typeof(day) || typeof(gameid) != 'texttext'"""
"""Query for values of the wrong type or range, which SQLite's own check does not look for."""

_SAVED = ("gameid", "name", "moves", "seconds", "helped", "solution", "optimal")


def _save(*changed: str) -> str:
    def after_all(column: str) -> str:
        return f"(SELECT coalesce(max({column}), 0) + 1 FROM puzzles WHERE game = :game)"

    return (
        f"INSERT INTO puzzles (game, place, touched, {', '.join(_SAVED)}) "
        f"VALUES (:game, {after_all('place')}, {after_all('touched')}, "
        f"{', '.join(f':{field}' for field in _SAVED)}) ON CONFLICT (gameid) "
        f"DO UPDATE SET {', '.join(f'{field} = excluded.{field}' for field in changed)}"
    )


def _keep_better(**picks: str) -> str:
    """Assignments that keep the better of each figure, so that two windows cannot clash."""
    return ", ".join(f"{c} = coalesce({pick}({c}, :{c}), {c}, :{c})" for c, pick in picks.items())


_BESTS = _keep_better(won="max", fewest_moves="min", least_seconds="min", highest_score="max")
WRITES = {
    "save": _save(*_SAVED, "touched"),
    "save_as_newest": _save(*_SAVED, "touched", "place"),
    "touch": _save("touched"),
    "seconds": "UPDATE puzzles SET seconds = :seconds WHERE gameid = :gameid AND moves = :moves",
    "solution": """UPDATE puzzles SET solution = :solution, optimal = :optimal
        WHERE gameid = :gameid""",
    "win": f"UPDATE puzzles SET {_BESTS} WHERE gameid = :gameid",
    "result": f"""INSERT INTO results (gameid, moves, score) VALUES (:gameid, :moves, :score)
        ON CONFLICT (gameid) DO UPDATE SET {_keep_better(moves="min", score="max")}""",
    "target": """INSERT INTO results (gameid, target) VALUES (:gameid, :target)
        ON CONFLICT (gameid) DO UPDATE SET target = :target""",
    "daily": "INSERT OR REPLACE INTO dailies VALUES (:game, :day, :gameid)",
    "setting": "INSERT OR REPLACE INTO settings VALUES (:name, :value)",
}
"""The statements by name. Files of unsaved play hold these names, so none may be dropped."""


def prepare(db: sqlite3.Connection) -> None:
    """Make or migrate the tables and check them, within the caller's transaction."""
    [application], [version], [tables] = (
        db.execute(query).fetchone()
        for query in (
            "PRAGMA application_id",
            "PRAGMA user_version",
            "SELECT count(*) FROM sqlite_master",
        )
    )
    if not (application or version or tables):
        db.execute(f"PRAGMA application_id = {APPLICATION_ID}")
    elif application != APPLICATION_ID:
        raise sqlite3.DatabaseError("the file is not a play history")
    elif not 1 <= version <= VERSION:
        raise sqlite3.DatabaseError(f"the file is version {version}; upgrade puzzlecli")
    elif db.execute("PRAGMA quick_check").fetchone() != ("ok",):
        raise sqlite3.DatabaseError("the file is damaged")
    for number, statements in enumerate(_MIGRATIONS[version:], start=version + 1):
        for statement in (*statements, f"PRAGMA user_version = {number}"):
            db.execute(statement)
    check_rows(db)


def check_rows(db: sqlite3.Connection) -> None:
    if db.execute(_BAD_ROWS).fetchall():
        raise sqlite3.DatabaseError("the file is damaged")
