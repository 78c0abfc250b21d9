"""The sandbox's screen, on which anything can be painted."""

import os
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

import pygame
from pygame import Rect

from frontends.play.messages import Note, errors_shown_by
from frontends.sandbox.editor import Editor
from frontends.sandbox.keeping import keep, kept_path
from frontends.sandbox.skipped import Skipped
from frontends.sandbox.strokes import Patch
from frontends.window.sandbox.field_screen import COMPILING, FieldScreen, key_help
from frontends.window.sandbox.tools import Brush, Palette
from frontends.window.widgets import theme
from frontends.window.widgets.fields_dialog import FieldsDialog
from frontends.window.widgets.help import HelpDialog
from frontends.window.widgets.ui import Action, Ui, arrow_actions
from puzzlecore.dots import scenes
from puzzlecore.dots.kinds import Material
from puzzlecore.dots.scene import open_scene
from puzzlecore.dots.scene_fields import check_field_size
from puzzlecore.dots.world import World
from puzzlecore.games.grid import STEPS, read_size

if TYPE_CHECKING:
    from frontends.window.sandbox.opening import Sandbox

PAN_PIXELS = 80

RULES = (
    "A dot is four bits: F for filter, and R, G and B. Filters stand still. Liquids fall and flow, "
    "powders fall and pile, and gases rise.",
    "A dot may enter a cell only if it shares no bit with anything there. So a red filter stops "
    "red, yellow, magenta and white, and the white filter is a wall. Black passes through all.",
    "A cell shows all its colours together. Red over blue looks magenta, but they can flow apart. "
    "A dot painted magenta never does.",
    "A heater turns powder to liquid, and liquid to gas. A chiller turns them back. A source pours "
    "its dot. A drain takes black, and any dot that shares a bit with it.",
    "Drag to paint, and drag with the right button to erase. Paint skips a cell where it would "
    "collide, and stripes it, unless Replace is on. The wheel zooms, and the middle button pans.",
    "Drop a scene on the window to open it. When you quit, the last drawing is kept for next time.",
)
KEYS = {
    "Black to white": "0-7",
    "Filter, or not": "F",
    "Liquid, powder, gas": "M",
    "Dots, source, drain, eraser": "D,S,X,E",
    "Heater, chiller": "U,I",
    "Brush, line, box": "B,L,R",
    "Thinner, thicker": "[,]",
    "Pan": "Arrows",
}
OFFER = "Your last drawing was kept. Press K to bring it back."
SIZE_ADVICE = "The drawing stays at the bottom left. Undo brings back whatever is cut off."


class SandboxScreen(FieldScreen):
    title = "Sandbox - puzzlecli"
    skipped_advice = "Replace (O) paints over it."

    def __init__(
        self, sandbox: "Sandbox", world: World, name: str, leave: Callable[[], None]
    ) -> None:
        self.editor, self.palette, self._name = Editor(world), Palette(), name
        super().__init__(sandbox, leave, Brush())
        self._readings = self._status_line = Rect(0, 0, 0, 0)
        self._can_bring_back = os.path.isfile(kept_path())
        if self._can_bring_back:
            self.note = Note(OFFER, "good")

    @property
    def world(self) -> World:
        return self.editor.world

    @property
    def material(self) -> Material:
        return self.palette.material

    @property
    def skipped(self) -> Skipped:
        return self.editor.skipped

    def begin_stroke(self) -> None:
        self.editor.begin_edit()

    def paint(self, material: Material, patch: Patch) -> None:
        self.editor.paint(material, patch)

    def close(self) -> None:
        super().close()
        if drawing := self.editor.drawing:
            keep(drawing)

    def _bring_back(self) -> None:
        with errors_shown_by(self.show_error):
            self.editor.replace(open_scene(kept_path()).build())
            self.note, self._files.scene_path = Note("This is your last drawing.", "good"), None

    def _next_scene(self) -> None:
        at = scenes.NAMES.index(self._name) if self._name in scenes.NAMES else -1
        self._name, self._files.scene_path = scenes.NAMES[(at + 1) % len(scenes.NAMES)], None
        self.editor.replace(open_scene(scenes.path_of(self._name)).build())
        self.note = Note(f'This is the scene "{self._name}".')

    def _ask_size(self) -> None:
        def resize(rows: str, cols: str) -> None:
            self.editor.resize(check_field_size(read_size(f"{rows}x{cols}")))

        fields = {"Rows": str(self.world.size.rows), "Columns": str(self.world.size.cols)}
        self._app.open(FieldsDialog(self._app, "The field's size", SIZE_ADVICE, fields, resize))

    def _step(self) -> None:
        self.pace.playing = False
        self.world.advance()

    def _pan(self, key: str) -> None:
        self.canvas.camera.pan(STEPS[key][1] * PAN_PIXELS, STEPS[key][0] * PAN_PIXELS)

    def _toggle_replacing(self) -> None:
        self.editor.replacing = not self.editor.replacing

    def _world_actions(self) -> list[Action]:
        editor, pace = self.editor, self.pace
        return [
            Action("Replace", "O", self._toggle_replacing, lit=editor.replacing),
            Action("Clear", "C", editor.clear),
            Action(
                "Undo", "Z Ctrl+Z", editor.undo, bool(editor.past), why="There is nothing to undo."
            ),
            Action(
                "Redo",
                "Y Ctrl+Y Ctrl+Shift+Z",
                editor.redo,
                bool(editor.future),
                why="There is nothing to redo.",
            ),
            Action("Pause" if pace.playing else "Play", "Space", pace.toggle, lit=not pace.playing),
            Action(
                "Step", "T .", self._step, self.ready, repeats=True, why="It is still compiling."
            ),
            *self._speed_actions(),
            *self._zoom_actions(),
            Action("Field size", "A", self._ask_size),
            Action("Next scene", "N", self._next_scene),
            Action(
                "Last drawing",
                "K",
                self._bring_back,
                self._can_bring_back,
                why="There is no other drawing to bring back.",
            ),
            Action("Challenges", "J", self._sandbox.list_challenges),
            Action("Set a task", "G", lambda: self._sandbox.show_maker(self.world)),
        ]

    def _file_actions(self) -> list[Action]:
        return [
            Action("Open", "Ctrl+O", lambda: self._files.open(self._sandbox.open_file)),
            Action("Save", "Ctrl+S", lambda: self._files.save(self.world, self.show_note)),
            *self._sharing_actions(self.world),
        ]

    def actions(self) -> Sequence[Action]:
        return [
            *self.palette.actions(),
            *self.brush.actions(),
            *self._world_actions(),
            *arrow_actions(self._pan),
            *self._file_actions(),
            *self._heading_actions(),
        ]

    def _open_help(self) -> None:
        keys = [*key_help(KEYS), *self._world_actions(), *self._file_actions()]
        self._app.open(HelpDialog(self._app, "Sandbox", RULES, keys))

    def _run_frame(self) -> bool:
        if flowing := self.ready and self.pace.playing:
            self.canvas.repeat_brush()
            self.pace.run_frame(self.world.advance)
        return self.pace.take_readings(self.world) or flowing

    def changes_only_moving_part(self, event: pygame.event.Event) -> bool:
        if event.type == pygame.MOUSEMOTION:
            return all(map(self.canvas.rect.collidepoint, (self._app.pointer, event.pos)))
        return event.type == pygame.WINDOWEXPOSED

    def draw(self, ui: Ui) -> None:
        area, side = self._draw_frame(ui)
        self.palette.draw(ui, side)
        self.brush.draw(ui, side)
        ui.buttons(self._world_actions(), side.move_to(height=min(side.height, ui.px(330))))
        files = self._file_actions()
        ui.buttons(files, ui.cut(area, "bottom", 36, gap=6), columns=len(files))
        self._status_line = ui.cut(area, "bottom", 26, gap=4)
        self._readings = ui.cut(area, "top", 34, gap=6)
        ui.line("Sandbox", ui.cut(self._readings, "left", 130), 24, bold=True)
        self.canvas.lay_out(ui, ui.inset(area, 4))
        self.draw_moving_part(ui)

    def draw_moving_part(self, ui: Ui) -> bool:
        self._draw_field(ui)
        for strip in (self._readings, self._status_line):
            ui.surface.fill(theme.BACKGROUND, strip)
        self._draw_readings(ui, self._readings.copy())
        self._draw_status(ui, self._status_line)
        return True

    def _draw_readings(self, ui: Ui, area: Rect) -> None:
        if not self.ready:
            ui.line(COMPILING, area, 14, theme.AMBER, at="midright")
            return
        pace = self.pace
        rate = f"{pace.frame_rate:.0f} frames/s" if pace.playing else "paused"
        for text, width in (
            (rate, 88),
            (f"speed {pace.speed:g}", 84),
            (f"{pace.dots:,} dots", 120),
        ):
            ui.text(text, 14, theme.MUTED, midright=ui.cut(area, "right", width).midright)
