"""Cloth on the page."""

from pathlib import Path

from frontends.art.cloth.art import CUT_ENDS
from frontends.art.cloth.lattice import HEIGHT
from frontends.art.cloth.pieces import piece_sprite
from frontends.web.part import WebPart
from puzzlecore.games.cloth.ranks import PIECE_NAMES, PIECES
from puzzlecore.games.cloth.rules import TEAR_PENALTY

WEB = WebPart(
    script=Path(__file__).with_suffix(".js"),
    sprites={
        f"{piece} {'up' if up else 'down'}": piece_sprite(piece, up, HEIGHT)
        for piece in PIECES
        for up in (True, False)
    },
    sprite_height=HEIGHT,
    measures={"cutEnds": CUT_ENDS, "tearPenalty": TEAR_PENALTY},
    words=PIECE_NAMES,
    touch_help="On a touch screen, hold a piece to see what it would do, and lift your finger to "
    "cut. To cut nothing, slide off the cloth first.",
)
