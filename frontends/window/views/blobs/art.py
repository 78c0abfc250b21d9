"""Drawing the grid, the target, and big and small blobs."""

import functools

import pygame
from pygame import Rect

from frontends.play.in_play import Step
from frontends.window import theme
from frontends.window.shapes import Pen, Point, between, eased, rounded_rect, stamp
from frontends.window.views import Art, Moment
from frontends.window.views.squares import Squares, natural_size
from puzzlecore.games.blobs import Blobs, Picture

BORDER = 0.1
SPLIT_ENDS, GROW_STARTS = 0.22, 0.75
"""Shares of a round's animation."""
SMALL = 0.52
"""A small blob's length, in cells."""

TILE, TARGET_TILE = (38, 44, 60), (44, 74, 72)


@functools.lru_cache(maxsize=16)
def big_blob(side: int, on_target: bool) -> pygame.Surface:
    """On the target it smiles, so that colour is not the only sign."""
    pen, colour = Pen(side), theme.GREEN if on_target else theme.AMBER
    for shade, drop in ((theme.blend(colour, theme.NIGHT, 0.3), 0.035), (colour, 0)):
        pen.oval(shade, (0.19, 0.17 + drop, 0.81, 0.76 + drop))
        pen.rounded(shade, (0.17, 0.38 + drop, 0.83, 0.77 + drop), 0.19)
    pen.oval(theme.blend(colour, theme.INK, 0.6), (0.32, 0.24, 0.44, 0.31))
    for x in (0.39, 0.61):
        pen.oval(theme.NIGHT, (x - 0.035, 0.41, x + 0.035, 0.51))
    if on_target:
        pen.arc(theme.NIGHT, (0.39, 0.46, 0.61, 0.66), 0.035, (20, 160))
    else:
        pen.disc(theme.NIGHT, 0.5, 0.62, 0.04)
    return pen.finish()


@functools.lru_cache(maxsize=100)
def small_blob(length: int, axis: int, colour: theme.Colour, ringed: bool) -> pygame.Surface:
    """Long the way that it moves, with an arrowhead at each end."""
    pen = Pen(length)
    pen.rounded(theme.INK if ringed else theme.NIGHT, (0.19, 0, 0.81, 1), 0.3)
    rim = 0.08 if ringed else 0.035
    pen.rounded(colour, (0.19 + rim, rim, 0.81 - rim, 1 - rim), 0.3 - rim)
    for tip, base in ((0.2, 0.4), (0.8, 0.6)):
        pen.polygon(theme.NIGHT, [(0.5, tip), (0.63, base), (0.37, base)])
    return pen.finish(axis)


@functools.lru_cache(maxsize=8)
def ring(side: int) -> pygame.Surface:
    pen = Pen(side)
    pen.arc(theme.GREEN, (0.08, 0.08, 0.92, 0.92), max(0.035, 1.2 / side))
    return pen.finish()


def draw_tile(surface: pygame.Surface, colour: theme.Colour, square: Rect) -> None:
    gap = max(1, square.width // 18)
    rounded_rect(surface, colour, square.inflate(-gap, -gap), square.width // 8)


@functools.lru_cache(maxsize=4)
def _board(puzzle: Blobs, side: int) -> pygame.Surface:
    board = pygame.Surface((puzzle.size.cols * side, puzzle.size.rows * side))
    board.fill(theme.NIGHT)
    squares = Squares(puzzle.size, side, board.get_rect())
    for cell in puzzle.size.cells():
        draw_tile(board, TARGET_TILE if cell in puzzle.target else TILE, squares.square(cell))
        if cell in puzzle.target:
            board.blit(ring(side), squares.square(cell))
    return board


def half_offset(axis: int) -> Point:
    """Where a mover stands in its cell: the vertical one on the left, the other below right."""
    return (0.24, 0.16) if axis else (-0.18, -0.24)


class BlobsArt(Art):
    solution_pace = 1.4

    def __init__(self, puzzle: Blobs) -> None:
        self.puzzle = puzzle
        self.natural_size = natural_size(puzzle.size, BORDER, 84)

    def seconds_for(self, step: Step) -> float:
        return 0.9

    def draw_grid(self, surface: pygame.Surface, area: Rect) -> Squares:
        squares = Squares.fit(self.puzzle.size, area, BORDER)
        rounded_rect(surface, theme.NIGHT, squares.frame(BORDER), squares.side // 5)
        surface.blit(_board(self.puzzle, squares.side), squares.rect)
        return squares

    def draw(self, surface: pygame.Surface, area: Rect, moment: Moment) -> None:
        squares = self.draw_grid(surface, area)
        if not (step := moment.step):
            self._draw_big(surface, squares, moment.state, 1)
            return
        split, grown = eased(moment.progress, 0, SPLIT_ENDS), eased(moment.progress, GROW_STARTS)
        moved, apart = eased(moment.progress, SPLIT_ENDS, GROW_STARTS), split - grown
        self._draw_big(surface, squares, step.before, 1 - split)
        for axis in (0, 1):
            sprite = small_blob(round(SMALL * squares.side), axis, theme.AMBER, False)
            sprite = pygame.transform.smoothscale_by(sprite, max(apart, 0))
            down, right = half_offset(axis)
            for row, col in step.before:
                goal = (row, step.move.cols[col]) if axis else (step.move.rows[row], col)
                y, x = between((row, col), goal, moved)
                stamp(surface, sprite, squares.centre((y + down * apart, x + right * apart)))
        self._draw_big(surface, squares, step.after, grown)

    def _draw_big(
        self, surface: pygame.Surface, squares: Squares, blobs: Picture, scale: float
    ) -> None:
        sprites = [
            pygame.transform.smoothscale_by(big_blob(squares.side, on_target), scale)
            for on_target in (False, True)
        ]
        for cell in blobs:
            stamp(surface, sprites[cell in self.puzzle.target], squares.centre(cell))
