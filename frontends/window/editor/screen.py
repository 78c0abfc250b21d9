"""The editor's screen, which is the same for every game."""

import functools
import os
from collections.abc import Callable, Sequence

import pygame
from pygame import Rect

from frontends.editor import exports
from frontends.editor.figures import Figures
from frontends.editor.levels import StoredLevel
from frontends.editor.session import EditorSession, blank_level
from frontends.editor.tools import Setting, Tool
from frontends.editor.tools.grids import COLUMNS, FLIP_ACROSS, FLIP_DOWN, ROWS, TURN_CLOCKWISE
from frontends.play.messages import LONG_WAIT, Note, error_note, errors_shown_by, no_win_note
from frontends.play.opening import read_level
from frontends.window.app import App, WorkScreen
from frontends.window.editor import panels
from frontends.window.editor.board import Board
from frontends.window.editor.form import FormDialog
from frontends.window.editor.lists import DraftsDialog, PackDialog
from frontends.window.editor.trial import TrialScreen
from frontends.window.widgets import theme
from frontends.window.widgets.file_dialog import FileDialog
from frontends.window.widgets.help import HelpDialog
from frontends.window.widgets.text_field import TextField
from frontends.window.widgets.ui import ARROWS, Action, Ui, arrow_actions
from puzzlecore.errors import InputError, MachineError
from puzzlecore.games import GAMES

NEW_PACK = "levels.jsonl"
RESIZE_KEYS = {
    "Ctrl+Down": (ROWS, 1),
    "Ctrl+Up": (ROWS, -1),
    "Ctrl+Right": (COLUMNS, 1),
    "Ctrl+Left": (COLUMNS, -1),
}
TRANSFORMS = (
    ("Flip across", "H", FLIP_ACROSS),
    ("Flip down", "V", FLIP_DOWN),
    ("Turn", "R", TURN_CLOCKWISE),
)
HELP = (
    "Choose a tool on the left, then click or drag on the board. The right button removes pieces. "
    "With the keys, the arrows move a cursor and Enter uses the tool.",
    "The figures follow each change. Best is proved, and Solutions counts the wins of that length. "
    "A spare piece, marked with a red minus, could go without changing either.",
    "Save puts the level into a pack, in place of the one that you opened. Save copy adds it as "
    "another. Levels lists the pack, to edit, reorder or delete, and sets its title and author. "
    "Export makes it a web page, or sheets to print.",
    "Whatever you leave unsaved is kept under Drafts.",
)


class EditorScreen(WorkScreen):
    leave_label = "Back"

    def __init__(self, app: App, session: EditorSession, leave: Callable[[], None]) -> None:
        super().__init__(app, leave)
        self.session, self._searches, self._is_slow = session, session.searches, False
        self._exporter = exports.Exporter(session.status)
        self._board = Board(session.drawing, session.status.show_error)

    @property
    def board(self) -> Board:
        if self._board.drawing is not self.session.drawing:
            self._board = Board(self.session.drawing, self.session.status.show_error)
        return self._board

    @property
    def game(self) -> str:
        return self.session.drawing.puzzle.game

    @property
    def figures(self) -> Figures | None:
        drawing = self.session.drawing
        return None if drawing.lack() else self._searches.of(drawing.puzzle.gameid)

    def close(self) -> None:
        self.session.drawing.end_stroke()
        self.session.keep_draft()
        self._searches.leave_screen()
        self._exporter.close()

    def update(self) -> bool:
        drawing = self.session.drawing
        self.title = f"{GAMES[self.game].title} editor - puzzlecli"
        listed = (
            dialog.gameids_shown() if isinstance(dialog := self._app.dialog, PackDialog) else ()
        )
        self._searches.want(None if drawing.lack() else drawing.puzzle, listed)
        arrived = self._exporter.jobs.poll()
        was_slow, self._is_slow = self._is_slow, self._searches.is_slow
        return self.session.update() or arrived or was_slow != self._is_slow

    def handle(self, event: pygame.event.Event) -> None:
        if event.type == pygame.KEYDOWN:
            super().handle(event)
        elif event.type == pygame.DROPFILE:
            self._attempt(lambda: self._use_pack(event.file))
        elif passed := self.board.viewport.handle(event, self._app.pointer):
            if event.type == pygame.MOUSEBUTTONDOWN:
                self.session.status.note = Note()
            self.board.handle(passed)

    def actions(self) -> Sequence[Action]:
        return [
            *self._tool_actions(),
            *self._resize_actions(),
            *self._shift_actions(),
            *self._listed_actions(),
            *self.board.viewport.actions(),
        ]

    def _listed_actions(self) -> list[Action]:
        buttons = [*self._buttons(), *self._gameid_actions(), *self._heading_actions()]
        return [*self._board_actions(), *self._transform_actions(), *buttons]

    def _action(
        self, label: str, keys: str, run: Callable[[], object], enabled: bool = True, why: str = ""
    ) -> Action:
        return Action(label, keys, functools.partial(self._attempt, run), enabled, why=why)

    def _attempt(self, run: Callable[[], object]) -> None:
        self.session.status.note = Note()
        self.session.drawing.end_stroke()
        with errors_shown_by(self.session.status.show_error):
            run()

    def _tool_actions(self) -> list[Action]:
        return [
            self._action(
                tool.label, str(n) if n < 10 else "", functools.partial(self._choose, tool)
            )._replace(lit=tool == self.board.tool)
            for n, tool in enumerate(self.session.drawing.editing.tools, start=1)
        ] + [self._action("Previous tool", "Shift+Tab", lambda: self._cycle_tool(-1))]

    def _board_actions(self) -> list[Action]:
        board, action, settings = self.board, self._action, self._settings()
        return [
            *arrow_actions(board.move_cursor),
            action("Use the tool", "Enter Space", board.use_at_cursor),
            action("Remove", "Delete Backspace", lambda: board.use_at_cursor(removing=True)),
            action("Next tool", "Tab", lambda: self._cycle_tool(1)),
            action("Type the settings", "O", self._type_settings, bool(settings)),
            *(
                action(
                    f"Next {each.label.lower()}", each.key, functools.partial(self._step, each, 1)
                )
                for each in settings.values()
                if each.key
            ),
        ]

    def _resize_actions(self) -> list[Action]:
        settings = self._settings()
        return [
            self._action(
                "Resize", key, functools.partial(self._step, settings[label], by)
            )._replace(repeats=by > 0)  # Shrinking cuts pieces off.
            for key, (label, by) in RESIZE_KEYS.items()
            if label in settings
        ]

    def _transform_actions(self) -> list[Action]:
        transform = self.session.drawing.transform
        return [
            self._action(label, key, functools.partial(transform, symmetry))._replace(repeats=True)
            for label, key, symmetry in TRANSFORMS
        ]

    def _shift_actions(self) -> list[Action]:
        shift = self.session.drawing.shift
        return [
            self._action(
                f"Shift {name.lower()}", f"Ctrl+Shift+{name}", functools.partial(shift, key)
            )._replace(arrow=key, repeats=True)
            for name, key in ARROWS.items()
        ]

    def _buttons(self) -> list[Action]:
        session, drawing, action = self.session, self.session.drawing, self._action
        return [
            action(
                "Undo",
                "Z Ctrl+Z",
                drawing.undo,
                bool(drawing.earlier),
                "There is no change to undo.",
            ),
            action(
                "Redo",
                "Y Ctrl+Y Ctrl+Shift+Z",
                drawing.redo,
                bool(drawing.later),
                "Nothing has been undone.",
            ),
            action("Try it", "T", self._try),
            action("Name", "M F2", self._rename),
            action("Save", "S Ctrl+S", self._save),
            action(
                "Save copy",
                "C",
                lambda: session.save(as_new=True),
                session.index is not None,
                "This level is in no pack yet. Save it first.",
            ),
            action("Save into...", "A Ctrl+Shift+S", self._save_into),
            action("Open pack", "P Ctrl+O", self._open_pack),
            action(
                "Levels",
                "L",
                self._list_levels,
                session.pack is not None,
                "No pack is open. Save this level, or open one.",
            ),
            action("Drafts", "D", lambda: self._app.open(DraftsDialog(self._app, session))),
            action("New level", "N Ctrl+N", lambda: session.open(blank_level(self.game))),
            action("Export", "X Ctrl+E", self._export),
        ]

    def _gameid_actions(self) -> list[Action]:
        return [
            self._action("Copy", "Ctrl+C", self._copy),
            self._action("Paste", "Ctrl+V", self._paste),
        ]

    def _choose(self, tool: Tool) -> None:
        self.board.tool = tool
        self.session.status.note = Note(tool.advice)

    def _cycle_tool(self, by: int) -> None:
        tools = self.session.drawing.editing.tools
        self._choose(tools[(tools.index(self.board.tool) + by) % len(tools)])

    def _settings(self) -> dict[str, Setting]:
        drawing = self.session.drawing
        return {each.label: each for each in drawing.editing.settings(drawing.puzzle)}

    def _step(self, setting: Setting, by: int) -> None:
        change = {setting.label: setting.stepped(by)}
        self._attempt(lambda: self.session.drawing.change_settings(change))

    def _type_settings(self, first: str = "") -> None:
        values = {label: each.value for label, each in self._settings().items()}
        change = self.session.drawing.change_settings
        self._app.open(FormDialog(self._app, "Settings", values, change, first))

    def _rename(self) -> None:
        drawing = self.session.drawing
        values = {"Name": drawing.now.name, "Notes": drawing.now.notes}
        self._app.open(
            FormDialog(
                self._app, "Name the level", values, lambda new: drawing.rename(*new.values())
            )
        )

    def _try(self) -> None:
        self.session.drawing.require_finished("not ready to try")
        app = self._app
        app.show(TrialScreen(app, self.session.drawing.level, lambda: app.show(self)))

    def _save(self) -> None:
        if self.session.pack:
            self.session.save()
        else:
            self._save_into()

    def _save_into(self) -> None:
        def save(path: str) -> None:
            self.session.use_pack(path)
            self.session.save()

        self.session.drawing.require_finished("not saved")
        app, pack, title = self._app, self.session.pack, "Add the level to a pack, new or old"
        start = pack.path if pack else NEW_PACK
        app.open(FileDialog(app, title, save, saving=True, start=start, confirm_replace=False))

    def _export(self) -> None:
        if not (pack := self.session.pack) or self.session.unsaved:
            raise InputError("save the level first: Export publishes the pack as it is saved")
        start = os.path.splitext(pack.path)[0] + exports.SUFFIXES[0]
        title, then = (
            "Export a page (.html) or sheets (.pdf)",
            functools.partial(self._exporter.start, pack),
        )
        self._app.open(
            FileDialog(self._app, title, then, saving=True, start=start, suffixes=exports.SUFFIXES)
        )

    def _use_pack(self, path: str) -> None:
        self.session.use_pack(path)
        self._list_levels()

    def _open_pack(self) -> None:
        pack, use = self.session.pack, self._use_pack
        self._app.open(FileDialog(self._app, "Open a pack", use, start=pack.path if pack else None))

    def _list_levels(self) -> None:
        self.session.reload()
        if pack := self.session.pack:
            self._app.open(PackDialog(self._app, self.session, pack))

    def _copy(self) -> None:
        if not TextField("", self.session.drawing.puzzle.gameid).copy():
            raise MachineError("copying failed")
        self.session.status.note = Note("GameID copied.", "good")

    def _paste(self) -> None:
        field, warnings = TextField(""), list[str]()
        if not field.paste():
            raise InputError("the clipboard holds no GameID")
        self.session.open(StoredLevel(read_level(field.text, warnings.append).gameid))
        if warnings:
            raise InputError(warnings[0])

    def _open_help(self) -> None:
        keys = [Action("Resize", "Ctrl+Arrows", bool)] if self._resize_actions() else []
        keys.append(Action("Shift the board", "Ctrl+Shift+Arrows", bool))
        text = [*self.session.drawing.editing.help, *HELP]
        self._app.open(HelpDialog(self._app, "The editor", text, keys + self._listed_actions()))

    def message(self) -> Note:
        figures = self.figures
        if self.session.status.note.text:
            return self.session.status.note
        if figures is None:
            return error_note(self.session.drawing.lack())
        if figures.failure:
            return error_note(figures.failure)
        if figures.answer and figures.answer.status != "solved":
            return no_win_note(figures.answer, "This cannot be won")
        if self._is_slow:
            return Note(f"Still working out the figures; draw on. {LONG_WAIT}")
        return Note(self.board.tool.advice)

    def draw(self, ui: Ui) -> None:
        (area, side), figures = self._draw_frame(ui), self.figures
        panels.draw_readings(ui, ui.cut(side, "top", 58), panels.readings(self.game, figures))
        ui.button_rows(self._buttons(), side)
        panels.draw_settings(
            ui, side, [*self._settings().values()], self._step, self._type_settings
        )
        self._draw_gameid(ui, ui.cut(area, "bottom", 36, gap=6))
        note, line = self.message(), ui.cut(area, "bottom", 26, gap=4)
        size = 16 if len(note.text) < 85 else 13
        ui.line(note.text, line, size, theme.TONES[note.tone], at="center")
        self._draw_heading(ui, ui.cut(area, "top", 34))
        panels.draw_tools(ui, ui.cut(area, "left", 176), self.game, self._tool_actions())
        strip = ui.cut(area, "bottom", 32, gap=8)
        ui.buttons(self._shift_actions(), ui.cut(strip, "right", 132, gap=6), columns=4)
        ui.text("Shift", 14, theme.MUTED, midright=ui.cut(strip, "right", 32, gap=6).midright)
        ui.buttons(self._transform_actions(), strip, columns=3)
        self.board.draw(ui, area, (figures.spare or ()) if figures else ())

    def _draw_gameid(self, ui: Ui, area: Rect) -> None:
        ui.buttons(self._gameid_actions(), ui.cut(area, "right", 216, gap=6))
        ui.box(area, radius=8)
        inner = area.inflate(-ui.px(22), 0)
        ui.text("GameID", 12, theme.MUTED, midleft=ui.cut(inner, "left", 46).midleft)
        ui.line(self.session.drawing.puzzle.gameid, inner, 14)

    def _draw_heading(self, ui: Ui, area: Rect) -> None:
        session, parts = self.session, []
        name = session.drawing.now.name or f"{GAMES[self.game].title} editor"
        title = ui.text(name, 24, bold=True, width=area.width // 2, midleft=area.midleft)
        if pack := session.pack:
            file = os.path.basename(pack.path)
            if session.index is None:
                parts.append(f"a new level for {file}")
            else:
                parts.append(f"level {session.index + 1} of {len(pack.levels)} in {file}")
        parts += ["not saved"] if session.unsaved else []
        left = title.right + ui.px(16)
        text = ", ".join(parts)
        ui.text(text, 15, theme.MUTED, width=area.right - left, midleft=(left, area.centery))
