"""A board on the screen with its labels, zoomed and panned by mouse or keys.

The owner draws inside `showing`, offers `actions`, and passes its events through `handle`.
"""

import contextlib
import functools
from collections.abc import Collection, Iterator

import pygame
from pygame import Rect, Vector2

from frontends.art import Art, Grid
from frontends.art.labels import draw_labels, room_for_board
from frontends.window.raster import box_of, rect_of
from frontends.window.widgets.ui import ARROWS, Action, Ui
from puzzlecore.games.grid import STEPS, Cell
from puzzlecore.games.puzzle import Move, State

ZOOMS = (1, 1.5, 2, 3, 4)
FEWEST_CELLS = 7
"""Zoom stops while about this many cells are still in view along the board's longer side."""
MAX_PIXELS = 20_000_000
"""The most pixels in a zoomed board, since its still parts are drawn whole and kept."""
PAN_SHARE = 0.15
"""The share of the view that each key press pans by."""
LABEL_SIZE = 12
WHEEL_BUTTONS = (pygame.BUTTON_WHEELUP, pygame.BUTTON_WHEELDOWN)
WHOLE = "The whole board is in view."
NOWHERE = (-1_000_000, -1_000_000)


class Viewport:
    def __init__(
        self, pan_buttons: Collection[int] = (pygame.BUTTON_MIDDLE, pygame.BUTTON_RIGHT)
    ) -> None:
        self.view = Rect(0, 0, 1, 1)
        """The part of the screen that the board is seen through."""
        self.grid: Grid | None = None
        """Where the cells were last drawn."""
        self._pan_buttons, self._dragging = pan_buttons, False
        self._level = self._top_level = 0
        self._shift = Vector2()
        """The offset from the middle of the view to the middle of the board, in views."""
        self._cursor: Cell | None = None

    @property
    def zoom(self) -> float:
        return ZOOMS[self._level]

    def zoom_by(self, levels: int, about: tuple[int, int] | None = None) -> None:
        """Zoom, keeping in place what is at a point, or else in the middle."""
        before = self.zoom
        self._level = max(0, min(self._level + levels, self._top_level))
        fixed = self._in_views(Vector2(about or self.view.center) - self.view.center)
        self._shift = fixed + (self._shift - fixed) * (self.zoom / before)

    def fit(self) -> None:
        self._level, self._shift = 0, Vector2()

    def _in_views(self, pixels: Vector2) -> Vector2:
        return Vector2(pixels.x / self.view.width, pixels.y / self.view.height)

    def _pan(self, key: str) -> None:
        self._shift -= Vector2(STEPS[key][::-1]) * PAN_SHARE

    def actions(self) -> list[Action]:
        """The keys that apply now. A small board has none."""
        if not self._top_level:
            return []
        pans = [
            Action(f"Pan {name.lower()}", f"Shift+{name}", functools.partial(self._pan, key))
            ._replace(arrow=key)
            for name, key in ARROWS.items()
        ]  # fmt: skip
        return [
            Action(
                "Zoom in",
                "+ =",
                lambda: self.zoom_by(1),
                self._level < self._top_level,
                why="This is the closest view.",
            ),
            Action("Zoom out", "-", lambda: self.zoom_by(-1), self._level > 0, why=WHOLE),
            Action("Fit", "0", self.fit, self._level > 0, why=WHOLE),
            *(pans if self._level else []),
        ]

    def help_actions(self) -> list[Action]:
        """The lines for a help dialog."""
        zooms = self.actions()[:3]
        return [*zooms, Action("Pan", "Shift+Arrows", bool)] if zooms else []

    def handle(
        self, event: pygame.event.Event, pointer: tuple[int, int]
    ) -> pygame.event.Event | None:
        """Take what zooms or pans, and return any other event for the board to have.

        A position over a part of the board that is out of view comes back as far from any cell.
        """
        if event.type == pygame.MOUSEWHEEL:
            if self.view.collidepoint(pointer):
                self.zoom_by(event.y, pointer)
                self._shift.x -= event.x * PAN_SHARE / 3
            return None
        if getattr(event, "button", None) in WHEEL_BUTTONS:
            return None
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._dragging = event.button in self._pan_buttons and self.view.collidepoint(event.pos)
        elif event.type == pygame.MOUSEBUTTONUP:
            self._dragging = False
        elif event.type == pygame.MOUSEMOTION and self._dragging and any(event.buttons):
            self._shift += self._in_views(Vector2(event.rel))
            return None
        if hasattr(event, "pos") and not self.view.collidepoint(event.pos):
            return pygame.event.Event(event.type, {**event.dict, "pos": NOWHERE})
        return event

    @contextlib.contextmanager
    def showing(
        self, ui: Ui, area: Rect, art: Art[State, Move], cursor: Cell | None = None
    ) -> Iterator[Rect]:
        """Give the area to draw the art in, then label it. The view follows a cursor that moves."""
        area, text_size = area.copy(), ui.px(LABEL_SIZE)
        self._limit_zoom(art.grid(box_of(area)), area)
        if self._top_level:
            self._draw_buttons(ui, ui.cut(area, "right", 32, gap=6))
        self.view = rect_of(room_for_board(box_of(area), text_size))
        self.view.size = max(1, self.view.width), max(1, self.view.height)
        board = self._place(art, cursor if cursor != self._cursor else None)
        self.grid, self._cursor = art.grid(box_of(board)), cursor
        with ui.canvas.clipped(box_of(self.view if self._level else ui.rect)):
            yield board
        if self.grid:
            draw_labels(ui.canvas, self.grid, box_of(self.view), text_size)

    def _limit_zoom(self, grid: Grid | None, area: Rect) -> None:
        cells, pixels = (max(grid.size) if grid else 0), area.width * area.height
        self._top_level = sum(
            cells / zoom >= FEWEST_CELLS and pixels * zoom**2 <= MAX_PIXELS for zoom in ZOOMS[1:]
        )
        self._level = min(self._level, self._top_level)

    def _place(self, art: Art[State, Move], reveal: Cell | None) -> Rect:
        """The zoomed area, moved to show a cell if one is given, but never past the board's end."""
        view = self.view
        board = view.scale_by(self.zoom)
        if not self._level or not (grid := art.grid(box_of(board))):
            self._shift = Vector2()
            return board
        moves = []
        for axis in (0, 1):
            start, length = view.topleft[axis], view.size[axis]
            move, margin = self._shift[axis] * length, grid.step[axis]
            if reveal:
                at = grid.centre(reveal)[axis]
                move = min(max(move, start + margin - at), start + length - margin - at)
            least, most = start + length - grid.frame[axis + 2], start - grid.frame[axis]
            moves.append(min(max(move, least), most) if least < most else (least + most) / 2)
        self._shift = self._in_views(Vector2(moves))
        return board.move(round(moves[0]), round(moves[1]))

    def _draw_buttons(self, ui: Ui, strip: Rect) -> None:
        faces = iter((("+", 20), ("-", 20), ("Fit", 13)))
        for action in self.actions():
            rect = ui.cut(strip, "top", 32, gap=4)
            if action.arrow:
                ui.button(action, rect)
            else:
                face, size = next(faces)
                ui.text(face, size, ui.blank_button(action, rect), True, center=rect.center)
