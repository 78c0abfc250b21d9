"""The field on the screen, and the strokes that the mouse or the keys make on it."""

import functools
import math
from typing import NamedTuple, Protocol

import numpy as np
import pygame
from pygame import Rect

from frontends.sandbox import plain_render, strokes
from frontends.sandbox.camera import Camera, Pixel
from frontends.sandbox.looks import PALETTE
from frontends.sandbox.patterns import Lines
from frontends.sandbox.skipped import Skipped
from frontends.sandbox.strokes import Patch
from frontends.window.sandbox.tools import Brush
from frontends.window.widgets import theme
from frontends.window.widgets.ui import Ui
from puzzlecore.dots import kinds
from puzzlecore.dots.kinds import Material
from puzzlecore.dots.world import World
from puzzlecore.games.grid import Cell

MARGIN = 64
"""How many cells beyond the field a drag is followed."""
ERASER = Material("eraser")
NO_BUTTON = 0
COLOURS = [pygame.Color(colour) for colour in PALETTE]
SKIPPED_COLOURS = (theme.NIGHT, theme.RED, theme.INK)
"""Clear, and then the two stripes."""


class Painter(Protocol):
    """What a canvas shows, and what its strokes go to."""

    @property
    def world(self) -> World: ...
    @property
    def material(self) -> Material: ...
    def begin_stroke(self) -> None: ...
    def paint(self, material: Material, patch: Patch) -> None: ...


class Drag(NamedTuple):
    material: Material
    shape: str
    button: int
    start: Cell
    latest: Cell


class Canvas:
    def __init__(self, painter: Painter, brush: Brush) -> None:
        self._painter, self._brush = painter, brush
        self._camera = Camera(painter.world.size)
        self.rect = self.field = Rect(0, 0, 0, 0)
        """The canvas's room, and the part of it that the field fills."""
        self.drag: Drag | None = None
        self.cursor: Cell | None = None
        """Where the keys paint, if they were used later than the mouse."""

    @property
    def camera(self) -> Camera:
        if self._camera.size != self._painter.world.size:
            self._camera = Camera(self._painter.world.size)
        self._camera.view = max(1, self.rect.width), max(1, self.rect.height)
        return self._camera

    def _local(self, point: Pixel) -> Pixel:
        return point[0] - self.rect.left, point[1] - self.rect.top

    def cell_at(self, point: Pixel) -> Cell:
        (row, col), (rows, cols) = self.camera.cell_at(self._local(point)), self.camera.size
        return max(-MARGIN, min(row, rows + MARGIN)), max(-MARGIN, min(col, cols + MARGIN))

    def aimed_at(self, pointer: Pixel) -> Cell | None:
        """The cell under the keys' cursor, or else under the pointer."""
        return self.cursor or (self.cell_at(pointer) if self.rect.collidepoint(pointer) else None)

    def centre_of(self, cell: Cell) -> Pixel:
        x, y = self.camera.pixel_of(cell[0] + 0.5, cell[1] + 0.5)
        return x + self.rect.left, y + self.rect.top

    def box_of(self, rect: kinds.Rect) -> Rect:
        top, left, height, width = rect
        (x, y), zoom = self.camera.pixel_of(top, left), self.camera.zoom
        return Rect(x, y, max(1, width * zoom), max(1, height * zoom)).move(self.rect.topleft)

    def cancel_drag(self) -> None:
        self.drag = None

    def handle(self, event: pygame.event.Event, pointer: Pixel) -> None:
        drag = self.drag
        if drag and drag.button == NO_BUTTON and event.type != pygame.MOUSEBUTTONDOWN:
            return
        if event.type in (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN) and self.cursor:
            self.cursor = self.drag = drag = None
        if event.type == pygame.MOUSEWHEEL and event.y and self.rect.collidepoint(pointer):
            self.camera.zoom_by(event.y, self._local(pointer))
        elif event.type == pygame.MOUSEMOTION and event.buttons[1]:
            self.camera.pan(-event.rel[0], -event.rel[1])
        elif event.type == pygame.MOUSEMOTION and drag:
            self._drag_to(drag, self.cell_at(event.pos))
        elif event.type == pygame.MOUSEBUTTONUP and drag and event.button == drag.button:
            self._finish(drag, self.cell_at(event.pos))
        elif (
            event.type == pygame.MOUSEBUTTONDOWN
            and event.button in (pygame.BUTTON_LEFT, pygame.BUTTON_RIGHT)
            and self.rect.collidepoint(event.pos)
            and not drag
        ):
            material = self._painter.material if event.button == pygame.BUTTON_LEFT else ERASER
            self._begin(material, event.button, self.cell_at(event.pos))

    def move_cursor(self, down: int, right: int) -> None:
        rows, cols = self.camera.size
        row, col = self.cursor or self.cell_at(self.rect.center)
        self.cursor = max(0, min(row + down, rows - 1)), max(0, min(col + right, cols - 1))
        if not self.rect.collidepoint(point := self.centre_of(self.cursor)):
            self.camera.pan(point[0] - self.rect.centerx, point[1] - self.rect.centery)
        if self.drag:
            self._drag_to(self.drag, self.cursor)

    def press_at_cursor(self, material: Material) -> None:
        """Begin a stroke at the cursor, or end the one that has begun."""
        self.move_cursor(0, 0)
        assert self.cursor
        if self.drag:
            self._finish(self.drag, self.cursor)
        else:
            self._begin(material, NO_BUTTON, self.cursor)

    def _begin(self, material: Material, button: int, cell: Cell) -> None:
        if self._brush.shape == "brush":
            self._painter.begin_stroke()
        self._drag_to(Drag(material, self._brush.shape, button, cell, cell), cell)

    def _drag_to(self, drag: Drag, cell: Cell) -> None:
        self.drag = drag._replace(latest=cell)
        if drag.shape == "brush":
            self._painter.paint(drag.material, strokes.line(drag.latest, cell, self._brush.radius))

    def _finish(self, drag: Drag, cell: Cell) -> None:
        self.drag = None
        if drag.shape == "brush":
            return
        self._painter.begin_stroke()
        if drag.shape == "line":
            self._painter.paint(drag.material, strokes.line(drag.start, cell, self._brush.radius))
        else:
            self._painter.paint(drag.material, strokes.rectangle(drag.start, cell))

    def repeat_brush(self) -> None:
        """Paint again under a brush that is held still, since the liquid runs away from it."""
        if self.drag:
            self._drag_to(self.drag, self.drag.latest)

    def lay_out(self, ui: Ui, area: Rect) -> None:
        """Take this room, and draw the field's border in it."""
        self.rect = area
        camera = self.camera
        (left, cols), (top, rows) = camera.lines(0), camera.lines(1)
        self.field = Rect(area.left + left, area.top + top, len(cols), len(rows))
        ui.box(self.field.inflate(ui.px(8), ui.px(8)), theme.RAISED, 4)

    def draw_field(self, ui: Ui, *, compiled: bool) -> None:
        camera = self.camera
        (_, cols), (_, rows) = camera.lines(0), camera.lines(1)
        view = self._painter.world, rows, cols, math.ceil(1 / camera.zoom)
        area = Rect(self.field.topleft, (len(cols), len(rows)))
        if not compiled:
            image = pygame.image.frombuffer(plain_render.render(*view).data, area.size, "P")
            image.set_palette(COLOURS)
            ui.surface.blit(image, area)
        elif ui.surface.get_bytesize() == 4 and ui.surface.get_clip().contains(area):
            _render_on(ui.surface, area, *view)
        else:
            image = pygame.Surface(area.size, depth=32)
            _render_on(image, image.get_rect(), *view)
            ui.surface.blit(image, area)

    def draw_skipped(self, ui: Ui, skipped: Skipped) -> None:
        """Stripe each pixel that stands for a skipped cell, so that none is lost in zooming out."""
        if not skipped.count:
            return
        (corner, marks), start = skipped.patch, list(self.field.topleft)
        for axis in (0, 1):
            cells = self.camera.lines(1 - axis)[1] - corner[axis]
            reach = math.ceil(1 / self.camera.zoom)
            [shown] = np.nonzero((cells > -reach) & (cells < marks.shape[axis]))
            if not len(shown):
                return
            start[1 - axis] += int(shown[0])
            ends = np.arange(min(cells[shown[-1]] + reach, marks.shape[axis]))
            marks = np.logical_or.reduceat(marks.take(ends, axis), cells[shown].clip(0), axis)
        ys, xs = (np.arange(count).astype(np.uint8) for count in marks.shape)
        stripes = np.ascontiguousarray(marks * (1 + ((ys[:, None] + xs) >> 1 & 1)), np.uint8)
        image = pygame.image.frombuffer(stripes.data, (len(xs), len(ys)), "P")
        image.set_palette(SKIPPED_COLOURS)
        image.set_colorkey(0)
        ui.surface.blit(image, start)

    def draw_outline(self, ui: Ui) -> None:
        drag, zoom = self.drag, self.camera.zoom
        if (cell := drag.latest if drag else self.aimed_at(ui.pointer)) is None:
            return
        end, ink = self.centre_of(cell), theme.AMBER if self.cursor else theme.INK
        start = self.centre_of(drag.start) if (drag and drag.shape != "brush") else end
        if (drag.shape if drag else self._brush.shape) == "rectangle":
            corners = Rect(start, (0, 0)), Rect(end, (0, 0))
            pygame.draw.rect(
                ui.surface, ink, corners[0].union(corners[1]).inflate(zoom + 1, zoom + 1), 1
            )
            return
        radius = max(2, (self._brush.radius + 0.5) * zoom)
        pygame.draw.aaline(ui.surface, ink, start, end)
        for centre in {start, end}:
            pygame.draw.aacircle(ui.surface, ink, centre, radius, 1)


def _render_on(
    surface: pygame.Surface, area: Rect, world: World, rows: Lines, cols: Lines, reach: int
) -> None:
    """Write a surface's 32-bit pixels in place, which saves converting and copying a picture."""
    from frontends.sandbox.render import render  # numba is slow to import.

    screen = np.asarray(surface.get_buffer()).view(np.uint32).reshape(surface.height, -1)
    colours = _pixel_values(surface.get_masks())
    render(world, rows, cols, reach, colours, screen, (area.top, area.left))


@functools.cache
def _pixel_values(masks: tuple[int, int, int, int]) -> tuple[int, ...]:
    """The palette in a 32-bit format. pygame gives a value with its top bit set as negative."""
    sample = pygame.Surface((1, 1), 0, 32, masks)
    return tuple(sample.map_rgb(colour) % 2**32 for colour in COLOURS)
