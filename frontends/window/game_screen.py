"""The shell around every game: its readings, buttons, messages and GameID."""

import functools
from collections.abc import Callable, Sequence

import pygame
from pygame import Rect

from frontends.art import Moment, artwork_for
from frontends.play.session import Session
from frontends.play.table import Note, Table
from frontends.window import theme
from frontends.window.app import App, Screen
from frontends.window.field import Field
from frontends.window.help import HelpDialog
from frontends.window.levels_dialog import LevelsDialog
from frontends.window.readings import draw_readings
from frontends.window.setup_dialog import SetupDialog
from frontends.window.ui import Action, Ui, key_name, press
from frontends.window.views import Controls, controls_for
from puzzlecore.errors import InputError
from puzzlecore.games import GAMES
from puzzlecore.games.puzzle import SomeMove, SomeState

SOLUTION_PAUSE = 0.12
"""Between the moves of a solution, on top of each one's animation."""
SHOWN_AGAIN = (pygame.WINDOWRESTORED, pygame.WINDOWMAXIMIZED)


class GameScreen(Screen):
    def __init__(self, app: App, session: Session, leave: Callable[[], None]) -> None:
        self._app, self.session, self._leave = app, session, leave
        self.field = Field("GameID")
        self._field_note = Note()
        """It gives way at the next key or click."""
        self.controls: Controls | None = None
        self._has_packs = self._paused = False
        self._shown_second, self._was_moving = 0, False
        self._follow_session()

    def _follow_session(self) -> None:
        table = self.session.table
        self.title = f"{GAMES[self.session.game].title} - puzzlecli"
        if table and (self.controls is None or self.controls.table is not table):
            self.controls = controls_for(table)
            self._has_packs, self._paused = bool(self.session.packs()), False
            self._reset_field()
        if self.controls:
            self.controls.follow_table()

    def close(self) -> None:
        self.session.close()

    def actions(self) -> Sequence[Action]:
        self._follow_session()
        own = self.controls.actions() if self.controls and not self.field.focused else ()
        common = [*self._puzzle_actions(), *self._session_actions(), self._best_action()]
        return [*own, *self._field_actions(), *common, *self._heading_actions()]

    def _puzzle_actions(self) -> list[Action]:
        if not (controls := self.controls):
            return []
        table = controls.table
        return [
            Action("Undo", "Z Ctrl+Z U Backspace", controls.undo, controls.can_undo()),
            Action("Redo", "Y Ctrl+Y R Ctrl+Shift+Z", controls.redo, controls.can_redo()),
            Action("Hint", "I", controls.ask_hint, not table.attempt.won),
            Action("Stop" if table.showing else "Solution", "S", table.toggle_solution),
            Action("Restart", "Space", controls.restart),
        ]

    def _session_actions(self) -> list[Action]:
        session, app = self.session, self._app
        won = bool(session.table and session.table.attempt.won)
        earlier, later = session.neighbours
        return [
            Action("Next" if session.has_next_level else "New", "N", session.new_puzzle, lit=won),
            Action("Back", "B", lambda: session.go(later=False), earlier is not None),
            Action("Forward", "F", lambda: session.go(later=True), later is not None),
            Action("Options", "O", lambda: app.open(SetupDialog(app, session))),
            Action("Levels", "L", lambda: app.open(LevelsDialog(app, session)), self._has_packs),
        ]

    def _best_action(self) -> Action:
        return Action("Hide or show Best", "H", self.session.toggle_best)

    def _heading_actions(self) -> list[Action]:
        return [Action("Help", "? F1", self._open_help), Action("Games", "Esc", self._leave)]

    def _field_actions(self) -> list[Action]:
        focused = self.field.focused
        return [
            Action("Copy", "Ctrl+C", self._copy, bool(self.field.text)),
            Action("Paste", "Ctrl+V", self._paste),
            Action("Load", "Enter", self._load, focused, lit=focused),
            Action("Type a GameID", "G", self.field.focus),
            *[Action("Cancel", "Esc", self._reset_field)] * focused,
        ]

    def _open_help(self) -> None:
        self._reset_field()
        game = self.session.game
        of_field = [action.label for action in self._field_actions()]
        keys = sorted(self.actions(), key=lambda action: action.label in of_field)
        self._app.open(HelpDialog(self._app, GAMES[game].title, artwork_for(game).help, keys))

    def _reset_field(self) -> None:
        self.field.show(self.session.table.puzzle.gameid if self.session.table else "")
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
        self._follow_session()
        if event.type in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            self._field_note = Note()
        if self.field.handle(event):
            return
        if event.type == pygame.MOUSEBUTTONDOWN and self.field.focused:
            self._reset_field()
        elif event.type == pygame.WINDOWMINIMIZED and (table := self.session.table):
            self._paused |= table.attempt.running
            table.attempt.pause()
        elif event.type in SHOWN_AGAIN and self._paused and self.session.table:
            self._paused = False
            self.session.table.attempt.resume()
        elif event.type == pygame.KEYDOWN and self.field.focused:
            press(self._field_actions(), key_name(event))
        elif event.type == pygame.KEYDOWN:
            super().handle(event)
        elif self.controls:
            self.controls.handle(event)

    def update(self) -> bool:
        changed = self.session.update()
        self._follow_session()
        if not self.controls:
            return changed
        table = self.controls.table
        if table.showing and self._age(table) >= self._solution_beat(self.controls):
            before = table.step
            table.advance_solution()
            changed |= table.step is not before or not table.showing
            self._follow_session()
        moving = self._age(table) < self._duration(self.controls)
        second = int(table.attempt.seconds)
        changed |= moving or self._was_moving or second != self._shown_second
        self._was_moving, self._shown_second = moving, second
        return changed

    def _age(self, table: Table) -> float:
        return self.session.clock() - table.step.at if table.step else float("inf")

    def _duration(self, controls: Controls) -> float:
        step = controls.table.step
        return controls.art.seconds_for(step) * (1 - controls.head_start) if step else 0.0

    def _solution_beat(self, controls: Controls) -> float:
        return self._duration(controls) * controls.art.solution_pace + SOLUTION_PAUSE

    def _moment(self, controls: Controls) -> Moment[SomeState, SomeMove]:
        table, duration = controls.table, self._duration(controls)
        if not table.step or self._age(table) >= duration:
            return Moment(table.attempt.state)
        left = (1 - self._age(table) / duration) * (1 - controls.head_start)
        return Moment(table.attempt.state, table.step, left if table.step.undone else 1 - left)

    def draw(self, ui: Ui) -> None:
        self._follow_session()
        area = ui.inset(ui.rect, 14)
        side = ui.cut(area, "right", 252, gap=14)
        self._draw_field(ui, ui.cut(area, "bottom", 36, gap=6))
        of_field = len(ui.clickable)
        self._draw_note(ui, ui.cut(area, "bottom", 26, gap=4))
        self._draw_heading(ui, ui.cut(area, "top", 34, gap=6))
        ui.buttons(self._heading_actions(), ui.cut(side, "top", 34))
        actions = [*self._puzzle_actions(), *self._session_actions()]
        ui.buttons(actions, ui.cut(side, "bottom", -(-len(actions) // 2) * 42 - 6))
        if self.controls:
            draw_readings(ui, ui.cut(side, "top", 180), self.session, self._best_action())
            ui.box(side)
            self.controls.draw_panel(ui, ui.inset(side, 12))
            self.controls.draw_board(ui, area, self._moment(self.controls))
        else:
            ui.box(area)
        if self.field.focused:
            ui.clickable[of_field:] = [
                (rect, action._replace(run=functools.partial(self._leave_field_for, action)))
                for rect, action in ui.clickable[of_field:]
            ]

    def _leave_field_for(self, action: Action) -> None:
        """Or the keys would go on editing the GameID after a click on Restart."""
        self._reset_field()
        action.run()

    def _draw_heading(self, ui: Ui, area: Rect) -> None:
        session = self.session
        title = ui.text(GAMES[session.game].title, 24, bold=True, midleft=area.midleft)
        parts = [session.table.name] if session.table and session.table.name else []
        if session.pack and session.level is not None:
            parts.append(f"{session.level + 1} of {len(session.pack.levels)}")
        left = title.right + ui.px(16)
        ui.text(
            ", ".join(parts), 16, theme.MUTED, width=area.right - left, midleft=(left, area.centery)
        )

    def message(self) -> Note:
        if self._field_note.text:
            return self._field_note
        if self.session.note.text or not self.controls:
            return self.session.note
        trouble = self.session.history.trouble
        if trouble and not self.controls.table.attempt.moves:
            return Note(trouble[0].upper() + trouble[1:], "bad")
        return Note(self.controls.prompt())

    def _draw_note(self, ui: Ui, area: Rect) -> None:
        note = self.message()
        write = functools.partial(ui.text, note.text, width=area.width, center=area.center)
        fits = theme.lettering(note.text, ui.px(16), theme.INK, True).width <= area.width
        write(16 if fits else 13, theme.TONES[note.tone], fits and note.tone != "plain")

    def _draw_field(self, ui: Ui, area: Rect) -> None:
        ui.buttons(self._field_actions()[:3], ui.cut(area, "right", 324, gap=6), columns=3)
        self.field.draw(ui, area, "G", wrong=self._field_note.tone == "bad")
