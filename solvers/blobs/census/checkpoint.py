"""The file from which a census resumes. docs/census.md gives its format."""

import hashlib
import json
import os
from collections.abc import Sequence
from typing import Any

from puzzlecore import jsontext
from puzzlecore.errors import InputError
from puzzlecore.games.grid import Size
from puzzlecore.running.files import replacing
from puzzlecore.words import quoted
from solvers.blobs.census.shards import Shard
from solvers.blobs.census.sizes import core_sizes
from solvers.blobs.census.tally import NOTHING_YET, Tally

FORMAT = "puzzlecli census checkpoint"
VERSION = 2
MAX_BYTES = 1 << 24


class Checkpoint:
    def __init__(self, path: str, grid: Size, shards: Sequence[Shard]) -> None:
        self._path, self._grid, self._shard_count = path, grid, len(shards)
        self._shard_list = _digest(" ".join(shard.name.hex() for shard in shards))

    def save(self, tally: Tally) -> None:
        fields = {
            "format": FORMAT,
            "version": VERSION,
            "size": str(self._grid),
            "shard_list": self._shard_list,
            "shards": self._shard_count,
            "shards_done": tally.shards,
            "cores_by_size": dict(sorted(tally.cores_by_size.items())),
            "without_witness": tally.without_witness,
            "unresolved": tally.unresolved,
            "antichains_by_width": dict(sorted(tally.antichains_by_width.items())),
        }
        text = json.dumps({**fields, "checksum": checksum(fields)}, indent=2)
        with replacing(self._path) as file:
            file.write(f"{text}\n".encode())

    def load(self) -> Tally:
        """The saved tally. A missing or empty file is a fresh start."""
        try:
            fields = _read(self._path)
            return NOTHING_YET if fields is jsontext.BLANK else self._tally_in(fields)
        except InputError as error:
            raise InputError(
                f"cannot resume from {quoted(self._path, 200)}: {error}; "
                "give --checkpoint another file to start afresh"
            ) from None

    def _tally_in(self, fields: Any) -> Tally:
        if not isinstance(fields, dict) or fields.get("format") != FORMAT:
            raise InputError("it is not a census checkpoint")
        version = fields.get("version", 0)
        if _is_count(version) and version > VERSION:
            raise InputError(
                f"a newer puzzlecli wrote it in version {version} of the format, "
                f"and this one reads up to version {VERSION}"
            )
        if fields.pop("checksum", None) != checksum(fields) or version not in (1, VERSION):
            raise InputError("it is damaged: its checksum or its version is wrong")
        if (size := str(fields.get("size"))) != str(self._grid):
            raise InputError(f"it is for size {quoted(size)}, not {self._grid}")
        if fields.get("shard_list") != self._shard_list:
            raise InputError("it counts along another list of shards")
        done, counts = fields.get("shards_done", -1), fields.get("cores_by_size")
        without_witness, unresolved = fields.get("without_witness", -1), fields.get("unresolved")
        # Version 1 had no long grids, and only they count antichains.
        antichains = {} if version == 1 else fields.get("antichains_by_width")
        if not (
            isinstance(counts, dict)
            and isinstance(antichains, dict)
            and isinstance(unresolved, list)
            and all(map(_is_count, [done, without_witness, *counts.values(), *antichains.values()]))
            and all(isinstance(gameid, str) for gameid in unresolved)
            and counts.keys() <= set(map(str, core_sizes(self._grid)))
            and antichains.keys() <= set(map(str, range(2, min(self._grid) + 1)))
            and done <= self._shard_count
        ):
            raise InputError("it is damaged: its counts are not those of a census")
        return Tally(done, counts, without_witness, tuple(unresolved), antichains)


def checksum(fields: dict[str, Any]) -> str:
    return _digest(json.dumps(fields, sort_keys=True, separators=(",", ":")))


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()


def _is_count(value: Any) -> bool:
    return type(value) is int and 0 <= value < 1 << 53


def _read(path: str) -> Any:
    if not os.path.exists(path):
        return jsontext.BLANK
    if not os.path.isfile(path):  # Reading a pipe or a device might never end.
        raise InputError("it is not an ordinary file")
    return jsontext.read_document(path, MAX_BYTES)
