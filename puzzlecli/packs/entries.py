"""One item of input: a GameID, whatever is claimed about it, and the user's own fields."""

import contextlib
from collections.abc import Collection, Mapping
from typing import Any, NamedTuple

from puzzlecli.records import PASSED_ON, SCHEMA, WORKED_OUT
from puzzlecore.errors import InputError, one_of
from puzzlecore.games import GAMES, UNPREFIXED_GAME
from puzzlecore.games.notation import gameid_of_board, read_gameid, solution_text
from puzzlecore.jsontext import ExactNumber, folded
from puzzlecore.words import quoted

STATUSES = ("solved", "unsolvable", "unknown", "error")
_PADDING = "0" * 18
"""In a record of ours, this many zeros come from a short GameID and not from a spreadsheet."""


class Line(NamedTuple):
    """What stood around a GameID and its solution on a line of text."""

    marker: str = ""
    """A list's bullet or number."""
    comment: str = ""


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
    own: Mapping[str, Any] = {}
    """The fields that pass through to its record."""
    stated: Mapping[str, Any] = {}
    """The fields that its record will replace."""
    line: Line | None = None
    doubt: str | None = None
    """Why the GameID may not be the one that was meant."""

    def locate(self, message: str) -> str:
        return f"{self.place}: {message}" if self.place else message

    def label(self, field: str) -> str:
        """The text of a field that is shown, such as `name`."""
        value = self.own.get(field)
        return str(value) if isinstance(value, str | int | float) else ""


def field_name(spelling: str) -> str:
    """The fields that have a meaning are known in any case. The rest keep their spelling."""
    name = folded(spelling)
    if name in WORKED_OUT or name in PASSED_ON:
        return name
    return "gameid" if name in ("game id", "game_id", "game-id") else spelling


def entry_of(value: object, place: str = "") -> Entry:
    """The entry for a JSON value or a row of a table."""
    own: dict[str, Any] = {}
    stated: dict[str, Any] = {}
    try:
        _sort_fields(value if isinstance(value, Mapping) else {"gameid": value}, own, stated)
        return _read_claims(stated, place, own)
    except InputError as error:
        gameid = given if isinstance(given := stated.get("gameid"), str) else ""
        return Entry(gameid, place=place, error=str(error), own=own, stated=stated)


def _sort_fields(fields: Mapping[Any, Any], own: dict[str, Any], stated: dict[str, Any]) -> None:
    # Beside a `gameid`, a `game_id` is the user's own.
    has_gameid = any(folded(str(spelling)) == "gameid" for spelling in fields)
    for spelling, value in fields.items():
        name = field_name(str(spelling))
        if name == "gameid" and has_gameid and folded(spelling) != name:
            name = spelling
        first = (stated if name in WORKED_OUT else own).setdefault(name, value)
        if first is not value and first != value:
            raise InputError(f"the field {quoted(spelling)} is given twice, with different values")
    if isinstance(own.get("name"), int):
        own["name"] = str(own["name"])


def _read_claims(fields: dict[str, Any], place: str, own: dict[str, Any]) -> Entry:
    schema = _whole_number(fields, "schema")
    if schema is not None and schema != SCHEMA:
        advice = "; upgrade puzzlecli" if schema > SCHEMA else ""
        raise InputError(f"the record has schema {schema}, and this version reads {SCHEMA}{advice}")
    game = _choice(fields, "game", GAMES)
    gameid, board = fields.get("gameid"), own.get("board")
    if gameid in (None, "") and board is not None:
        gameid = _gameid_of(game, board)
    if isinstance(gameid, int | float | ExactNumber) and not isinstance(gameid, bool):
        raise InputError("the GameID is a number, and so has lost digits; put it in quotes")
    if not isinstance(gameid, str):
        raise InputError('expected a GameID in quotes, or a record with one in its "gameid" field')
    if schema and gameid.isdigit() and gameid.endswith(_PADDING):
        gameid = f"{UNPREFIXED_GAME}:{gameid}"
    solution = fields.get("solution")
    return Entry(
        gameid,
        None if solution is None else solution_text(solution),
        place,
        game=game,
        status=_choice(fields, "status", STATUSES),
        moves=_whole_number(fields, "moves"),
        score=_whole_number(fields, "score"),
        own=own,
        stated=fields,
        doubt=_stale_gameid(game, gameid, board) if isinstance(board, Mapping) else None,
    )


def _gameid_of(game: str | None, board: object) -> str:
    if game is None or not isinstance(board, Mapping):
        raise InputError('a record with no "gameid" needs its "game", and a "board" as from show')
    return gameid_of_board(game, board)


def _stale_gameid(game: str | None, gameid: str, board: object) -> str | None:
    """Whoever edits a record's board may forget to take its GameID out."""
    with contextlib.suppress(InputError):
        if read_gameid(_gameid_of(game, board)).gameid != read_gameid(gameid).gameid:
            return 'the "board" is another puzzle than the "gameid", which is the one used'
    return None


def _choice(fields: dict[str, Any], name: str, choices: Collection[str]) -> str | None:
    value = fields.get(name)
    if not isinstance(value, str | None):
        raise _bad_field(name, f'"{name}" must be text')
    try:
        return one_of(value, choices, name) if value else None
    except InputError as error:
        raise _bad_field(name, str(error)) from None


def _bad_field(name: str, fault: str) -> InputError:
    return InputError(f'{fault}; if "{name}" is a field of your own, rename it')


def _whole_number(fields: dict[str, Any], name: str) -> int | None:
    value = fields.get(name)
    if value is None:
        return None
    if isinstance(value, ExactNumber):
        value = float(value.text)
    # Spreadsheets and data frames hand back 12 as 12.0, "12" or "12,00".
    text = str(value).strip() if isinstance(value, int | float | str) else ""
    digits, _, fraction = text.replace(",", ".").partition(".")
    whole = fraction in ("", "0", "00") and digits.removeprefix("-").isdecimal()
    if not (whole and len(digits) < 1000):
        raise _bad_field(name, f'"{name}" must be a whole number')
    return int(digits)
