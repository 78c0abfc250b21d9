"""One item of input: a GameID, perhaps a solution, and the fields or the line that held them."""

import contextlib
import functools
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any, NamedTuple

from puzzlecli.packs.fields import Fields, field_name, whole_number
from puzzlecli.records import SCHEMA
from puzzlecore.errors import InputError
from puzzlecore.games import GAMES
from puzzlecore.games.notation import gameid_of_board, read_game, read_gameid, solution_text
from puzzlecore.jsontext import ExactNumber, encode, folded
from puzzlecore.words import quoted

if TYPE_CHECKING:
    from puzzlecli.packs.line import Line


class Entry(NamedTuple):
    gameid: str
    solution: str | None = None
    place: str = ""
    """Where it stood in a file, such as "line 3"."""
    fields: Mapping[str, Any] = {}
    """All that its record or row holds, whoever wrote it; or the labels on its line."""
    line: "Line | None" = None
    game: str | None = None
    """The game that its record names."""
    error: str | None = None
    """Why it could not be read."""
    doubt: str | None = None
    """Why the GameID may not be the one that was meant."""
    spellings: Mapping[str, str] = {}
    """For each of our names in `fields` that the record spells another way, that way."""

    def locate(self, message: str) -> str:
        return f"{self.place}: {message}" if self.place else message

    def label(self, field: str) -> str:
        """The text of a field that is shown, such as `name`."""
        return label_text(self.fields.get(field))


def label_text(value: object) -> str:
    """A label as it is shown, whatever its type, so that nobody writes over one unseen."""
    if isinstance(value, str | None):
        return value or ""
    if isinstance(value, list):
        return ", ".join(map(label_text, value))
    return encode(value)


def entry_of(value: object, place: str = "") -> Entry:
    """The entry for a JSON value or a row of a table."""
    if isinstance(value, str):
        return Entry(value, None, place)
    fields: Fields = value if isinstance(value, (dict, Mapping)) else {"gameid": value}
    spellings: Mapping[str, str] = {}
    try:
        if names := _our_names(tuple(fields)):
            fields, spellings = _renamed(fields, names)
        if type(fields.get("name")) is int:
            fields = {**fields, "name": str(fields["name"])}
        return _read_record(fields, place, spellings)
    except InputError as error:
        gameid = given if isinstance(given := fields.get("gameid"), str) else ""
        return Entry(gameid, None, place, fields, error=str(error), spellings=spellings)


@functools.lru_cache(16)  # The records of a pack have few shapes.
def _our_names(spellings: tuple[object, ...]) -> tuple[str, ...] | None:
    """The names by which we know a record's fields, or None if it spells them all so."""
    names = [field_name(str(spelling)) for spelling in spellings]
    if any(folded(str(spelling)) == "gameid" for spelling in spellings):
        # Beside a `gameid`, a `game_id` is the user's own.
        names = [
            str(spelling) if name == "gameid" != folded(str(spelling)) else name
            for name, spelling in zip(names, spellings, strict=True)
        ]
    return None if tuple(names) == spellings else tuple(names)


def _renamed(given: Fields, names: tuple[str, ...]) -> tuple[Fields, dict[str, str]]:
    fields: dict[str, Any] = {}
    spellings = {}
    for name, (spelling, value) in zip(names, given.items(), strict=True):
        first = fields.setdefault(name, value)
        if first is not value and first != value:
            raise InputError(f"the field {quoted(spelling)} is given twice, with different values")
        if name not in (str(spelling), "gameid"):
            spellings[name] = spelling
    return fields, spellings


def _read_record(fields: Fields, place: str, spellings: Mapping[str, str]) -> Entry:
    get = fields.get
    gameid, game, solution, board = get("gameid"), get("game"), get("solution"), get("board")
    if "schema" in fields and (schema := whole_number(fields["schema"]) or 0) > SCHEMA:
        raise InputError(
            f"the record has schema {schema}, and this version reads {SCHEMA}; upgrade puzzlecli"
        )
    if board is not None and gameid in (None, ""):
        gameid = _gameid_of(game, board)
    if not isinstance(gameid, str):
        raise InputError(_why_no_gameid(gameid))
    if game is not None:
        game = name if isinstance(game, str) and (name := folded(game)) in GAMES else None
    if solution is not None:
        solution = solution_text(solution) if isinstance(solution, (str, list, tuple)) else None
    doubt = None if board is None else _stale_gameid(game, gameid, board)
    return Entry(gameid, solution, place, fields, None, game, None, doubt, spellings)


def _why_no_gameid(value: object) -> str:
    if isinstance(value, int | float | ExactNumber) and not isinstance(value, bool):
        return "the GameID is a number, and so has lost digits; put it in quotes"
    return 'expected a GameID in quotes, or a record with one in its "gameid" field'


def _gameid_of(game: object, board: object) -> str:
    if not (game and isinstance(game, str) and isinstance(board, Mapping)):
        raise InputError('a record with no "gameid" needs its "game", and a "board" as from show')
    return gameid_of_board(read_game(game), board)


def _stale_gameid(game: str | None, gameid: str, board: object) -> str | None:
    """The doubt where a record's board was edited, and its GameID was left in."""
    with contextlib.suppress(InputError):
        if read_gameid(_gameid_of(game, board)).gameid != read_gameid(gameid).gameid:
            return 'the "board" is another puzzle than the "gameid", which is the one used'
    return None
