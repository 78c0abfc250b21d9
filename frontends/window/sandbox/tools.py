"""What is chosen to paint with, and the panels that choose it."""

import functools
from collections.abc import Mapping

from pygame import Rect

from frontends.sandbox.strokes import MAX_BRUSH
from frontends.window.sandbox.swatches import draw_swatch
from frontends.window.shapes import disc, stamp
from frontends.window.widgets import theme
from frontends.window.widgets.ui import Action, Ui
from puzzlecore.dots.challenges.rules import piece_name
from puzzlecore.dots.kinds import (
    BLUE,
    COLOUR_NAMES,
    FILTER,
    FORMS,
    GREEN,
    KINDS,
    LIQUIDS,
    WHITE,
    Form,
    Material,
    Role,
    bits,
)

ROLES: dict[Role, tuple[str, str]] = {
    "dot": ("Dots", "D"),
    "source": ("Source", "S"),
    "drain": ("Drain", "X"),
    "eraser": ("Eraser", "E"),
    "heater": ("Heater", "U"),
    "chiller": ("Chiller", "I"),
}
SHAPES = {"brush": ("Brush", "B"), "line": ("Line", "L"), "rectangle": ("Box", "R")}


class Brush:
    """The shape and the width of a stroke."""

    def __init__(self, shape: str = "brush", radius: int = 2) -> None:
        self.shape, self.radius = shape, radius

    def _shape_actions(self) -> list[Action]:
        return [
            Action(
                *names, functools.partial(setattr, self, "shape", shape), lit=self.shape == shape
            )
            for shape, names in SHAPES.items()
        ]

    def _widen(self, by: int) -> None:
        self.radius += by

    def _width_actions(self) -> list[Action]:
        return [
            Action(
                "Thinner",
                "[ Q",
                lambda: self._widen(-1),
                self.radius > 0,
                repeats=True,
                why="The brush is one cell wide.",
            ),
            Action(
                "Thicker",
                "] W",
                lambda: self._widen(1),
                self.radius < MAX_BRUSH,
                repeats=True,
                why="The brush is at its widest.",
            ),
        ]

    def actions(self) -> list[Action]:
        return [*self._shape_actions(), *self._width_actions()]

    def draw(self, ui: Ui, area: Rect) -> None:
        """Draw the panel, and take its room off the top of `area`."""
        ui.buttons(self._shape_actions(), ui.cut(area, "top", 30, gap=6), columns=3)
        strip = ui.cut(area, "top", 30)
        ui.buttons_at_ends(self._width_actions(), strip, 96)
        stamp(ui.surface, disc(theme.INK, ui.px(3.6 * self.radius + 3)), strip.center)


class Palette:
    """Eight moving dots, in the chosen form, above the eight filters."""

    def __init__(self, roles: Mapping[Role, tuple[str, str]] = ROLES) -> None:
        self._roles, self.kind = roles, GREEN | BLUE
        self.role: Role = "dot"
        self.form: Form = "liquid"

    @property
    def material(self) -> Material:
        if self.role == "dot" and self.kind & FILTER:
            return Material("dot", self.kind)
        if self.role in ("dot", "source"):
            return Material(self.role, self.kind & WHITE, self.form)
        return Material(self.role, (self.kind & WHITE) if self.role == "drain" else 0)

    def _choose_kind(self, kind: int) -> None:
        self.kind = kind
        if self.role not in ("source", "drain") or (kind & FILTER):
            self.role = "dot"

    def _choose_form(self, form: Form) -> None:
        self.form, self.kind = form, self.kind & WHITE
        if self.role != "source":
            self.role = "dot"

    def _choose_role(self, role: Role) -> None:
        self.role = role
        if role in ("source", "drain"):
            self.kind &= WHITE

    def _role_actions(self) -> list[Action]:
        return [
            Action(*names, functools.partial(self._choose_role, role), lit=self.role == role)
            for role, names in self._roles.items()
        ]

    def actions(self) -> list[Action]:
        """A colour's key is its bits, read as a number."""
        next_form = FORMS[(FORMS.index(self.form) + 1) % len(FORMS)]
        filter_bit = self.kind & FILTER
        return [
            *(
                Action(name, str(colour), functools.partial(self._choose_kind, filter_bit | colour))
                for colour, name in enumerate(COLOUR_NAMES)
            ),
            Action("Filter, or not", "F", lambda: self._choose_kind(self.kind ^ FILTER)),
            Action("Next form", "M", lambda: self._choose_form(next_form)),
            *self._role_actions(),
        ]

    def draw(self, ui: Ui, area: Rect) -> None:
        """Draw the panel, and take its room off the top of `area`."""
        panel = ui.cut(area, "top", 176, gap=6)
        ui.box(panel)
        panel = ui.inset(panel, 8)
        self._draw_forms(ui, ui.cut(panel, "top", 28, gap=4))
        for colour, cell in enumerate(ui.grid(ui.cut(panel, "top", 14, gap=2), 8, 1, gap=2)):
            ui.text(str(colour), 12, theme.MUTED, center=cell.center)
        self._draw_chosen(ui, ui.cut(panel, "bottom", 42, gap=6))
        has_colour = self.role in ("dot", "source", "drain")
        for kind, cell in zip(KINDS, ui.grid(panel, len(LIQUIDS), 2, gap=2), strict=True):
            choose, lit = functools.partial(self._choose_kind, kind), kind == self.kind
            ui.blank_button(
                Action(bits(kind), "", choose, lit=lit and has_colour), cell, theme.PANEL
            )
            form = "liquid" if kind & FILTER else self.form
            draw_swatch(
                ui,
                Material("dot", kind, form),
                Rect(0, 0, ui.px(21), ui.px(21)).move_to(center=cell.center),
            )
        ui.buttons(self._role_actions(), ui.cut(area, "top", 66), columns=3)

    def _draw_forms(self, ui: Ui, strip: Rect) -> None:
        ui.text("M", 12, theme.MUTED, center=ui.cut(strip, "right", 14, gap=2).center)
        for form, cell in zip(FORMS, ui.grid(strip, len(FORMS), 1, gap=3), strict=True):
            choose = functools.partial(self._choose_form, form)
            ui.button(Action(form.capitalize(), "", choose, lit=form == self.form), cell)

    def _draw_chosen(self, ui: Ui, area: Rect) -> None:
        material = self.material
        if material.role in ("dot", "source", "drain"):
            boxes = ui.grid(ui.cut(area, "right", 80, gap=4), 4, 1, gap=2)
            for letter, digit, box in zip("FRGB", bits(material.kind), boxes, strict=True):
                ui.box(box, theme.BACKGROUND, 5)
                inner, ink = ui.inset(box, 3), theme.INK if digit == "1" else theme.FAINT
                ui.text(letter, 11, theme.MUTED, midtop=inner.midtop)
                ui.text(digit, 18, ink, True, midbottom=inner.midbottom)
        else:
            draw_swatch(ui, material, ui.inset(ui.cut(area, "right", 42), 4))
        ui.line(piece_name(material), area, 14 if material.role == "source" else 15)
