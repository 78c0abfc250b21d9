"""The light theme for print.

Each colour is either pale or dark, never between, and pale shapes have an outline. So nothing is
lost when a photocopier turns the one white and the other black.
"""

from frontends.art.colours import Role
from frontends.themes import Look, Rgb, Theme

WHITE, BLACK = (255, 255, 255), (0, 0, 0)
DARK_GREY, PALE_GREY = (70, 70, 70), (226, 226, 226)


def _outlined(rgb: Rgb, width: float = 2) -> Look:
    return Look(rgb, Role.MARK, outline_width=width)


def _cell(rgb: Rgb, hatching: tuple[float, ...] = ()) -> Look:
    """Its outline is thin, since its neighbour's lies beside it."""
    return Look(rgb, Role.FAINT_MARK, hatching, outline_width=0.9)


PRINT = Theme(
    {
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
        Role.LIPS: Look((176, 24, 56)),
        Role.GULLET: Look((70, 10, 30)),
        Role.TONGUE: Look((255, 196, 204)),
        Role.WAFER: Look((250, 214, 150)),
        Role.WAFER_LINES: Look((84, 48, 12)),
        Role.SCOOP: Look((12, 108, 90)),
        Role.BALL: Look((24, 70, 170)),
        Role.CLOSED: _cell(PALE_GREY, (45,)),
        Role.TARGET_TILE: _outlined(WHITE),
        Role.DYE_1: _outlined((255, 184, 184)),
        Role.DYE_2: _outlined((28, 72, 168)),
        Role.DYE_3: _outlined((170, 230, 184)),
        Role.DYE_4: _outlined((252, 236, 160)),
        Role.DYE_5: _outlined((92, 44, 156)),
        Role.DYE_6: _outlined((255, 200, 146)),
        Role.DYE_7: _outlined((186, 238, 244)),
        Role.LIGHT_CLOTH: _outlined(WHITE),
        Role.DARK_CLOTH: Look((30, 30, 30)),
        Role.TORN_CLOTH: _outlined(PALE_GREY),
        Role.BUTTON: Look((255, 220, 100)),
        Role.BUTTON_CLOTH: Look((74, 52, 30)),
    },
    contrast=2.2,
)
