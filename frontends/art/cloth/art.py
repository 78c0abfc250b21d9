"""Drawing the cloth and its meter, and pieces that fall, turn and shuffle."""

import math

from frontends.art import Art, Grid, Moment, Step
from frontends.art.canvas import Canvas, reusable
from frontends.art.cloth.lattice import HEIGHT, Lattice
from frontends.art.cloth.pieces import piece_sprite
from frontends.art.colours import Role
from frontends.art.geometry import (
    Box,
    Point,
    around,
    between,
    eased,
    heading,
)
from puzzlecore.games.cloth import Cloth, Effect, Position
from puzzlecore.games.cloth.ranks import PIECES, SCRAMBLER
from puzzlecore.games.cloth.triangles import points_up
from puzzlecore.games.grid import Cell

CUT_ENDS = 0.35
"""The share of a cut's animation before the fall."""


class ClothArt(Art[Position, Cell]):
    solution_pace = 1.8

    def __init__(self, puzzle: Cloth) -> None:
        self.puzzle = puzzle
        rows, cols = puzzle.size
        side = max(30, min(70, 600 // rows, 1400 // cols))
        self.natural_size = (cols + 1) * side // 2 + 76, round(rows * side * HEIGHT) + 24

    def seconds_for(self, step: Step[Position, Cell]) -> float:
        return 0.32 if step.after.meter > step.before.meter else 0.45

    def lay_out(self, area: Box) -> tuple[Lattice, Box]:
        """The triangles, and the meter on their right."""
        unit = max(4, min(12, area.height // 36))
        room = area._replace(right=area.right - 4 * unit)
        lattice = Lattice.fit(self.puzzle.size, room.grown(-unit))
        frame = lattice.box.grown(unit)
        return lattice, Box.at(frame.right + unit, frame.top, 3 * unit, frame.height)

    def grid(self, area: Box) -> Grid:
        lattice, meter = self.lay_out(area)
        frame = lattice.box.grown(lattice.box.top - meter.top)._replace(right=meter.right)
        return Grid(lattice.size, lattice.middle((0, 0)), (lattice.half, lattice.height), frame)

    def draw(self, canvas: Canvas, area: Box, moment: Moment[Position, Cell]) -> None:
        (lattice, meter), step = self.lay_out(area), moment.step
        margin = lattice.box.top - meter.top
        canvas.fill(Role.TRAY, lattice.box.grown(margin).rounded(margin))
        if not step:
            self.draw_meter(canvas, meter, moment.state.meter)
            canvas.layer(_at_rest(moment.state.board, lattice.at_origin()), lattice.box, Role.TRAY)
            return
        gain = step.after.meter - step.before.meter
        self.draw_meter(canvas, meter, step.before.meter + gain * moment.progress)
        effect = self.puzzle.effect(step.before, step.move)
        animate = _draw_falling if effect.removed else _draw_rearranging
        with canvas.clipped(lattice.box):
            animate(canvas, lattice, step, effect, moment.progress)

    def draw_meter(self, canvas: Canvas, box: Box, filled: float, coming: int = 0) -> None:
        canvas.fill(Role.TRAY, box.rounded(box.width // 3))
        tube = box.shrunk(int(box.width // 3))
        colour = Role.GOAL if filled >= self.puzzle.full_meter else Role.PIECE
        canvas.fill(Role.RECESS, tube.rounded(tube.width // 4))
        for level, shade in ((filled + coming, Role.PREVIEW), (filled, colour)):
            height = round(tube.height * min(1, level / self.puzzle.full_meter))
            if height and (coming or shade == colour):
                canvas.fill(shade, tube._replace(top=tube.bottom - height).rounded(tube.width // 4))
        for tenth in range(1, 10):  # Like a tailor's tape.
            y, length = tube.top + tube.height * tenth // 10, tube.width // (2 if tenth == 5 else 4)
            canvas.fill(Role.FAINT_MARK, Box.at(tube.left, y, length, 1))


def _draw_piece(
    canvas: Canvas,
    lattice: Lattice,
    piece: str,
    shaped_as: Cell,
    centre: Point,
    scale: float = 1,
    degrees: float = 0,
) -> None:
    sprite = piece_sprite(piece, points_up(shaped_as), lattice.tall)
    canvas.place(sprite, centre, 2 * lattice.half, lattice.height, scale=scale, degrees=degrees)


@reusable
def _at_rest(
    canvas: Canvas, board: tuple[str, ...], lattice: Lattice, without: frozenset[int] = frozenset()
) -> None:
    """The board but for some columns. A large one is too slow to draw afresh in every frame."""
    half, height, tall = lattice.half, lattice.height, lattice.tall
    sprites = {
        (piece, up): piece_sprite(piece, up, tall) for piece in PIECES for up in (False, True)
    }
    for row, pieces in enumerate(board):
        for col, piece in enumerate(pieces):
            if col not in without:
                centre = (col + 1) * half, (row + 0.5) * height
                canvas.place(sprites[piece, points_up((row, col))], centre, 2 * half, height)


def _draw_falling(
    canvas: Canvas, lattice: Lattice, step: Step[Position, Cell], effect: Effect, progress: float
) -> None:
    rows, columns = lattice.size.rows, frozenset(col for _, col in effect.removed)
    canvas.layer(_at_rest(step.before.board, lattice.at_origin(), columns), lattice.box, Role.TRAY)
    fallen = eased(progress, CUT_ENDS)
    for col in sorted(columns):
        if progress < CUT_ENDS:
            for cell in ((row, col) for row in range(rows)):
                scale, centre = 1.0, lattice.middle(cell)
                if cell in effect.removed:
                    scale = 1 - eased(progress, 0, CUT_ENDS)
                    centre = between(lattice.centroid(cell), centre, scale)
                _draw_piece(canvas, lattice, step.before.at(cell), cell, centre, scale)
            continue
        kept = [row for row in range(rows) if (row, col) not in effect.removed]
        for row, source in enumerate([*range(len(kept) - rows, 0), *kept]):
            # It takes the shape of each cell that it passes.
            y, piece = source + (row - source) * fallen, step.after.at((row, col))
            _draw_piece(canvas, lattice, piece, (round(y), col), lattice.middle((y, col)))


def _draw_rearranging(
    canvas: Canvas, lattice: Lattice, step: Step[Position, Cell], effect: Effect, progress: float
) -> None:
    share, pivot = eased(progress), lattice.centroid(step.move)
    scrambling = step.before.at(step.move) == SCRAMBLER
    for cell in lattice.size.cells():
        if cell not in effect.sources:
            _draw_piece(canvas, lattice, step.before.at(cell), cell, lattice.middle(cell))
    for cell, source in effect.sources.items():
        piece, start = step.before.at(source), lattice.middle(source)
        if scrambling:
            centre = between(start, lattice.middle(cell), share)
            _draw_piece(canvas, lattice, piece, cell if share > 0.5 else source, centre)
            continue
        turn = heading(pivot, lattice.centroid(cell)) - heading(pivot, lattice.centroid(source))
        degrees = 120 * (round(turn / 120) % 3) * share
        centre = around(pivot, math.dist(pivot, start), heading(pivot, start) + degrees)
        _draw_piece(canvas, lattice, piece, source, centre, degrees=degrees)
