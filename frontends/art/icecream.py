"""The art of Eat Ice Cream."""

import itertools
import math
from collections.abc import Sequence

from frontends.art import Art, Artwork, Grid, Moment, Step
from frontends.art.canvas import Canvas, Pen, reusable
from frontends.art.colours import Blend, Paint, Role
from frontends.art.geometry import (
    Box,
    Oval,
    Point,
    between,
    circle,
    eased,
    polygon,
)
from frontends.art.on_paper import KEY_LETTERS, OnPaper
from frontends.art.squares import Squares, floor_colour, natural_size
from frontends.art.symbols import DEGREES
from puzzlecore.games.grid import STEPS, Cell
from puzzlecore.games.icecream import CONE_KEY, SIDE, SIZE, IceCream, Position

BORDER = 0.16
NUDGE = 0.16
"""How far a blocked piece leans, in cells."""

LIPS = Paint("lips", (222, 56, 84), (176, 24, 56))
GULLET = Paint("gullet", (84, 16, 40), (70, 10, 30))
TONGUE = Paint("tongue", (255, 140, 152), (255, 196, 204))
WAFER = Paint("wafer", (232, 166, 78), (250, 214, 150))
WAFER_LINES = Paint("wafer-lines", (166, 102, 38), (84, 48, 12))
SCOOP = Paint("scoop", (86, 200, 170), (12, 108, 90))


@reusable
def mouth_sprite(pen: Pen) -> None:
    for box in ((0.04, 0.24, 0.96, 0.86), (0.14, 0.15, 0.58, 0.55), (0.42, 0.15, 0.86, 0.55)):
        pen.fill(LIPS, Oval(*box))
    pen.fill(GULLET, Oval(0.16, 0.31, 0.84, 0.75))
    pen.fill(TONGUE, Oval(0.32, 0.56, 0.68, 0.75))
    for left in (0.34, 0.51):
        pen.fill(Role.LIGHT_MARK, Box(left, 0.32, left + 0.15, 0.46, radius=0.03))


@reusable
def smile_sprite(pen: Pen) -> None:
    pen.fill(Role.PIECE, circle(0.5, 0.5, 0.46))
    pen.arc(GULLET, circle(0.5, 0.53, 0.25), 0.07, (15, 165))
    for x in (0.34, 0.66):
        pen.arc(GULLET, circle(x, 0.4, 0.1), 0.05, (190, 350))


@reusable
def cone_sprite(pen: Pen) -> None:
    """The cone's tip is an arrowhead for the way that it faces."""
    corners = [(0.26, 0.62), (0.5, 0.05), (0.74, 0.62)]
    pen.fill(WAFER, polygon(corners))
    with pen.clipped(polygon(corners)):
        for y in (0.14, 0.3, 0.46):
            pen.line(WAFER_LINES, [(0.2, y + 0.3), (0.8, y - 0.1)], 0.022)
            pen.line(WAFER_LINES, [(0.8, y + 0.3), (0.2, y - 0.1)], 0.022)
    pen.line(WAFER_LINES, corners, 0.04)
    for colour, rim in ((Blend(SCOOP, Role.SHADOW, 0.4), 0.025), (SCOOP, 0)):
        pen.fill(colour, circle(0.5, 0.745, 0.205 + rim))
        for x in (0.3, 0.433, 0.567, 0.7):
            pen.fill(colour, circle(x, 0.645, 0.075 + rim))
    for x, y in ((0.42, 0.76), (0.58, 0.72), (0.53, 0.86)):
        pen.fill(GULLET, circle(x, y, 0.022))


@reusable
def _board(canvas: Canvas, walls: frozenset[int], squares: Squares) -> None:
    for row, col in SIZE.cells():
        square = squares.square((row, col))
        canvas.fill(floor_colour((row, col)), square)
        if row * SIDE + col in walls:
            canvas.fill(Role.WALL, square.shrunk(2).rounded(squares.side // 8))


class IceCreamArt(Art[Position, str]):
    natural_size = natural_size(SIZE, BORDER, 48)

    def __init__(self, puzzle: IceCream) -> None:
        self._puzzle = puzzle

    def seconds_for(self, step: Step[Position, str]) -> float:
        return 0.16 if step.before == step.after else 0.12

    def grid(self, area: Box) -> Grid:
        return Squares.fit(SIZE, area, BORDER).grid(BORDER)

    def draw(self, canvas: Canvas, area: Box, moment: Moment[Position, str]) -> None:
        puzzle, squares = self._puzzle, Squares.fit(SIZE, area, BORDER)
        canvas.fill(Role.FRAME, squares.frame(BORDER).rounded(squares.side // 4))
        canvas.layer(_board(puzzle.walls, squares.moved_to(0, 0)), squares.box, Role.FLOOR)
        mouth, cone = (squares.centre(self._place(piece, moment)) for piece in (0, 1))
        eaten = puzzle.won(moment.state) and not moment.step
        if not eaten:
            canvas.place(
                cone_sprite(), cone, squares.side, degrees=DEGREES[puzzle.facing[0].upper()]
            )
        canvas.place(smile_sprite() if eaten else mouth_sprite(), mouth, squares.side)

    def _place(self, piece: int, moment: Moment[Position, str]) -> Point:
        if not (step := moment.step):
            return divmod(moment.state[piece], SIDE)
        start, end = divmod(step.before[piece], SIDE), divmod(step.after[piece], SIDE)
        if start != end:
            return between(start, end, eased(moment.progress))
        down, right = STEPS[CONE_KEY[self._puzzle.facing][step.move] if piece else step.move]
        lean = NUDGE * math.sin(math.pi * moment.progress)
        return start[0] + down * lean, start[1] + right * lean


def _mouths_path(puzzle: IceCream, moves: Sequence[str]) -> list[Cell]:
    states = itertools.accumulate(moves, puzzle.step, initial=puzzle.start)
    return [divmod(mouth, SIDE) for mouth, _ in itertools.groupby(state[0] for state in states)]


def _cones_steps(puzzle: IceCream) -> str:
    steps = CONE_KEY[puzzle.facing]
    return f"For {' '.join(steps)}, the cone goes {' '.join(steps.values())}"


ON_PAPER = OnPaper(
    rules=(
        "Bring the mouth and the cone onto one square in as few moves as you can. Two coins help "
        "to keep track. In a move the mouth steps one square, and the cone copies it from its own "
        "point of view: its tip is its up. Each puzzle says where that sends it.",
        "Nothing happens if either would leave the board, or if the mouth would enter a hatched "
        "square. A cone that would enter one stays put while the mouth moves. Passing through "
        "each other does not count.",
        f"{KEY_LETTERS} An answer's line is the mouth's path. The game is by Dan and Eliza.",
    ),
    caption=_cones_steps,
    path=_mouths_path,
)

ARTWORK = Artwork(
    blurb="Catch a cone that copies your moves.",
    sample="13672142534475863818200000000",
    help=(
        "Steer the mouth onto the ice cream in as few moves as you can.",
        "The cone copies every move, from its own point of view. Its tip points the way that it "
        "faces, so Up sends it towards its tip, and Left sends it to its own left. The panel pairs "
        "each key (white) with the cone's step (orange).",
        "Nothing happens if either would leave the board, or if the mouth would enter a black "
        "square. A cone that would enter one stays put while the mouth moves: that is how you "
        "gain on it.",
        "You win when both stand on one square. Passing through each other does not count.",
        "The game is by Dan and Eliza.",
    ),
    art=IceCreamArt,
    on_paper=ON_PAPER,
)
