"""A board as a picture of its own, with a margin and perhaps a caption."""

from typing import Generic

from frontends.art import Art, Moment
from frontends.art.canvas import Canvas
from frontends.art.colours import Role
from frontends.art.geometry import Box
from puzzlecore.games.puzzle import Move, State

MARGIN, CAPTION, LEAST_WIDTH = 16, 30, 300


class PictureLayout(Generic[State, Move]):
    def __init__(self, art: Art[State, Move], *, captioned: bool = False) -> None:
        width, height = art.natural_size
        width = max(width, LEAST_WIDTH * captioned)
        self._art, self._board = art, Box.at(MARGIN, MARGIN, width, height)
        self.size = width + 2 * MARGIN, height + 2 * MARGIN + CAPTION * captioned

    def draw(self, canvas: Canvas, moment: Moment[State, Move], caption: str = "") -> None:
        canvas.fill(Role.BACKGROUND, Box(0, 0, *self.size))
        self._art.draw(canvas, self._board, moment)
        if caption:
            centre = self._board.centre[0], (self._board.bottom + self.size[1]) / 2 - 1.5
            canvas.text(Role.CAPTION, caption, centre, 16)
