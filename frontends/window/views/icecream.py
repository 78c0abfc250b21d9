"""Eat Ice Cream in a window."""

import functools
import math

import pygame
from pygame import Rect

from frontends.play.in_play import Step
from frontends.window import theme
from frontends.window.shapes import QUARTER_TURNS, Pen, between, chevron, eased, rounded_rect, stamp
from frontends.window.ui import Ui
from frontends.window.views import Art, Controls, Moment, View, draw_arrow_pad, draw_caption
from frontends.window.views.squares import Squares, natural_size
from puzzlecore.games.grid import KEYS, STEPS, Size
from puzzlecore.games.icecream import CONE_KEY, SIDE, IceCream

SIZE = Size(SIDE, SIDE)
BORDER = 0.16
NUDGE = 0.16
"""How far a blocked piece leans, in cells."""

LIPS, GULLET, TONGUE = (222, 56, 84), (84, 16, 40), (255, 140, 152)
WAFER, TOAST, MINT = (232, 166, 78), (166, 102, 38), (86, 200, 170)


@functools.lru_cache(maxsize=8)
def _mouth(side: int, smiling: bool) -> pygame.Surface:
    pen = Pen(side)
    if smiling:
        pen.disc(theme.AMBER, 0.5, 0.5, 0.46)
        pen.arc(GULLET, (0.25, 0.28, 0.75, 0.78), 0.07, (15, 165))
        for x in (0.24, 0.56):
            pen.arc(GULLET, (x, 0.3, x + 0.2, 0.5), 0.05, (190, 350))
        return pen.finish()
    for box in ((0.04, 0.24, 0.96, 0.86), (0.14, 0.15, 0.58, 0.55), (0.42, 0.15, 0.86, 0.55)):
        pen.oval(LIPS, box)
    pen.oval(GULLET, (0.16, 0.31, 0.84, 0.75))
    pen.oval(TONGUE, (0.32, 0.56, 0.68, 0.75))
    for left in (0.34, 0.51):
        pen.rounded(theme.INK, (left, 0.32, left + 0.15, 0.46), 0.03)
    return pen.finish()


@functools.lru_cache(maxsize=16)
def _cone(side: int, key: str) -> pygame.Surface:
    """Its tip is an arrowhead for the way that it faces."""
    pen = Pen(side)
    pen.polygon(WAFER, [(0.5, 0.05), (0.74, 0.62), (0.26, 0.62)], 0.02)

    def waffle() -> None:
        for y in (0.14, 0.3, 0.46):
            pen.line(TOAST, [(0.2, y + 0.3), (0.8, y - 0.1)], 0.022)
            pen.line(TOAST, [(0.8, y + 0.3), (0.2, y - 0.1)], 0.022)

    pen.within(waffle)
    pen.line(TOAST, [(0.26, 0.62), (0.5, 0.05), (0.74, 0.62)], 0.04)
    for colour, rim in ((theme.blend(MINT, theme.NIGHT, 0.4), 0.025), (MINT, 0)):
        pen.disc(colour, 0.5, 0.745, 0.205 + rim)
        for x in (0.3, 0.433, 0.567, 0.7):
            pen.disc(colour, x, 0.645, 0.075 + rim)
    for x, y in ((0.42, 0.76), (0.58, 0.72), (0.53, 0.86)):
        pen.disc(GULLET, x, y, 0.022)
    return pen.finish(QUARTER_TURNS[key])


@functools.lru_cache(maxsize=4)
def _board(walls: frozenset[int], side: int) -> pygame.Surface:
    board = pygame.Surface((SIDE * side, SIDE * side))
    squares = Squares(SIZE, side, board.get_rect())
    for row, col in SIZE.cells():
        square = squares.square((row, col))
        board.fill(theme.SAND if (row + col) % 2 else theme.CREAM, square)
        if row * SIDE + col in walls:
            rounded_rect(board, theme.NIGHT, square.inflate(-2, -2), side // 8)
    return board


class IceCreamArt(Art):
    natural_size = natural_size(SIZE, BORDER, 48)

    def __init__(self, puzzle: IceCream) -> None:
        self._puzzle = puzzle

    def seconds_for(self, step: Step) -> float:
        return 0.16 if step.before == step.after else 0.12

    def draw(self, surface: pygame.Surface, area: Rect, moment: Moment) -> None:
        puzzle, squares = self._puzzle, Squares.fit(SIZE, area, BORDER)
        rounded_rect(surface, theme.HOVERED, squares.frame(BORDER), squares.side // 4)
        surface.blit(_board(puzzle.walls, squares.side), squares.rect)
        mouth, cone = (squares.centre(self._place(piece, moment)) for piece in (0, 1))
        eaten = puzzle.won(moment.state) and not moment.step
        if not eaten:
            stamp(surface, _cone(squares.side, puzzle.facing[0].upper()), cone)
        stamp(surface, _mouth(squares.side, eaten), mouth)

    def _place(self, piece: int, moment: Moment) -> tuple[float, float]:
        if not (step := moment.step):
            return divmod(int(moment.state[piece]), SIDE)
        start, end = divmod(step.before[piece], SIDE), divmod(step.after[piece], SIDE)
        if start != end:
            return between(start, end, eased(moment.progress))
        down, right = STEPS[CONE_KEY[self._puzzle.facing][step.move] if piece else step.move]
        lean = NUDGE * math.sin(math.pi * moment.progress)
        return start[0] + down * lean, start[1] + right * lean


class IceCreamControls(Controls):
    def draw_panel(self, ui: Ui, area: Rect) -> None:
        """With a reminder of where each key sends the cone."""
        puzzle = self.in_play.puzzle
        assert isinstance(puzzle, IceCream)
        draw_caption(ui, area, f"The cone faces {puzzle.facing}")
        cells = ui.grid(ui.cut(area, "top", 26, gap=4), len(KEYS), 1)
        for key, cell in zip(KEYS, cells, strict=True):
            ui.box(cell, theme.BACKGROUND, 6)
            ways = ((theme.INK, key, -9), (WAFER, CONE_KEY[puzzle.facing][key], 9))
            for colour, way, shift in ways:
                centre = cell.centerx + shift * ui.scale, cell.centery
                stamp(ui.surface, chevron(colour, ui.px(15), way), centre)
        draw_arrow_pad(ui, area, self.actions())


VIEW = View(
    blurb="Catch a cone that copies your moves.",
    sample="13672142534475863818200000000",
    rules=(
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
    controls=IceCreamControls,
)
