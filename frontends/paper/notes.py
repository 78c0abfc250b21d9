"""The pages of notes: in full, the words that had too little room beside their puzzles."""

from collections.abc import Sequence

from frontends.paper import wording
from frontends.paper.columns import GAP, Columns
from frontends.paper.pages import BODY, HEADING, SMALL, Pages
from frontends.publication import Item


def draw_notes(pages: Pages, numbered: Sequence[tuple[int, Item]]) -> None:
    columns, lettering = Columns.new_part(pages, "Notes"), pages.lettering
    for number, item in numbered:
        columns.keep_together(6 * BODY.line_height)
        columns.write_text(wording.heading(number, item, lettering), HEADING)
        columns.write_text(wording.credit(item, lettering), SMALL)
        columns.write_text(lettering.clean_lines(item.notes), BODY)
        columns.skip(GAP)
