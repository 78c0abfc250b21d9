"""Marks and their totals as text for a teacher."""

import shutil
import textwrap
from collections.abc import Mapping, Sequence
from typing import Any

from click import style
from rich.cells import cell_len, set_cell_size

from puzzlecli.packs.answers import spelled
from puzzlecli.packs.entries import label_text
from puzzlecli.tasks.mark import Marked
from puzzlecli.tasks.mark.verdicts import VERDICTS
from puzzlecore.words import counted, printable_line

PERSON_FIELDS = ("pupil", "student", "player", "model", "name", "username", "email", "id")
"""The fields that may say whose an answer is. The first that a file has is shown."""
PERSON_WIDTH, PUZZLE_WIDTH, VERDICT_WIDTH = 14, 10, 10
REASON_COLUMN = PERSON_WIDTH + PUZZLE_WIDTH + VERDICT_WIDTH + 6
LEAST_WIDTH = 80
COLOURS = {"best": "green", "won": "cyan", "failed": "red", "unreadable": "yellow"}
COUNT_HEADINGS = (
    "Answers",
    "Best",
    "Won",
    "Failed",
    "Unread",
    "Blank",
    "Credit",
    "Wins",
    "95% range",
)


def _fitted(text: str, width: int) -> str:
    text = printable_line(text[: 4 * width])
    if cell_len(text) > width:
        return set_cell_size(text, width - 1) + "\N{HORIZONTAL ELLIPSIS}"
    return set_cell_size(text, width)


def _percent(share: float | None) -> str:
    return "-" if share is None else f"{share:.0%}"


class MarkSheet:
    def __init__(self, fields: Sequence[str]) -> None:
        self._person = next(filter(None, (spelled(name, fields) for name in PERSON_FIELDS)), None)
        self._puzzle = spelled("puzzle", fields)
        self._width = max(shutil.get_terminal_size().columns, LEAST_WIDTH)
        self._started = False

    def line(self, marked: Marked) -> str:
        """A mark's line, below the table's heading if it is the first."""
        entry, mark = marked.row.entry, marked.mark
        fields = {name.lower(): value for name, value in entry.fields.items()}
        person = label_text(fields.get((self._person or "").lower())) or entry.place
        puzzle = label_text(fields.get("puzzle")) or (mark["gameid"] or "").partition(":")[2]
        verdict = mark["verdict"] or mark.get("status", "undecided")
        line = "  ".join(
            [
                _fitted(person, PERSON_WIDTH),
                _fitted(puzzle or mark["gameid"] or "", PUZZLE_WIDTH),
                style(verdict, fg=COLOURS.get(verdict), bold=True),
            ]
        )
        if reason := printable_line(mark.get("reason", "")):
            line += self._after(verdict, reason)
        if self._started:
            return line
        self._started, who = True, (self._person or "row")
        heading = [
            _fitted(who[:1].upper() + who[1:], PERSON_WIDTH),
            _fitted("Puzzle", PUZZLE_WIDTH),
        ]
        return f"{style('  '.join([*heading, 'Mark']), bold=True)}\n{line}"

    def _after(self, verdict: str, reason: str) -> str:
        """The reason beside its verdict or, where the terminal is too narrow, below it."""
        if REASON_COLUMN + cell_len(reason) <= self._width:
            return " " * (VERDICT_WIDTH - len(verdict) + 2) + reason
        return "".join(f"\n  {part}" for part in textwrap.wrap(reason, self._width - 2))

    def totals(self, names: Sequence[str], groups: Sequence[Mapping[str, Any]]) -> str:
        """A table with a row for each group. Long values are cut, so that it fits a terminal."""
        counts = [COUNT_HEADINGS, *map(_counts, groups)]
        widths = [max(map(len, column)) for column in zip(*counts, strict=True)]
        room = self._width - sum(widths) - len(widths)
        labels = [
            [name[:1].upper() + name[1:] for name in names],
            *([label_text(group[name]) or "(none)" for name in names] for group in groups),
        ]
        needed = [
            max(cell_len(each[:100]) for each in column) for column in zip(*labels, strict=True)
        ]
        while sum(needed) + len(needed) > room and max(needed) > 4:
            needed[needed.index(max(needed))] -= 1
        lines = [
            " ".join([*map(_fitted, label, needed), "", *map(str.rjust, row, widths)])
            for label, row in zip(labels, counts, strict=True)
        ]
        return "\n".join([style(lines[0], bold=True), *lines[1:]])

    def overall(self, totals: Mapping[str, Any]) -> str:
        parts = ", ".join(f"{totals[name]:,} {name}" for name in VERDICTS)
        text = f"\n{counted(totals['answers'], 'answer')}: {parts}"
        if totals["unmarked"]:
            text += f"\n{counted(totals['unmarked'], 'more row')} could not be marked"
        if not totals["answers"]:
            return text
        low, high = (_percent(totals[f"win_rate_{end}"]) for end in ("low", "high"))
        wins = f"Wins {_percent(totals['win_rate'])} (95% range {low} to {high})"
        return f"{text}\n{wins}; mean credit {totals['credit']:.2f}"


def _counts(totals: Mapping[str, Any]) -> tuple[str, ...]:
    credit, low, high = totals["credit"], totals["win_rate_low"], totals["win_rate_high"]
    return (
        *(f"{totals[name]:,}" for name in ("answers", *VERDICTS)),
        "-" if credit is None else f"{credit:.2f}",
        _percent(totals["win_rate"]),
        "-" if low is None else f"{100 * low:.0f}-{high:.0%}",
    )
