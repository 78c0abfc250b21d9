"""Whose a value is, and so whether a command or an edit may replace it.

A field's name does not say. Its value, its game and the rest of its record do.
"""

from collections.abc import Mapping
from typing import Any

from puzzlecli.packs.entries import Entry
from puzzlecli.packs.fields import (
    CLAIMS,
    FIELDS,
    STATUSES,
    Fields,
    is_marked,
    names_a_place,
    truth,
    was_analyzed,
    whole_number,
)
from puzzlecli.records import SCHEMA
from puzzlecore.errors import InputError
from puzzlecore.games import GAMES
from puzzlecore.games.notation import read_gameid, read_solution
from puzzlecore.jsontext import folded
from solvers import solver_for

_BUILT_FORWARD = "forward"
"""The `algorithm` of a puzzle that a generator built from its solution."""


def could_be_ours(name: str, fields: Fields, game: str | None) -> bool:
    """Whether puzzlecli could have written this field's value, in a record like this one."""
    field = FIELDS.get(name)
    if field is None or not field.command or not field.in_record(fields):
        return False
    if (value := fields[name]) is None:
        return field.nullable and (game is None or field.life == "figure" or field.in_game(game))
    return _fits(name, value, game) and (game is None or field.in_game(game))


def _fits(name: str, value: Any, game: str | None) -> bool:
    match name:
        case "schema":
            return whole_number(value) == SCHEMA
        case "game":
            return isinstance(value, str) and folded(value) in GAMES
        case "status":
            return isinstance(value, str) and folded(value) in STATUSES
        case "solution":
            return isinstance(value, str | list | tuple)
        case "solution_given":
            return truth(value) is False
        case "algorithm" if game:
            return value == _BUILT_FORWARD or value in solver_for(game).ALGORITHMS
        case "difficulty" if game:
            from generators import difficulty_names  # Few runs need a generator.

            return isinstance(value, str) and value in difficulty_names(game)
    kind = FIELDS[name].type
    if kind is int:
        return (number := whole_number(value)) is not None and number >= 0
    return truth(value) is not None if kind is bool else isinstance(value, kind)


def merged(entry: Entry, result: Mapping[str, Any]) -> tuple[Fields, list[str]]:
    """A command's record of an entry, followed by those of the entry's fields that stay.

    Also returns the fields whose values may have been the user's, and are not in the record.
    """
    fields, game = entry.fields, result["game"]
    record, lost, doubtful = dict(result), [], []
    for name, value in fields.items():
        if name in result:
            if value == (new := result[name]) or name == "gameid" or _same(value, new):
                continue
            if name in FIELDS and (FIELDS[name].yields or (new is None and _lacks(game, name))):
                record[name] = value
            elif not _is_surely_ours(name, fields, result):
                lost.append(name)
        elif name not in FIELDS or FIELDS[name].life != "result":
            record[name] = value
        elif not could_be_ours(name, fields, game):
            record[name] = value
            doubtful.append(name)
        elif value is not None and not _is_surely_ours(name, fields, result):
            lost.append(name)
    # In its new record a value may pass for ours, and the next command would drop it unnoticed.
    for name in doubtful and [name for name in doubtful if could_be_ours(name, record, game)]:
        del record[name]
        lost.append(name)
    if entry.spellings:
        record = _as_spelled(record, entry, result)
    return record, lost


def _same(old: Any, new: Any) -> bool:
    if old is None:
        return True
    if isinstance(new, bool):
        return truth(old) is new
    if isinstance(new, int):
        return whole_number(old) == new
    return isinstance(old, str) and isinstance(new, str) and folded(old) == folded(new)


def _lacks(game: str | None, name: str) -> bool:
    """Whether the field is a figure that the game does not have."""
    return FIELDS[name].life == "figure" and not (game and FIELDS[name].in_game(game))


def _is_surely_ours(name: str, fields: Fields, result: Fields) -> bool:
    """Whether nobody would miss the value, which the result replaces or leaves out."""
    if not could_be_ours(name, fields, result["game"]):
        return False
    match name:
        case "solution":  # The result keeps it, as `given` or `previous_solution`.
            return True
        case "given" | "previous_solution":  # We wrote them, but the moves are the user's.
            return False
        case "moves" | "score" if fields.get("solution") == result["solution"]:
            return False
        case "solutions" | "spare":  # Had `validate` counted them, it would count the same again.
            return was_analyzed(fields)
        case "reason" if not names_a_place(fields[name]):
            return is_marked(fields) and (fields.get("status") == "unknown" or "bound" in fields)
    return is_marked(fields)


def _as_spelled(record: dict[str, Any], entry: Entry, result: Fields) -> dict[str, Any]:
    """The record with the user's own spelling of each name that holds a value of theirs."""
    theirs = {
        name: spelling
        for name, spelling in entry.spellings.items()
        if name not in result
        and FIELDS[name].command
        and not could_be_ours(name, entry.fields, result["game"])
    }
    return {theirs.get(name, name): value for name, value in record.items()}


def outdated_by_an_edit(entry: Entry, game: str | None) -> list[str]:
    """The fields that puzzlecli wrote of the entry's board, and the claims of its answer."""
    fields, marked = entry.fields, is_marked(entry.fields)
    return [
        name
        for name in fields
        if could_be_ours(name, fields, game)
        and FIELDS[name].life != "kept"
        and (marked or name in CLAIMS or name in ("game", "gameid", "board"))
        and (name != "solution" or _reads_as_moves(entry))
        and (name != "board" or marked or "size" in fields["board"])
    ]


def _reads_as_moves(entry: Entry) -> bool:
    try:
        read_solution(read_gameid(entry.gameid), entry.solution or "")
    except InputError:
        return False
    return True
