"""Get It Out in a window."""

import functools
import math

import pygame
from pygame import Rect

from frontends.play.in_play import Step
from frontends.window import theme
from frontends.window.shapes import Pen, between, chevron, cross, eased, rounded_rect, stamp
from frontends.window.ui import Ui
from frontends.window.views import Art, Controls, Moment, View, draw_caption
from frontends.window.views.squares import Squares, natural_size
from puzzlecore.games.getitout import GetItOut, Position
from puzzlecore.games.grid import STEPS

BORDER, WALL = 0.9, 0.5
"""In cells. A ball that is leaving needs the room beyond the wall."""
IMPACT = 0.24
"""How far a ball gets into its losing move."""
ROLL_FRAMES = 8

CLOSED = (52, 59, 80)
BALL = (52, 120, 226)
OUTWARD = {"T": "U", "B": "D", "L": "L", "R": "R"}


@functools.lru_cache(maxsize=200)
def _ball(side: int, colour: theme.Colour, key: str = "U", frame: int = 0) -> pygame.Surface:
    """Its spot slides across it as it rolls, and the next comes round from behind."""
    pen = Pen(side)
    pen.disc(theme.blend(colour, theme.NIGHT, 0.35), 0.5, 0.5, 0.39)

    def shade() -> None:
        pen.disc(colour, 0.47, 0.46, 0.36)
        down, right = STEPS[key]
        for turn in (frame / ROLL_FRAMES, frame / ROLL_FRAMES - 1):
            spot = 0.42 + right * turn * 0.7, 0.4 + down * turn * 0.7
            pen.disc(theme.blend(colour, theme.INK, 0.75), *spot, 0.11)

    pen.within(shade)
    return pen.finish()


@functools.lru_cache(maxsize=4)
def _board(puzzle: GetItOut, side: int) -> pygame.Surface:
    wall, size = max(1, round(WALL * side)), puzzle.size
    squares = Squares(size, side, Rect(wall, wall, size.cols * side, size.rows * side))
    board = pygame.Surface(squares.frame(WALL).size, pygame.SRCALPHA)
    rounded_rect(board, theme.HOVERED, board.get_rect(), wall * 2 // 3)
    board.fill(theme.PANEL, squares.rect)
    for row, col in size.cells():
        square = squares.square((row, col))
        if (row, col) in puzzle.floor:
            board.fill(theme.SAND if (row + col) % 2 else theme.CREAM, square)
        else:
            rounded_rect(board, CLOSED, square.inflate((-max(1, side // 14),) * 2), side // 8)
    for door in puzzle.doors:
        gap = squares.square(door.outside(size)).clip(board.get_rect())
        board.fill(theme.GREEN, gap)
        stamp(board, chevron(theme.NIGHT, wall, OUTWARD[door.side]), gap.center)
    return board


class GetItOutArt(Art):
    def __init__(self, puzzle: GetItOut) -> None:
        self._puzzle = puzzle
        self.natural_size = natural_size(puzzle.size, BORDER, 44)

    def seconds_for(self, step: Step) -> float:
        return 0.24 if len(step.after.balls) < len(step.before.balls) else 0.12

    def draw(self, surface: pygame.Surface, area: Rect, moment: Moment) -> None:
        squares = Squares.fit(self._puzzle.size, area, BORDER)
        surface.blit(_board(self._puzzle, squares.side), squares.frame(WALL))
        step = moment.step
        if step and step.after.crashes:
            self._draw_at_rest(
                surface, squares, step.after, math.sin(moment.progress * math.pi / 2)
            )
        elif step:
            self._draw_rolling(surface, squares, step, moment.progress)
        else:
            self._draw_at_rest(surface, squares, moment.state, 1.0)

    def _draw_at_rest(
        self, surface: pygame.Surface, squares: Squares, state: Position, impact: float
    ) -> None:
        hits = dict(state.crashes)
        for into in hits.values():
            struck = squares.square(into).clip(squares.frame(WALL))
            rounded_rect(surface, theme.blend(CLOSED, theme.RED, impact), struck, squares.side // 8)
            stamp(surface, cross(theme.NIGHT, min(struck.size)), struck.center, 0.8 * impact)
        for ball in state.balls:
            place = between(ball, hits.get(ball, ball), IMPACT * impact)
            sprite = _ball(squares.side, theme.RED if ball in hits else BALL)
            stamp(surface, sprite, squares.centre(place))

    def _draw_rolling(
        self, surface: pygame.Surface, squares: Squares, step: Step, progress: float
    ) -> None:
        down, right = STEPS[step.move]
        leaving = len(step.after.balls) < len(step.before.balls)
        share = eased(progress, 0, 0.55 if leaving else 1)
        sprite = _ball(squares.side, BALL, step.move, int(share * ROLL_FRAMES) % ROLL_FRAMES)
        for row, col in step.before.balls:
            goal = row + down, col + right
            scale = 1 if goal in self._puzzle.floor else 1 - eased(progress, 0.4, 1)
            stamp(surface, sprite, squares.centre(between((row, col), goal, share)), scale)


class GetItOutControls(Controls):
    def draw_panel(self, ui: Ui, area: Rect) -> None:
        balls, left = len(self.in_play.puzzle.start.balls), len(self.in_play.attempt.state.balls)
        draw_caption(ui, area, f"{balls - left} of {balls} out")
        super().draw_panel(ui, area)


VIEW = View(
    blurb="All the balls roll together. Get them out.",
    sample="getitout:x..xx.x/xo....x/..x.o../.xx..x./...o.../xx.x..x:B4,L2,R2,T1",
    rules=(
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
    controls=GetItOutControls,
)
