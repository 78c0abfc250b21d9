"""Play still unsaved when its window closed, kept beside the history for the next start."""

import contextlib
import glob
import json
import os
import sqlite3
import time
from collections.abc import Mapping, Sequence
from pathlib import Path

from frontends.play.history.format import WRITES, check_rows
from puzzlecore.running.files import replacing

VERSION = 1

Write = tuple[str, Mapping[str, object]]
"""The name of a statement in WRITES, and its values."""


def keep(history_path: str, writes: Sequence[Write]) -> None:
    path = f"{history_path}.unsaved-{time.time_ns()}-{os.getpid()}.json"
    with replacing(path, keep=False) as file:
        file.write(json.dumps({"version": VERSION, "writes": writes}).encode())


def replay(history_path: str, db: sqlite3.Connection) -> list[str]:
    """Apply each file of unsaved play that makes sense, oldest first, and return their paths."""
    applied = []
    for path in sorted(glob.glob(f"{glob.escape(history_path)}.unsaved-*.json")):
        db.execute("SAVEPOINT unsaved")
        try:
            fields = json.loads(Path(path).read_bytes())
            if fields["version"] == VERSION:
                for statement, values in fields["writes"]:
                    db.execute(WRITES[statement], values)
                check_rows(db)
                applied.append(path)
        except sqlite3.OperationalError:
            raise  # The history's trouble, and not this file's.
        except (OSError, ValueError, LookupError, TypeError, OverflowError, sqlite3.Error):
            db.execute("ROLLBACK TO unsaved")
        db.execute("RELEASE unsaved")
    return applied


def discard(paths: Sequence[str]) -> None:
    for path in paths:
        with contextlib.suppress(OSError):
            os.remove(path)
