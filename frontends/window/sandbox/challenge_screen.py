"""Playing a challenge: placing pieces, running them, and rewinding."""

import functools
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

import pygame
from pygame import Rect

from frontends.play.messages import Note, error_note, errors_shown_by
from frontends.sandbox.draft import solved_scene
from frontends.sandbox.placing import Placing
from frontends.sandbox.progress import Progress
from frontends.sandbox.remarks import note_of, title_of
from frontends.sandbox.skipped import Skipped
from frontends.sandbox.strokes import Patch
from frontends.window.play.star_shapes import draw_stars
from frontends.window.sandbox.canvas import ERASER
from frontends.window.sandbox.field_screen import COMPILING, FieldScreen, key_help
from frontends.window.sandbox.goal_marks import draw_goal_row, draw_goals
from frontends.window.sandbox.swatches import draw_swatch
from frontends.window.sandbox.tools import Brush
from frontends.window.widgets import theme
from frontends.window.widgets.help import HelpDialog
from frontends.window.widgets.ui import Action, Ui, step_actions
from puzzlecore.dots.challenges.rules import piece_name
from puzzlecore.dots.challenges.run import Run
from puzzlecore.dots.kinds import Material
from puzzlecore.dots.world import World
from puzzlecore.words import counted

if TYPE_CHECKING:
    from frontends.window.sandbox.opening import Sandbox

RULES = (
    "Place pieces from the budget on the still field, and then run it. You win at the first step "
    "after which every outlined goal holds, and lose if the steps run out.",
    "Rewind keeps your pieces, so that you can adjust them. Drag with the right button to take "
    "pieces back. Yours are outlined, and a cell that is skipped costs nothing.",
    "A win earns a star. As few cells as Par earns three, and up to a quarter more earns two.",
    "A dot may enter a cell only if it shares no colour with anything there. Liquids flow, powders "
    "pile and gases rise. A heater turns powder to liquid and liquid to gas; a chiller, back.",
    "With the keys, move the cursor, press A, move to the other end, and press A again.",
)
KEYS = {
    "Choose a piece": "1-9 Tab",
    "Brush, line, box": "B,L,R",
    "Thinner, thicker": "[,]",
    "Move the cursor": "Arrows Shift+Arrows",
}
PIECES_SHOWN = 5


class PlacingScreen(FieldScreen):
    """A challenge in play. What a win leads to is for a subclass to say."""

    def __init__(
        self, sandbox: "Sandbox", placing: Placing, heading: str, leave: Callable[[], None]
    ) -> None:
        self.placing, self.heading = placing, heading
        self._materials, self._at = [*placing.challenge.budget], 0
        self._erasing = not self._materials
        super().__init__(sandbox, leave, Brush("line", 0))
        self.title, self.pace.playing = "Challenge - puzzlecli", False

    @property
    def world(self) -> World:
        return self.placing.world

    @property
    def material(self) -> Material:
        return ERASER if self._erasing else self._materials[self._at]

    @property
    def skipped(self) -> Skipped:
        return self.placing.skipped

    @property
    def won(self) -> bool:
        return bool(self.placing.run and self.placing.run.won)

    def _onward_action(self) -> Action:
        raise NotImplementedError

    def _other_actions(self) -> list[Action]:
        return []

    def _take_win(self, run: Run) -> None:
        pass

    def _win_note(self, run: Run) -> Note:
        raise NotImplementedError

    def _draw_standing(self, ui: Ui, heading: Rect) -> None:
        pass

    def begin_stroke(self) -> None:
        self._rewind()
        self.placing.begin_edit()

    def paint(self, material: Material, patch: Patch) -> None:
        with errors_shown_by(self.show_error):
            self.placing.paint(material, patch)

    def _rewind(self) -> None:
        self.pace.playing = False
        self.placing.rewind()

    def _toggle(self) -> None:
        self.canvas.cancel_drag()
        self.note = Note()
        if self.placing.run and self.placing.run.over:
            self._rewind()
        else:
            self.placing.started()
            self.pace.toggle()

    def _advance(self) -> None:
        if not (run := self.placing.started()).over:
            run.advance()
            if run.won:
                self._take_win(run)
        self.pace.playing &= not run.over

    def _step(self) -> None:
        self.pace.playing = False
        self._advance()

    def _run_frame(self) -> bool:
        self.pace.playing &= self.placing.run is not None
        if running := self.ready and self.pace.playing:
            self.pace.run_frame(self._advance)
        return running

    def _choose(self, at: int) -> None:
        if self._materials:
            self._at, self._erasing = at % len(self._materials), False

    def _toggle_erasing(self) -> None:
        self._erasing = not (self._erasing and self._materials)

    def _piece_actions(self) -> list[Action]:
        return [
            Action(
                piece_name(material),
                str(at + 1) if at < 9 else "",
                functools.partial(self._choose, at),
                lit=material == self.material,
            )
            for at, material in enumerate(self._materials)
        ]

    def _run_actions(self) -> list[Action]:
        placing, run, playing = self.placing, self.placing.run, self.pace.playing
        over = bool(run and run.over)
        label = "Adjust" if over else ("Pause" if playing else "Run")
        return [
            Action("Take back", "E", self._toggle_erasing, lit=self._erasing),
            Action("Clear", "C", placing.clear, bool(placing.pieces), why="No piece is placed."),
            Action(
                "Undo",
                "Z Ctrl+Z",
                placing.undo,
                bool(placing.past),
                why="There is nothing to undo.",
            ),
            Action(
                "Redo",
                "Y Ctrl+Y Ctrl+Shift+Z",
                placing.redo,
                bool(placing.future),
                why="There is nothing to redo.",
            ),
            *self._speed_actions(),
            Action(
                "Step",
                "T .",
                self._step,
                self.ready and not over,
                repeats=True,
                why="The run is over." if over else "It is still compiling.",
            ),
            Action(
                "Rewind", "X Home", self._rewind, run is not None, why="It has not been run yet."
            ),
            Action(label, "Space", self._toggle, lit=not (playing or self.won)),
            self._onward_action(),
        ]

    def actions(self) -> Sequence[Action]:
        return [
            *self._piece_actions(),
            *step_actions(lambda by: self._choose(self._at + by), {"Tab": 1, "Shift+Tab": -1}),
            *self.brush.actions(),
            *self._run_actions(),
            *self._zoom_actions(),
            *self._cursor_actions(),
            *self._other_actions(),
            *self._heading_actions(),
        ]

    def _open_help(self) -> None:
        keys = [
            *key_help(KEYS),
            *self._cursor_actions()[:2],
            *self._run_actions(),
            *self._zoom_actions(),
            *self._other_actions(),
        ]
        self._app.open(HelpDialog(self._app, "Challenges", RULES, keys))

    def _describe_field(self) -> str:
        return "" if self.placing.run else "Drag to place pieces, and then press Space."

    def status(self, pointer: tuple[int, int]) -> Note:
        run = self.placing.run
        if self.note.text or self.canvas.drag or not (run and run.over):
            return super().status(pointer)
        return self._win_note(run) if run.won else Note(f"Lost: {run.reason}.", "bad")

    def draw(self, ui: Ui) -> None:
        area, side = self._draw_frame(ui)
        ui.buttons(self._run_actions(), ui.cut(side, "bottom", 180, gap=8))
        self.brush.draw(ui, ui.cut(side, "bottom", 66, gap=8))
        self._draw_budget(ui, side)
        self._draw_task(ui, side)
        if others := self._other_actions():
            ui.buttons(others, ui.cut(area, "bottom", 32, gap=6), columns=len(others))
        line, heading = ui.cut(area, "bottom", 40, gap=4), ui.cut(area, "top", 34, gap=0)
        self._draw_standing(ui, heading)
        ui.line(self.heading, heading, 24, bold=True)
        hint = note_of(self.placing.start) if self.ready else COMPILING
        ui.line(
            hint, ui.cut(area, "top", 20, gap=4), 15, theme.MUTED if self.ready else theme.AMBER
        )
        self.canvas.lay_out(ui, ui.inset(area, 4))
        self._draw_field(ui)
        note = self.status(ui.pointer)
        text = theme.paragraph(note.text[:400], ui.px(15), theme.TONES[note.tone], line.width)
        if text.height < ui.px(30):
            self._draw_status(ui, line)
        else:
            ui.surface.blit(text, line, Rect((0, 0), line.size))

    def _counts(self) -> list[int]:
        return [goal.count(self.world) for goal in self.placing.challenge.goals]

    def _draw_on_field(self, ui: Ui) -> None:
        if not self.placing.run:
            for _, top, left, height, width, _ in self.placing.pieces:
                box = self.canvas.box_of((top, left, height, width))
                pygame.draw.rect(ui.surface, theme.BLUE, box.inflate(2, 2), 1)
        draw_goals(ui, self.canvas, self.placing.challenge.goals, self._counts())

    def _draw_budget(self, ui: Ui, side: Rect) -> None:
        actions, first = self._piece_actions(), self._at - self._at % PIECES_SHOWN
        label = "Pieces left" + (", and more with Tab" if len(actions) > PIECES_SHOWN else "")
        ui.line(label, ui.cut(side, "top", 16, gap=3), 13, theme.MUTED)
        for action, material in [*zip(actions, self._materials, strict=True)][first:][
            :PIECES_SHOWN
        ]:
            row = ui.cut(side, "top", 28, gap=3)
            ink, row = ui.blank_button(action, row), row.inflate(-ui.px(12), 0)
            ui.line(action.keys, ui.cut(row, "left", 10, gap=2), 12, ink)
            draw_swatch(ui, material, ui.inset(ui.cut(row, "left", 24, gap=5), 2))
            figure = (
                f"{self.placing.left[material]:,} / {self.placing.challenge.budget[material]:,}"
            )
            row.width -= ui.text(figure, 14, ink, True, midright=row.midright).width + ui.px(4)
            ui.line(action.label, row, 14, ink)

    def _draw_task(self, ui: Ui, side: Rect) -> None:
        challenge, run = self.placing.challenge, self.placing.run
        ui.cut(side, "top", 2, gap=2)
        label = f"Goals: step {run.steps if run else 0:,} of {challenge.within:,}"
        ui.line(label, line := ui.cut(side, "top", 16, gap=3), 13, theme.MUTED)
        ui.line(f"speed {self.pace.speed:g}", line, 13, theme.MUTED, at="midright")
        # If they do not all fit, those that are not met matter most.
        rows, room = [*zip(challenge.goals, self._counts(), strict=True)], side.height // ui.px(23)
        if len(rows) > room:
            rows.sort(key=lambda row: row[0].holds(row[1]))
        for goal, count in rows[:room]:
            draw_goal_row(ui, goal, count, ui.cut(side, "top", 22, gap=1))


class ChallengeScreen(PlacingScreen):
    """A challenge whose pieces and stars are kept in the history."""

    def __init__(
        self, sandbox: "Sandbox", placing: Placing, progress: Progress, at: int | None
    ) -> None:
        """`at` is the challenge's place in the campaign, if it has one."""
        title = title_of(placing.start, "Challenge")
        heading = title if at is None else f"{at + 1}. {title}"
        super().__init__(sandbox, placing, heading, sandbox.leave)
        self.progress, self.at = progress, at

    def update(self) -> bool:
        if not self.canvas.drag:
            self.progress.keep(self.placing.pieces)
        return super().update()

    def close(self) -> None:
        self.progress.keep(self.placing.pieces)
        super().close()

    def _take_win(self, run: Run) -> None:
        self.progress.record_win(self.placing.pieces, run.cells)

    def _win_note(self, run: Run) -> Note:
        par, text = run.challenge.par, f"Won with {counted(run.cells, 'cell')}"
        if par is not None:
            text += ": par or better" if run.cells <= par else f": {run.cells - par:,} over par"
        return Note(f"{text}. Enter goes on.", "good")

    def status(self, pointer: tuple[int, int]) -> Note:
        note, trouble = super().status(pointer), self._sandbox.history.trouble
        return error_note(trouble) if trouble and note.tone == "plain" else note

    def _onward_action(self) -> Action:
        go_on = functools.partial(self._sandbox.show_challenge_after, self.at)
        return Action(
            "Next",
            "Enter",
            go_on,
            bool(self.progress.stars),
            lit=self.won,
            why="Win this challenge first.",
        )

    def _other_actions(self) -> list[Action]:
        start, challenge = self.placing.start, self.placing.challenge
        return [
            Action("Challenges", "J", self._sandbox.list_challenges),
            Action("Edit a copy", "G", lambda: self._sandbox.edit_copy(start, challenge)),
            *self._sharing_actions(start),
        ]

    def _draw_standing(self, ui: Ui, heading: Rect) -> None:
        draw_stars(ui, self.progress.stars, ui.cut(heading, "right", 70).center, 20)
        figures = {
            "Cells": self.placing.cells,
            "Par": self.placing.challenge.par,
            "Your best": self.progress.fewest_cells,
        }
        text = "     ".join(f"{name} {n:,}" for name, n in figures.items() if n is not None)
        heading.width -= ui.text(text, 15, theme.MUTED, midright=heading.midright).width + ui.px(10)


class TrialScreen(PlacingScreen):
    """A challenge that its maker has to win, to save it with that solution."""

    leave_label = "Back"

    def _win_note(self, run: Run) -> Note:
        if not run.cells:
            return Note("It wins with nothing placed. Go back, and set a harder goal.", "bad")
        return Note(
            f"Won with {counted(run.cells, 'cell')}, which will be Par. Enter saves.", "good"
        )

    def _save(self) -> None:
        placing = self.placing
        if self.won and placing.cells:
            scene = solved_scene(placing.start, placing.challenge, placing.pieces)
            self._files.save(scene, self.show_note)
        else:
            self.note = Note("To save it, first win it with some pieces.", "bad")

    def _onward_action(self) -> Action:
        return Action("Save", "Enter Ctrl+S", self._save, lit=self.won and bool(self.placing.cells))
