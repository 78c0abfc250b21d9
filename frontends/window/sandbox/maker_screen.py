"""Turning a drawing into a challenge: its goals, its budget and its steps."""

import functools
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from pygame import Rect

from frontends.play.messages import Note, errors_shown_by
from frontends.sandbox.draft import Draft
from frontends.sandbox.strokes import Patch
from frontends.window.sandbox.field_screen import FieldScreen, key_help
from frontends.window.sandbox.goal_marks import draw_goals
from frontends.window.sandbox.swatches import draw_swatch
from frontends.window.sandbox.tools import ROLES, Brush, Palette
from frontends.window.widgets import theme
from frontends.window.widgets.fields_dialog import FieldsDialog
from frontends.window.widgets.help import HelpDialog
from frontends.window.widgets.ui import Action, Ui, step_actions
from puzzlecore.dots.challenges.fields import MAX_BUDGET_ENTRIES, MAX_GOALS, MAX_WITHIN
from puzzlecore.dots.challenges.rules import Goal, piece_name
from puzzlecore.dots.kinds import FILTER, Material, describe
from puzzlecore.dots.scene_fields import MAX_CELLS, MAX_STEPS, read_whole
from puzzlecore.dots.world import World
from puzzlecore.errors import InputError
from puzzlecore.words import counted

if TYPE_CHECKING:
    from frontends.window.sandbox.opening import Sandbox

RULES = (
    "The drawing, just as it stands, is the start of your challenge. Go back to change it: the "
    "goals and the budget wait for you.",
    "For a goal, choose a moving dot and drag a box. Then say how many of that dot it must hold. "
    "Drag with the right button to remove the goals that you touch.",
    "For the budget, choose any piece and press Allow. Click a line of the list to change it.",
    "To save the challenge you must win it. Your solution is stored with it, and sets Par.",
)
KEYS = {
    "Choose a dot or a piece": "0-7,F,M,D,S,X,U,I",
    "Move the cursor": "Arrows Shift+Arrows",
    "Choose a line of the list": "Tab",
}
ADVICE = "Choose a dot and drag a box for a goal. Choose a piece and press Allow for the budget."
ROWS_SHOWN = 8


class MakerScreen(FieldScreen):
    title = "Set a task - puzzlecli"
    leave_label = "Back"

    def __init__(
        self, sandbox: "Sandbox", drawing: World, draft: Draft, leave: Callable[[], None]
    ) -> None:
        self._drawing, self.draft, self._at = drawing, draft, 0
        self.palette = Palette({role: names for role, names in ROLES.items() if role != "eraser"})
        super().__init__(sandbox, leave, Brush("rectangle"))

    @property
    def world(self) -> World:
        return self._drawing

    @property
    def material(self) -> Material:
        return self.palette.material

    def paint(self, material: Material, patch: Patch) -> None:
        patch, goals = patch.within(self.world.size), self.draft.goals
        if material.role == "eraser":
            goals[:] = [goal for goal in goals if not Rect(goal.rect).colliderect(patch.rect)]
        elif material.role != "dot" or material.kind & FILTER:
            self.note = Note("A goal counts a liquid, a powder or a gas. Choose one first.", "bad")
        elif len(goals) >= MAX_GOALS:
            self.show_error(f"a challenge has a limit of {MAX_GOALS} goals")
        elif patch.mask.size:
            usual = max(1, patch.mask.size // 2)
            self._ask_goal(len(goals), Goal(material.kind, material.form, patch.rect, usual))

    def _ask(
        self, title: str, advice: str, fields: dict[str, str], then: Callable[..., None]
    ) -> None:
        self._app.open(FieldsDialog(self._app, title, advice, fields, then))

    def _ask_goal(self, at: int, goal: Goal) -> None:
        def keep(least: str, most: str) -> None:
            changed = goal._replace(
                at_least=_number(least or "0", '"At least"', MAX_STEPS),
                at_most=_number(most, '"At most"', MAX_STEPS) if most else None,
            )
            if not changed.holds(changed.at_least):
                raise InputError('"At least" is above "At most"')
            self.draft.goals[at : at + 1] = [changed] if least or most else []

        fields = {
            "At least": str(goal.at_least or ""),
            "At most": "" if goal.at_most is None else str(goal.at_most),
        }
        advice = f"The box has {counted(goal.rect[2] * goal.rect[3], 'cell')}. "
        advice += "Fill in either, or both. With neither, the goal is removed."
        self._ask(f"A goal for {describe(goal.kind, goal.form)}", advice, fields, keep)

    def _ask_allowance(self, material: Material) -> None:
        budget = self.draft.budget

        def keep(text: str) -> None:
            if not (cells := _number(text or "0", '"Cells"', MAX_CELLS)):
                budget.pop(material, None)
            elif material in budget or len(budget) < MAX_BUDGET_ENTRIES:
                budget[material] = cells
            else:
                raise InputError(f"a budget has a limit of {MAX_BUDGET_ENTRIES} pieces")

        advice = "How many cells of it the player may place. With none, it leaves the budget."
        fields = {"Cells": str(budget.get(material, 20))}
        self._ask(f"Allow {piece_name(material)}", advice, fields, keep)

    def _ask_details(self) -> None:
        draft = self.draft

        def keep(within: str, title: str, note: str) -> None:
            draft.within = _number(within, '"Steps"', MAX_WITHIN, least=1)
            draft.title, draft.note = title, note

        fields = {"Steps": str(draft.within), "Title": draft.title, "Hint": draft.note}
        self._ask(
            "Steps and title", "The goals must all hold within this many steps.", fields, keep
        )

    def _try(self) -> None:
        with errors_shown_by(self.show_error):
            challenge = self.draft.challenge(self.world.size)
            self._sandbox.show_trial(self.draft.start(self.world), challenge, self)

    def _rows(self) -> list[tuple[Material, Action]]:
        goals = [
            (
                Material("dot", goal.kind, goal.form),
                f"Goal: {goal.wanted}",
                functools.partial(self._ask_goal, at, goal),
            )
            for at, goal in enumerate(self.draft.goals)
        ]
        budget = [
            (
                material,
                f"Budget: {cells:,} {piece_name(material)}",
                functools.partial(self._ask_allowance, material),
            )
            for material, cells in self.draft.budget.items()
        ]
        return [(material, Action(label, "", ask)) for material, label, ask in (*goals, *budget)]

    def _move(self, by: int) -> None:
        self._at = (self._at + by) % max(1, len(self._rows()))

    def _buttons(self) -> list[Action]:
        rows = self._rows()
        change = rows[self._at % len(rows)][1].run if rows else bool
        return [
            Action("Allow piece", "B", lambda: self._ask_allowance(self.material)),
            Action(
                "Change line",
                "C",
                change,
                bool(rows),
                why="There is no goal or budget to change yet.",
            ),
            Action("Steps, title", "T", self._ask_details),
            Action("Win and save", "Enter Ctrl+S", self._try, lit=True),
        ]

    def actions(self) -> Sequence[Action]:
        return [
            *self.palette.actions(),
            *self._buttons(),
            *step_actions(self._move, {"Tab": 1, "Shift+Tab": -1}),
            *self._zoom_actions(),
            *self._cursor_actions(),
            *self._heading_actions(),
        ]

    def _open_help(self) -> None:
        keys = [
            *key_help(KEYS),
            *self._cursor_actions()[:2],
            *self._buttons(),
            *self._zoom_actions(),
        ]
        self._app.open(HelpDialog(self._app, "Setting a task", RULES, keys))

    def _describe_field(self) -> str:
        return ADVICE

    def _draw_on_field(self, ui: Ui) -> None:
        goals = self.draft.goals
        draw_goals(ui, self.canvas, goals, [goal.count(self.world) for goal in goals])

    def draw(self, ui: Ui) -> None:
        area, side = self._draw_frame(ui)
        self.palette.draw(ui, side)
        self._draw_rows(ui, side)
        ui.buttons(self._buttons(), ui.cut(area, "bottom", 36, gap=6), columns=4)
        line, heading = ui.cut(area, "bottom", 26, gap=4), ui.cut(area, "top", 34, gap=6)
        steps = f"within {counted(self.draft.within, 'step')}"
        ui.line(steps, ui.cut(heading, "right", 170), 15, theme.MUTED, at="midright")
        ui.line(self.draft.title or "Set a task", heading, 24, bold=True)
        self.canvas.lay_out(ui, ui.inset(area, 4))
        self._draw_field(ui)
        self._draw_status(ui, line)

    def _draw_rows(self, ui: Ui, side: Rect) -> None:
        rows = self._rows()
        at = self._at % max(1, len(rows))
        label = "Goals and budget" + (", and more with Tab" if len(rows) > ROWS_SHOWN else "")
        ui.line(label, ui.cut(side, "top", 16, gap=4), 13, theme.MUTED)
        for index, (material, action) in [*enumerate(rows)][at - at % ROWS_SHOWN :][:ROWS_SHOWN]:
            row = ui.cut(side, "top", 32, gap=4)
            ink = ui.blank_button(action, row, theme.HOVERED if index == at else theme.RAISED)
            draw_swatch(ui, material, ui.inset(ui.cut(row, "left", 32, gap=2), 6))
            ui.line(action.label, row, 13, ink)


def _number(text: str, what: str, most: int, least: int = 0) -> int:
    digits = text.replace(",", "")
    is_number = digits.isdecimal() and len(digits) < 20
    return read_whole(int(digits) if is_number else None, what, most, least)
