"""One frame's drawing, and the places in it that can be clicked."""

import functools
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from typing import NamedTuple

import pygame
from pygame import Rect

from frontends.window.raster import RasterCanvas
from frontends.window.shapes import chevron, rounded_rect, stamp
from frontends.window.widgets import theme
from frontends.window.widgets.keys import key_name as key_name
from frontends.window.widgets.theme import Colour

DESIGN_SIZE = (1000, 680)
"""Lengths are given for a window of this size, and scaled."""

ARROWS = {"Up": "U", "Down": "D", "Left": "L", "Right": "R"}

STEPPING_KEYS = frozenset(
    [*ARROWS, *(f"Shift+{name}" for name in ARROWS), "Tab", "Shift+Tab", "PgUp", "PgDn", *"+=-<>."]
) | {"Z", "Y", "Ctrl+Z", "Ctrl+Y", "Ctrl+Shift+Z"}
"""The keys that move, zoom, undo and redo. Only these repeat, unless an action says otherwise."""


class Action(NamedTuple):
    """Something that the user can do. Its button, keys and line of help all come from it."""

    label: str
    keys: str
    """Key names, separated by spaces. The first is shown on the button."""
    run: Callable[[], object]
    enabled: bool = True
    lit: bool = False
    arrow: str | None = None
    """The direction, from "UDLR", that the button shows in place of its label."""
    repeats: bool | None = None
    """Whether a held key or a double click runs it again. With None, its keys decide.

    An action that changes a file or answers a question, and has a stepping key, must say False.
    """
    why: str = ""
    """Why it cannot be done, for when it is not enabled."""

    def repeats_on(self, key: str) -> bool:
        return key in STEPPING_KEYS if self.repeats is None else self.repeats

    @property
    def takes_double_click(self) -> bool:
        if keys := self.keys.split():
            return any(map(self.repeats_on, keys))
        return self.repeats is not False


def arrow_actions(
    run: Callable[[str], None], enabled: bool = True, lit: str | None = None, why: str = ""
) -> list[Action]:
    return [
        Action(name, name, functools.partial(run, key), enabled, key == lit, arrow=key, why=why)
        for name, key in ARROWS.items()
    ]


def step_actions(run: Callable[[int], None], steps: Mapping[str, int]) -> list[Action]:
    """Actions with no button, each of which passes a number to `run`."""
    return [Action(keys, keys, functools.partial(run, by)) for keys, by in steps.items()]


def page_actions(move: Callable[[int], None], length: int, at: int, last: int) -> list[Action]:
    """Earlier and Later, which move by a page's length while `at` is short of 0 or `last`."""
    return [
        Action("Earlier", "PgUp", lambda: move(-length), at > 0, why="This is the first page."),
        Action("Later", "PgDn", lambda: move(length), at < last, why="This is the last page."),
    ]


def action_for(actions: Iterable[Action], key: str) -> Action | None:
    """The first action that has the key and is enabled."""
    return next((each for each in actions if each.enabled and key in each.keys.split()), None)


def press(actions: Iterable[Action], key: str) -> None:
    if action := action_for(actions, key):
        action.run()


class Ui:
    def __init__(self, surface: pygame.Surface, pointer: tuple[int, int] = (-1, -1)) -> None:
        self.surface, self.pointer = surface, pointer
        self.canvas = RasterCanvas(surface)
        self.rect = surface.get_rect()
        self.scale = min(self.rect.width / DESIGN_SIZE[0], self.rect.height / DESIGN_SIZE[1])
        self.clickable: list[tuple[Rect, Action]] = []
        self.typing_area: Rect | None = None
        """Where a text field has the focus. Text input is on only while one does."""

    def px(self, length: float) -> int:
        return max(1, round(length * self.scale))

    def action_at(self, point: tuple[int, int]) -> Action | None:
        hits = (action for rect, action in reversed(self.clickable) if rect.collidepoint(point))
        return next(hits, None)

    def box(self, rect: Rect, colour: Colour = theme.PANEL, radius: float = 10) -> None:
        rounded_rect(self.surface, colour, rect, self.px(radius))

    def text(
        self,
        text: str,
        size: float = 15,
        colour: Colour = theme.INK,
        bold: bool = False,
        width: int | None = None,
        **anchor: Sequence[float],
    ) -> Rect:
        """Write one line. `anchor` is one of a Rect's points, such as `midleft=(x, y)`."""
        line = theme.lettering(text, self.px(size), colour, bold, width)
        rect = line.get_rect(**anchor)
        self.surface.blit(line, rect)
        return rect

    def line(
        self,
        text: str,
        rect: Rect,
        size: float = 15,
        colour: Colour = theme.INK,
        bold: bool = False,
        at: str = "midleft",
    ) -> Rect:
        """Write one line at one of a rectangle's points, cut short to fit its width."""
        return self.text(text, size, colour, bold, rect.width, **{at: getattr(rect, at)})

    def paragraph(self, text: str, rect: Rect, size: float = 15, colour: Colour = theme.INK) -> int:
        """Write wrapped text, and return the y of its bottom."""
        lines = theme.paragraph(text, self.px(size), colour, rect.width)
        self.surface.blit(lines, rect)
        return rect.top + lines.height

    def blank_button(self, action: Action, rect: Rect, colour: Colour = theme.RAISED) -> Colour:
        """Draw a button with no label, and return the colour to write on it in."""
        self.clickable.append((rect, action))
        hovered = rect.collidepoint(self.pointer)
        if not action.enabled:
            self.box(rect, theme.blend(theme.PANEL, theme.RAISED, 0.3), 8)
            return theme.FAINT
        if action.lit:
            self.box(rect, theme.blend(theme.AMBER, theme.INK, 0.3 * hovered), 8)
            return theme.NIGHT
        self.box(rect, theme.blend(colour, theme.INK, 0.09 * hovered), 8)
        return theme.INK

    def button(self, action: Action, rect: Rect, *, show_key: bool = True) -> None:
        ink, key = self.blank_button(action, rect), action.keys.partition(" ")[0]
        if action.arrow:
            stamp(self.surface, chevron(ink, self.px(22), action.arrow), rect.center)
        elif key and show_key:
            inner = rect.inflate(-self.px(20), 0)
            dim = theme.MUTED if ink == theme.INK else ink
            hint = self.text(key, 12, dim, midright=inner.midright)
            self.text(action.label, 15, ink, width=hint.left - inner.left, midleft=inner.midleft)
        else:
            self.text(action.label, 15, ink, width=rect.width - self.px(6), center=rect.center)

    def buttons(self, actions: Sequence[Action], area: Rect, columns: int = 2) -> None:
        cells = self.grid(area, columns, -(-len(actions) // columns))
        for action, cell in zip(actions, cells, strict=False):
            self.button(action, cell)

    def buttons_at_ends(self, actions: Sequence[Action], strip: Rect, width: float) -> None:
        """Draw two buttons, and take their room off the ends of `strip`."""
        for side, action in zip(("left", "right"), actions, strict=True):
            self.button(action, self.cut(strip, side, width))

    def button_rows(self, actions: Sequence[Action], panel: Rect) -> None:
        """Draw as many rows of two as are needed, and take their room off the panel's bottom."""
        self.buttons(actions, self.cut(panel, "bottom", -(-len(actions) // 2) * 42 - 6))

    def grid(self, area: Rect, columns: int, rows: int, gap: float = 6) -> Iterator[Rect]:
        """Equal cells, in reading order."""
        space = self.px(gap)
        xs = [area.left + (area.width + space) * i // columns for i in range(columns + 1)]
        ys = [area.top + (area.height + space) * i // rows for i in range(rows + 1)]
        for row in range(rows):
            for col in range(columns):
                yield Rect(
                    xs[col], ys[row], xs[col + 1] - xs[col] - space, ys[row + 1] - ys[row] - space
                )

    def cut(self, area: Rect, side: str, length: float, gap: float = 10) -> Rect:
        """Take a strip off one side of `area`, which shrinks."""
        strip, taken = area.copy(), self.px(length) + self.px(gap)
        if side in ("top", "bottom"):
            strip.height, area.height = self.px(length), area.height - taken
            strip.top += (area.height + self.px(gap)) if side == "bottom" else 0
            area.top += taken if side == "top" else 0
        else:
            strip.width, area.width = self.px(length), area.width - taken
            strip.left += (area.width + self.px(gap)) if side == "right" else 0
            area.left += taken if side == "left" else 0
        return strip

    def inset(self, area: Rect, margin: float) -> Rect:
        return area.inflate(-2 * self.px(margin), -2 * self.px(margin))

    def figure(self, rect: Rect, label: str, value: str, colour: Colour = theme.INK) -> None:
        """A labelled reading, on a box that the caller has drawn."""
        inner = rect.inflate(-self.px(22), -self.px(14))
        self.line(label, inner, 12, theme.MUTED, at="topleft")
        self.line(value, inner, 21 if len(value) < 9 else 15, colour, True, at="bottomleft")
