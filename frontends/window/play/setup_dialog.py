"""The panel for difficulty, size and a game's own options, built from its generator's list."""

import functools
from collections.abc import Callable, Sequence
from typing import NamedTuple

import pygame

from frontends.play.session import Session
from frontends.play.setup import Setup
from frontends.window.app import App, Dialog
from frontends.window.widgets import theme
from frontends.window.widgets.ui import Action, Ui, step_actions
from generators import Refines, difficulty_names, generator_for
from generators.request import DIFFICULTIES, TIGHT, UNIQUE, Option
from puzzlecore.errors import InputError

CHANGES = {"Left": -1, "Right": 1, "Shift+Left": -10, "Shift+Right": 10, "Backspace Delete": 0}


class Row(NamedTuple):
    label: str
    value: str
    is_default: bool
    change: Callable[[int], None]
    """A function that changes the value by so many steps. Zero goes back to the default."""


class SetupDialog(Dialog):
    title = "Options"
    close_keys = "Esc O"

    def __init__(self, app: App, session: Session) -> None:
        super().__init__(app)
        self._session, self._options = session, generator_for(session.game).OPTIONS
        self._difficulty, self._moves, given = session.maker.setup(session.game)
        self._given = {o.name: o.read(given[o.name]) for o in self._options if given.get(o.name)}
        self._at, self._error = 0, ""
        self.size = (540, 216 + 46 * len(self._rows()))

    def _rows(self) -> list[Row]:
        rows = [self._difficulty_row()]
        # The window makes its puzzles unique and tight where it can do so with no wait.
        refines = isinstance(generator_for(self._session.game), Refines)
        for option in self._options:
            value, is_default = self._given.get(option.name), option.name not in self._given
            if option.kind == "size":
                sides = value or (("auto", "auto") if option.fitted else option.usual)
                rows += [
                    Row(label, str(sides[axis]), is_default,
                        functools.partial(self._resize, option, axis))
                    for axis, label in enumerate(("Rows", "Columns"))
                ]  # fmt: skip
                continue
            unset = "auto" if (refines and option in (UNIQUE, TIGHT)) else "no"
            shown = ("yes" if value else unset) if option.kind == "flag" else str(value or "auto")
            label = option.name.replace("_", " ").capitalize()
            rows.append(Row(label, shown, is_default, functools.partial(self._step, option)))
        return rows

    def _difficulty_row(self) -> Row:
        names = difficulty_names(self._session.game)
        usual = generator_for(self._session.game).USUAL_DIFFICULTY
        current = names[self._difficulty or usual]
        set_by = [o.name for o in self._options if o.sets_difficulty and o.name in self._given]

        def change(steps: int) -> None:
            at = (DIFFICULTIES.index(current) + max(-1, min(steps, 1))) % len(DIFFICULTIES)
            self._difficulty, self._moves = (DIFFICULTIES[at] if steps else None), None
            for name in set_by:
                del self._given[name]

        aliases = "".join(f" ({name})" for name, meant in names.items() if meant == current != name)
        shown = f"by {set_by[0]}" if set_by else (current + aliases)
        is_default = not (self._difficulty or self._moves)
        return Row(
            "Difficulty", f"Best {self._moves}" if self._moves else shown, is_default, change
        )

    def _resize(self, option: Option, axis: int, steps: int) -> None:
        sides = list(self._given.pop(option.name, option.usual))
        sides[axis] = max(option.low, min(sides[axis] + steps, option.high))
        if steps:
            self._given[option.name] = sides

    def _step(self, option: Option, steps: int) -> None:
        value = self._given.pop(option.name, None)
        if option.kind == "number":
            value = max(option.low, min((value or option.usual) + steps, option.high))
        else:
            values = [None, *(option.choices or [True])]
            value = values[(values.index(value) + max(-1, min(steps, 1))) % len(values)]
        if steps and value:
            self._given[option.name] = value
            if option.sets_difficulty:
                self._difficulty = None

    def _change(self, at: int, steps: int) -> None:
        self._at, self._error = at, ""
        self._rows()[at].change(steps)

    def _move(self, by: int) -> None:
        self._at = (self._at + by) % len(self._rows())

    def _reset(self) -> None:
        self._difficulty, self._moves, self._given, self._error = None, None, {}, ""

    def _apply(self) -> None:
        try:
            self._session.change_setup(Setup(self._difficulty, self._moves, self._given))
        except InputError as error:
            self._error = f"{error}."
        else:
            self.dismiss()

    def actions(self) -> Sequence[Action]:
        return [
            Action("Defaults", "D", self._reset),
            Action("New puzzle", "Enter N", self._apply, lit=True),
            *super().actions(),
            *step_actions(self._move, {"Up": -1, "Down Tab": 1}),
            *step_actions(functools.partial(self._change, self._at), CHANGES),
        ]

    def draw_contents(self, ui: Ui, area: pygame.Rect) -> None:
        ui.buttons(self.actions()[:2], ui.cut(area, "bottom", 38))
        for at, row in enumerate(self._rows()):
            line = ui.cut(area, "top", 42, gap=4)
            if at == self._at:
                ui.box(line, theme.BACKGROUND, 8)
            line = ui.inset(line, 4)
            for label, arrow, steps in (("More", "R", 1), ("Less", "L", -1)):
                step = Action(label, "", functools.partial(self._change, at, steps), arrow=arrow)
                ui.button(step, ui.cut(line, "right", 40))
                if steps > 0:
                    colour = theme.MUTED if row.is_default else theme.INK
                    ui.text(row.value, 16, colour, center=ui.cut(line, "right", 160).center)
            ui.text(row.label, 16, midleft=(line.left + ui.px(10), line.centery))
        advice = "Arrow keys choose and change. With Shift, numbers go in tens."
        colour = theme.RED if self._error else theme.MUTED
        ui.paragraph(self._error or advice, area.move(ui.px(14), ui.px(12)), 14, colour)
