"""What puzzlecli says of a record in a few words. One table of forms both writes and reads it."""

import enum
import functools
import re
from collections.abc import Mapping
from typing import NamedTuple

from puzzlecli.records import Record
from puzzlecore.games.notation import read_gameid
from puzzlecore.words import counted, printable


class Form(enum.Enum):
    """The head of a remark, which a terminal shows in colour; the rest; and that colour."""

    BEST = "Best {moves}", "", "green"
    BEST_SCORE = "Best score {score}", "", "green"
    WON = "Won in {number}", " (not proved best){limit}", "yellow"
    SCORED = "Score {number}", " (not proved best){limit}", "yellow"
    UNSOLVABLE = "unsolvable", ": {reason}", "red"
    UNKNOWN = "unknown", ": {reason}", "yellow"
    VALID = "valid", ": won in {length}{scoring}{proved}", "green"
    SOLVABLE = (
        "valid",
        ": no solution was given, but it can be won in {length}{scoring}{proved}",
        "green",
    )
    RIGHTLY_UNSOLVABLE = "valid", ": unsolvable, as the record says", "green"
    NOT_VALID = "not valid", ": {fault}", "red"
    UNDECIDED = "undecided", ": {fault}", "yellow"
    ERROR = "error", ": {fault}", "red"

    def __init__(self, head: str, rest: str, colour: str) -> None:
        self.head, self.rest, self.colour = head, rest, colour


_SCORING, _PROVED = ", scoring {}", ", the best possible"
_AT_MOST, _MORE = "; the best score is at most {}", ", {} more"
_AT_LEAST, _FEWER = "; a win would take at least {}", "; Best is at least {}, {} fewer"


def _numbered(clause: str) -> str:
    return re.escape(clause).replace(r"\{\}", "[0-9]+")


class Remark(NamedTuple):
    form: Form
    values: Mapping[str, str] = {}

    @property
    def head(self) -> str:
        return self.form.head.format_map(self.values)

    @property
    def rest(self) -> str:
        return self.form.rest.format_map(self.values)

    def is_a_users_too(self, record: Record) -> bool:
        """Whether a user may have written this, and it says something that the record does not."""
        now = {"moves": record["moves"], "score": record.get("score"), "reason": _reason(record)}
        if self.form is Form.BEST and "score" in record:
            return True
        return any(self.values.get(name, str(value)) != str(value) for name, value in now.items())


def remark_on(record: Record) -> Remark:
    if record["status"] == "error":
        return Remark(Form.ERROR, {"fault": printable(record["reason"])})
    return _verdict(record) if "valid" in record else outcome_of(record)


def outcome_of(record: Record) -> Remark:
    """Best, or why there is none."""
    status, moves, score = record["status"], record["moves"], record.get("score")
    if status != "solved":
        form = Form.UNKNOWN if status == "unknown" else Form.UNSOLVABLE
        return Remark(form, {"reason": _reason(record)})
    if not record["optimal"]:
        form, number = (Form.WON, moves) if score is None else (Form.SCORED, score)
        return Remark(form, {"number": str(number), "limit": _limit(record)})
    if score is None:
        return Remark(Form.BEST, {"moves": str(moves)})
    return Remark(Form.BEST_SCORE, {"score": str(score)})


def _verdict(record: Record) -> Remark:
    if record["valid"] is None:
        return Remark(Form.UNDECIDED, {"fault": _reason(record)})
    if not record["valid"]:
        return Remark(Form.NOT_VALID, {"fault": _in_one_comment(record["reason"])})
    if record["status"] == "unsolvable":
        return Remark(Form.RIGHTLY_UNSOLVABLE)
    values = {
        "length": counted(record["moves"] or 0, read_gameid(record["gameid"]).move_name),
        "scoring": _SCORING.format(record["score"]) if "score" in record else "",
        "proved": _PROVED if record["optimal"] else "",
    }
    return Remark(Form.SOLVABLE if "solution_given" in record else Form.VALID, values)


def _reason(record: Record) -> str:
    return _in_one_comment(record.get("reason", "")) + _limit(record)


def _in_one_comment(text: str) -> str:
    """The text with no #, which would end the remark. A user's name for a puzzle may hold one."""
    return printable(text).replace("#", "\N{NUMERO SIGN}")


def _limit(record: Record) -> str:
    """How far from proved an answer is, as a clause to add."""
    bound, score, moves = record.get("bound"), record.get("score"), record["moves"]
    if bound is None:
        return ""
    if "score" in record:
        return _AT_MOST.format(bound) + ("" if score is None else _MORE.format(bound - score))
    return _AT_LEAST.format(bound) if moves is None else _FEWER.format(bound, moves - bound)


def read_remark(text: str) -> Remark | None:
    """The remark that the whole of a comment's text is, if it is one."""
    for form, pattern in _patterns_by_start().get(text[:3], ()):
        if found := pattern.fullmatch(text):
            return Remark(form, found.groupdict())
    return None


@functools.cache
def _patterns_by_start() -> dict[str, list[tuple[Form, re.Pattern[str]]]]:
    slots = {
        **dict.fromkeys(("moves", "score", "number"), "[0-9]+"),
        "length": r"[0-9,]+ \w+",
        "scoring": f"(?:{_numbered(_SCORING)})?",
        "proved": f"(?:{_PROVED})?",
        "limit": f"(?:{_numbered(_AT_MOST)}(?:{_numbered(_MORE)})?|{_numbered(_FEWER)})?",
        "reason": ".*",
        "fault": "(?:line|row) [0-9]+(?:, item [0-9]+| or later)?: .*",
    }
    patterns: dict[str, list[tuple[Form, re.Pattern[str]]]] = {}
    for form in Form:
        parts = (
            re.escape(words) + (f"(?P<{slot}>{slots[slot]})" if slot else "")
            for words, slot in re.findall(r"([^{]*)(?:{(\w+)})?", form.head + form.rest)
        )
        patterns.setdefault(form.head[:3], []).append((form, re.compile("".join(parts))))
    return patterns
