"""The light theme for print.

Each colour is either pale or dark, never between, and pale shapes have an outline. So nothing is
lost when a photocopier turns the one white and the other black.
"""

from frontends.art.colours import Paint, Rgb, Role
from frontends.themes import Look, Theme

WHITE, BLACK = (255, 255, 255), (0, 0, 0)
DARK_GREY, PALE_GREY = (70, 70, 70), (226, 226, 226)


def _outlined(rgb: Rgb, width: float = 2) -> Look:
    return Look(rgb, Role.MARK, outline_width=width)


def _cell(rgb: Rgb, hatching: tuple[float, ...] = ()) -> Look:
    """A cell's outline is thin, since its neighbour's lies beside it."""
    return Look(rgb, Role.FAINT_MARK, hatching, outline_width=0.9)


def _look_of_paint(paint: Paint) -> Look:
    return _outlined(paint.on_paper) if paint.outlined_on_paper else Look(paint.on_paper)


_LOOKS = {
    **dict.fromkeys((Role.BACKGROUND, Role.SHINE, Role.LIGHT_MARK, Role.TRAY), Look(WHITE)),
    **dict.fromkeys((Role.CAPTION, Role.MARK, Role.SHADOW), Look(BLACK)),
    **dict.fromkeys((Role.PREVIEW, Role.CHOSEN, Role.CURSOR), Look(DARK_GREY)),
    **dict.fromkeys((Role.SETTLED, Role.REACHABLE, Role.HOVERED), _outlined(PALE_GREY)),
    Role.FAINT_MARK: Look((50, 50, 50)),
    Role.FRAME: Look(DARK_GREY),
    Role.FLOOR: _cell(WHITE),
    Role.ALTERNATE_FLOOR: _cell(WHITE),
    Role.TILE: _outlined(WHITE),
    Role.WALL: _cell(PALE_GREY, (45,)),
    Role.RECESS: _cell(WHITE),
    Role.PIECE: _outlined((255, 214, 130)),
    Role.GOAL: _outlined((170, 232, 190), 3),
    Role.DANGER: _cell((255, 200, 200), (45, 135)),
    Role.BALL: Look((24, 70, 170)),
    Role.CLOSED: _cell(PALE_GREY, (45,)),
    Role.TARGET_TILE: _outlined(WHITE),
}
PRINT = Theme(_LOOKS, contrast=2.2, look_of_paint=_look_of_paint)


def _strong(look: Look) -> Look:
    return look._replace(outline_width=1.6 * look.outline_width) if look.outline else look


STRONG_PRINT = Theme(
    {
        **{role: _strong(look) for role, look in _LOOKS.items()},
        **dict.fromkeys((Role.FAINT_MARK, Role.FRAME, Role.BALL), Look(BLACK)),
    },
    contrast=2.2,
    look_of_paint=lambda paint: _strong(_look_of_paint(paint)),
)
"""For large print: every line is black, and outlines are thicker."""
