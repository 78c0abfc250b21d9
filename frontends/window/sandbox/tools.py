"""What is chosen to paint with, and the panel that chooses it."""

import functools
from typing import Literal

import pygame
from pygame import Rect

from frontends.sandbox.looks import IS_FILTER, IS_LIQUID, LIQUID_COLOURS, ODD, PALETTE
from frontends.sandbox.strokes import MAX_BRUSH
from frontends.window.shapes import disc, stamp
from frontends.window.widgets import theme
from frontends.window.widgets.ui import Action, Ui
from puzzlecore.dots.kinds import (
    BLUE,
    COLOUR_NAMES,
    FILTER,
    GREEN,
    KINDS,
    LIQUIDS,
    WHITE,
    Material,
    bits,
    describe,
)

ROLES = {
    "dot": ("Dots", "D"),
    "eraser": ("Eraser", "E"),
    "source": ("Source", "S"),
    "drain": ("Drain", "X"),
}
SHAPES = {"brush": ("Brush", "B"), "line": ("Line", "L"), "rectangle": ("Box", "R")}


class Tools:
    def __init__(self) -> None:
        self.kind, self.brush, self.shape = GREEN | BLUE, 2, "brush"
        self.role: Literal["dot", "source", "drain", "eraser"] = "dot"

    @property
    def material(self) -> Material:
        return Material(self.role, self.kind if self.role == "dot" else (self.kind & WHITE))

    def _choose_kind(self, kind: int) -> None:
        self.kind = kind
        if self.role == "eraser" or (kind & FILTER):
            self.role = "dot"

    def _setter(self, name: str, value: object, label: str, keys: str = "") -> Action:
        choose = functools.partial(setattr, self, name, value)
        return Action(label, keys, choose, lit=getattr(self, name) == value)

    def _choices(self, name: str, labels: dict[str, tuple[str, str]]) -> list[Action]:
        return [self._setter(name, value, *names) for value, names in labels.items()]

    def colour_actions(self) -> list[Action]:
        """An action for each colour, whose key is its bits read as a number."""
        return [
            Action(
                name,
                str(colour),
                functools.partial(self._choose_kind, (self.kind & FILTER) | colour),
            )
            for colour, name in enumerate(COLOUR_NAMES)
        ]

    def actions(self) -> list[Action]:
        return [
            Action("Liquid or filter", "F", lambda: self._choose_kind(self.kind ^ FILTER)),
            *self._choices("role", ROLES),
            *self._choices("shape", SHAPES),
            self._setter("brush", max(self.brush - 1, 0), "Smaller brush", "[ Q"),
            self._setter("brush", min(self.brush + 1, MAX_BRUSH), "Larger brush", "] W"),
        ]

    def draw(self, ui: Ui, area: Rect) -> None:
        """Draw the panel, and take its room off the top of `area`."""
        palette = ui.cut(area, "top", 132, gap=8)
        ui.box(palette)
        palette = ui.inset(palette, 10)
        self._draw_chosen(ui, ui.cut(palette, "bottom", 44, gap=8))
        for kind, cell in zip(KINDS, ui.grid(palette, len(LIQUIDS), 2, gap=2), strict=True):
            choose = functools.partial(self._choose_kind, kind)
            ui.blank_button(
                Action(bits(kind), "", choose, lit=kind == self.kind), cell, theme.PANEL
            )
            _draw_swatch(ui, kind, ui.inset(cell, 3))
        ui.buttons(self._choices("role", ROLES), ui.cut(area, "top", 74, gap=8))
        ui.buttons(self._choices("shape", SHAPES), ui.cut(area, "top", 34, gap=6), columns=3)
        for size, cell in enumerate(
            ui.grid(ui.cut(area, "top", 30, gap=12), MAX_BRUSH + 1, 1, gap=3)
        ):
            ui.button(self._setter("brush", size, str(size)), cell)

    def _draw_chosen(self, ui: Ui, area: Rect) -> None:
        role, kind, _ = self.material
        name = describe(kind) if role == "dot" else f"{COLOUR_NAMES[kind]} {role}"
        boxes = ui.grid(ui.cut(area, "right", 104), 4, 1, gap=2)
        for letter, digit, box in zip("FRGB", bits(kind), boxes, strict=True):
            ui.box(box, theme.BACKGROUND, 5)
            inner = ui.inset(box, 3)
            ui.text(letter, 11, theme.MUTED, midtop=inner.midtop)
            ui.text(
                digit,
                18,
                theme.INK if digit == "1" else theme.FAINT,
                True,
                midbottom=inner.midbottom,
            )
        ui.line("eraser" if role == "eraser" else name, area, 15)


def _draw_swatch(ui: Ui, kind: int, rect: Rect) -> None:
    side = min(rect.size)
    if not kind & FILTER:
        stamp(ui.surface, disc(theme.NIGHT, side), rect.center)
        stamp(ui.surface, disc(LIQUID_COLOURS[kind], side - ui.px(2)), rect.center)
        return
    chequer = pygame.Surface((4, 4))
    for x, y in ((x, y) for x in range(4) for y in range(4)):
        chequer.set_at(
            (x, y), PALETTE[(kind & WHITE) | IS_FILTER | (IS_LIQUID if (x + y) % 2 else ODD)]
        )
    stamp(ui.surface, pygame.transform.scale(chequer, (side // 4 * 4,) * 2), rect.center)
