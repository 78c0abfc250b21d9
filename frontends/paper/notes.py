"""The pages of notes: in full, the words that had too little room beside their puzzles."""

from collections.abc import Sequence

from frontends.paper import wording
from frontends.paper.columns import GAP, Columns
from frontends.paper.pages import Pages
from frontends.publication import Item


def draw_notes(pages: Pages, numbered: Sequence[tuple[int, Item]]) -> None:
    columns, lettering = Columns.new_part(pages, "Notes"), pages.lettering
    sizes = pages.sizes
    for number, item in numbered:
        columns.keep_together(6 * sizes.body.line_height)
        columns.write_text(wording.heading(number, item, lettering), sizes.heading)
        columns.write_text(wording.credit(item, lettering), sizes.small)
        columns.write_text(lettering.clean_lines(item.notes), sizes.body)
        columns.skip(GAP)
