"""Saying why a button is disabled, when it is pointed at or its key is pressed."""

from collections.abc import Callable, Sequence

import pygame

from frontends.window.widgets import theme
from frontends.window.widgets.ui import Action, Ui, action_for, key_name


class Reasons:
    def __init__(self) -> None:
        self._refused = ""
        """The label of the disabled action that the latest key was meant for."""

    def notice(
        self, event: pygame.event.Event, typing: bool, actions: Callable[[], Sequence[Action]]
    ) -> None:
        """Look at an event before it is handled, since handling may disable the key's action."""
        if event.type in (pygame.KEYDOWN, pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN):
            key = key_name(event) if (event.type == pygame.KEYDOWN and not typing) else ""
            meant = [each for each in actions() if key in each.keys.split()] if key else []
            self._refused = meant[0].label if (meant and not action_for(meant, key)) else ""

    def draw(self, ui: Ui) -> None:
        pointed_at = ui.action_at(ui.pointer)
        disabled = [(rect, each) for rect, each in ui.clickable if each.why and not each.enabled]
        asked = [pair for pair in disabled if pair[1].label == self._refused]
        asked += [pair for pair in disabled if pair[1] is pointed_at]
        if asked:
            _draw_label(ui, asked[0][1].why, asked[0][0])


def _draw_label(ui: Ui, text: str, button: pygame.Rect) -> None:
    label = theme.lettering(text, ui.px(14), theme.NIGHT, False).get_rect()
    label = label.inflate(ui.px(20), ui.px(12)).move_to(midbottom=button.midtop)
    label = label.move(0, -ui.px(4)).clamp(ui.inset(ui.rect, 6))
    ui.box(label, theme.INK, 7)
    ui.text(text, 14, theme.NIGHT, center=label.center)
