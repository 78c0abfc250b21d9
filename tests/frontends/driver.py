"""A real window, driven by posted events."""

import contextlib
from unittest import mock

import pygame

from tests.support import wait_until

KEYS = {"Enter": "return", "Esc": "escape", "PgDn": "page down"}
ARROWS = {"U": "Up", "D": "Down", "L": "Left", "R": "Right"}


class Driver:
    def __init__(self, app):
        self.app = app

    @property
    def screen(self):
        return self.app.screen

    def post(self, kind, **fields):
        pygame.event.post(pygame.event.Event(kind, **fields))
        self.app.tick()

    def press(self, *keys):
        for key in keys:
            *held, name = key.split("+") if len(key) > 1 else [key]
            mod = sum(
                {"Ctrl": pygame.KMOD_LCTRL, "Shift": pygame.KMOD_LSHIFT}[each] for each in held
            )
            code = pygame.key.key_code(KEYS.get(name, name.lower()))
            typed = name.lower() if len(name) == 1 and not held else ""
            text_input_is_on = self.app.ui.typing_area is not None
            self.post(pygame.KEYDOWN, key=code, mod=mod, unicode=typed)
            if typed and text_input_is_on:
                self.post(pygame.TEXTINPUT, text=typed)
            self.post(pygame.KEYUP, key=code, mod=mod)

    def point(self, point, buttons=(0, 0, 0), rel=(0, 0)):
        self.post(pygame.MOUSEMOTION, pos=tuple(map(round, point)), rel=rel, buttons=buttons)

    def drag(self, start, *path, button=1):
        self.point(start)
        self.post(pygame.MOUSEBUTTONDOWN, pos=tuple(map(round, start)), button=button)
        for point in path:
            self.point(point, tuple(button == each for each in (1, 2, 3)))
        self.post(pygame.MOUSEBUTTONUP, pos=tuple(map(round, (start, *path)[-1])), button=button)

    def click(self, point):
        self.drag(point)

    def buttons(self):
        self.point((0, 0))
        return {action.label: rect for rect, action in self.app.ui.clickable}

    @contextlib.contextmanager
    def recorded_texts(self):
        """A list that, after the block, holds the lines of text drawn in it, in order."""
        ui, texts = type(self.app.ui), []
        with mock.patch.object(ui, "text", autospec=True, side_effect=ui.text) as text:
            yield texts
        texts += [call.args[1] for call in text.call_args_list]

    def texts(self):
        """The lines of text in a fresh frame."""
        with self.recorded_texts() as texts:
            self.point((0, 0))
        return texts

    def click_button(self, label):
        self.click(self.buttons()[label].center)

    def until(self, condition):
        wait_until(lambda: (self.app.tick(), condition())[1])
