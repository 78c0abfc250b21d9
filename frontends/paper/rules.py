"""The pack's title, author and notes, and the rules of each of its games."""

from frontends.art.geometry import Box
from frontends.paper.columns import Columns
from frontends.paper.pages import BODY, HEADING, TITLE, Pages, below
from frontends.paper.wording import on_paper
from frontends.publication import Publication
from puzzlecore.games import GAMES

MAX_LARGE_TITLE_LINES = 4


def draw_rules(pages: Pages, publication: Publication) -> Box:
    """Write the title and the rules, and return the room that is left on the page."""
    column, clean = Columns(pages, pages.area, 1), pages.lettering.clean
    pages.bookmark("Rules")
    is_long = len(TITLE.wrapped(pages.title, column.width)) > MAX_LARGE_TITLE_LINES
    column.write_text(pages.title, HEADING if is_long else TITLE)
    if author := clean(publication.author):
        column.write_text(f"By {author}", BODY)
    if notes := pages.lettering.clean_lines(publication.notes):
        column.skip(6)
        column.write_text(notes, BODY)
    for game in dict.fromkeys(item.puzzle.game for item in publication.items):
        paragraphs = [BODY.wrapped(clean(text), column.width) for text in on_paper(game).rules]
        column.keep_together((sum(map(len, paragraphs)) + 3) * BODY.line_height)
        column.skip(8)
        column.write([clean(GAMES[game].title)], HEADING)
        for lines in paragraphs:
            column.skip(2)
            column.write(lines, BODY)
    return below(column.room, 14)
