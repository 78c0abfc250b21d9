"""A puzzle as a PNG, and a solution as a GIF. Neither needs a display."""

from collections.abc import Iterator, Sequence

import pygame
from PIL import Image

from frontends.art import Moment, Step, art_for
from frontends.art.picture import PictureLayout
from frontends.imagefiles import Frame, write_gif, write_png
from frontends.window.raster import RasterCanvas
from puzzlecore.errors import InputError
from puzzlecore.games.puzzle import Move, Puzzle, State, replay
from puzzlecore.words import counted

FRAME_SECONDS = 0.04
OPENING_SECONDS, PAUSE_SECONDS, CLOSING_SECONDS = 0.8, 0.12, 2.0
MAX_SMOOTH_MOVES = 200
"""A longer solution gets one frame a move."""
MAX_MOVES = 10_000


def paint(
    layout: PictureLayout[State, Move], moment: Moment[State, Move], caption: str = ""
) -> Image.Image:
    surface = pygame.Surface(layout.size, depth=32)
    layout.draw(RasterCanvas(surface), moment, caption)
    return Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))


def still(puzzle: Puzzle[State, Move], state: State) -> Image.Image:
    return paint(PictureLayout(art_for(puzzle)), Moment(state))


def save_still(path: str, puzzle: Puzzle[State, Move], moves: Sequence[Move]) -> None:
    """Write the position after some legal moves."""
    write_png(path, still(puzzle, replay(puzzle, moves).end))


def save_animation(path: str, puzzle: Puzzle[State, Move], moves: Sequence[Move]) -> None:
    if len(moves) > MAX_MOVES:
        raise InputError(f"a GIF takes up to {counted(MAX_MOVES, puzzle.move_name)}")
    write_gif(path, _frames(puzzle, moves))


def _frames(puzzle: Puzzle[State, Move], moves: Sequence[Move]) -> Iterator[Frame]:
    art, state = art_for(puzzle), puzzle.start
    layout = PictureLayout(art, captioned=bool(moves))
    caption = counted(len(moves), puzzle.move_name) if moves else ""
    yield Frame(paint(layout, Moment(state), caption), OPENING_SECONDS)
    for number, move in enumerate(moves, start=1):
        step = Step(state, move, puzzle.step(state, move))
        state, caption = step.after, f"{puzzle.move_name.capitalize()} {number} of {len(moves)}"
        seconds = art.seconds_for(step) if len(moves) <= MAX_SMOOTH_MOVES else 0
        count = round(seconds / FRAME_SECONDS)
        for frame in range(1, count):
            yield Frame(paint(layout, Moment(state, step, frame / count), caption), FRAME_SECONDS)
        pause = PAUSE_SECONDS + seconds * (art.solution_pace - 1)
        yield Frame(
            paint(layout, Moment(state), caption),
            CLOSING_SECONDS if number == len(moves) else pause,
        )
