"""Unsaved levels, kept as a small file each, so that leaving one never needs a question."""

import contextlib
import hashlib
import json
import os
from pathlib import Path
from typing import NamedTuple

from frontends.editor.levels import StoredLevel
from frontends.play.history import data_folder
from puzzlecore import jsontext
from puzzlecore.errors import InputError, MachineError
from puzzlecore.games.notation import read_gameid
from puzzlecore.running.files import file_error, replacing

VERSION = 1
MAX_BYTES = 1 << 24


class LevelDraft(NamedTuple):
    level: StoredLevel
    pack: str = ""
    """The path of the pack that it is meant for."""
    replaces: StoredLevel | None = None
    """The level of that pack that it was made from."""
    copy: int = 0
    """How many levels equal to that one come before it."""


def drafts_folder() -> Path:
    return Path(data_folder(), "drafts")


def keep(draft: LevelDraft) -> Path:
    """Write a draft. It is named by its contents, so that no window writes over another's."""
    replaces = draft.replaces and draft.replaces[:3]
    fields = {
        "version": VERSION,
        "level": draft.level[:3],
        "pack": draft.pack,
        "replaces": replaces,
        "copy": draft.copy,
    }
    data = json.dumps(fields).encode()
    path = drafts_folder() / f"{hashlib.sha256(data).hexdigest()[:16]}.json"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise file_error("write", str(path.parent), error) from None
    with replacing(str(path), keep=False) as file:
        file.write(data)
    return path


def discard(path: Path) -> None:
    with contextlib.suppress(OSError):
        path.unlink()


def kept_drafts() -> dict[Path, LevelDraft]:
    """The drafts, newest first. A file that cannot be read is left alone."""
    found = []
    with contextlib.suppress(OSError):
        for path in drafts_folder().glob("*.json"):
            with contextlib.suppress(OSError, InputError, MachineError):
                found.append((os.stat(path).st_mtime_ns, path, _read(path)))
    return {path: draft for _, path, draft in sorted(found, reverse=True)}


def _read(path: Path) -> LevelDraft:
    fields = jsontext.read_document(str(path), MAX_BYTES)
    match fields:
        case {"level": level, "pack": str(pack), "replaces": old} if (
            fields.get("version") == VERSION
        ):
            copy = fields.get("copy", 0)
            if isinstance(copy, int) and copy >= 0:
                return LevelDraft(_level(level), pack, None if old is None else _level(old), copy)
    raise InputError("it is not a draft")


def _level(value: object) -> StoredLevel:
    match value:
        case [str(gameid), str(name), str(notes)]:
            return StoredLevel(read_gameid(gameid).gameid, name, notes)
    raise InputError("it is not a level")
