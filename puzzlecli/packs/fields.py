"""The table of the fields that puzzlecli knows. A user may have a field of any of these names."""

from collections.abc import Callable, Mapping
from typing import Any, Literal, NamedTuple

from puzzlecli.records import SCHEMA, has_score
from puzzlecore.games import GAMES
from puzzlecore.jsontext import ExactNumber, folded

STATUSES = ("solved", "unsolvable", "unknown", "error")

Fields = Mapping[str, Any]

Life = Literal["result", "figure", "kept"]
"""Each command writes a result afresh, and passes a figure on. An edit outdates both."""


def whole_number(value: object) -> int | None:
    """The number, if it is whole. Spreadsheets hand back 12 as 12.0, "12" or "12,00"."""
    if type(value) is int:
        return value
    if isinstance(value, ExactNumber):
        value = float(value.text)
    text = str(value).strip() if isinstance(value, float | str) else ""
    digits, _, fraction = text.replace(",", ".").partition(".")
    whole = fraction in ("", "0", "00") and digits.removeprefix("-").isdecimal()
    return int(digits) if whole and len(digits) < 1000 else None


def truth(value: object) -> bool | None:
    """The boolean, if it is one. Spreadsheets hand back true as TRUE."""
    if isinstance(value, str):
        return {"true": True, "false": False}.get(folded(value))
    return value if isinstance(value, bool) else None


def is_marked(fields: Fields) -> bool:
    """Whether a record has been through puzzlecli."""
    return whole_number(fields.get("schema")) == SCHEMA


def _counts_solutions(game: str) -> bool:
    from solvers.analysis import analysis_for  # Few runs need any game's analysis.

    return analysis_for(game).counts_solutions


def _has_pieces(game: str) -> bool:
    from solvers.analysis import analysis_for

    return analysis_for(game).has_pieces


def _counts_choices(game: str) -> bool:
    from solvers.analysis import analysis_for

    return analysis_for(game).counts_choices


def _status(fields: Fields) -> str:
    return folded(str(fields.get("status")))


def _is_unproved(fields: Fields) -> bool:
    searched = not truth(fields.get("valid")) or "solution_given" in fields
    open_status = _status(fields) in ("solved", "unknown")
    return searched and open_status and not truth(fields.get("optimal"))


def _is_verdict(fields: Fields) -> bool:
    return bool(truth(fields.get("valid"))) or "reason" in fields


def _has_failed(fields: Fields) -> bool:
    """Whether `validate` failed the record, or could not decide."""
    return "valid" in fields and (fields["valid"] is None or truth(fields["valid"]) is False)


def names_a_place(reason: object) -> bool:
    """Whether a reason starts as `Entry.locate` starts it."""
    place, colon, _ = str(reason)[:40].partition(": ")
    words = place.replace(",", "").split()
    return (
        bool(colon) and words[::2] in (["line"], ["line", "item"], ["row"]) and words[-1].isdigit()
    )


def _has_a_reason(fields: Fields) -> bool:
    # CP-SAT says why it proved nothing. In a table, an undecided `valid` is an empty cell.
    gave_up = fields.get("algorithm") == "cpsat" and not truth(fields.get("optimal"))
    unsolved = _status(fields) in ("unsolvable", "unknown", "error")
    return unsolved or gave_up or _has_failed(fields) or names_a_place(fields.get("reason"))


def _has_a_given(fields: Fields) -> bool:
    return _status(fields) == "error" or (_has_failed(fields) and "reason" in fields)


def _was_replayed(fields: Fields) -> bool:
    return "given" in fields and _has_a_given(fields)


def _was_validated(fields: Fields) -> bool:
    return "valid" in fields or names_a_place(fields.get("reason"))


def was_analyzed(fields: Fields) -> bool:
    twin = fields.get("canonical")
    is_gameid = isinstance(twin, str) and (twin.isdigit() or twin.partition(":")[0] in GAMES)
    return is_gameid and is_marked(fields)


def _was_judged(fields: Fields) -> bool:
    return was_analyzed(fields) or ("valid" in fields and is_marked(fields))


def _was_shown(fields: Fields) -> bool:
    return isinstance(fields.get("board"), Mapping) and is_marked(fields)


def _holds_the_drawing(fields: Fields) -> bool:
    drawing = fields.get("drawing")
    return _was_shown(fields) and isinstance(drawing, str) and drawing in str(fields["prompt"])


def _was_generated(fields: Fields) -> bool:
    return "seed" in fields and "index" in fields and is_marked(fields)


class Field(NamedTuple):
    type: type
    command: str
    """The command that computes it: "any", or "" for a label that only users write."""
    life: Life = "result"
    nullable: bool = False
    in_game: Callable[[str], bool] = lambda game: True
    in_record: Callable[[Fields], bool] = lambda fields: True
    """What the rest of a record is like whenever puzzlecli writes this field in it."""
    yields: bool = False
    """Whether a value of the user's stays even in the command that computes the field."""


def _figure(
    kind: type,
    in_game: Callable[[str], bool] = lambda game: True,
    in_record: Callable[[Fields], bool] = was_analyzed,
    nullable: bool = True,
) -> Field:
    return Field(kind, "analyze", "figure", nullable, in_game, in_record)


FIELDS = {
    "schema": Field(int, "any"),
    "game": Field(str, "any", nullable=True),
    "gameid": Field(str, "any"),
    "status": Field(str, "any"),
    "solution": Field(str, "any", nullable=True),
    "moves": Field(int, "any", nullable=True),
    "optimal": Field(bool, "any"),
    "algorithm": Field(str, "any", nullable=True),
    "score": Field(int, "any", nullable=True, in_game=has_score),
    "bound": Field(int, "any", nullable=True, in_record=_is_unproved),
    "reason": Field(str, "any", in_record=_has_a_reason),
    "given": Field(str, "any", in_record=_has_a_given),
    "valid": Field(bool, "validate", nullable=True, in_record=_is_verdict),
    "played": Field(int, "validate", in_record=_was_replayed),
    "given_score": Field(int, "validate", in_game=has_score, in_record=_was_replayed),
    "solution_given": Field(bool, "validate", in_record=_was_validated),
    "solutions": _figure(int, _counts_solutions, _was_judged),
    "positions": _figure(int, _counts_solutions),
    "dead_ends": _figure(int, _counts_solutions),
    "spare": _figure(int, _has_pieces, _was_judged),
    "spare_pieces": _figure(list, _has_pieces),
    "canonical": _figure(str),
    "effort": _figure(int),
    "choices": _figure(int, _counts_choices),
    "par": _figure(int, has_score, nullable=False),
    "greedy_score": _figure(int, has_score),
    "groups": _figure(int, has_score, nullable=False),
    "largest_group": _figure(int, has_score, nullable=False),
    "board": Field(dict, "show", "figure"),
    "drawing": Field(str, "show", "figure", in_record=_was_shown),
    "rules": Field(str, "show", "figure", in_record=_was_shown),
    "prompt": Field(str, "show", "figure", in_record=_holds_the_drawing, yields=True),
    "difficulty": Field(str, "generate", "figure", in_record=_was_generated),
    "seed": Field(int, "generate", "kept"),
    "index": Field(int, "generate", "kept"),
    "previous_solution": Field(str, "solve", "kept"),
    "name": Field(str, "", "kept"),
    "notes": Field(str, "", "kept"),
    "author": Field(str, "", "kept"),
    "pack": Field(str, "", "kept"),
}

LABELS = tuple(name for name, field in FIELDS.items() if not field.command)

TEXT_FIELDS = frozenset(
    name for name, field in FIELDS.items() if field.type is str and field.life != "figure"
)
"""The columns of a table in which digits are text."""

CLAIMS = ("status", "solution", "moves", "optimal", "score")
"""What a record says of its answer, whoever wrote it."""


def field_name(spelling: str) -> str:
    """A field's name in the table, which is matched in any case. Any other keeps its spelling."""
    name = folded(spelling)
    if name in FIELDS:
        return name
    words = name.replace("_", " ").replace("-", " ").split(maxsplit=2)
    return "gameid" if words == ["game", "id"] else spelling
