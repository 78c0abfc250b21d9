"""Blobs on the page."""

from pathlib import Path

from frontends.art import blobs as art
from frontends.art.colours import Blend, Colour, Role
from frontends.web.part import WebPart

_SMALL_LOOKS: dict[str, tuple[Colour, bool]] = {
    "waiting": (Role.PIECE, False),
    "settled": (Role.SETTLED, False),
    "chosen": (Role.CHOSEN, True),
    "bound": (Blend(Role.CHOSEN, Role.SHINE, 0.6), True),
}

WEB = WebPart(
    script=Path(__file__).with_suffix(".js"),
    sprites={
        "blob": art.big_blob(False),
        "blob on target": art.big_blob(True),
        "ring": art.target_ring(0.045),
        **{
            f"{name} {axis}": art.small_blob(axis, *look)
            for name, look in _SMALL_LOOKS.items()
            for axis in (0, 1)
        },
    },
    measures={
        "border": art.BORDER,
        "small": art.SMALL,
        "growStarts": art.GROW_STARTS,
        **{f"down {axis}": art.half_offset(axis)[0] for axis in (0, 1)},
        **{f"right {axis}": art.half_offset(axis)[1] for axis in (0, 1)},
    },
    touch_help="On a touch screen, tap where you would click, or drag a small blob along its line. "
    "Pinch to zoom into a crowded board.",
)
