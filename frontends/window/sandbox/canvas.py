"""The field on the screen, and the mouse's strokes on it."""

import math
from typing import NamedTuple

import pygame
from pygame import Rect

from frontends.sandbox import strokes
from frontends.sandbox.camera import Camera, Pixel
from frontends.sandbox.editor import Editor
from frontends.sandbox.looks import PALETTE
from frontends.window.sandbox.tools import Tools
from frontends.window.widgets import theme
from frontends.window.widgets.ui import Ui
from puzzlecore.dots.kinds import Material
from puzzlecore.games.grid import Cell

MARGIN = 64
"""How many cells beyond the field a drag is followed."""


class Drag(NamedTuple):
    material: Material
    shape: str
    button: int
    start: Cell
    latest: Cell


class Canvas:
    def __init__(self, editor: Editor, tools: Tools) -> None:
        self.editor, self._tools = editor, tools
        self._camera = Camera(editor.world.size)
        self.rect = Rect(0, 0, 0, 0)
        self._drag: Drag | None = None

    @property
    def camera(self) -> Camera:
        if self._camera.size != self.editor.world.size:
            self._camera = Camera(self.editor.world.size)
        self._camera.view = max(1, self.rect.width), max(1, self.rect.height)
        return self._camera

    def _local(self, point: Pixel) -> Pixel:
        return point[0] - self.rect.left, point[1] - self.rect.top

    def cell_at(self, point: Pixel) -> Cell:
        (row, col), (rows, cols) = self.camera.cell_at(self._local(point)), self.camera.size
        return max(-MARGIN, min(row, rows + MARGIN)), max(-MARGIN, min(col, cols + MARGIN))

    def centre_of(self, cell: Cell) -> Pixel:
        x, y = self.camera.pixel_of(cell[0] + 0.5, cell[1] + 0.5)
        return x + self.rect.left, y + self.rect.top

    def cancel_drag(self) -> None:
        self._drag = None

    def handle(self, event: pygame.event.Event, pointer: Pixel) -> None:
        drag = self._drag
        if event.type == pygame.MOUSEWHEEL and event.y and self.rect.collidepoint(pointer):
            self.camera.zoom_by(event.y, self._local(pointer))
        elif event.type == pygame.MOUSEMOTION and event.buttons[1]:
            self.camera.pan(-event.rel[0], -event.rel[1])
        elif event.type == pygame.MOUSEMOTION and drag:
            self._drag_to(drag, self.cell_at(event.pos))
        elif event.type == pygame.MOUSEBUTTONUP and drag and event.button == drag.button:
            self._finish(drag, self.cell_at(event.pos))
        elif (
            event.type == pygame.MOUSEBUTTONDOWN and self.rect.collidepoint(event.pos) and not drag
        ):
            self._begin(event.button, self.cell_at(event.pos))

    def _begin(self, button: int, cell: Cell) -> None:
        materials = {
            pygame.BUTTON_LEFT: self._tools.material,
            pygame.BUTTON_RIGHT: Material("eraser"),
        }
        if button in materials:
            if self._tools.shape == "brush":
                self.editor.begin_edit()
            self._drag_to(Drag(materials[button], self._tools.shape, button, cell, cell), cell)

    def _drag_to(self, drag: Drag, cell: Cell) -> None:
        if drag.shape == "brush":
            self.editor.paint(drag.material, strokes.line(drag.latest, cell, self._tools.brush))
        self._drag = drag._replace(latest=cell)

    def _finish(self, drag: Drag, cell: Cell) -> None:
        self._drag = None
        if drag.shape == "brush":
            return
        self.editor.begin_edit()
        if drag.shape == "line":
            self.editor.paint(drag.material, strokes.line(drag.start, cell, self._tools.brush))
        else:
            self.editor.paint(drag.material, strokes.rectangle(drag.start, cell))

    def repeat_brush(self) -> None:
        """Paint again under a brush that is held still, since the liquid runs away from it."""
        if self._drag:
            self._drag_to(self._drag, self._drag.latest)

    def draw(self, ui: Ui, area: Rect, *, compiled: bool) -> None:
        if compiled:
            from frontends.sandbox.render import render
        else:
            from frontends.sandbox.plain_render import render

        self.rect, camera = area, self.camera
        camera.view = area.size
        (left, cols), (top, rows) = camera.lines(0), camera.lines(1)
        looks = render(self.editor.world, rows, cols, math.ceil(1 / camera.zoom))
        image = pygame.image.frombuffer(looks.data, (len(cols), len(rows)), "P")
        image.set_palette(PALETTE)
        field = image.get_rect(topleft=(area.left + left, area.top + top))
        ui.box(field.inflate(ui.px(8), ui.px(8)), theme.RAISED, 4)
        ui.surface.blit(image, field)
        ui.surface.set_clip(field)
        self._draw_outline(ui)
        ui.surface.set_clip(None)

    def _draw_outline(self, ui: Ui) -> None:
        drag, zoom = self._drag, self.camera.zoom
        if not drag and not self.rect.collidepoint(ui.pointer):
            return
        end = self.centre_of(drag.latest if drag else self.cell_at(ui.pointer))
        start = self.centre_of(drag.start) if (drag and drag.shape != "brush") else end
        if (drag.shape if drag else self._tools.shape) == "rectangle":
            box = Rect(start, (0, 0)).union(Rect(end, (0, 0))).inflate(zoom + 1, zoom + 1)
            pygame.draw.rect(ui.surface, theme.INK, box, 1)
            return
        radius = max(2, (self._tools.brush + 0.5) * zoom)
        pygame.draw.aaline(ui.surface, theme.INK, start, end)
        for centre in {start, end}:
            pygame.draw.aacircle(ui.surface, theme.INK, centre, radius, 1)
