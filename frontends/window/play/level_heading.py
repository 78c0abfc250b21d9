"""What stands above the board: the game, the level, its pack and author, its stars and notes."""

from pygame import Rect

from frontends.play.session import Session
from frontends.window.play.star_shapes import draw_stars
from frontends.window.widgets import theme
from frontends.window.widgets.passage import passage
from frontends.window.widgets.ui import Ui
from puzzlecore.games import GAMES

MAX_NOTES_LINES = 6


def draw_heading(ui: Ui, area: Rect, session: Session) -> None:
    """Draw at the top of `area`, which shrinks."""
    line = ui.cut(area, "top", 34, gap=6)
    pack, index = session.place
    in_play, level = session.in_play, session.place.current
    if in_play and (level or session.stars):
        draw_stars(ui, session.stars, ui.cut(line, "right", 76).center, 22)
    title = ui.text(GAMES[session.game].title, 24, bold=True, midleft=line.midleft)
    parts = [(in_play.name, 17, theme.INK)] if (in_play and in_play.name) else []
    if pack and level and index is not None:
        about = f"{index + 1:,} of {len(pack.levels):,} in {level.pack or pack.title}"
        author = level.author or pack.author
        parts.append((f"{about}, by {author}" if author else about, 14, theme.MUTED))
    left = title.right + ui.px(16)
    for text, size, colour in parts:
        if (room := line.right - left) > ui.px(40):
            left = ui.text(text, size, colour, width=room, midleft=(left, line.centery)).right
            left += ui.px(14)
    if level and level.notes:
        _draw_notes(ui, area, level.notes)


def _draw_notes(ui: Ui, area: Rect, notes: str) -> None:
    text = passage(notes, ui.px(15), area.width - ui.px(28))
    height = min(len(text.lines), MAX_NOTES_LINES) * text.line_height
    if not height:
        return
    panel = ui.cut(area, "top", height / ui.scale + 14, gap=8)
    ui.box(panel, radius=8)
    ui.box(Rect(panel.topleft, (ui.px(4), panel.height)).inflate(0, -ui.px(10)), theme.AMBER, 2)
    inside = Rect(panel.left + ui.px(16), panel.top + ui.px(7), area.width - ui.px(28), height)
    text.draw_start(ui, inside, theme.INK, "Levels (L), then About (A), shows it all")
