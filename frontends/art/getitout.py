"""The art of Get It Out."""

import math
from collections.abc import Sequence

from frontends.art import Art, Artwork, Grid, Moment, Step
from frontends.art.canvas import Canvas, Pen, reusable
from frontends.art.colours import Blend, Colour, Role
from frontends.art.geometry import (
    Box,
    between,
    circle,
    eased,
)
from frontends.art.on_paper import KEY_LETTERS, OnPaper
from frontends.art.squares import Squares, floor_colour, natural_size
from frontends.art.symbols import DEGREES, chevron, cross
from puzzlecore.games.getitout import GetItOut, Position
from puzzlecore.games.grid import STEPS, Cell

BORDER, WALL = 0.9, 0.5
"""The room around the board and the wall's thickness, in cells. A leaving ball needs the rest."""
IMPACT = 0.24
"""How far a ball gets into its losing move."""
ROLL_FRAMES = 8
OUTWARD = {"T": "U", "B": "D", "L": "L", "R": "R"}


@reusable
def ball_sprite(pen: Pen, colour: Colour, key: str = "U", frame: int = 0) -> None:
    """A ball's spot slides across it as it rolls, and the next comes round from behind."""
    body, (down, right) = circle(0.5, 0.5, 0.39), STEPS[key]
    pen.fill(Blend(colour, Role.SHADOW, 0.35), body)
    with pen.clipped(body):
        pen.fill(colour, circle(0.47, 0.46, 0.36))
        for turn in (frame / ROLL_FRAMES, frame / ROLL_FRAMES - 1):
            spot = circle(0.42 + right * turn * 0.7, 0.4 + down * turn * 0.7, 0.11)
            pen.fill(Blend(colour, Role.SHINE, 0.75), spot)


@reusable
def _board(canvas: Canvas, puzzle: GetItOut, squares: Squares) -> None:
    side, wall = squares.side, max(1, round(WALL * squares.side))
    squares = squares.moved_to(wall, wall)
    canvas.fill(Role.FRAME, squares.frame(WALL).rounded(wall * 2 // 3))
    canvas.fill(Role.RECESS, squares.box)
    for cell in puzzle.size.cells():
        square = squares.square(cell)
        if cell in puzzle.floor:
            canvas.fill(floor_colour(cell), square)
        else:
            canvas.fill(Role.CLOSED, square.shrunk(max(1, side // 14)).rounded(side // 8))
    for door in sorted(puzzle.doors):
        gap = squares.square(door.outside(puzzle.size)).overlap(squares.frame(WALL))
        canvas.fill(Role.GOAL, gap)
        canvas.place(chevron(Role.MARK), gap.centre, wall, degrees=DEGREES[OUTWARD[door.side]])


class GetItOutArt(Art[Position, str]):
    def __init__(self, puzzle: GetItOut) -> None:
        self._puzzle = puzzle
        self.natural_size = natural_size(puzzle.size, BORDER, 44)

    def seconds_for(self, step: Step[Position, str]) -> float:
        return 0.24 if len(step.after.balls) < len(step.before.balls) else 0.12

    def grid(self, area: Box) -> Grid:
        return Squares.fit(self._puzzle.size, area, BORDER).grid(WALL)

    def draw(self, canvas: Canvas, area: Box, moment: Moment[Position, str]) -> None:
        squares = Squares.fit(self._puzzle.size, area, BORDER)
        canvas.layer(_board(self._puzzle, squares.moved_to(0, 0)), squares.frame(WALL))
        step = moment.step
        if step and step.after.crashes:
            self._draw_at_rest(canvas, squares, step.after, math.sin(moment.progress * math.pi / 2))
        elif step:
            self._draw_rolling(canvas, squares, step, moment.progress)
        else:
            self._draw_at_rest(canvas, squares, moment.state, 1.0)

    def _draw_at_rest(
        self, canvas: Canvas, squares: Squares, state: Position, impact: float
    ) -> None:
        hits = dict(state.crashes)
        for into in hits.values():
            struck = squares.square(into).overlap(squares.frame(WALL))
            canvas.fill(Blend(Role.CLOSED, Role.DANGER, impact), struck.rounded(squares.side // 8))
            width = round(min(struck.width, struck.height))
            canvas.place(cross(Role.MARK), struck.centre, width, scale=0.8 * impact)
        for ball in sorted(state.balls):
            place = between(ball, hits.get(ball, ball), IMPACT * impact)
            sprite = ball_sprite(Role.DANGER if ball in hits else Role.BALL)
            canvas.place(sprite, squares.centre(place), squares.side)

    def _draw_rolling(
        self, canvas: Canvas, squares: Squares, step: Step[Position, str], progress: float
    ) -> None:
        down, right = STEPS[step.move]
        leaving = len(step.after.balls) < len(step.before.balls)
        share = eased(progress, 0, 0.55 if leaving else 1)
        sprite = ball_sprite(Role.BALL, step.move, int(share * ROLL_FRAMES) % ROLL_FRAMES)
        for row, col in sorted(step.before.balls):
            goal = row + down, col + right
            scale = 1 if goal in self._puzzle.floor else 1 - eased(progress, 0.4, 1)
            centre = squares.centre(between((row, col), goal, share))
            canvas.place(sprite, centre, squares.side, scale=scale)


def _last_balls_path(puzzle: GetItOut, moves: Sequence[str]) -> list[Cell]:
    """The path of the last ball out. Every other ball's is the start of it, shifted."""
    offsets = [(0, 0)]
    for move in moves:
        offsets.append((offsets[-1][0] + STEPS[move][0], offsets[-1][1] + STEPS[move][1]))
    paths = (
        [(row + down, col + right) for down, right in offsets]
        for row, col in sorted(puzzle.start.balls)
    )
    return next((path for path in paths if puzzle.floor.issuperset(path[:-1])), [])


ON_PAPER = OnPaper(
    rules=(
        "Bring every ball out through the doors, which are the arrows in the wall, in as few moves "
        "as you can. In a move all the balls step one square the same way. Any ball may use any "
        "door, and several may leave at once. A door works only on the side where it is drawn.",
        "No ball may ever hit a hatched square, or the wall where there is no door.",
        f"{KEY_LETTERS} An answer's line is the path of the last ball out. The game is by Red "
        "Dragon Makes Games.",
    ),
    path=_last_balls_path,
)

ARTWORK = Artwork(
    blurb="All the balls roll together. Get them out.",
    sample="getitout:x..xx.x/xo....x/..x.o../.xx..x./...o.../xx.x..x:B4,L2,R2,T1",
    help=(
        "Bring every ball out through the green doors, in as few moves or as little time as you "
        "can.",
        "All the balls move together, one square on each key. Any ball may use any door, and "
        "several may leave at once.",
        "If any ball hits a dark square, or the wall where there is no door, the game is lost. "
        "The ball turns red, and what it hit is crossed. Undo takes the move back.",
        "A door works only on the side where it is drawn, even at a corner.",
        "The game is by Red Dragon Makes Games.",
    ),
    art=GetItOutArt,
    on_paper=ON_PAPER,
)
