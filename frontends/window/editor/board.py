"""The board being edited: the pointer, the keys' cursor, and the marks on spare pieces."""

import math
from collections.abc import Callable, Sequence

import pygame
from pygame import Rect

from frontends.art import art_for
from frontends.art.geometry import Point, between
from frontends.editor.drawing import Drawing
from frontends.editor.tools import CellMap
from frontends.editor.tools.grids import can_reach
from frontends.play.messages import errors_shown_by
from frontends.window.raster import box_of, draw_start
from frontends.window.widgets import theme
from frontends.window.widgets.ui import Ui
from frontends.window.widgets.viewport import NOWHERE, Viewport
from puzzlecore.errors import InputError
from puzzlecore.games.grid import STEPS, Cell
from solvers.analysis import Piece

DRAG_STEP = 2
"""Pixels between the points that are tried along a drag, so that a fast one leaves no gaps."""


class Board:
    def __init__(self, drawing: Drawing, on_refusal: Callable[[str], None]) -> None:
        self.drawing, self._on_refusal = drawing, on_refusal
        self.tool = drawing.editing.tools[0]
        self.viewport = Viewport(pan_buttons=[pygame.BUTTON_MIDDLE])
        self.cursor: Cell | None = None
        self._area, self._dragged_to = Rect(0, 0, 1, 1), NOWHERE

    @property
    def cells(self) -> CellMap:
        return self.drawing.editing.cell_map(self.drawing.puzzle, box_of(self._area))

    def move_cursor(self, key: str) -> None:
        """The cursor passes round the corners of a wall, which hold nothing."""
        (row, col), (down, right) = self._cursor_or_first(), STEPS[key]
        if self.cursor is None:
            down = right = 0
        steps = [(down, right), *((down or side, right or side) for side in (1, -1))]
        tried = ((row + dr, col + dc) for dr, dc in steps)
        self.cursor = next(filter(self._can_reach, tried), self.cursor)

    def use_at_cursor(self, *, removing: bool = False) -> None:
        self.cursor = self._cursor_or_first()
        self._begin(self.cursor, removing)
        self.drawing.end_stroke()

    def _can_reach(self, cell: Cell) -> bool:
        return can_reach(self.drawing.puzzle.size, self.drawing.editing.margin, cell)

    def _cursor_or_first(self) -> Cell:
        return self.cursor if (self.cursor and self._can_reach(self.cursor)) else (0, 0)

    def _begin(self, cell: Cell, removing: bool) -> None:
        tools = self.drawing.editing.tools
        tool = (self.tool.remover or self.tool) if removing else self.tool
        with errors_shown_by(self._on_refusal):
            if removing and not any(each.remover for each in tools):
                raise InputError("this board has no empty cells, so paint over a piece instead")
            self.drawing.begin_stroke(tool, cell)

    def handle(self, event: pygame.event.Event) -> None:
        painting = (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT)
        if event.type == pygame.MOUSEBUTTONDOWN and event.button in painting:
            if cell := self.cells.cell_at(event.pos):
                self.cursor, self._dragged_to = None, event.pos
                self._begin(cell, removing=event.button == pygame.BUTTON_RIGHT)
        elif event.type == pygame.MOUSEMOTION and any(event.buttons):
            if self.drawing.in_stroke:
                self._drag(event.pos)
        elif event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONUP):
            self.drawing.end_stroke()

    def _drag(self, end: tuple[int, int]) -> None:
        start, self._dragged_to, cells = self._dragged_to, end, self.cells
        if end == NOWHERE:
            return
        start = end if start == NOWHERE else start
        steps = int(math.dist(start, end) / DRAG_STEP) + 1
        path = (cells.cell_at(between(start, end, (n + 1) / steps)) for n in range(steps))
        for cell in dict.fromkeys(filter(None, path)):
            with errors_shown_by(self._on_refusal):
                self.drawing.extend_stroke(cell)

    def draw(self, ui: Ui, area: Rect, spare: Sequence[Piece]) -> None:
        puzzle = self.drawing.puzzle
        art, cursor = art_for(puzzle), self.cursor and self._cursor_or_first()
        with self.viewport.showing(ui, area, art, cursor) as self._area:
            draw_start(puzzle, ui.surface, self._area)
            cells = self.cells
            for piece in spare:
                draw_spare_mark(ui, cells.corners(piece.cell))
            if self.viewport.view.collidepoint(ui.pointer) and (cell := cells.cell_at(ui.pointer)):
                _outline(ui, cells.corners(cell), theme.INK, 2)
            if cursor:
                _outline(ui, cells.corners(cursor), theme.AMBER, 3)


def _outline(ui: Ui, corners: Sequence[Point], colour: theme.Colour, width: float) -> None:
    pygame.draw.polygon(ui.surface, theme.NIGHT, corners, ui.px(width + 2))
    pygame.draw.polygon(ui.surface, colour, corners, ui.px(width))


def bounds(corners: Sequence[Point]) -> Rect:
    xs, ys = zip(*corners, strict=True)
    return Rect(min(xs), min(ys), max(xs) - min(xs), max(ys) - min(ys))


def draw_spare_mark(ui: Ui, corners: Sequence[Point]) -> None:
    """A badge with a minus sign, at the top right of a cell."""
    box = bounds(corners)
    radius = max(3, min(ui.px(9), max(box.size) // 4))
    x, y = box.right - radius, box.top + radius
    pygame.draw.aacircle(ui.surface, theme.INK, (x, y), radius + 1)
    pygame.draw.aacircle(ui.surface, theme.RED, (x, y), radius)
    bar = Rect(0, 0, radius * 1.2, max(1, radius // 3))
    ui.surface.fill(theme.INK, bar.move_to(center=(x, y)))
