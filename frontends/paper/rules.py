"""The title, and the rules of each game in the pack."""

from collections.abc import Sequence

from frontends.art.geometry import Box
from frontends.paper.pages import BODY, HEADING, TITLE, Pages, below
from frontends.paper.wording import on_paper
from frontends.publication import Item
from puzzlecore.games import GAMES

MAX_TITLE_LINES = 8


def draw_rules(pages: Pages, items: Sequence[Item]) -> Box:
    """Returns the room that is left on the page."""
    room, clean = pages.area, pages.lettering.clean
    pages.bookmark("Rules")
    room = pages.write(TITLE.wrapped(pages.title, room.width)[:MAX_TITLE_LINES], room, TITLE)
    for game in dict.fromkeys(item.puzzle.game for item in items):
        paragraphs = [BODY.wrapped(clean(text), room.width) for text in on_paper(game).rules]
        if room.height < (sum(map(len, paragraphs)) + 3) * BODY.line_height:
            room = pages.turn()
        room = pages.write([clean(GAMES[game].title)], below(room, 8), HEADING)
        for lines in paragraphs:
            if room.height < len(lines) * BODY.line_height:
                room = pages.turn()
            room = pages.write(lines, below(room, 2), BODY)
    return below(room, 14)
