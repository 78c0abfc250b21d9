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
from frontends.window.play.daily_dialog import DailyDialog
from frontends.window.play.ending_dialog import EndingDialog
from frontends.window.play.level_heading import draw_heading
from frontends.window.play.levels_dialog import LevelsDialog
from frontends.window.play.pack_opener import PackOpener
from frontends.window.play.readings import draw_first_readings, draw_readings
from frontends.window.play.setup_dialog import SetupDialog
from frontends.window.play.winning_enter import WinningEnter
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
FIRST_PANEL_HEIGHT = 220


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
        self._winning_enter = WinningEnter()
        self._shown_second, self._was_moving = 0, False
        self._refresh()

    def _refresh(self) -> None:
        in_play = self.session.in_play
        self.title = f"{GAMES[self.session.game].title} - puzzlecli"
        if in_play and (self.controls is None or self.controls.in_play is not in_play):
            self.controls = controls_for(in_play)
            self.viewport.fit()
            self._winning_enter = WinningEnter()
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
        buttons = [*self._puzzle_actions(), *self._session_actions(), *self._more_actions()]
        return [*buttons, self._best_action(), *self._edit_actions(), *self._heading_actions()]

    @property
    def _won(self) -> bool:
        """Whether the player, and not the solution, has won the position on the board."""
        in_play = self.session.in_play
        return bool(in_play and in_play.attempt.won and not in_play.watched)

    @property
    def _shows_few_buttons(self) -> bool:
        return self.session.is_teaching and not self.session.all_buttons

    def _more_actions(self) -> list[Action]:
        label = "More" if self._shows_few_buttons else "Fewer"
        return [Action(label, "M", self.session.toggle_all_buttons)] * self.session.is_teaching

    def _puzzle_actions(self) -> list[Action]:
        if not (controls := self.controls):
            return []
        in_play = controls.in_play
        undo = Action("Undo", "Z Ctrl+Z U Backspace", controls.undo, controls.can_undo())
        redo = Action("Redo", "Y Ctrl+Y R Ctrl+Shift+Z", controls.redo, controls.can_redo())
        hint = Action(
            "Hint", "I", controls.ask_hint, not in_play.attempt.won, why=controls.why_over
        )
        return [
            undo._replace(repeats=True, why="There is no move to undo."),
            redo._replace(repeats=True, why="There is no undone move to make again."),
            Action("Share", "D", self._open_daily_win)
            if (self._won and self.session.daily_day)
            else hint,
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
        earlier, later = session.neighbours
        back = Action("Back", "B", lambda: session.go(later=False), earlier is not None)
        forward = Action("Forward", "F", lambda: session.go(later=True), later is not None)
        return [
            self._next_action(),
            back._replace(repeats=True, why="You opened no puzzle before this one."),
            forward._replace(repeats=True, why="You have opened no puzzle after this one."),
            Action("Options", "O", lambda: app.open(SetupDialog(app, session))),
            Action("Levels", "L", self._open_levels),
        ]

    def _open_levels(self) -> None:
        self._app.open(LevelsDialog(self._app, self.session, self._opener))

    def _next_action(self) -> Action:
        label = "Next level" if self.session.has_next_level else "New"
        if self._won:
            return Action(label, "Enter N", self._go_on, lit=True)
        return Action(label, "N", self.session.new_puzzle)

    def _go_on(self) -> None:
        if not self._announce():
            self.session.new_puzzle()

    def _announce(self) -> bool:
        """Show a pack's ending or a daily puzzle's win, if one is waiting, and say so."""
        session = self.session
        if pack := session.finished_pack:
            session.finished_pack = None
            self._app.open(EndingDialog(self._app, session, pack, self._open_levels))
        elif session.daily_just_won:
            self._open_daily_win()
        else:
            return False
        return True

    def _announce_when_ready(self) -> bool:
        # A dialog takes Enter too, so it waits until the winning one can no longer repeat.
        waits = self.session.stars_may_rise or self._winning_enter.may_repeat(self.session.clock())
        return not (waits or self._app.dialog or self.field.focused) and self._announce()

    def _open_daily_win(self) -> None:
        session = self.session
        session.daily_just_won = False
        if session.in_play and session.daily_day:
            gameid = session.in_play.puzzle.gameid
            self._app.open(DailyDialog(self._app, session, gameid, session.daily_day))

    def _edit_actions(self) -> list[Action]:
        ready = bool(self.session.in_play)
        return (
            [Action("Edit", "E", self.edit, ready, why="There is no puzzle yet.")]
            if self.edit
            else []
        )

    def _best_action(self) -> Action:
        return Action("Hide or show Best", "H", self.session.toggle_best)

    def _field_actions(self) -> list[Action]:
        focused = self.field.focused
        return [
            Action(
                "Copy",
                "Ctrl+C",
                self._copy,
                bool(self.field.text),
                why="There is no GameID to copy.",
            ),
            Action("Paste", "Ctrl+V", self._paste),
            Action(
                "Load",
                "Enter",
                self._load,
                focused,
                lit=focused,
                why="Type or paste a GameID first.",
            ),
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
        elif event.type == pygame.KEYDOWN and key_name(event) == "Enter":
            self._press_enter()
        elif event.type == pygame.KEYDOWN:
            super().handle(event)
        elif self.controls and (passed := self.viewport.handle(event, self._app.pointer)):
            self.controls.handle(passed)

    def _press_enter(self) -> None:
        now, was_won = self.session.clock(), self._won
        if not (was_won and self._winning_enter.is_repeat(now)):
            press(self.actions(), "Enter")
            if self._won and not was_won:
                self._winning_enter.made_win(self.session.clock())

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
        changed |= not moving and self._announce_when_ready()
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
        few = self._shows_few_buttons
        if self.field.focused or not few:
            self._draw_field(ui, ui.cut(area, "bottom", 36, gap=6))
        field_buttons = range(first, len(ui.clickable))
        self._draw_note(ui, ui.cut(area, "bottom", 26, gap=4))
        draw_heading(ui, area, self.session)
        panel = self._draw_few_buttons(ui, side) if few else self._draw_all_buttons(ui, side)
        if self.controls:
            ui.box(panel)
            self.controls.draw_panel(ui, ui.inset(panel, 12))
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

    def _draw_all_buttons(self, ui: Ui, side: Rect) -> Rect:
        """Draw the readings and the buttons, and return the room for the game's own panel."""
        ui.button_rows([*self._puzzle_actions(), *self._session_actions()], side)
        draw_readings(ui, ui.cut(side, "top", 180), self.session, self._best_action())
        return side

    def _draw_few_buttons(self, ui: Ui, side: Rect) -> Rect:
        """The same for a teaching level, with only what a first game needs."""
        draw_first_readings(ui, ui.cut(side, "top", 56), self.session)
        panel = ui.cut(side, "top", FIRST_PANEL_HEIGHT)
        if self.controls:
            undo, _, hint, _, restart = self._puzzle_actions()
            ui.buttons([undo, restart, hint, *self._more_actions()], ui.cut(side, "top", 78))
        if self._won:
            ui.button(self._next_action(), ui.cut(side, "top", 44))
        return panel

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
        for action in self._more_actions() * (not self._shows_few_buttons):
            ui.button(action, ui.cut(area, "right", 84, gap=6))
        for action in self._edit_actions():
            ui.button(action, ui.cut(area, "right", 72, gap=6))
        ui.buttons(self._field_actions()[:3], ui.cut(area, "right", 324, gap=6), columns=3)
        self.field.draw(ui, area, "G", wrong=self._field_note.tone == "bad")
