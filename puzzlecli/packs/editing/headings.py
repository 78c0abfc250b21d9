"""A pack's title and author: where its file keeps them, and its text with new ones."""

from collections import Counter

from frontends.editor.levels import Heading
from puzzlecli.packs import cells, rows
from puzzlecli.packs.editing import json_places, rewriting
from puzzlecli.packs.editing.changes import Changes
from puzzlecli.packs.editing.document import Document
from puzzlecli.packs.entries import label_text
from puzzlecli.packs.line import pack_label, pack_label_text
from puzzlecli.packs.reading.json_values import TITLE_FIELDS
from puzzlecli.packs.reading.table import title_in
from puzzlecli.packs.writing.table import one_cell
from puzzlecore.errors import InputError
from puzzlecore.jsontext import folded

_LEVEL_FIELDS = {"title": "pack", "author": "author"}


def heading_of(document: Document) -> Heading:
    layout, of_levels = document.layout, heading_in_levels(document)
    return Heading(layout.title or of_levels.title, layout.author or of_levels.author)


def heading_in_levels(document: Document) -> Heading:
    """The first `pack` of any level, and the `author` of more than half of them."""
    entries = document.entries
    title = next(filter(None, (entry.label("pack") for entry in entries)), "")
    authors = Counter(entry.label("author") for entry in entries)
    return Heading(title, next((a for a, n in authors.items() if 2 * n > len(entries)), ""))


def with_heading(document: Document, heading: Heading) -> Document:
    old = heading_of(document)
    for name, before, text in zip(Heading._fields, old, heading, strict=True):
        if text == before:
            continue
        if "\n" in text or "\r" in text:
            raise InputError(f"a pack's {name} must be one line")
        at_top = _at_top(document, name, text)
        document = document if at_top is None else document.reread(at_top)
        # A level of another pack, or by another author, stays so.
        field = _LEVEL_FIELDS[name]
        changes = {
            index: {field: text or None}
            for index, entry in enumerate(document.entries)
            if not (entry.line or entry.error)
            and (entry.label(field) == before if entry.label(field) else at_top is None)
        }
        document = document.reread(rewriting.with_changes(document, changes))
    return document


def _at_top(document: Document, name: str, text: str) -> str | None:
    """The text with the label in a place that speaks for the whole pack, if it has one."""
    layout, whole = document.layout, document.text
    if layout.wrapper:
        fields = {folded(n): v for n, v in (layout.wrapper.before | layout.wrapper.after).items()}
        if name == "title":
            name = next((each for each in TITLE_FIELDS if label_text(fields.get(each))), name)
        start = json_places.next_token(whole, 0)
        try:
            end = json_places.value_end(whole, start)
        except ValueError:
            raise InputError("the object around the puzzles must be plain JSON") from None
        changed = rewriting.changed_object(whole[start:end], Changes({name: text or None}))
        return whole[:start] + changed + whole[end:]
    comment = text and pack_label_text(name, text)
    if layout.format == "csv":
        comment = one_cell(comment)
    top = document.spans[0].start if document.spans else len(whole)
    for start, end in zip(document.line_starts, document.line_ends, strict=True):
        label = start < top and pack_label(rows.as_line(whole[start:end], layout.delimiter))
        if label and label[0] == name:
            return _with_line(document, start, end, comment)
    if name == "title" and layout.format == "csv" and layout.title:
        first = 0
        for row in layout.preamble:
            last = first + row.count("\n")
            if title_in(row, layout.delimiter):
                new = text and rows.join([cells.write(text, typed=False)], layout.delimiter)
                return _with_line(
                    document, document.line_starts[first], document.line_ends[last], new
                )
            first = last + 1
    if rewriting.style_of_new(document) != "line":
        return None
    start = document.line_starts[0]
    return whole[:start] + (comment and comment + document.newline) + whole[start:]


def _with_line(document: Document, start: int, end: int, line: str) -> str:
    rest = document.text[end:]
    return document.text[:start] + line + (rest if line else rest.removeprefix(document.newline))
