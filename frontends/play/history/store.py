"""The history file, with a copy in memory that stands in while the file cannot be used."""

import contextlib
import os
import sqlite3
import time
from collections.abc import Mapping, Sequence

from frontends.play.history import unsaved
from frontends.play.history.format import WRITES, prepare
from frontends.play.history.unsaved import Write
from puzzlecore.errors import InputError, MachineError
from puzzlecore.words import printable, quoted

LOCK_WAIT_SECONDS = 0.25
"""How long a lock may hold up the window. After that, writes are kept for later."""
LAST_WAIT_SECONDS = 1
RETRY_SECONDS = 0.5

_FILE_ERRORS = (OSError, sqlite3.Error, UnicodeDecodeError)
"""Errors from a bad file. Decoding fails when SQLite's message quotes a damaged part of it."""
_TEMPORARY_ERRORS = (
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
)


class HistoryStore:
    """Writes that the file misses are replayed, so they merge with what other windows wrote."""

    def __init__(self, path: str) -> None:
        self._path = path
        self.trouble: str | None = None
        self.never_read = True
        self._file: sqlite3.Connection | None = None
        self._copy = _in_memory()
        self._missed: list[Write] = []
        self._retry_at: float | None = None
        self._connect(LOCK_WAIT_SECONDS)
        if self._retry_at is not None:
            self._copy_despite_a_writer()

    def read(self, query: str, *values: object) -> list[sqlite3.Row]:
        if self._file:
            try:
                return self._file.execute(query, values).fetchall()
            except _FILE_ERRORS as error:
                self._fall_back_to_memory(error)
        return self._run_on_copy(query, values)

    def write(self, statement: str, /, **values: object) -> None:
        """Run the statement of WRITES that has this name."""
        self._run_on_copy(WRITES[statement], values)
        if self._file:
            try:
                self._file.execute(WRITES[statement], values)
            except _FILE_ERRORS as error:
                self._fall_back_to_memory(error)
        if self._retry_at is not None:
            self._missed.append((statement, values))

    def _run_on_copy(
        self, statement: str, values: Sequence[object] | Mapping[str, object]
    ) -> list[sqlite3.Row]:
        try:
            return self._copy.execute(statement, values).fetchall()
        except _FILE_ERRORS as error:  # Damage that the checks missed was copied with the rest.
            self._fall_back_to_memory(error)
            self._copy.close()
            self._copy = _in_memory()
            return self._copy.execute(statement, values).fetchall()

    def retry_if_due(self) -> None:
        if self._retry_at is not None and time.monotonic() >= self._retry_at:
            self._connect(0)

    def close(self) -> None:
        if self._missed and self._retry_at is not None:
            self._connect(LAST_WAIT_SECONDS)
        if self._missed and self._retry_at is not None:
            with contextlib.suppress(InputError, MachineError, OSError):  # `trouble` stands.
                unsaved.keep(self._path, self._missed)
        self._missed, self._retry_at = [], None
        if self._file:
            self._file.close()
        self._copy.close()

    def _connect(self, wait: float) -> None:
        """Open the file and bring it up to date in one transaction, or else note the trouble."""
        try:
            os.makedirs(os.path.dirname(self._path) or ".", exist_ok=True)
            self._file = db = sqlite3.connect(self._path, timeout=wait, isolation_level=None)
            db.execute("BEGIN IMMEDIATE")
            prepare(db)
            taken_in = unsaved.replay(self._path, db)
            for statement, values in self._missed:
                db.execute(WRITES[statement], values)
            db.execute("COMMIT")
            self._missed = []
            unsaved.discard(taken_in)
            db.execute(f"PRAGMA busy_timeout = {round(LOCK_WAIT_SECONDS * 1000)}")
            self._copy_from(db)
        except _FILE_ERRORS as error:
            self._fall_back_to_memory(error)
        else:
            db.row_factory = sqlite3.Row
            self.trouble = self._retry_at = None

    def _copy_from(self, db: sqlite3.Connection) -> None:
        # Under a read lock taken first, since `backup` would wait for one without end.
        db.execute("BEGIN")
        db.execute("SELECT count(*) FROM sqlite_master").fetchall()
        copy = _in_memory(db)
        db.execute("COMMIT")
        self._copy.close()
        self._copy, self.never_read = copy, False

    def _copy_despite_a_writer(self) -> None:
        with (
            contextlib.suppress(*_FILE_ERRORS),
            contextlib.closing(sqlite3.connect(self._path, timeout=0, isolation_level=None)) as db,
        ):
            self._copy_from(db)

    def _fall_back_to_memory(self, error: Exception) -> None:
        """Go on in memory: for a while if the error may pass, and otherwise for good."""
        if self._file:
            self._file.close()
        temporary = (getattr(error, "sqlite_errorcode", 0) & 0xFF) in _TEMPORARY_ERRORS
        self._file, self._retry_at = None, (time.monotonic() + RETRY_SECONDS) if temporary else None
        cause = getattr(error, "strerror", None) or str(error)
        if isinstance(error, UnicodeDecodeError):
            cause = "the file is damaged"
        state = "will be saved later" if temporary else "is not being saved"
        self.trouble = f"play {state}: {printable(cause[:200].lower())} ({quoted(self._path, 200)})"


def _in_memory(source: sqlite3.Connection | None = None) -> sqlite3.Connection:
    db = sqlite3.connect(":memory:", isolation_level=None)
    try:
        if source:
            source.backup(db)
        prepare(db)
    except _FILE_ERRORS:
        db.close()
        raise
    db.row_factory = sqlite3.Row
    return db
