"""Dividing text into blocks: a line of prose, or a list or table with a step to each item."""

import functools
import itertools
import re
from collections.abc import Iterator
from typing import NamedTuple

from puzzlecli.replies.notation import Notation, Span
from puzzlecli.replies.reading import UnreadableError, check_counted, not_moves, two_answers
from puzzlecore.words import quoted

_STEP = r"(?:step|move|round|click|turn) ?#?"
_ORDINAL = r"(?:first|second|third|\w{3,5}th|last|next|then|finally)(?: move| step| click| round)?:"
_MARKER = re.compile(
    rf" ?(?:(?:[-+] )?(?:{_STEP}(\d{{1,6}})(?![\d,/])(?: ?[.):=-]| |$)"
    rf"|[(\[#]?(\d{{1,6}})(?:st|nd|rd|th)?(?: ?[):\]]|\.(?!\d+(?![\d,]))| ?- ?(?=\D)| - ))"
    rf"(?: ?{_STEP}\d++ ?[.):-])?"
    rf"|(?P<bullet>[-+] |-(?=[a-z])|[a-h][.)] |{_ORDINAL})|(?P<table>\|)) ?",
    re.I | re.A,
)
_INLINE_NUMBER = re.compile(
    rf"(?<![^ ,;:])(?:{_STEP}(\d{{1,4}}) ?[.):-]|\(?(\d{{1,4}})(?:[):]|\.(?= |[a-z(])))",
    re.I | re.A,
)
_OPEN_PAIR = re.compile(r"\([\d, /]*+$")
_BARE_NUMBER = re.compile(r" ?([0-9]{1,6}) (?=[^ ,/])")
_LEAD = re.compile(
    r"(?:[ ,:(\[]|\b(?:then|and|next|finally|first|now|move|go|press|slide|tilt|push|click|on|at"
    r"|to|the|cell|we|i)\b)*+",
    re.I,
)
_BARE_END = re.compile(r"[ ,;.!)\]>\u2192-]*+(?:\(\d++ (?:move|click|round)s?\)\.?)?")
_REMARK = re.compile(r" ?(?:[#:(\u2192]|//|[-=]+>|- )")
_ALTERNATIVE = re.compile(r"[ ,(]*+(?:or\b|/)[ a-z]{0,8}", re.I)
_FURTHER = re.compile(r"\b(?:then|followed by)(?: move| go| click| press)? $", re.I)
_NO_STEP = re.compile(r"\b(?:start|initial|begin|done|end|finish|win|won|solved|meet|total)", re.I)
_REFUSAL = re.compile(r"\b(?:not|never|cannot|if|try|avoid)\b|n't", re.I)
_MOVE_HEADING = re.compile(r"\b(?:moves?|direction|key|action|click|cell|round)\b", re.I)
_SHORT = 32
"""Shorter lines are remembered, since items such as "2. Move left" recur from reply to reply."""


class Line(NamedTuple):
    kind: str
    """numbered, bullet, table, bare (moves alone), remarked (moves and a remark), or prose."""
    number: int
    text: str
    """What follows the list's marker."""
    runs: list[Span]
    indented: bool


def blocks(text: str, notation: Notation) -> Iterator[list[Line]]:
    """The text's lines, with those of one list together and their further remarks left out."""
    block: list[Line] = []
    remarks: list[Line] = []
    spaced = False
    for raw in _split(text):
        if not raw.strip(" -=[](),"):
            spaced = True
            continue
        line = (_short_line if len(raw) < _SHORT else _line)(raw, notation)
        if block and _continues(block, line, spaced, bool(remarks), notation):
            block.append(line)
            remarks = []
        elif block and block[0].kind in ("numbered", "bullet") and _under(block[0], line, remarks):
            if not block[-1].runs and line.runs and len(block[-1].text) < 2:
                block[-1] = line._replace(kind=block[0].kind, number=block[-1].number)
            else:
                remarks.append(line)
        else:
            if block:
                yield from _ended(block, remarks)
            block, remarks = [line], []
        spaced = False
    if block:
        yield from _ended(block, remarks)


def _ended(block: list[Line], remarks: list[Line]) -> Iterator[list[Line]]:
    yield block
    yield from ([line] for line in remarks if line.kind != "bullet" and not line.indented)


def _under(first: Line, line: Line, remarks: list[Line]) -> bool:
    """Whether a line may be a remark on the item above it."""
    if line.indented and not first.indented:
        return True
    return first.kind == "numbered" and line.kind != "numbered" and len(remarks) < 12


def _continues(
    block: list[Line], line: Line, spaced: bool, remarked: bool, notation: Notation
) -> bool:
    last = block[-1]
    if {line.kind, last.kind} == {"bare", "prose"} and not spaced:
        for word in last.text, line.text:
            if notation.is_misspelt(word):
                raise not_moves(word)
    if line.kind == "prose" or (line.indented > block[0].indented and last.kind == "bullet"):
        return False
    if line.kind == "numbered":
        return last.kind == "numbered" and (
            line.number > last.number or (line.number == last.number and not remarked)
        )
    if {line.kind, last.kind} <= {"bare", "remarked"}:
        steps = notation.is_step(last.text[slice(*last.runs[0])][:99])
        return (steps or line.kind == last.kind == "bare") and (
            not spaced or (steps and line.kind == last.kind)
        )
    return line.kind == last.kind


def _split(text: str) -> list[str]:
    """The lines, with a numbered list that was written on one line given a line to each item."""
    lines = text.split("\n")
    if "2" not in text:
        return lines
    numbers = [int(found[1]) for line in lines if (found := _BARE_NUMBER.match(line))]
    if len(numbers) > 1 and numbers == list(range(1, len(numbers) + 1)):
        if len(numbers) == 2 and len(text.split()) == 4 and "," not in text:
            return [" ".join(lines)]  # As "1 R" and "2 D", which may as well be counts.
        lines = [f"{m[1]}. {s[m.end() :]}" if (m := _BARE_NUMBER.match(s)) else s for s in lines]
    items = []
    for line in lines:
        if "1" not in line or "2" not in line:
            items.append(line)
            continue
        cuts: list[int] = []
        for found in _INLINE_NUMBER.finditer(line):
            opens = cuts or found[1] or line[max(0, found.start() - 2) : found.start()] in " : "
            if _OPEN_PAIR.search(line, max(0, found.start() - 40), found.start()):
                continue  # As the 2 of "(1, 2)".
            if opens and int(found[1] or found[2]) == len(cuts) + 1:
                cuts.append(found.start())
        edges = [0, *cuts, len(line)] if len(cuts) > 1 else [0, len(line)]
        items += [line[start:end] for start, end in itertools.pairwise(edges)]
    return items


def _line(raw: str, notation: Notation) -> Line:
    marker = _MARKER.match(raw)
    text = (raw[marker.end() :] if marker else raw).strip()
    runs = list(notation.runs(text))
    kind, number = "prose", 0
    if marker:
        number = int(marker[1] or marker[2] or 0)
        kind = "bullet" if marker["bullet"] else "table" if marker["table"] else "numbered"
    elif runs and _LEAD.fullmatch(text, 0, runs[0][0]):
        if _BARE_END.fullmatch(text, runs[0][1]):
            kind = "bare"
        elif _REMARK.match(text, runs[0][1]):
            kind = "remarked"
    return Line(kind, number, text, runs, raw[0] == " ")


_short_line = functools.lru_cache(maxsize=4096)(_line)


def listed_moves(block: list[Line], notation: Notation) -> str | None:
    """The moves of a list, or None if it is a list of something else. Raises UnreadableError."""
    items = _table_cells(block, notation) if block[0].kind == "table" else block
    steps = [_step(item, notation) for item in items]
    for end in 0, -1:
        if steps and not steps[end] and _NO_STEP.search(items[end].text):
            items = items[1:] if end == 0 else items[:-1]
            del steps[end]
    runs = [step for step in steps if step]
    if 2 * len(runs) <= len(steps) and not (runs and all(len(i.text) < 12 for i in items)):
        return None
    if len(runs) < len(steps):
        item = items[steps.index(None)].text
        raise UnreadableError(f"the item {quoted(item)} of its list holds no clear move")
    numbers = [item.number for item in items]
    if len(set(numbers)) > 1 and numbers != list(range(numbers[0], numbers[0] + len(numbers))):
        raise UnreadableError("the numbers of its list skip or repeat a step")
    if block[0].kind != "bare" and len(runs) > 1 and not any(map(notation.is_step, runs)):
        raise two_answers(runs[0], runs[1])
    parts, added = [], 0
    for run in runs:
        parts.append(notation.spelled(run))
        added += max(0, len(parts[-1]) - len(run))
        check_counted(added)
    if block[0].kind != "numbered" and _is_legend(items, parts):
        return None
    return notation.joined(parts)


def _is_legend(items: list[Line], parts: list[str]) -> bool:
    """Whether a list explains the four keys, as the rules do."""
    return parts == [*"UDLR"] and all(len(item.runs) > 1 for item in items)


def _step(item: Line, notation: Notation) -> str | None:
    """The run that an item gives as its move. The rest of the item is a remark."""
    if not item.runs:
        return None
    text, (start, end) = item.text, item.runs[0]
    run = text[start:end]
    for other_start, other_end in item.runs[1:]:
        if _ALTERNATIVE.fullmatch(text, end, min(other_start, end + 40)):
            raise two_answers(run, text[other_start:other_end])
        if _FURTHER.search(text[max(end, other_start - 20) : other_start]):
            raise not_moves(text)
    if not start or _LEAD.fullmatch(text, 0, start):
        return run
    if _REFUSAL.search(text, 0, start) or not notation.is_step(run):
        return None
    named = text[:start].endswith((": ", "- ", "moves ", "goes ")) or text[end:] in ("", ".")
    alone = len({text[slice(*span)].lower() for span in item.runs}) == 1
    return run if notation.is_evident(run, text[:start]) or (named and alone) else None


def _table_cells(rows: list[Line], notation: Notation) -> list[Line]:
    """The column of a table that holds its moves."""
    table = [
        [_line(f"- {cell.strip()}", notation) for cell in row.text.split("|")]
        for row in rows
        if row.text.strip("|:-+ ")
    ]
    if not table:
        return []
    headings = [] if any(cell.runs for cell in table[0]) else table.pop(0)
    columns = [list(cells) for cells in zip(*table, strict=False)]
    holding = [
        n for n, cells in enumerate(columns) if 2 * sum(bool(c.runs) for c in cells) > len(cells)
    ]
    named = [n for n in holding if n < len(headings) and _MOVE_HEADING.search(headings[n].text)]
    if chosen := named or holding:
        return columns[chosen[0]]
    # A click may have one column for its row and one for its column.
    labelled = (
        " ".join(f"{head.text} {cell.text}" for head, cell in zip(headings, row, strict=False))
        for row in table
    )
    if sum(len(head.text) for head in headings) > 200:
        return []
    return [_line(f"- click {notation.prepared(text)}", notation) for text in labelled]
