"""Eat Ice Cream on the page."""

from pathlib import Path

from frontends.art import icecream as art
from frontends.art.symbols import chevron
from frontends.web.part import WebPart

WEB = WebPart(
    script=Path(__file__).with_suffix(".js"),
    sprites={
        "mouth": art.mouth_sprite(),
        "smile": art.smile_sprite(),
        "cone": art.cone_sprite(),
        "cone's step": chevron(art.WAFER),
    },
    measures={"border": art.BORDER, "nudge": art.NUDGE},
    touch_help="On a touch screen, swipe across the board, or use the arrow buttons.",
)
