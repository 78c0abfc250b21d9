"""A pack's text with levels changed or added, in the pack's own style."""

import csv
import io
import json
from collections.abc import Callable, Mapping
from typing import cast

from puzzlecli.packs import cells, rows
from puzzlecli.packs.editing import json_places
from puzzlecli.packs.editing.changes import Changes
from puzzlecli.packs.editing.document import Document, Style
from puzzlecli.packs.fields import LABELS, TEXT_FIELDS, field_name
from puzzlecli.packs.line import Line, beyond_doubt
from puzzlecli.packs.remarks import outcome_of
from puzzlecli.packs.writing.table import gameid_cell, one_cell, row_text
from puzzlecli.records import Record
from puzzlecore import jsontext
from puzzlecore.errors import InputError

_EMPTY_PACKS = {".json": "[]\n", ".csv": "gameid,name,notes\r\n", ".tsv": "gameid\tname\tnotes\r\n"}
_WORTH_A_COLUMN = (*LABELS, "solution")
"""The fields that a table gains a column for. Any other needs its column to be there."""


def style_of_new(document: Document) -> Style:
    if document.spans:
        return document.spans[-1].style
    if document.layout.format == "csv":
        return "row" if len(document.layout.columns) > 1 else "line"
    if document.layout.format == "json":
        return "item"
    return "record" if document.suffix in (".json", ".jsonl", ".ndjson") else "line"


def with_changes(document: Document, changes: Mapping[int, Changes]) -> str:
    """The text with some fields changed in each of some entries, by index."""
    columns = _new_columns(document, [*changes.values()])
    pieces, at = [], 0
    for index in sorted(changes):
        start, end, style = document.spans[index]
        source, line = document.text[start:end], document.entries[index].line
        changed = _changed(document, style, source, line, changes[index], columns)
        pieces += [document.text[at:start], changed]
        at = end
    return _with_columns(document, "".join(pieces) + document.text[at:], columns)


def with_new_level(document: Document, fields: Changes) -> str:
    document = _with_room(document)
    style, columns = style_of_new(document), _new_columns(document, [fields])
    source = _changed(document, style, "", None, fields, columns)
    return _with_columns(document, _appended(document, source, style), columns)


def _changed(
    document: Document,
    style: Style,
    source: str,
    line: Line | None,
    changes: Changes,
    new_columns: list[str],
) -> str:
    if style == "row":
        return _row(document, source, changes, new_columns)
    if style == "line":
        if document.layout.format == "csv":
            return one_cell(_line(line or Line(""), _spelling(changes, gameid_cell)).text())
        return _line(line or Line(""), _spelling(changes, beyond_doubt)).text()
    if not source.startswith("{"):
        if source and changes.keys() <= {"game", "gameid"}:
            return json.dumps(changes["gameid"])
        source = f'{{"gameid": {source}}}' if source else "{}"
    return changed_object(source, changes)


def _spelling(changes: Changes, spell: Callable[[str], str]) -> Changes:
    return {**changes, "gameid": spell(changes["gameid"])} if "gameid" in changes else changes


def _with_room(document: Document) -> Document:
    """The document with the array or the header that it needs to take another level."""
    text = document.text
    if not text.strip("\ufeff \t\r\n") and document.suffix in _EMPTY_PACKS:
        text = text.strip() + _EMPTY_PACKS[document.suffix]
    elif document.suffix == ".json" and [span.style for span in document.spans] == ["record"]:
        start, end, _ = document.spans[0]
        text = f"{text[:start]}[{text[start:end]}]{text[end:]}"
    else:
        return document
    return document.reread(text)


def _line(line: Line, changes: Changes) -> Line:
    if "gameid" in changes:
        line = line.redrawn(changes["gameid"])
    if "solution" in changes:
        remark = outcome_of(cast(Record, {"status": "solved", **changes}))
        line = line.answered(Line(line.gameid, changes["solution"] or None, remark=remark))
    for name in ("name", "notes"):
        if name in changes:
            line = line.labelled(name, changes[name] or "")
    return line


def _new_columns(document: Document, changes: list[Changes]) -> list[str]:
    if style_of_new(document) != "row":
        return []
    missing = (name for name in _WORTH_A_COLUMN if name not in document.layout.columns)
    return [name for name in missing if any(each.get(name) for each in changes)]


def _row(document: Document, source: str, changes: Changes, new_columns: list[str]) -> str:
    layout = document.layout
    if layout.joined:
        raise InputError("this table has several different headers; save into another pack")
    lines = io.StringIO(source, newline="")
    row = next(csv.reader(lines, delimiter=layout.delimiter, skipinitialspace=True), [])
    columns, changes = [*layout.columns, *new_columns], _spelling(changes, gameid_cell)
    row += [""] * (len(columns) - len(row))
    for at, name in enumerate(columns):
        if name in changes:
            row[at] = cells.write(changes[name], typed=name not in TEXT_FIELDS)
    return row_text(row, columns.index("gameid"), layout.delimiter)


def _with_columns(document: Document, text: str, columns: list[str]) -> str:
    if not columns:
        return text
    end = document.line_ends[document.layout.header_end - 1]
    return text[:end] + rows.join(["", *columns], document.layout.delimiter) + text[end:]


def changed_object(source: str, changes: Changes) -> str:
    """A JSON object, in which the fields that do not change keep their order and layout."""
    spelled = {
        name: json.dumps(new, ensure_ascii=False)
        for name, new in changes.items()
        if new is not None
    }
    members, kept, missing = [*json_places.members(source, 0)], [], dict(spelled)
    has_gameid = any(jsontext.folded(member.name) == "gameid" for member in members)
    for member in members:
        # Beside a `gameid`, a `game_id` is the user's own.
        name = jsontext.folded(member.name if has_gameid else field_name(member.name))
        if name not in changes:
            kept.append(source[member.start : member.end])
        elif name in spelled:
            kept.append(source[member.start : member.value_start] + spelled[name])
            missing.pop(name, None)
    kept += [f'"{name}": {value}' for name, value in missing.items()]
    opening = source[1 : members[0].start] if members else ""
    closing = source[members[-1].end :] if members else "}"
    return "{" + opening + f",{opening or ' '}".join(kept) + closing


def _appended(document: Document, source: str, style: Style) -> str:
    text, newline = document.text, document.newline
    if not document.spans and style == "item":
        at = json_places.inside_array(text, 0)
        return f"{text[:at]}{newline}  {source}{newline}{text[at:]}"
    if not document.spans:
        unended = bool(text.strip("\ufeff")) and not text.endswith(("\r", "\n"))
        return text + newline * unended + source + newline
    start, end, _ = document.spans[-1]
    if style == "item":
        return f"{text[:end]},{text[len(text[:start].rstrip()) : start] or ' '}{source}{text[end:]}"
    end = next(line_end for line_end in document.line_ends if line_end >= end)
    return text[:end] + newline + source + text[end:]
