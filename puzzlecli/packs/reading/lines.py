"""A line of text: perhaps a list's marker, a GameID, perhaps a solution, perhaps a comment."""

import re

from puzzlecli.packs.entries import Entry, Line
from puzzlecore.errors import InputError
from puzzlecore.games.notation import read_gameid, split_line

_BARE_LINE = Line()
FENCE = re.compile(r"\s*```[a-z]*\s*")
_MARKER = re.compile(
    r"(?:[-*+>\u2022\u2013]|[0-9]{1,6}[.):]|\([0-9]{1,6}\)|\[[0-9]{1,6}\])\s+(?:\[[ xX]\]\s+)?"
)

# The remarks that `describe.one_line` writes. They are not the user's, and are made afresh.
_ERROR_REMARK = re.compile(r"# error: (line [0-9].*)")
_REMARK = re.compile(
    r"""\#\ (?:
        Best\ (?P<moves>\d+) | Best\ score\ (?P<score>\d+)
      | (?:Won\ in|Score)\ \d+\ \(not\ proved\ best\)
      | valid:\ (?:no\ solution\ was\ given,\ but\ it\ can\ be\ )?won\ in\ \d+\ \w+
        (?:,\ scoring\ \d+)? (?:,\ the\ best\ possible)?
      | (?:not\ valid|undecided):\ line\ [^#]*
      | valid:\ (?P<agreed>unsolvable),\ as\ the\ record\ says
      | (?P<status>unsolvable|unknown):\ (?P<reason>[^#]*)
    )\s*(?=\#|$)""",
    re.VERBOSE,
)
_REMARK_FIELDS = ("moves", "score", "reason")
"""A user may have written the remark, so a change to one of these counts as a loss."""


def read_line(number: int, line: str) -> Entry | str:
    """The line's entry, or if it holds none the line itself."""
    place, text = f"line {number}", line.strip().lstrip("\ufeff")
    if text.isdigit():
        return Entry(text, None, place, line=_BARE_LINE)
    if failed := _ERROR_REMARK.fullmatch(text):
        return Entry("", place=place, error=f"an earlier run failed here, on its {failed[1][:300]}")
    if not text or text[0] == "#" or FENCE.fullmatch(text):
        return line.rstrip("\n")
    if text[0] == text[-1] == "|":
        fault = "this looks like a row of a Markdown table; save it as CSV, or as a list"
        return Entry(text, place=place, error=fault)
    if text.startswith("//"):
        return Entry(text, place=place, error="a comment starts with #, not //")
    marker = found[0] if (found := _MARKER.match(text)) else ""
    text, hash_sign, comment = text[len(marker) :].partition("#")
    try:
        gameid, solution = split_line(text.strip())
    except InputError as error:
        return Entry(text.strip(), place=place, error=str(error))
    comment = hash_sign + comment
    if not (remark := _REMARK.match(comment)):
        return Entry(gameid, solution, place, line=Line(marker, comment))
    return Entry(
        gameid,
        solution,
        place,
        status=remark["agreed"] or remark["status"],
        stated={name: remark[name].strip() for name in _REMARK_FIELDS if remark[name]},
        line=Line(marker, comment[remark.end() :]),
    )


def is_surely_puzzle(entry: Entry) -> bool:
    """Whether a line is beyond doubt a puzzle, and so is no title."""
    doubts: list[str] = []
    try:
        return not entry.error and bool(read_gameid(entry.gameid, doubts.append)) and not doubts
    except InputError:
        return False
