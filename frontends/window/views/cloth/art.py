"""Drawing the cloth and its meter, and pieces that fall, turn and shuffle."""

import functools

import pygame
from pygame import Rect, Vector2

from frontends.play.in_play import Step
from frontends.window import theme
from frontends.window.shapes import between, eased, rounded_rect, stamp
from frontends.window.views import Art, Moment
from frontends.window.views.cloth.lattice import HEIGHT, Lattice
from frontends.window.views.cloth.pieces import piece_sprite
from puzzlecore.games.cloth import Cloth, Effect, Position
from puzzlecore.games.cloth.ranks import SCRAMBLER
from puzzlecore.games.cloth.triangles import points_up
from puzzlecore.games.grid import Cell

CUT_ENDS = 0.35
"""The share of a cut's animation before the fall."""


class ClothArt(Art):
    solution_pace = 1.8

    def __init__(self, puzzle: Cloth) -> None:
        self.puzzle = puzzle
        rows, cols = puzzle.size
        side = max(30, min(70, 600 // rows, 1400 // cols))
        self.natural_size = (cols + 1) * side // 2 + 76, round(rows * side * HEIGHT) + 24

    def seconds_for(self, step: Step) -> float:
        return 0.32 if step.after.meter > step.before.meter else 0.45

    def lay_out(self, area: Rect) -> tuple[Lattice, Rect]:
        """The triangles, and the meter on their right."""
        unit = max(4, min(12, area.height // 36))
        room = Rect(area.left, area.top, area.width - 4 * unit, area.height)
        lattice = Lattice.fit(self.puzzle.size, room.inflate(-2 * unit, -2 * unit))
        frame = lattice.rect.inflate(2 * unit, 2 * unit)
        return lattice, Rect(frame.right + unit, frame.top, 3 * unit, frame.height)

    def draw(self, surface: pygame.Surface, area: Rect, moment: Moment) -> None:
        (lattice, meter), step = self.lay_out(area), moment.step
        margin = lattice.rect.top - meter.top
        rounded_rect(surface, theme.NIGHT, lattice.rect.inflate(2 * margin, 2 * margin), margin)
        filled = moment.state.meter
        if step:
            filled = step.before.meter + (step.after.meter - step.before.meter) * moment.progress
        self.draw_meter(surface, meter, filled)
        if not step:
            surface.blit(_at_rest(moment.state.board, lattice.half, lattice.height), lattice.rect)
            return
        effect = self.puzzle.effect(step.before, step.move)
        surface.set_clip(lattice.rect)
        animate = _draw_falling if effect.removed else _draw_rearranging
        animate(surface, lattice, step, effect, moment.progress)
        surface.set_clip(None)

    def draw_meter(
        self, surface: pygame.Surface, rect: Rect, filled: float, coming: int = 0
    ) -> None:
        rounded_rect(surface, theme.NIGHT, rect, rect.width // 3)
        tube = rect.inflate((-(rect.width // 3),) * 2)
        colour = theme.GREEN if filled >= self.puzzle.full_meter else theme.AMBER
        rounded_rect(surface, theme.PANEL, tube, tube.width // 4)
        for level, shade in ((filled + coming, theme.INK), (filled, colour)):
            height = round(tube.height * min(1, level / self.puzzle.full_meter))
            bar = Rect(tube.left, tube.bottom - height, tube.width, height)
            if coming or shade == colour:
                rounded_rect(surface, shade, bar, tube.width // 4)
        for tenth in range(1, 10):  # Like a tailor's tape.
            length = tube.width // (2 if tenth == 5 else 4)
            surface.fill(theme.FAINT, (tube.left, tube.top + tube.height * tenth // 10, length, 1))


def _sprite(
    lattice: Lattice, state: Position, cell: Cell, lying_in: Cell | None = None
) -> pygame.Surface:
    return piece_sprite(state.at(cell), points_up(lying_in or cell), lattice.half, lattice.height)


@functools.lru_cache(maxsize=4)
def _at_rest(
    board: tuple[str, ...], half: int, height: int, without: frozenset[int] = frozenset()
) -> pygame.Surface:
    """All but some columns. A large board has too many pieces to draw afresh in every frame."""
    cloth = pygame.Surface(((len(board[0]) + 1) * half, len(board) * height))
    cloth.fill(theme.NIGHT)
    cloth.fblits(
        (piece_sprite(piece, points_up((row, col)), half, height), (col * half, row * height))
        for row, pieces in enumerate(board)
        for col, piece in enumerate(pieces)
        if col not in without
    )
    return cloth


def _draw_falling(
    surface: pygame.Surface, lattice: Lattice, step: Step, effect: Effect, progress: float
) -> None:
    rows, columns = lattice.size.rows, frozenset(col for _, col in effect.removed)
    surface.blit(_at_rest(step.before.board, lattice.half, lattice.height, columns), lattice.rect)
    fallen = eased(progress, CUT_ENDS)
    for col in columns:
        if progress < CUT_ENDS:
            for cell in ((row, col) for row in range(rows)):
                scale = 1 - eased(progress, 0, CUT_ENDS) if cell in effect.removed else 1
                centre = between(lattice.centroid(cell), lattice.middle(cell), scale)
                stamp(surface, _sprite(lattice, step.before, cell), centre, scale)
            continue
        kept = [row for row in range(rows) if (row, col) not in effect.removed]
        for row, source in enumerate([*range(len(kept) - rows, 0), *kept]):
            # It takes the shape of each cell that it passes.
            y = source + (row - source) * fallen
            sprite = _sprite(lattice, step.after, (row, col), (round(y), col))
            stamp(surface, sprite, lattice.middle((y, col)))


def _draw_rearranging(
    surface: pygame.Surface, lattice: Lattice, step: Step, effect: Effect, progress: float
) -> None:
    share, pivot = eased(progress), Vector2(lattice.centroid(step.move))
    for cell in lattice.size.cells():
        if cell not in effect.sources:
            stamp(surface, _sprite(lattice, step.before, cell), lattice.middle(cell))
    for cell, source in effect.sources.items():
        if step.before.at(step.move) == SCRAMBLER:
            sprite = _sprite(lattice, step.before, source, cell if share > 0.5 else source)
            stamp(surface, sprite, between(lattice.middle(source), lattice.middle(cell), share))
            continue
        start, end = (Vector2(lattice.centroid(each)) - pivot for each in (source, cell))
        degrees = 120 * round(start.angle_to(end) % 360 / 120) % 360 * share
        centre = pivot + (Vector2(lattice.middle(source)) - pivot).rotate(degrees)
        sprite = pygame.transform.rotozoom(_sprite(lattice, step.before, source), -degrees, 1)
        stamp(surface, sprite, (centre.x, centre.y))
