"""What the sandbox's screens share: a field under a heading, and a line that describes it."""

import functools
import logging
import time
from collections.abc import Callable
from typing import TYPE_CHECKING

import pygame
from pygame import Rect

from frontends.play.messages import Note, error_note, errors_shown_by
from frontends.sandbox.skipped import Skipped
from frontends.sandbox.strokes import Patch
from frontends.window.app import WorkScreen
from frontends.window.sandbox.canvas import ERASER, Canvas
from frontends.window.sandbox.pace import READING_SECONDS, Pace
from frontends.window.sandbox.tools import Brush
from frontends.window.widgets import theme
from frontends.window.widgets.ui import ARROWS, Action, Ui
from puzzlecore.dots.challenges.rules import piece_name
from puzzlecore.dots.kinds import FORMS, Material, describe
from puzzlecore.dots.world import World
from puzzlecore.games.grid import STEPS, Cell
from puzzlecore.words import counted

if TYPE_CHECKING:
    from frontends.window.sandbox.opening import Sandbox

COMPILING = "Paint now. It flows once it has compiled and loaded."
LONG_MOVE = 8


class FieldScreen(WorkScreen):
    skipped_advice = ""

    def __init__(self, sandbox: "Sandbox", leave: Callable[[], None], brush: Brush) -> None:
        super().__init__(sandbox.app, leave)
        self._sandbox, self._files = sandbox, sandbox.files
        self.brush, self.pace, self.note = brush, Pace(), Note()
        self.canvas = Canvas(self, brush)

    @property
    def world(self) -> World:
        raise NotImplementedError

    @property
    def material(self) -> Material:
        raise NotImplementedError

    @property
    def skipped(self) -> Skipped:
        return Skipped()

    def begin_stroke(self) -> None:
        pass

    def paint(self, material: Material, patch: Patch) -> None:
        raise NotImplementedError

    @property
    def ready(self) -> bool:
        """Whether the world can flow. All else works from the start."""
        return self._sandbox.kernels.ready

    def show_note(self, note: Note) -> None:
        self.note = note

    def show_error(self, message: str) -> None:
        self.note = error_note(message)

    def close(self) -> None:
        self.canvas.cancel_drag()
        self._sandbox.kernels.pause()
        if self._files.recording:
            self.note = self._files.end_recording()
            if self.note.tone == "bad":
                logging.getLogger("puzzlecli").warning("%s", self.note.text)

    def _zoom_actions(self) -> list[Action]:
        camera = self.canvas.camera
        return [
            Action(
                "Zoom out",
                "-",
                lambda: camera.zoom_by(-1),
                camera.zoomed_in,
                why="The whole field is in view.",
            ),
            Action("Zoom in", "+ =", lambda: camera.zoom_by(1)),
            Action("Fit", "H", camera.fit, camera.zoomed_in, why="The whole field is in view."),
        ]

    def _speed_actions(self) -> list[Action]:
        return [
            Action("Slower", "<", lambda: self.pace.change_speed(-1)),
            Action("Faster", ">", lambda: self.pace.change_speed(1)),
        ]

    def _cursor_actions(self) -> list[Action]:
        canvas = self.canvas
        return [
            Action("Pen down, or up", "A", lambda: canvas.press_at_cursor(self.material)),
            Action(
                "Eraser down, or up", "Delete Backspace", lambda: canvas.press_at_cursor(ERASER)
            ),
            *(
                Action(
                    name,
                    prefix + name,
                    functools.partial(canvas.move_cursor, *(by * n for n in STEPS[key])),
                )
                for name, key in ARROWS.items()
                for prefix, by in (("", 1), ("Shift+", LONG_MOVE))
            ),
        ]

    def _sharing_actions(self, page: World) -> list[Action]:
        """`page` is what a saved page starts from."""
        files, show = self._files, self.show_note
        if files.recording:
            record = Action("Stop", "V", lambda: show(files.end_recording()), lit=True)
        else:
            record = Action("Record", "V", lambda: files.record(self.world, show))
        return [
            Action("Picture", "P", lambda: files.save_picture(self.world, show)),
            Action("Page", "Ctrl+P", lambda: files.save_page(page, show)),
            record,
        ]

    def handle(self, event: pygame.event.Event) -> None:
        if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            self.note = Note()
        super().handle(event)
        if event.type == pygame.DROPFILE:
            self.canvas.cancel_drag()
            with errors_shown_by(self.show_error):
                self._sandbox.open_file(event.file)
        else:
            self.canvas.handle(event, self._app.ui.pointer)

    def _run_frame(self) -> bool:
        """Take this frame's steps, and say whether the screen has changed."""
        return False

    def update(self) -> bool:
        if self._sandbox.kernels.poll():
            self._app.draw_anew()
        if self._app.dialog:  # The field waits, so that what is saved is what was seen.
            self.canvas.cancel_drag()
            return False
        changed = self._run_frame()
        self.skipped.forget_if_stale(self.world)
        if recording := self._files.recording:
            recording.watch(self.world)
            if recording.must_end:
                self.note = self._files.end_recording()
                self._app.draw_anew()
        return changed

    def _draw_on_field(self, ui: Ui) -> None:
        pass

    def _draw_field(self, ui: Ui) -> None:
        self.canvas.draw_field(ui, compiled=self.ready)
        ui.surface.set_clip(self.canvas.field)
        self.canvas.draw_skipped(ui, self.skipped)
        self._draw_on_field(ui)
        self.canvas.draw_outline(ui)
        ui.surface.set_clip(None)

    def status(self, pointer: tuple[int, int]) -> Note:
        if self.note.text:
            return self.note
        if count := self.skipped.count:
            cells = counted(count, "striped cell")
            return Note(f"Skipped {cells}, where something collides. {self.skipped_advice}", "bad")
        return Note(self.describe_cell(pointer))

    def _draw_status(self, ui: Ui, line: Rect) -> None:
        note = self.status(ui.pointer)
        ui.line(note.text, line, 15, theme.TONES[note.tone], at="center")

    def _describe_field(self) -> str:
        return f"{self.world.size}, step {self.world.steps:,}"

    def describe_cell(self, pointer: tuple[int, int]) -> str:
        world, cell, drag = self.world, self.canvas.aimed_at(pointer), self.canvas.drag
        if drag and drag.shape != "brush":
            rows, cols = (abs(a - b) + 1 for a, b in zip(drag.start, drag.latest, strict=True))
            return f"{counted(rows, 'row')} by {counted(cols, 'column')}"
        if cell is None or not world.size.holds(cell):
            return self._describe_field()
        # Reading a cell takes as long as a step of a million dots, and no one reads that fast.
        moment = int(time.monotonic() / READING_SECONDS) if self.pace.playing else -world.steps
        return self._described(world, cell, world.edits, moment)

    @staticmethod
    @functools.lru_cache(maxsize=1)
    def _described(world: World, cell: Cell, edits: int, moment: int) -> str:
        found = [
            f"{describe(kind, form)} x {count:,}" if count > 1 else describe(kind, form)
            for form in FORMS
            for kind, count in world.dots_at(cell, form).items()
        ]
        found += map(piece_name, world.fittings_at(cell))
        return f"Row {cell[0]}, column {cell[1]}:  {',  '.join(found) or 'empty'}"


def key_help(keys: dict[str, str]) -> list[Action]:
    """Lines for the help dialog, each of which may stand for several actions."""
    return [Action(label, key, bool) for label, key in keys.items()]
