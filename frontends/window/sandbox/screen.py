"""The sandbox's screen."""

import functools
import os
from collections.abc import Callable, Sequence

import pygame
from pygame import Rect

from frontends.play.messages import Note, error_note
from frontends.sandbox.editor import Editor
from frontends.sandbox.keeping import keep, kept_path
from frontends.sandbox.loading import KernelLoader
from frontends.window.app import App, WorkScreen
from frontends.window.sandbox.canvas import Canvas
from frontends.window.sandbox.files import SceneFiles
from frontends.window.sandbox.pace import Pace
from frontends.window.sandbox.tools import Tools
from frontends.window.widgets import theme
from frontends.window.widgets.help import HelpDialog
from frontends.window.widgets.text_field import TextField
from frontends.window.widgets.ui import Action, Ui, arrow_actions
from puzzlecore.dots import scenes
from puzzlecore.dots.kinds import COLOUR_NAMES, WHITE, bits
from puzzlecore.dots.scene import Scene, open_scene
from puzzlecore.errors import InputError, MachineError
from puzzlecore.games.grid import STEPS

PAN_PIXELS = 80

RULES = (
    "A dot is four bits: F for filter, and R, G and B. Liquids fall and flow. Filters stand still, "
    "and are drawn as a chequer.",
    "A dot may enter a cell only if it shares no bit with anything there. So a red filter stops "
    "red, yellow, magenta and white, and the white filter is a wall. Black passes through all.",
    "A cell shows all its colours together. Red over blue looks magenta, but they can flow apart. "
    "A dot painted magenta never does.",
    "A source pours its liquid. A drain takes black, and any liquid that shares a bit with it.",
    "Drag to paint, and drag with the right button to erase. The wheel zooms, and the middle "
    "button pans.",
    "Type a file's name in the Scene field to save or load it, or drop a file on the window. "
    "When you quit, the last drawing is kept for next time.",
)


COMPILING = "Paint now. It flows once it has compiled and loaded."
OFFER = "Your last drawing was kept. Press K to bring it back."


class SandboxScreen(WorkScreen):
    title = "Sandbox - puzzlecli"

    def __init__(self, app: App, scene: Scene, name: str, leave: Callable[[], None]) -> None:
        super().__init__(app, leave)
        self._kernels = KernelLoader()
        self.editor, self.tools, self.pace = Editor(scene.build()), Tools(), Pace()
        self.canvas, self._files = Canvas(self.editor, self.tools), SceneFiles(self.editor)
        self.field, self.note = TextField("Scene", name), Note()
        self._can_bring_back = os.path.isfile(kept_path())
        if self._can_bring_back:
            self.note = Note(OFFER, "good")

    @property
    def ready(self) -> bool:
        """Whether the world can flow. All else works from the start."""
        return self._kernels.ready

    def close(self) -> None:
        self._kernels.pause()
        if drawing := self.editor.drawing:
            keep(drawing)

    def _bring_back(self) -> Note:
        self.editor.replace(open_scene(kept_path()).build())
        return Note("This is your last drawing.", "good")

    def _run_and_report(self, job: Callable[[], Note]) -> None:
        self.canvas.cancel_drag()
        try:
            self.note = job()
        except (InputError, MachineError) as error:
            self.note = error_note(str(error))
        else:
            self.field.show(self.field.text)

    def _save(self) -> None:
        self._run_and_report(lambda: self._files.save(self.field.text))

    def _load(self, name: str | None = None) -> None:
        if name is not None:
            self.field.show(name)
        self._run_and_report(lambda: self._files.load(self.field.text))

    def _next_scene(self) -> None:
        at = scenes.NAMES.index(self.field.text) if self.field.text in scenes.NAMES else -1
        self.field.show(name := scenes.NAMES[(at + 1) % len(scenes.NAMES)])
        self.editor.replace(open_scene(scenes.path_of(name)).build())

    def _step(self) -> None:
        self.pace.playing = False
        self.editor.world.advance()

    def _pan(self, key: str) -> None:
        self.canvas.camera.pan(STEPS[key][1] * PAN_PIXELS, STEPS[key][0] * PAN_PIXELS)

    def _world_actions(self) -> list[Action]:
        editor, pace, camera = self.editor, self.pace, self.canvas.camera
        return [
            Action("Pause" if pace.playing else "Play", "Space", pace.toggle, lit=not pace.playing),
            Action("Step", "T .", self._step, self.ready, repeats=True),
            Action("Slower", "<", lambda: pace.change_speed(-1)),
            Action("Faster", ">", lambda: pace.change_speed(1)),
            Action("Undo", "Z Ctrl+Z", editor.undo, bool(editor.past)),
            Action("Redo", "Y Ctrl+Y Ctrl+Shift+Z", editor.redo, bool(editor.future)),
            Action("Zoom out", "-", lambda: camera.zoom_by(-1), camera.zoomed_in),
            Action("Zoom in", "+ =", lambda: camera.zoom_by(1)),
            Action("Fit", "H", camera.fit, camera.zoomed_in),
            Action("Clear", "C", editor.clear),
            Action("Next scene", "N", self._next_scene),
            Action("Picture", "P", lambda: self._run_and_report(self._files.screenshot)),
        ]

    def _file_actions(self) -> list[Action]:
        bring_back = functools.partial(self._run_and_report, self._bring_back)
        return [
            Action("Save", "Ctrl+S", self._save),
            Action("Load", "Ctrl+O", self._load),
            *[Action("Last drawing", "K", bring_back)] * self._can_bring_back,
        ]

    def _listed_actions(self) -> list[Action]:
        return [
            *self.tools.actions(),
            *self._world_actions(),
            *arrow_actions(self._pan),
            Action("Type a name", "G", self.field.focus),
            *self._file_actions(),
        ]

    def actions(self) -> Sequence[Action]:
        typing = [
            Action("Done", "Enter Esc", lambda: self.field.show(self.field.text)),
            Action("Paste", "Ctrl+V", self.field.paste),
        ]
        return [
            *(typing if self.field.focused else []),
            *self.tools.colour_actions(),
            *self._listed_actions(),
            *self._heading_actions(),
        ]

    def _open_help(self) -> None:
        self.canvas.cancel_drag()
        colours = Action(f"{COLOUR_NAMES[0]} to {COLOUR_NAMES[WHITE]}".capitalize(), "0-7", bool)
        self._app.open(HelpDialog(self._app, "Sandbox", RULES, [colours, *self._listed_actions()]))

    def handle(self, event: pygame.event.Event) -> None:
        if self.field.handle(event):
            return
        if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            self.note = Note()
        if event.type == pygame.MOUSEBUTTONDOWN:
            self.field.show(self.field.text)
        super().handle(event)
        if event.type == pygame.DROPFILE:
            self._load(event.file)
        else:
            self.canvas.handle(event, self._app.ui.pointer)

    def update(self) -> bool:
        became_ready, flowing = self._kernels.poll(), self.ready and self.pace.playing
        if flowing:
            self.canvas.repeat_brush()
            self.pace.run_frame(self.editor.world)
        return self.pace.take_readings(self.editor.world) or flowing or became_ready

    def draw(self, ui: Ui) -> None:
        area, side = self._draw_frame(ui)
        self.tools.draw(ui, side)
        ui.buttons(self._world_actions(), side)
        bar = ui.cut(area, "bottom", 36, gap=6)
        save, load, *bring_back = self._file_actions()
        for action in bring_back:
            ui.button(action, ui.cut(bar, "right", 136, gap=6))
        ui.buttons([save, load], ui.cut(bar, "right", 220, gap=6))
        self.field.draw(ui, bar, "G", wrong=self.note.tone == "bad")
        line, heading = ui.cut(area, "bottom", 26, gap=4), ui.cut(area, "top", 34, gap=6)
        ui.text("Sandbox", 24, bold=True, midleft=heading.midleft)
        self.canvas.draw(ui, ui.inset(area, 4), compiled=self.ready)
        if self.ready:
            self._draw_readings(ui, heading)
        else:
            ui.text(COMPILING, 14, theme.AMBER, midright=heading.midright)
        note = self.note if self.note.text else Note(self.describe_cell(ui.pointer))
        ui.line(note.text, line, 15, theme.TONES[note.tone], at="center")

    def _draw_readings(self, ui: Ui, area: Rect) -> None:
        pace = self.pace
        rate = f"{pace.frame_rate:.0f} frames/s" if pace.playing else "paused"
        for text, width in (
            (rate, 88),
            (f"speed {pace.speed:g}", 84),
            (f"{pace.dots:,} dots", 120),
        ):
            ui.text(text, 14, theme.MUTED, midright=ui.cut(area, "right", width).midright)

    def describe_cell(self, pointer: tuple[int, int]) -> str:
        world = self.editor.world
        row, col = cell = self.canvas.cell_at(pointer)
        if not (self.canvas.rect.collidepoint(pointer) and world.size.holds(cell)):
            return f"{world.size}, step {world.steps:,}"
        dots = world.dots_at(cell)
        found = [f"{bits(kind)} x {n:,}" if n > 1 else bits(kind) for kind, n in dots.items()]
        sources, drain = int(world.arrays.sources[cell]), int(world.arrays.drains[cell])
        found += [f"source of {bits(kind)}" for kind in range(8) if (sources >> kind) & 1]
        found += [f"drain of {bits(drain & WHITE)}"] if drain else []
        return f"Row {row}, column {col}:  {',  '.join(found) or 'empty'}"
