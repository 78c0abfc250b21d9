"""A line of text that can be typed in, copied and pasted."""

import contextlib
import os
from collections.abc import Collection

import pygame

from frontends.window.widgets import theme
from frontends.window.widgets.ui import Action, Ui, key_name

MAX_CHARS = 1_000_000
"""Room for the longest GameID and solution."""
SHOWN_CHARS = 200


def typed_path(text: str) -> str:
    """A path without the spaces and quotes that pasting may add."""
    return os.path.expanduser(text.strip().strip("\"'"))


class TextField:
    def __init__(self, label: str, text: str = "") -> None:
        self.label = label
        self.focused = self._selected = False
        self.show(text)

    def show(self, text: str) -> None:
        self.text, self._caret = text, len(text)
        self.focused = self._selected = False

    def focus(self) -> None:
        """Take the keys. At first all the text is selected, so that typing replaces it."""
        self._selected, self.focused, self._caret = not self.focused, True, len(self.text)

    def copy(self) -> bool:
        with contextlib.suppress(pygame.error):
            pygame.scrap.put_text(self.text)
            return True
        return False

    def paste(self) -> bool:
        """Insert the clipboard's text, and say whether it held any."""
        text = ""
        with contextlib.suppress(pygame.error, UnicodeError):
            text = " ".join(pygame.scrap.get_text().replace("\0", " ").split())
        if text:
            if not self.focused:
                self.focus()
            self._insert(text)
        return bool(text)

    def handle(self, event: pygame.event.Event, leaving: Collection[str] = ()) -> bool:
        """Whether the field took the event. It leaves Enter, Esc, most Ctrl keys and `leaving`."""
        if not self.focused:
            return False
        if event.type == pygame.TEXTINPUT:
            self._insert(event.text)
            return True
        if event.type not in (pygame.KEYDOWN, pygame.KEYUP):
            return False
        key = key_name(event)
        if event.type == pygame.KEYUP:
            return True
        if key == "Ctrl+A":
            self._selected = True
        elif key in ("Backspace", "Delete"):
            if not self._selected:
                at = self._caret - (key == "Backspace")
                if at >= 0:
                    self.text, self._caret = self.text[:at] + self.text[at + 1 :], at
            self._insert("")
        elif key in ("Left", "Right", "Home", "End"):
            to = {"Left": self._caret - 1, "Right": self._caret + 1, "Home": 0}
            self._caret = min(max(to.get(key, len(self.text)), 0), len(self.text))
            self._selected = False
        else:
            return key not in ("Enter", "Esc", *leaving) and not key.startswith("Ctrl+")
        return True

    def _insert(self, text: str) -> None:
        if self._selected:
            self.text, self._caret, self._selected = "", 0, False
        self.text = (self.text[: self._caret] + text + self.text[self._caret :])[:MAX_CHARS]
        self._caret = min(self._caret + len(text), len(self.text))

    def draw(self, ui: Ui, rect: pygame.Rect, key: str = "", *, wrong: bool = False) -> None:
        ui.clickable.append((rect, Action(self.label, key, self.focus)))
        ui.box(rect, theme.RED if wrong else (theme.AMBER if self.focused else theme.RAISED), 8)
        ui.box(ui.inset(rect, 1.5), theme.NIGHT, 7)
        inner = rect.inflate(-ui.px(22), 0)
        label = ui.text(self.label, 12, theme.MUTED, midleft=inner.midleft)
        ui.text(key, 12, theme.MUTED, midright=inner.midright)
        inner.width -= label.width + ui.px(26)
        inner.left = label.right + ui.px(10)
        if not self.focused:
            ui.line(self.text, inner, 14)
            return
        ui.typing_area = inner
        before = self.text[max(0, self._caret - SHOWN_CHARS) : self._caret]
        caret = min(
            inner.left + theme.lettering(before, ui.px(14), theme.INK).width, inner.right - 2
        )
        mark = pygame.Rect(caret, 0, ui.px(1.5), ui.px(20)).move_to(centery=inner.centery)
        ui.surface.set_clip(inner)
        if self._selected:
            ui.surface.fill(theme.HOVERED, (inner.left, mark.top, caret - inner.left, mark.height))
        ui.text(before, 14, midright=(caret, inner.centery))
        ui.text(self.text[self._caret :][:SHOWN_CHARS], 14, midleft=(caret, inner.centery))
        ui.surface.fill(theme.AMBER, mark)
        ui.surface.set_clip(None)
