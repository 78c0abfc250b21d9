"""A pack's text with one level replaced or added, in the pack's own style."""

import csv
import io
import json
from collections.abc import Mapping

from frontends.editor.levels import StoredLevel
from puzzlecli.packs import cells
from puzzlecli.packs.editing import json_places
from puzzlecli.packs.editing.document import LABELS, Document, Style
from puzzlecli.packs.entries import Line, field_name
from puzzlecli.packs.reading.table import find_header
from puzzlecli.records import PASSED_ON, WORKED_OUT
from puzzlecore import jsontext
from puzzlecore.errors import InputError
from puzzlecore.games import UNPREFIXED_GAME
from puzzlecore.games.notation import read_gameid

STALE = (WORKED_OUT | PASSED_ON) - {"game", "gameid", "name", "notes", "author", "pack"}
"""The fields that describe a board, and so are dropped when it changes."""

Changes = Mapping[str, str | None]
"""New values by field. None drops the field."""

_EMPTY_PACKS = {".json": "[]\n", ".csv": "gameid,name,notes\r\n", ".tsv": "gameid\tname\tnotes\r\n"}
_NO_LEVEL = StoredLevel("")


def style_of_new(document: Document) -> Style:
    if document.spans:
        return document.spans[-1].style
    if document.layout.format == "csv":
        return "row" if len(document.layout.columns) > 1 else "line"
    if document.layout.format == "json":
        return "item"
    return "record" if document.suffix in (".json", ".jsonl", ".ndjson") else "line"


def with_level(document: Document, index: int | None, level: StoredLevel) -> str:
    """Replace the level at `index`, or with None add one after the last."""
    if index is None:
        document = _with_room(document)
    style = style_of_new(document) if index is None else document.spans[index].style
    old = _NO_LEVEL if index is None else document.levels[index]
    changes = _changes(old, level, in_table=document.layout.format == "csv")
    source, columns = ("" if index is None else document.source(index)), []
    if style == "row":
        columns = [
            n for n in ("name", "notes") if changes.get(n) and n not in document.layout.columns
        ]
        source = _row(document, source, changes, columns)
    elif style == "line":
        line = None if index is None else document.entries[index].line
        source = _line(source, line or Line(), changes, level)
    else:
        source = _json(source or "{}", changes)
    if index is None:
        text = _appended(document, source, style)
    else:
        start, end, _ = document.spans[index]
        text = document.text[:start] + source + document.text[end:]
    return _with_columns(document, text, columns) if columns else text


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
    return Document(text.encode(document.encoding), document.suffix)


def _changes(old: StoredLevel, new: StoredLevel, *, in_table: bool) -> Changes:
    changes: dict[str, str | None] = {}
    if new.gameid != old.gameid:
        doubts: list[str] = []
        game = read_gameid(new.gameid, doubts.append).game
        # The prefix keeps a spreadsheet from rounding the digits, and shows that none has.
        prefix = f"{game}:" if game == UNPREFIXED_GAME and (in_table or doubts) else ""
        changes = {**dict.fromkeys(STALE), "game": game, "gameid": prefix + new.gameid}
    for name, before, after in (("name", old.name, new.name), ("notes", old.notes, new.notes)):
        if after != before:
            changes[name] = after or None
    return changes


def _line(source: str, line: Line, changes: Changes, level: StoredLevel) -> str:
    if gameid := changes.get("gameid"):
        indent = source[: len(source) - len(source.lstrip())]
        source = indent + "  ".join(filter(None, [line.marker + gameid, line.comment]))
    labels = {"name": level.name, "notes": level.notes}
    if any(char in level.name + level.notes for char in "\r\n"):
        raise InputError("a text pack cannot hold a name or notes of several lines")
    comments = (f"  # {name}: {text}" for name, text in labels.items() if text)
    return LABELS.sub("", source, count=1) + "".join(comments)


def _row(document: Document, source: str, changes: Changes, new_columns: list[str]) -> str:
    layout = document.layout
    if layout.joined:
        raise InputError("this table has several different headers; save into another pack")
    lines = io.StringIO(source, newline="")
    row = next(csv.reader(lines, delimiter=layout.delimiter, skipinitialspace=True), [])
    columns = [*layout.columns, *new_columns]
    row += [""] * (len(columns) - len(row))
    for at, name in enumerate(columns):
        if name in changes:
            row[at] = cells.write(changes[name], typed=False)
    written = io.StringIO()
    csv.writer(written, delimiter=layout.delimiter).writerow(row)
    return written.getvalue().removesuffix("\r\n")


def _with_columns(document: Document, text: str, columns: list[str]) -> str:
    lines = zip(document.line_starts, document.line_ends, strict=True)
    end = next(end for start, end in lines if find_header(document.text[start:end]))
    return text[:end] + "".join(document.layout.delimiter + name for name in columns) + text[end:]


def _json(source: str, changes: Changes) -> str:
    """The fields that do not change keep their order, spelling and layout."""
    spelled = {name: json.dumps(new, ensure_ascii=False) for name, new in changes.items() if new}
    if not source.startswith("{"):
        if not spelled.keys() & {"name", "notes"}:
            return spelled.get("gameid", source)
        source = f'{{"gameid": {source}}}'
    members, kept, missing = json_places.members(source, 0), [], dict(spelled)
    has_gameid = any(jsontext.folded(member.name) == "gameid" for member in members)
    for member in members:
        # Beside a `gameid`, a `game_id` is the user's own.
        name = jsontext.folded(member.name) if has_gameid else field_name(member.name)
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
