"""One item of input: a GameID, and whatever is claimed about it."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from puzzlecli.records import SCHEMA
from puzzlecore.errors import InputError, one_of
from puzzlecore.games.notation import read_game

STATUSES = ("solved", "unsolvable", "unknown", "error")


class Entry(NamedTuple):
    gameid: str
    solution: str | None = None
    place: str = ""
    """Where it stood in a file, such as "line 3"."""
    error: str | None = None
    """Why it could not be read."""
    game: str | None = None
    status: str | None = None
    moves: int | None = None
    score: int | None = None
    name: str = ""
    """For `play` to show. Other commands pass it on."""

    def locate(self, message: str) -> str:
        return f"{self.place}: {message}" if self.place else message


def entry_of(value: object, place: str = "") -> Entry:
    """The entry for a JSON value. Fields that say nothing checkable are ignored."""
    if isinstance(value, Mapping):
        fields = {str(name).strip().lower(): field for name, field in value.items()}
    else:
        fields = {"gameid": value}
    gameid = fields.get("gameid")
    try:
        return _read_fields(fields, place)
    except InputError as error:
        return Entry(gameid if isinstance(gameid, str) else "", place=place, error=str(error))


def _read_fields(fields: dict[str, Any], place: str) -> Entry:
    schema = _whole_number(fields, "schema")
    if schema is not None and schema != SCHEMA:
        advice = "; upgrade puzzlecli" if schema > SCHEMA else ""
        raise InputError(f"the record has schema {schema}, and this version reads {SCHEMA}{advice}")
    gameid = fields.get("gameid")
    if isinstance(gameid, int | float) and not isinstance(gameid, bool):
        raise InputError("the GameID is a number, and so has lost digits; put it in quotes")
    if not isinstance(gameid, str):
        raise InputError('expected a GameID in quotes, or a record with one in its "gameid" field')
    game, status = _text(fields, "game"), _text(fields, "status")
    return Entry(
        gameid,
        _text(fields, "solution"),
        place,
        game=read_game(game) if game else None,
        status=one_of(status, STATUSES, "status") if status else None,
        moves=_whole_number(fields, "moves"),
        score=_whole_number(fields, "score"),
        name=str(name) if isinstance(name := fields.get("name"), str | int) else "",
    )


def _text(fields: dict[str, Any], name: str) -> str | None:
    value = fields.get(name)
    if value is None or isinstance(value, str):
        return value
    raise InputError(f'"{name}" must be text')


def _whole_number(fields: dict[str, Any], name: str) -> int | None:
    value = fields.get(name)
    if value is None:
        return None
    # Spreadsheets and data frames hand back 12 as 12.0 or "12".
    digits = str(value).strip().removesuffix(".0") if isinstance(value, int | float | str) else ""
    if not (digits.removeprefix("-").isdecimal() and len(digits) < 1000):
        raise InputError(f'"{name}" must be a whole number')
    return int(digits)
