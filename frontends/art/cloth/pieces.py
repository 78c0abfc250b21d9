"""The triangles. Each colour has a pattern of its own, and each special piece an emblem."""

from frontends.art.canvas import Pen, reusable
from frontends.art.colours import Blend, Colour, Paint, Role
from frontends.art.geometry import Point, Polygon, around, circle, polygon
from puzzlecore.games.cloth.ranks import (
    BANDANA,
    BUTTON,
    COLOURS,
    GIANT_ROTATOR,
    ROTATOR,
    SCRAMBLER,
    TORN,
)

LIGHT_CLOTH = Paint("light-cloth", (246, 238, 222), (255, 255, 255), outlined_on_paper=True)
GOLD = Paint("button", (255, 200, 48), (255, 220, 100))
DYES = {
    "1": Paint("dye-1", (226, 76, 84), (255, 184, 184), outlined_on_paper=True),
    "2": Paint("dye-2", (62, 126, 226), (28, 72, 168), outlined_on_paper=True),
    "3": Paint("dye-3", (92, 196, 122), (170, 230, 184), outlined_on_paper=True),
    "4": Paint("dye-4", (248, 222, 124), (252, 236, 160), outlined_on_paper=True),
    "5": Paint("dye-5", (136, 88, 200), (92, 44, 156), outlined_on_paper=True),
    "6": Paint("dye-6", (244, 146, 62), (255, 200, 146), outlined_on_paper=True),
    "7": Paint("dye-7", (136, 222, 230), (186, 238, 244), outlined_on_paper=True),
    BANDANA: LIGHT_CLOTH,
    ROTATOR: LIGHT_CLOTH,
    GIANT_ROTATOR: Paint("dark-cloth", (32, 37, 51), (30, 30, 30)),
    BUTTON: Paint("button-cloth", (74, 52, 30), (74, 52, 30)),
    SCRAMBLER: LIGHT_CLOTH,
    TORN: Paint("torn-cloth", (48, 55, 74), (226, 226, 226), outlined_on_paper=True),
}
SEAM = 0.04


@reusable
def piece_sprite(pen: Pen, piece: str, up: bool, tall: float) -> None:
    """A piece in a box of height `tall`, which whole pixels make vary a little."""
    shape, paint = _triangle(up, tall), (_weave if piece in COLOURS else _emblem)
    pen.fill(DYES[piece], shape)
    with pen.clipped(shape):
        paint(pen, piece, (0.5, tall * (2 / 3 if up else 1 / 3)))


@reusable
def plain_triangle(pen: Pen, colour: Colour, up: bool, tall: float) -> None:
    pen.fill(colour, _triangle(up, tall))


def _triangle(up: bool, tall: float) -> Polygon:
    tip, base = (2 * SEAM, tall - SEAM) if up else (tall - 2 * SEAM, SEAM)
    return polygon([(0.5, tip), (SEAM * 1.73, base), (1 - SEAM * 1.73, base)], SEAM / 2)


def _weave(pen: Pen, colour: str, centre: Point) -> None:
    dye, (x, y) = DYES[colour], centre
    light, dark = Blend(dye, Role.SHINE, 0.5), Blend(dye, Role.SHADOW, 0.33)
    offsets = [step * 0.17 for step in range(-4, 5)]
    for offset in offsets:
        if colour == "2":
            pen.line(light, [(0, y + offset), (1, y + offset)], 0.045)
        if colour in "36":
            pen.line(dark, [(x + offset, 0), (x + offset, 1)], 0.05 if colour == "3" else 0.025)
        if colour == "6":
            pen.line(dark, [(0, y + offset), (1, y + offset)], 0.025)
        if colour == "4":
            for row, down in enumerate(offsets):
                pen.fill(dark, circle(x + offset + row % 2 * 0.085, y + down, 0.033))
    if colour == "5":
        star = [around(centre, 0.06 if n % 2 else 0.2, 45 * n) for n in range(8)]
        pen.fill(light, polygon(star))
    if colour == "7":
        pen.arc(dark, circle(x, y, 0.15), 0.055)


def _emblem(pen: Pen, piece: str, centre: Point) -> None:
    x, y = centre
    if piece == BUTTON:
        pen.fill(GOLD, circle(x, y, 0.235))
        pen.arc(Blend(GOLD, Role.SHADOW, 0.3), circle(x, y, 0.185), 0.025)
        for angle in (45, 135, 225, 315):
            pen.fill(DYES[BUTTON], circle(*around(centre, 0.08, angle), 0.032))
    elif piece == BANDANA:
        scarf = Blend(DYES["1"], Role.SHADOW, 0.25)
        corners = [(x - 0.18, y - 0.05), (x + 0.18, y - 0.05), (x, y + 0.18)]
        pen.fill(scarf, polygon(corners, 0.015))
        for side in (-1, 1):
            pen.line(scarf, [(x, y - 0.07), (x + side * 0.09, y - 0.15)], 0.06)
        for dot in ((x - 0.07, y), (x + 0.07, y), (x, y + 0.08)):
            pen.fill(LIGHT_CLOTH, circle(*dot, 0.022))
    elif piece in (ROTATOR, GIANT_ROTATOR):
        ink = Role.MARK if piece == ROTATOR else Role.LIGHT_MARK
        pen.arc(ink, circle(x, y, 0.19), 0.055, (0, 285))
        _arrowhead(pen, ink, around(centre, 0.165, 290), 20)
        if piece == GIANT_ROTATOR:
            pen.arc(Role.PIECE, circle(x, y, 0.085), 0.045)
    elif piece == SCRAMBLER:
        for angle in (-35, 35):
            ends = [around(centre, 0.19, angle + 180), around(centre, 0.11, angle)]
            pen.line(Role.MARK, ends, 0.045)
            _arrowhead(pen, Role.MARK, ends[1], angle)
    else:
        rip = [(step / 8, y + (0.07 if step % 2 else -0.07)) for step in range(9)]
        pen.line(Role.MARK, rip, 0.07)


def _arrowhead(pen: Pen, colour: Colour, at: Point, degrees: float) -> None:
    corners = ((0.115, 0), (0.08, 95), (0.08, -95))
    pen.fill(colour, polygon([around(at, reach, degrees + turn) for reach, turn in corners]))
