"""A line of a text pack, read and written. All but its GameID may be left out.

1. 3000299 L  # Best 1  # solutions 1, spare 0  # a trap  # name: First  # notes: Easy
marker, GameID, solution; our remark; our figures; the user's comment, with its labels
"""

import itertools
import re
from collections.abc import Callable
from typing import NamedTuple

from puzzlecli.packs.entries import Entry
from puzzlecli.packs.remarks import Form, Remark, read_remark, remark_on
from puzzlecli.records import Record
from puzzlecore.errors import InputError
from puzzlecore.games import GAMES, UNPREFIXED_GAME
from puzzlecore.games.grid import KEYS
from puzzlecore.games.notation import BARE_DIGITS, read_gameid, read_solution, split_line
from puzzlecore.games.puzzle import AnyPuzzle
from puzzlecore.words import printable, quoted

FENCE = re.compile(r"\s*```[a-z]*\s*")
FIGURES = ("solutions", "spare", "par", "greedy_score", "effort")
MAX_GAPS = 200
"""How many of a line's spaces are tried as the end of its GameID."""
MAX_TITLE_DIGITS = 4
"""Words after no more digits than this are a title, as in "2026 pack"."""

_MARKER = re.compile(
    r"(?:[-*+>\u2022\u2013]|[0-9]{1,6}[.):]|\([0-9]{1,6}\)|\[[0-9]{1,6}\])\s+(?:\[[ xX]\]\s+)?"
)
_FIGURE = rf"(?:{'|'.join(FIGURES)}) [0-9]+"
_FIGURES = re.compile(rf"solutions 0|{_FIGURE}(?:, {_FIGURE})+")
_LABEL = re.compile(r"#\s*+(name|notes|previous solution)\s*+:", re.IGNORECASE)
_PACK_LABEL = re.compile(r"\s*+#\s*+(title|author|notes)\s*+:(.*)", re.IGNORECASE | re.DOTALL)
_GAP = re.compile(r"(?<=\S)\s++")
_BEFORE_WORDS = re.compile(r"(?<=\S)\s++(?![\d,/:])")
_PART_OF_GAMEID = re.compile(r"[^\s\d/]*+[\d/]")
_ANOTHER_GAMEID = re.compile(r"\b([a-zA-Z]++):\S|(?<!\d)\d{20}")
_SPREADSHEET_ERRORS = ("#N/A", "#REF!", "#VALUE!", "#NAME?", "#NUM!", "#DIV/0!", "#NULL!")
_ROUNDED_END = "0" * 14
_ROUNDED = (
    "the GameID ends in 14 zeros, as if a spreadsheet had rounded it to 15 digits "
    f"(if it is right, write {UNPREFIXED_GAME}: before it)"
)


class Line(NamedTuple):
    gameid: str
    solution: str | None = None
    words: str = ""
    """What stands in the solution's place, and is none."""
    marker: str = ""
    """The indent, and a list's bullet or number."""
    remark: Remark | None = None
    figures: str = ""
    comment: str = ""
    """The user's, from its # on."""

    def text(self, show: Callable[[Remark], str] = lambda remark: remark.head + remark.rest) -> str:
        if self.remark and self.remark.form is Form.ERROR:
            return f"# {show(self.remark)}"
        after = self.solution or self.words
        parts = [
            f"{self.marker}{self.gameid}{f' {after}' if after else ''}",
            self.remark and f"# {show(self.remark)}",
            self.figures and f"# {self.figures}",
            self.comment,
        ]
        return "  ".join(filter(None, parts))

    @property
    def is_numbered(self) -> bool:
        return any(char.isdigit() or char == "[" for char in self.marker)

    def warning(self, puzzle: AnyPuzzle) -> str | None:
        """What to say of the line's words. Digits that are no solution raise InputError."""
        if self.solution and (fault := why_no_solution(puzzle, self.solution)):
            raise InputError(fault)
        return why_no_solution(puzzle, self.words) if self.words else None

    def labels(self) -> dict[str, str]:
        """The comment's `name` and `notes`. Each runs to the next label, and may hold a #."""
        _, *parts = _LABEL.split(self.comment)
        found = zip(map(str.lower, parts[::2]), map(str.strip, parts[1::2]), strict=True)
        return {name: text for name, text in found if name in ("name", "notes")}

    @property
    def says_more_than_its_labels(self) -> bool:
        before, *parts = _LABEL.split(self.comment)
        return bool(self.words or before) or len(parts) > 2 * len(self.labels())

    def labelled(self, name: str, text: str) -> "Line":
        """The line with this label in place of any of that name. Empty text removes it."""
        if "\n" in text or "\r" in text:
            raise InputError(f"a text pack cannot hold {name} of several lines")
        starts = [found.start() for found in _LABEL.finditer(self.comment)]
        pieces = (self.comment[a:b].strip() for a, b in itertools.pairwise([0, *starts, None]))
        kept = [p for p in pieces if not ((f := _LABEL.match(p)) and f[1].lower() == name)]
        return self._replace(comment="  ".join(filter(None, kept))).adding(name, text)

    def adding(self, label: str, text: str) -> "Line":
        added = f"{self.comment}  # {label}: {text}".lstrip()
        return self._replace(comment=added) if text else self

    def redrawn(self, gameid: str) -> "Line":
        """The line for another board. A remark that may be in the user's words stays."""
        comment, remark = self.comment, self.remark
        if remark and "reason" in remark.values:
            comment = f"# was {remark.head}{remark.rest}  {comment}".rstrip()
        return Line(gameid, None, self.words, self.marker, comment=comment)

    def answered(self, new: "Line") -> "Line":
        """This line's marker and the user's words, around another line's puzzle and results."""
        figures = new.figures or self.figures
        comment = "  ".join(filter(None, [self.words and f"# {self.words}", self.comment]))
        # A lone figure, such as "# par 5", is as likely the user's, so it was read as a comment.
        if comment.partition("  #")[0] == f"# {figures}":
            figures = ""
        return new._replace(marker=self.marker, figures=figures, comment=comment)


def line_of(record: Record) -> Line:
    """A record's line. A solution that failed stays on it."""
    values = [(name, record.get(name)) for name in FIGURES] if "canonical" in record else []
    return Line(
        record["gameid"],
        record.get("given", record["solution"]),
        remark=remark_on(record),
        figures=", ".join(f"{name} {value}" for name, value in values if value is not None),
    )


def with_previous_solution(line: Line, record: Record) -> Line:
    return line.adding("previous solution", printable(record.get("previous_solution", "")))


def pack_label(text: str) -> tuple[str, str] | None:
    """The name and text of a comment such as `# title: Term 1`, which speaks of the whole pack."""
    found = _PACK_LABEL.match(text)
    return (found[1].lower(), found[2].strip()) if found else None


def pack_label_text(name: str, text: str) -> str:
    return f"# {name}: {text}"


def rounding_doubt(gameid: str) -> str | None:
    """The doubt about a GameID in text or a table. A prefix shows that it was kept as text."""
    if not gameid.endswith("00") or ":" in gameid:
        return None
    digits = "".join(filter(str.isdigit, gameid))
    return _ROUNDED if len(digits) == BARE_DIGITS and digits.endswith(_ROUNDED_END) else None


def beyond_doubt(gameid: str) -> str:
    """A GameID as it is written alone on a line."""
    return f"{UNPREFIXED_GAME}:{gameid}" if rounding_doubt(gameid) else gameid


def read_entry(number: int, text: str) -> Entry | str:
    """The line's entry, or if it holds none the line itself."""
    place = f"line {number}"
    try:
        line = read_line(text)
    except InputError as error:
        unread = "" if text.lstrip().startswith("#") else text.partition("#")[0].strip()
        return Entry(unread, place=place, error=str(error))
    if line is None:
        return text.rstrip("\n")
    # No spreadsheet has read a number from a line that holds our remark.
    doubt = None if line.remark else rounding_doubt(line.gameid)
    labels = line.labels() if ":" in line.comment else {}
    return Entry(line.gameid, line.solution, place, labels, line, None, None, doubt)


def read_answer(number: int, text: str) -> Entry | str:
    """A line of a list of answers, on which all that follows the GameID is the answer."""
    stripped = text.strip().lstrip("\ufeff")
    body = stripped[found.end() if (found := _MARKER.match(stripped)) else 0 :]
    (body, _, comment), end = body.partition("#"), 0
    for gap in itertools.islice(_GAP.finditer(f"{body} "), MAX_GAPS):
        if is_surely_puzzle(Entry(body[: gap.start()])):
            end = gap.start()
        elif end:
            break
    if not end:
        entry = read_entry(number, text)
        if isinstance(entry, str) or not entry.line:
            return entry
        return entry._replace(solution=entry.solution or entry.line.words)
    line = Line(body[:end], body[end:].strip(), comment=f"#{comment}")
    doubt = rounding_doubt(line.gameid)
    return Entry(line.gameid, line.solution, f"line {number}", line.labels(), line, doubt=doubt)


def read_line(whole: str) -> Line | None:
    """A line's parts, or None if it holds no puzzle. Raises InputError for a bad line."""
    text = whole.rstrip()
    if text.isdigit():
        return Line(text)
    indent = text[: len(text) - len(text.lstrip())]
    text = text.lstrip().lstrip("\ufeff")
    if text.startswith("#"):
        refuse_lost_gameid(text)
        return None
    if not text or FENCE.fullmatch(text):
        return None
    if text[0] == text[-1] == "|":
        raise InputError("this looks like a row of a Markdown table; save it as CSV, or as a list")
    if text.startswith("//"):
        raise InputError("a comment starts with #, not //")
    marker = found[0] if (found := _MARKER.match(text)) else ""
    body, hash_sign, comment = text[len(marker) :].partition("#")
    return Line(*_split_body(body.strip()), indent + marker, *_split_comment(hash_sign + comment))


def refuse_lost_gameid(comment: str) -> None:
    """Raise InputError for a comment that stands where a puzzle did."""
    if comment in _SPREADSHEET_ERRORS:
        raise InputError(f"{comment} is a spreadsheet's error, in place of a GameID")
    if (remark := read_remark(comment[2:])) and remark.form is Form.ERROR:
        raise InputError(f"an earlier run failed here, on its {remark.values['fault'][:300]}")


def _split_comment(comment: str) -> tuple[Remark | None, str, str]:
    """Our remark, which is only ever the first comment; our figures, next to it; and the rest."""
    first, hash_sign, rest = comment[2:].partition("#")
    remark = read_remark(first.rstrip()) if comment.startswith("# ") else None
    if remark is None or remark.form is Form.ERROR:
        return None, "", comment
    second, next_sign, last = rest.partition("#")
    if _FIGURES.fullmatch(second.strip()):
        return remark, second.strip(), next_sign + last
    return remark, "", hash_sign + rest


def _split_body(body: str) -> tuple[str, str | None, str]:
    """The GameID, and then either a solution or other words."""
    gameid, rest = split_line(body)
    # Keys or digits are read with the puzzle, where digits that are no solution are an error.
    if (rest[0].isdigit() or not rest.strip(KEYS)) if rest else len(body.split(maxsplit=1)) < 2:
        return gameid, rest or None, ""
    puzzle = _puzzle(gameid)
    if puzzle and not (rest and why_no_solution(puzzle, rest)):
        return gameid, rest or None, ""
    if not puzzle and _puzzle("".join(gameid.split())):  # A tab or a space may have cut it in two.
        return gameid, rest, ""
    for gap in reversed([*itertools.islice(_BEFORE_WORDS.finditer(body), MAX_GAPS)]):
        start, words = body[: gap.start()], body[gap.end() :]
        if (puzzle or not _PART_OF_GAMEID.match(words)) and (shorter := _puzzle(start)):
            if _holds_a_gameid(words) or len(start) <= MAX_TITLE_DIGITS:
                raise InputError(why_no_solution(shorter, words) or "it is not a GameID")
            return start, None, words
    return gameid, rest, ""


def _puzzle(gameid: str) -> AnyPuzzle | None:
    try:
        return read_gameid(gameid)
    except InputError:
        return None


def _holds_a_gameid(words: str) -> bool:
    return any(not it[1] or it[1].lower() in GAMES for it in _ANOTHER_GAMEID.finditer(words))


def why_no_solution(puzzle: AnyPuzzle, rest: str) -> str | None:
    """What is wrong with what follows a GameID on its line, unless it reads as a solution."""
    try:
        read_solution(puzzle, rest)
    except InputError as error:
        if _holds_a_gameid(rest):
            return "the line holds more than one GameID; give one a line"
        return f"{quoted(rest)} follows the GameID, but {error}; start a title or a comment with #"
    return None


def is_surely_puzzle(entry: Entry) -> bool:
    """Whether an entry is beyond doubt a puzzle, and so is no title."""
    doubts: list[str] = []
    try:
        read_gameid(entry.gameid, doubts.append)
    except InputError:
        return False
    return not (entry.error or entry.doubt or doubts)
