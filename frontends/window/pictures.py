"""A puzzle as a PNG, and a solution as a GIF. Neither needs a display."""

from collections.abc import Iterator, Sequence
from typing import Any

import pygame
from PIL import Image

from frontends.imagefiles import Frame, write_gif, write_png
from frontends.play.in_play import Step
from frontends.window import theme
from frontends.window.views import Moment, view_for
from puzzlecore.errors import InputError
from puzzlecore.games.puzzle import AnyPuzzle
from puzzlecore.words import counted

MARGIN, CAPTION, LEAST_WIDTH = 16, 30, 300
FRAME_SECONDS = 0.04
OPENING_SECONDS, PAUSE_SECONDS, CLOSING_SECONDS = 0.8, 0.12, 2.0
MAX_SMOOTH_MOVES = 200
"""A longer solution gets one frame a move."""
MAX_MOVES = 10_000


class _Easel:
    def __init__(self, puzzle: AnyPuzzle, *, captioned: bool) -> None:
        self._art = view_for(puzzle.game).art(puzzle)
        self.seconds_for, self.pace = self._art.seconds_for, self._art.solution_pace
        width, height = self._art.natural_size
        self._board = pygame.Rect(MARGIN, MARGIN, max(width, LEAST_WIDTH * captioned), height)
        size = self._board.right + MARGIN, self._board.bottom + MARGIN + CAPTION * captioned
        self._surface = pygame.Surface(size, depth=32)

    def paint(self, moment: Moment, caption: str = "") -> Image.Image:
        self._surface.fill(theme.BACKGROUND)
        self._art.draw(self._surface, self._board, moment)
        line = theme.lettering(caption, 16, theme.MUTED)
        top = self._board.centerx, self._board.bottom + MARGIN * 3 // 4
        self._surface.blit(line, line.get_rect(midtop=top))
        return Image.frombytes(
            "RGB", self._surface.size, pygame.image.tobytes(self._surface, "RGB")
        )


def save_still(path: str, puzzle: AnyPuzzle, moves: Sequence[Any]) -> None:
    """The position after some legal moves."""
    state = puzzle.start
    for move in moves:
        state = puzzle.step(state, move)
    write_png(path, _Easel(puzzle, captioned=False).paint(Moment(state)))


def save_animation(path: str, puzzle: AnyPuzzle, moves: Sequence[Any]) -> None:
    if len(moves) > MAX_MOVES:
        raise InputError(f"a GIF takes up to {counted(MAX_MOVES, puzzle.move_name)}")
    write_gif(path, _frames(puzzle, moves))


def _frames(puzzle: AnyPuzzle, moves: Sequence[Any]) -> Iterator[Frame]:
    easel, state = _Easel(puzzle, captioned=bool(moves)), puzzle.start
    caption = counted(len(moves), puzzle.move_name) if moves else ""
    yield Frame(easel.paint(Moment(state), caption), OPENING_SECONDS)
    for number, move in enumerate(moves, start=1):
        step = Step(state, move, puzzle.step(state, move))
        state, caption = step.after, f"{puzzle.move_name.capitalize()} {number} of {len(moves)}"
        seconds = easel.seconds_for(step) if len(moves) <= MAX_SMOOTH_MOVES else 0
        count = round(seconds / FRAME_SECONDS)
        for frame in range(1, count):
            yield Frame(easel.paint(Moment(state, step, frame / count), caption), FRAME_SECONDS)
        pause = PAUSE_SECONDS + seconds * (easel.pace - 1)
        yield Frame(
            easel.paint(Moment(state), caption), CLOSING_SECONDS if number == len(moves) else pause
        )
