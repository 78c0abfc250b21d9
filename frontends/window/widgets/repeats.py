"""Telling held keys and double clicks from fresh ones, so that neither does a thing twice."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

import pygame

from frontends.window.widgets.ui import Action, action_for, key_name


class Focus(NamedTuple):
    """What takes the input. A press that began in one is not meant for another."""

    screen: object
    dialog: object


class HeldKeys:
    def __init__(self) -> None:
        self._pressed_in: dict[int, tuple[Focus, bool]] = {}
        self._latest = 0

    def admit(
        self,
        event: pygame.event.Event,
        focus: Focus,
        typing: bool,
        actions: Callable[[], Iterable[Action]],
    ) -> bool:
        """Whether an event is to be acted on. Every event must pass through here."""
        now = focus, typing
        if event.type == pygame.WINDOWFOCUSLOST:
            self._pressed_in.clear()
        elif event.type == pygame.KEYUP:
            self._pressed_in.pop(_place(event), None)
        elif event.type == pygame.TEXTINPUT:
            # Or the key that opened a field would type over the text that is selected in it.
            return self._pressed_in.get(self._latest, now) == now
        elif event.type == pygame.KEYDOWN:
            self._latest = _place(event)
            if began := self._pressed_in.get(self._latest):
                action = action_for(actions(), key := key_name(event))
                return began == now and (action is None or action.repeats_on(key))
            self._pressed_in[self._latest] = now
        return True


def _place(event: pygame.event.Event) -> int:
    """A key's place on the keyboard, which is the same in every layout."""
    return int(getattr(event, "scancode", 0) or event.key)


class DoubleClicks:
    def __init__(self) -> None:
        self._first: tuple[Focus, Action | None] | None = None

    def admit(self, event: pygame.event.Event, focus: Focus, action: Action | None) -> bool:
        """Whether a click on `action`, or on no button, is to be acted on."""
        if self._first and getattr(event, "clicks", 1) > 1:
            began, first = self._first
            again = first and action and first.label == action.label
            if began != focus or (first and again and not first.takes_double_click):
                return False
        self._first = focus, action
        return True
