"""The window, and the loop that feeds one screen at a time."""

import contextlib
import os
import sys
from collections.abc import Callable, Sequence

import pygame

from frontends.art.colours import Role
from frontends.art.geometry import Box, circle, polygon
from frontends.play.messages import Note, error_note
from frontends.window.display import LEAST_SIZE, in_pixels, opening_size
from frontends.window.shapes import SmoothPen
from frontends.window.widgets import theme
from frontends.window.widgets.reasons import Reasons
from frontends.window.widgets.repeats import DoubleClicks, Focus, HeldKeys
from frontends.window.widgets.ui import Action, Ui, key_name, press
from puzzlecore.errors import MachineError

FRAMES_PER_SECOND = 60
ATTENTION_EVENTS = (
    pygame.WINDOWMINIMIZED,
    pygame.WINDOWRESTORED,
    pygame.WINDOWMAXIMIZED,
    pygame.WINDOWFOCUSLOST,
    pygame.WINDOWFOCUSGAINED,
)
"""The events that reach a screen even under a dialog."""


class Screen:
    """What fills the window. A frame is drawn only after an event, or when `update` asks."""

    title = "puzzlecli"

    def actions(self) -> Sequence[Action]:
        return ()

    def handle(self, event: pygame.event.Event) -> None:
        """Take any event but a click on a button."""
        if event.type == pygame.KEYDOWN:
            press(self.actions(), key_name(event))

    def update(self) -> bool:
        return False

    def draw(self, ui: Ui) -> None:
        raise NotImplementedError

    def draw_moving_part(self, ui: Ui) -> bool:
        """Bring the last frame up to date, if that takes less than drawing anew, and say so."""
        return False

    def changes_only_moving_part(self, event: pygame.event.Event) -> bool:
        """Whether `draw_moving_part` shows all that an event, not yet handled, will change."""
        return False

    def close(self) -> None:
        pass


class WorkScreen(Screen):
    """A screen to play or draw on, whose side panel starts with Help and a way out."""

    leave_label = "Games"

    def __init__(self, app: "App", leave: Callable[[], None]) -> None:
        self._app, self._leave = app, leave

    def _open_help(self) -> None:
        raise NotImplementedError

    def _heading_actions(self) -> list[Action]:
        return [
            Action("Help", "? F1", self._open_help),
            Action(self.leave_label, "Esc", self._leave),
        ]

    def _draw_frame(self, ui: Ui) -> tuple[pygame.Rect, pygame.Rect]:
        """Draw the panel's heading, and return the main area and the rest of the panel."""
        area = ui.inset(ui.rect, 14)
        side = ui.cut(area, "right", 252, gap=14)
        ui.buttons(self._heading_actions(), ui.cut(side, "top", 34))
        return area, side


class Dialog(Screen):
    """A panel that lies over a screen, and takes its input. Closing it shows any `parent`."""

    size = (640, 520)
    close_keys = "Esc"

    def __init__(self, app: "App", parent: "Dialog | None" = None) -> None:
        self._app, self._parent, self.note = app, parent, Note()

    def dismiss(self) -> None:
        self._app.dialog = self._parent

    def show_error(self, message: str) -> None:
        self.note = error_note(message)

    def actions(self) -> Sequence[Action]:
        return [Action("Close", self.close_keys, self.dismiss)]

    def scroll(self, notches: int) -> None:
        """Take a turn of the wheel, which is positive towards the end."""

    def handle(self, event: pygame.event.Event) -> None:
        if event.type == pygame.MOUSEWHEEL:
            self.scroll(-event.y)
        super().handle(event)

    def draw(self, ui: Ui) -> None:
        ui.surface.fill((110, 110, 110), special_flags=pygame.BLEND_RGB_MULT)
        card = pygame.Rect(0, 0, *map(ui.px, self.size)).move_to(center=ui.rect.center)
        ui.clickable = [
            (ui.rect, Action("", "", self.dismiss)),
            (card, Action("", "", bool, False)),
        ]
        ui.box(card, radius=14)
        inner = ui.inset(card, 24)
        heading = ui.cut(inner, "top", 34, gap=16)
        ui.button(Action("Close", "Esc", self.dismiss), ui.cut(heading, "right", 96))
        ui.line(self.title, heading, 22, bold=True)
        self.draw_contents(ui, inner)

    def draw_contents(self, ui: Ui, area: pygame.Rect) -> None:
        raise NotImplementedError


class App:
    def __init__(self, remembered_size: object = None) -> None:
        _start_display()
        width, height = opening_size(remembered_size, pygame.display.get_desktop_sizes()[0])
        try:
            self.window = pygame.Window(
                "puzzlecli", (width, height), resizable=True, allow_high_dpi=True
            )
        except pygame.error as error:
            raise MachineError(f"cannot open a window: {error}") from None
        self.window.minimum_size = min(LEAST_SIZE[0], width), min(LEAST_SIZE[1], height)
        self.window.set_icon(_icon())
        pygame.key.set_repeat(350, 70)
        pygame.key.stop_text_input()  # SDL starts with it on, and an input method takes the keys.
        # Or a window left open would keep the screen from locking.
        pygame.display.set_allow_screensaver(True)
        self.screen = Screen()
        self.dialog: Dialog | None = None
        self.ui = Ui(self.window.get_surface())
        self.running = True
        self.background: Callable[[], bool] = bool
        """Work that goes on under every screen. It says whether a frame is needed."""
        self.pointer, self._needs_drawing = (-1, -1), True
        self._has_moved = False
        self._typing_area: pygame.Rect | None = None
        self._held_keys, self._double_clicks = HeldKeys(), DoubleClicks()
        self._reasons = Reasons()

    def show(self, screen: Screen) -> None:
        self.screen.close()
        self.screen, self.dialog, self._needs_drawing = screen, None, True

    def open(self, dialog: Dialog) -> None:
        self.dialog, self._needs_drawing = dialog, True

    def draw_anew(self) -> None:
        self._needs_drawing = True

    def quit(self) -> None:
        self.running = False

    def run(self) -> None:
        clock = pygame.time.Clock()
        while self.running:
            self.tick()
            clock.tick(FRAMES_PER_SECOND)

    def close(self) -> None:
        try:
            self.screen.close()
        finally:
            self.window.destroy()
            pygame.display.quit()

    def tick(self) -> None:
        for event in pygame.event.get():
            self._dispatch(in_pixels(event, self.window))
        self._needs_drawing |= self.background()
        if self.screen.update() or self._needs_drawing or self._has_moved:
            if not self._draw_moving_part():
                self._draw()
            self._has_moved = False
            self.window.flip()

    def _draw_moving_part(self) -> bool:
        surface = self.window.get_surface()
        is_last_frame = surface is self.ui.surface and surface.size == self.ui.rect.size
        if self._needs_drawing or self.dialog or not is_last_frame:
            return False
        self.ui.pointer = self.pointer
        return self.screen.draw_moving_part(self.ui)

    def _dispatch(self, event: pygame.event.Event) -> None:
        focus, typing = Focus(self.screen, self.dialog), self._typing_area is not None
        if not self._held_keys.admit(event, focus, typing, (self.dialog or self.screen).actions):
            return
        is_slight = not self.dialog and self.screen.changes_only_moving_part(event)
        self.pointer = getattr(event, "pos", self.pointer)
        if event.type == pygame.WINDOWLEAVE:
            self.pointer = (-1, -1)
        self._reasons.notice(event, typing, (self.dialog or self.screen).actions)
        clicked = event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
        if clicked and self._needs_drawing:
            self._draw()  # An earlier event may have changed what is under the pointer.
        action = self.ui.action_at(event.pos) if clicked else None
        if clicked and not self._double_clicks.admit(event, focus, action):
            return
        if event.type in (pygame.QUIT, pygame.WINDOWCLOSE) or (
            event.type == pygame.KEYDOWN and key_name(event) in ("Ctrl+Q", "Ctrl+W")
        ):
            self.quit()
        elif event.type in (*ATTENTION_EVENTS, pygame.DROPFILE):
            self.screen.handle(event)
        elif action is None:
            (self.dialog or self.screen).handle(event)
        elif action.enabled:
            action.run()
        self._has_moved = True
        self._needs_drawing |= not is_slight

    def _draw(self) -> None:
        if self.window.title != self.screen.title:
            self.window.title = self.screen.title
        self.ui = Ui(self.window.get_surface(), (-1, -1) if self.dialog else self.pointer)
        self.ui.surface.fill(theme.BACKGROUND)
        self.screen.draw(self.ui)
        if self.dialog:
            self.ui.pointer, self.ui.typing_area = self.pointer, None
            self.dialog.draw(self.ui)
        self._reasons.draw(self.ui)
        self._needs_drawing = False
        self._switch_text_input(self.ui.typing_area)

    def _switch_text_input(self, area: pygame.Rect | None) -> None:
        if area == self._typing_area:
            return
        self._typing_area = area
        if area is None:
            pygame.key.stop_text_input()
        else:
            # An input method puts its list of candidates beside this, which is in points.
            scale = self.window.size[0] / self.ui.rect.width
            pygame.key.set_text_input_rect([side * scale for side in area])
            pygame.key.start_text_input()


def _start_display() -> None:
    """Start a real display or raise. With none, SDL would pick a driver that shows nothing."""
    asked_for = os.environ.get("SDL_VIDEODRIVER")
    wayland, x11 = os.environ.get("WAYLAND_DISPLAY"), os.environ.get("DISPLAY")
    # Or Windows would stretch a small picture over a high-DPI screen.
    os.environ.setdefault("SDL_WINDOWS_DPI_SCALING", "1")
    native = sys.platform in ("win32", "darwin")
    if x11 and not (asked_for or wayland or native):
        # Or SDL would try Wayland too, whose library complains on standard error.
        os.environ["SDL_VIDEODRIVER"] = "x11"
        # Frames are drawn in software, so passing them through OpenGL only costs time.
        os.environ.setdefault("SDL_FRAMEBUFFER_ACCELERATION", "0")
    if asked_for or wayland or x11 or native:
        with contextlib.suppress(pygame.error):
            pygame.display.init()
            if asked_for or pygame.display.get_driver() not in ("offscreen", "dummy"):
                return
    raise MachineError("there is no display to open a window on")


def _icon() -> pygame.Surface:
    pen = SmoothPen((64, 64), 64)
    pen.fill(Role.RECESS, Box(0, 0, 1, 1, radius=0.2))
    pen.fill(Role.PIECE, circle(0.3, 0.3, 0.17))
    pen.fill(Role.HOVERED, Box(0.54, 0.14, 0.86, 0.46, radius=0.06))
    pen.fill(Role.GOAL, polygon([(0.3, 0.57), (0.45, 0.83), (0.15, 0.83)], 0.03))
    pen.fill(Role.DANGER, circle(0.7, 0.7, 0.17))
    return pen.finish()
