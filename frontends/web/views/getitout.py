"""Get It Out on the page."""

from pathlib import Path

from frontends.art import getitout as art
from frontends.art.colours import Role
from frontends.art.symbols import chevron, cross
from frontends.web.part import WebPart

WEB = WebPart(
    script=Path(__file__).with_suffix(".js"),
    sprites={
        "ball": art.ball_sprite(Role.BALL),
        "crashed ball": art.ball_sprite(Role.DANGER),
        "chevron": chevron(Role.MARK),
        "cross": cross(Role.MARK),
    },
    measures={"wall": art.WALL, "impact": art.IMPACT},
    touch_help="On a touch screen, swipe across the board, or use the arrow buttons.",
)
