"""The shell around every game: its readings, buttons, messages and GameID."""

import functools
from collections.abc import Callable, Sequence

import pygame
from pygame import Rect

from frontends.art import Moment, artwork_for
from frontends.play.in_play import AnyPuzzleInPlay
from frontends.play.messages import Note
from frontends.play.session import Session
from frontends.window.app import ATTENTION_EVENTS, App, WorkScreen
from frontends.window.controls import AnyControls, controls_for
from frontends.window.play.away import AwayTimer
from frontends.window.play.ending_dialog import EndingDialog
from frontends.window.play.level_heading import draw_heading
from frontends.window.play.levels_dialog import LevelsDialog
from frontends.window.play.pack_opener import PackOpener
from frontends.window.play.readings import draw_readings
from frontends.window.play.setup_dialog import SetupDialog
from frontends.window.widgets import theme
from frontends.window.widgets.help import HelpDialog
from frontends.window.widgets.question import QuestionDialog
from frontends.window.widgets.text_field import TextField
from frontends.window.widgets.ui import Action, Ui, key_name, press
from frontends.window.widgets.viewport import Viewport
from puzzlecore.errors import InputError
from puzzlecore.games import GAMES
from puzzlecore.games.puzzle import SomeMove, SomeState

SOLUTION_PAUSE = 0.12
"""Seconds between the moves of a solution, on top of each one's animation."""


class GameScreen(WorkScreen):
    edit: Callable[[], None] | None = None
    """A function that opens the puzzle in play in the editor, if the window has one."""

    def __init__(
        self,
        app: App,
        session: Session,
        leave: Callable[[], None],
        *,
        opener: PackOpener | None = None,
    ) -> None:
        super().__init__(app, leave)
        self.session, self._opener = session, opener
        self.field = TextField("GameID")
        self._field_note = Note()
        """A note on the GameID field, shown until the next key or click."""
        self.controls: AnyControls | None = None
        self.viewport, self._away = Viewport(), AwayTimer()
        self._shown_second, self._was_moving = 0, False
        self._refresh()

    def _refresh(self) -> None:
        in_play = self.session.in_play
        self.title = f"{GAMES[self.session.game].title} - puzzlecli"
        if in_play and (self.controls is None or self.controls.in_play is not in_play):
            self.controls = controls_for(in_play)
            self.viewport.fit()
            self._reset_field()
        if self.controls:
            self.controls.refresh()

    def close(self) -> None:
        self.session.close()

    def actions(self) -> Sequence[Action]:
        self._refresh()
        own = [*self._game_actions(), *self.viewport.actions()]
        return [*own, *self._field_actions(), *self._shell_actions()]

    def _game_actions(self) -> Sequence[Action]:
        return self.controls.actions() if (self.controls and not self.field.focused) else ()

    def _shell_actions(self) -> list[Action]:
        buttons = [*self._puzzle_actions(), *self._session_actions()]
        return [*buttons, self._best_action(), *self._edit_actions(), *self._heading_actions()]

    def _puzzle_actions(self) -> list[Action]:
        if not (controls := self.controls):
            return []
        in_play = controls.in_play
        return [
            Action(
                "Undo", "Z Ctrl+Z U Backspace", controls.undo, controls.can_undo(), repeats=True
            ),
            Action(
                "Redo", "Y Ctrl+Y R Ctrl+Shift+Z", controls.redo, controls.can_redo(), repeats=True
            ),
            Action("Hint", "I", controls.ask_hint, not in_play.attempt.won),
            Action(
                "Stop" if in_play.showing_solution else "Solution",
                "S",
                functools.partial(self._toggle_solution, in_play),
            ),
            Action("Restart", "Space", controls.restart),
        ]

    def _toggle_solution(self, in_play: AnyPuzzleInPlay) -> None:
        if cost := in_play.cost_of_solution():
            show = Action("Show it", "S", in_play.toggle_solution)
            self._app.open(QuestionDialog(self._app, "Show the solution?", cost, show))
        else:
            in_play.toggle_solution()

    def _session_actions(self) -> list[Action]:
        session, app = self.session, self._app
        won = bool(session.in_play and session.in_play.attempt.won)
        earlier, later = session.neighbours
        return [
            Action(
                "Next level" if session.has_next_level else "New", "N", session.new_puzzle, lit=won
            ),
            Action("Back", "B", lambda: session.go(later=False), earlier is not None, repeats=True),
            Action("Forward", "F", lambda: session.go(later=True), later is not None, repeats=True),
            Action("Options", "O", lambda: app.open(SetupDialog(app, session))),
            Action("Levels", "L", self._open_levels),
        ]

    def _open_levels(self) -> None:
        self._app.open(LevelsDialog(self._app, self.session, self._opener))

    def _show_ending(self) -> bool:
        if not (pack := self.session.finished_pack) or self._app.dialog:
            return False
        if self.session.stars_may_rise:
            return False
        self.session.finished_pack = None
        self._app.open(EndingDialog(self._app, self.session, pack, self._open_levels))
        return True

    def _edit_actions(self) -> list[Action]:
        return [Action("Edit", "E", self.edit, bool(self.session.in_play))] if self.edit else []

    def _best_action(self) -> Action:
        return Action("Hide or show Best", "H", self.session.toggle_best)

    def _field_actions(self) -> list[Action]:
        focused = self.field.focused
        return [
            Action("Copy", "Ctrl+C", self._copy, bool(self.field.text)),
            Action("Paste", "Ctrl+V", self._paste),
            Action("Load", "Enter", self._load, focused, lit=focused),
            Action("Type a GameID", "G", self.field.focus),
            *([Action("Cancel", "Esc", self._reset_field)] if focused else []),
        ]

    def _open_help(self) -> None:
        self._reset_field()
        game = self.session.game
        keys = [*self._game_actions(), *self._shell_actions(), *self._field_actions()]
        keys += self.viewport.help_actions()
        self._app.open(HelpDialog(self._app, GAMES[game].title, artwork_for(game).help, keys))

    def _reset_field(self) -> None:
        self.field.show(self.session.in_play.puzzle.gameid if self.session.in_play else "")
        self._field_note = Note()

    def _copy(self) -> None:
        copied = self.field.copy()
        self._field_note = Note("GameID copied.") if copied else Note("Copying failed.", "bad")

    def _paste(self) -> None:
        pasted = self.field.paste()
        self._field_note = Note() if pasted else Note("The clipboard holds no text.", "bad")

    def _load(self) -> None:
        try:
            self.session.load(self.field.text)
        except InputError as error:
            self._field_note = Note(f"Cannot load this: {str(error).rstrip('.')}.", "bad")

    def handle(self, event: pygame.event.Event) -> None:
        self._refresh()
        if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            self._field_note = Note()
        if event.type == pygame.DROPFILE and self._opener:
            self._opener.open(event.file)
            return
        if self.field.handle(event):
            return
        if event.type == pygame.MOUSEBUTTONDOWN and self.field.focused:
            self._reset_field()
        elif event.type in ATTENTION_EVENTS:
            self._away.handle(event, self.controls.attempt if self.controls else None)
        elif event.type == pygame.KEYDOWN and self.field.focused:
            press(self._field_actions(), key_name(event))
        elif event.type == pygame.KEYDOWN:
            super().handle(event)
        elif self.controls and (passed := self.viewport.handle(event, self._app.pointer)):
            self.controls.handle(passed)

    def update(self) -> bool:
        changed = self.session.update()
        self._refresh()
        if not self.controls:
            return changed
        in_play = self.controls.in_play
        if in_play.showing_solution and self._step_age(in_play) >= self._solution_interval(
            self.controls
        ):
            before = in_play.step
            in_play.advance_solution()
            self._away.pause_if_away(in_play.attempt)
            changed |= in_play.step is not before or not in_play.showing_solution
            self._refresh()
        moving = self._step_age(in_play) < self._duration(self.controls)
        changed |= not moving and self._show_ending()
        second = int(in_play.attempt.seconds)
        changed |= moving or self._was_moving or second != self._shown_second
        self._was_moving, self._shown_second = moving, second
        return changed

    def _step_age(self, in_play: AnyPuzzleInPlay) -> float:
        return (self.session.clock() - in_play.step.at) if in_play.step else float("inf")

    def _duration(self, controls: AnyControls) -> float:
        step = controls.in_play.step
        return (controls.art.seconds_for(step) * (1 - controls.skipped_share)) if step else 0.0

    def _solution_interval(self, controls: AnyControls) -> float:
        return self._duration(controls) * controls.art.solution_pace + SOLUTION_PAUSE

    def _moment(self, controls: AnyControls) -> Moment[SomeState, SomeMove]:
        in_play, duration = controls.in_play, self._duration(controls)
        if not in_play.step or self._step_age(in_play) >= duration:
            return Moment(in_play.attempt.state)
        left = (1 - self._step_age(in_play) / duration) * (1 - controls.skipped_share)
        progress = left if in_play.step.undone else (1 - left)
        return Moment(in_play.attempt.state, in_play.step, progress)

    def draw(self, ui: Ui) -> None:
        self._refresh()
        area, side = self._draw_frame(ui)
        first = len(ui.clickable)
        self._draw_field(ui, ui.cut(area, "bottom", 36, gap=6))
        field_buttons = range(first, len(ui.clickable))
        self._draw_note(ui, ui.cut(area, "bottom", 26, gap=4))
        draw_heading(ui, area, self.session)
        ui.button_rows([*self._puzzle_actions(), *self._session_actions()], side)
        if self.controls:
            draw_readings(ui, ui.cut(side, "top", 180), self.session, self._best_action())
            ui.box(side)
            self.controls.draw_panel(ui, ui.inset(side, 12))
            with self.viewport.showing(
                ui, area, self.controls.art, self.controls.cell_in_use()
            ) as board:
                self.controls.draw_board(ui, board, self._moment(self.controls))
        else:
            ui.box(area)
        if self.field.focused:
            for at, (rect, action) in enumerate(ui.clickable):
                if at not in field_buttons:
                    run = functools.partial(self._leave_field_for, action)
                    ui.clickable[at] = rect, action._replace(run=run)

    def _leave_field_for(self, action: Action) -> None:
        """Run a button's action, and stop the keys from going on editing the GameID."""
        self._reset_field()
        action.run()

    def message(self) -> Note:
        if self._field_note.text:
            return self._field_note
        if self.session.status.note.text or not self.controls:
            return self.session.status.note
        trouble = self.session.history.trouble
        if trouble and not self.controls.in_play.attempt.moves:
            return Note(trouble[0].upper() + trouble[1:], "bad")
        return Note(self.controls.prompt())

    def _draw_note(self, ui: Ui, area: Rect) -> None:
        note = self.message()
        write = functools.partial(ui.text, note.text, width=area.width, center=area.center)
        fits = theme.lettering(note.text, ui.px(16), theme.INK, True).width <= area.width
        write(16 if fits else 13, theme.TONES[note.tone], fits and note.tone != "plain")

    def _draw_field(self, ui: Ui, area: Rect) -> None:
        for action in self._edit_actions():
            ui.button(action, ui.cut(area, "right", 72, gap=6))
        ui.buttons(self._field_actions()[:3], ui.cut(area, "right", 324, gap=6), columns=3)
        self.field.draw(ui, area, "G", wrong=self._field_note.tone == "bad")
