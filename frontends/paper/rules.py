"""A line for a name, the pack's title, author and notes, and the rules of each game."""

from collections.abc import Iterable

from frontends.art.geometry import Box
from frontends.paper.columns import Columns
from frontends.paper.pages import Pages, below
from frontends.paper.wording import on_paper
from frontends.publication import Item, Publication
from puzzlecore.games import GAMES

MAX_LARGE_TITLE_LINES = 4
NAME_SHARE = 0.45
"""How much of the page's width the line for a name takes, beside a short title."""


def draw_rules(pages: Pages, publication: Publication, items: Iterable[Item]) -> Box:
    """Write the title and the items' rules on a new page, and return the room that is left."""
    column, clean = Columns(pages, pages.turn(), 1), pages.lettering.clean
    sizes = pages.sizes
    pages.bookmark("Rules")
    _draw_name_line(column)
    is_long = len(sizes.title.wrapped(pages.title, column.width)) > MAX_LARGE_TITLE_LINES
    column.write_text(pages.title, sizes.heading if is_long else sizes.title)
    if pages.sheet:
        column.write([f"Sheet {pages.sheet}"], sizes.heading)
    if author := clean(publication.author):
        column.write_text(f"By {author}", sizes.body)
    if notes := pages.lettering.clean_lines(publication.notes):
        column.skip(6)
        column.write_text(notes, sizes.body)
    for game in dict.fromkeys(item.puzzle.game for item in items):
        paragraphs = [
            sizes.body.wrapped(clean(text), column.width) for text in on_paper(game).rules
        ]
        column.keep_together((sum(map(len, paragraphs)) + 3) * sizes.body.line_height)
        column.skip(8)
        column.write([clean(GAMES[game].title)], sizes.heading)
        for lines in paragraphs:
            column.skip(2)
            column.write(lines, sizes.body)
    return below(column.room, 14)


def _draw_name_line(column: Columns) -> None:
    """Beside the title if that is short, and otherwise above it."""
    pages, room, sizes = column.pages, column.room, column.pages.sizes
    left = room.right - NAME_SHARE * room.width
    if sizes.columns == 1 or room.left + sizes.title.width(pages.title) + sizes.ruling > left:
        left = column.take(sizes.title.line_height + sizes.ruling / 2).left
    baseline = room.top + sizes.title.size
    pages.canvas.write_lines(["Name"], (left, baseline), sizes.heading)
    pages.rule(left + sizes.heading.width("Name  "), room.right, baseline + 1)
