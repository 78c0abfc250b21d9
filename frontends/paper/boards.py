"""A puzzle's board on the page, with its labels, and perhaps a path across it."""

import itertools
from collections.abc import Sequence

from frontends.art import Grid, Moment, art_for, labels
from frontends.art.canvas import Canvas, reusable
from frontends.art.colours import Role
from frontends.art.geometry import Box, Point, around, between, circle, heading, polygon
from frontends.paper.canvas import PdfCanvas
from puzzlecore.games.grid import Cell
from puzzlecore.games.puzzle import AnyPuzzle, SomeState

CELL_PIXELS = 44
"""Art is drawn with cells of about this size and then scaled, so its lines keep in proportion."""
LANE = 0.13
"""How far a path keeps to the right, in cells, so that the way back lies beside the way out."""


class Board:
    def __init__(self, puzzle: AnyPuzzle) -> None:
        self._art, size = art_for(puzzle), puzzle.size
        width, height = self._art.natural_size
        self._area = Box(0, 0, width, height)
        if grid := self._art.grid(self._area):
            zoom = CELL_PIXELS / max(grid.step)
            self._area = Box(0, 0, round(width * zoom), round(height * zoom))
        else:  # Such art is taken to have square cells, and nothing around them.
            self._area = Box(0, 0, size.cols * CELL_PIXELS, size.rows * CELL_PIXELS)
        self._grid = self._art.grid(self._area)
        self._frame = self._grid.frame if self._grid else self._area
        self._cell = max(self._grid.step) if self._grid else CELL_PIXELS

    def cell_within(self, room: Box, label_size: int, largest: float) -> float:
        """The size of a cell, if the board and its labels are as large as fits."""
        margin = self._margin(label_size)
        across, down = room.width - margin, room.height - margin
        scale = min(across / self._frame.width, down / self._frame.height)
        return min(largest, scale * self._cell)

    def size_with(self, cell: float, label_size: int) -> Point:
        margin, scale = self._margin(label_size), cell / self._cell
        return margin + scale * self._frame.width, margin + scale * self._frame.height

    def draw(
        self,
        canvas: PdfCanvas,
        corner: Point,
        cell: float,
        label_size: int,
        state: SomeState,
        path: Sequence[Cell] = (),
    ) -> None:
        margin, scale, frame = self._margin(label_size), cell / self._cell, self._frame
        origin = corner[0] + margin - scale * frame.left, corner[1] + margin - scale * frame.top
        with canvas.scaled(origin, scale):
            self._art.draw(canvas, self._area, Moment(state))
            if self._grid and path:
                _draw_path(canvas, self._grid, path)
        if grid := self._grid:
            (x, y), (across, down) = grid.first, grid.step
            first = margin + scale * (x - frame.left), margin + scale * (y - frame.top)
            shown = Box.at(margin, margin, scale * frame.width, scale * frame.height)
            on_page = Grid(grid.size, first, (scale * across, scale * down), shown)
            box = Box.at(*corner, shown.right + label_size, shown.bottom + label_size)
            canvas.layer(_labels(on_page, label_size), box)

    def _margin(self, label_size: int) -> float:
        return labels.MARGIN * label_size if self._grid else 0


@reusable
def _labels(canvas: Canvas, grid: Grid, size: int) -> None:
    labels.draw_labels(canvas, grid, grid.frame, size)


def _draw_path(canvas: Canvas, grid: Grid, path: Sequence[Cell]) -> None:
    """A line with a white edge, so that it shows over anything, and an arrowhead at its end."""
    cell, (rows, cols) = max(grid.step), grid.size
    # A step off the board stops short, so that it stays within the frame.
    inside = [(min(max(r, -0.55), rows - 0.45), min(max(c, -0.55), cols - 0.45)) for r, c in path]
    centres = [grid.centre(each) for each in inside]
    lane = LANE * cell if len(set(path)) < len(path) else 0
    points, way = [centres[0]], 0.0
    for start, end in itertools.pairwise(centres):
        way = heading(start, end)
        points += [around(between(start, end, share), lane, way + 90) for share in (0.25, 0.75)]
    points.append(tip := around(centres[-1], lane, way + 90))
    head = [around(tip, 0.27 * cell, way + turn) for turn in (0, 130, -130)]
    for colour, edge in ((Role.BACKGROUND, 0.05 * cell), (Role.MARK, 0)):
        canvas.line(colour, points, 0.11 * cell + 2 * edge)
        canvas.fill(colour, circle(*points[0], 0.11 * cell + edge))
        canvas.fill(colour, polygon(head, edge))
