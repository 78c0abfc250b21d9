"""The dialogs that list levels: those of the pack, and the drafts."""

import functools
import os
from collections.abc import Callable, Sequence
from pathlib import Path

from pygame import Rect

from frontends.editor.drafts import kept_drafts
from frontends.editor.levels import Heading, PackOnDisk, StoredLevel
from frontends.editor.session import EditorSession
from frontends.play.messages import Note, error_note, errors_shown_by
from frontends.window.app import App, Dialog
from frontends.window.editor.form import FormDialog
from frontends.window.editor.panels import best_in_words
from frontends.window.raster import draw_start
from frontends.window.widgets import theme
from frontends.window.widgets.ui import Action, Ui, page_actions, step_actions
from puzzlecore.games import GAMES
from puzzlecore.games.notation import read_gameid

ROWS = 10


class _LevelList(Dialog):
    """Levels in a list, with a picture of the chosen one."""

    size = (940, 600)
    if_empty = ""

    def __init__(self, app: App, session: EditorSession, at: int, advice: str) -> None:
        super().__init__(app)
        self._session, self._at, self.note = session, at, Note(advice)

    def levels(self) -> Sequence[StoredLevel]:
        raise NotImplementedError

    def buttons(self) -> list[Action]:
        """The list's buttons, of which the first opens the chosen level."""
        raise NotImplementedError

    def mark(self, level: StoredLevel, game: str) -> str:
        """What stands at the right of a level's row."""
        return ""

    def _page(self) -> range:
        first = self._at - self._at % ROWS
        return range(first, min(first + ROWS, len(self.levels())))

    def _attempt(self, change: Callable[[], None]) -> Callable[[], None]:
        def run() -> None:
            with errors_shown_by(self.show_error):
                change()
            self._move(0)

        return run

    def _move(self, by: int) -> None:
        self._at = max(0, min(self._at + by, len(self.levels()) - 1))

    def _click(self, index: int) -> None:
        if index == self._at:
            self.buttons()[0].run()
        self._at = index

    def _pages(self) -> list[Action]:
        return page_actions(self._move, ROWS, self._at // ROWS, (len(self.levels()) - 1) // ROWS)

    def actions(self) -> Sequence[Action]:
        steps = step_actions(self._move, {"Up": -1, "Down": 1})
        return [*self.buttons(), *self._pages(), *steps, *super().actions()]

    def scroll(self, notches: int) -> None:
        self._move(notches)

    def draw_contents(self, ui: Ui, area: Rect) -> None:
        ui.buttons(self.buttons(), ui.cut(area, "bottom", 36, gap=8), columns=6)
        ui.line(self.note.text, ui.cut(area, "bottom", 20), 14, theme.TONES[self.note.tone])
        if not (levels := self.levels()):
            ui.text(self.if_empty, 16, theme.MUTED, center=area.center)
            return
        self._draw_preview(ui, ui.cut(area, "right", 360, gap=16), levels[self._at])
        if len(levels) > ROWS:
            ui.buttons(self._pages(), ui.cut(area, "bottom", 32))
        for index, cell in zip(self._page(), ui.grid(area, 1, ROWS, gap=4), strict=False):
            level = levels[index]
            game = "" if level.fault else read_gameid(level.gameid).game
            kind = GAMES[game].title if game else "unreadable"
            label = f"{index + 1}. {level.name or 'Unnamed'}"
            action = Action(label, "", functools.partial(self._click, index), lit=index == self._at)
            ink, inner = ui.blank_button(action, cell), cell.inflate(-ui.px(20), 0)
            if game and (mark := self.mark(level, game)):
                ui.line(mark, ui.cut(inner, "right", 84, gap=6), 14, ink, at="midright")
            ui.text(kind, 12, ink, midright=ui.cut(inner, "right", 90).midright)
            ui.line(label, inner, 15, ink)

    def _draw_preview(self, ui: Ui, area: Rect, level: StoredLevel) -> None:
        ui.box(area, theme.BACKGROUND)
        inner = ui.inset(area, 12)
        if level.fault:
            ui.paragraph(f"This entry is kept as it is. {error_note(level.fault).text}", inner)
            return
        if level.notes:
            notes = " ".join(level.notes.split())
            ui.line(notes, ui.cut(inner, "bottom", 18), 14, theme.MUTED, at="center")
        draw_start(read_gameid(level.gameid), ui.surface, inner)


class PackDialog(_LevelList):
    if_empty = "This pack has no levels yet. Save adds the one that you are drawing."

    def __init__(self, app: App, session: EditorSession, pack: PackOnDisk) -> None:
        advice = "Moving or deleting a level changes the file at once."
        super().__init__(app, session, session.index or 0, advice)
        self._pack = pack

    def draw(self, ui: Ui) -> None:
        title, author = self._pack.heading
        title = title or os.path.basename(self._pack.path)
        self.title = f"{title}, by {author}" if author else title
        super().draw(ui)

    def gameids_shown(self) -> list[str]:
        levels = self.levels()
        return [levels[index].gameid for index in self._page() if not levels[index].fault]

    def mark(self, level: StoredLevel, game: str) -> str:
        return best_in_words(game, self._session.searches.of(level.gameid))

    def levels(self) -> Sequence[StoredLevel]:
        return self._pack.levels

    def buttons(self) -> list[Action]:
        count, attempt = len(self.levels()), self._attempt
        changes = [
            Action(
                "Move up",
                "U Shift+Up",
                attempt(lambda: self._swap(-1)),
                self._at > 0,
                why="No level comes before this one.",
            ),
            Action(
                "Move down",
                "D Shift+Down",
                attempt(lambda: self._swap(1)),
                self._at < count - 1,
                why="No level comes after this one.",
            ),
            Action("Delete", "Delete", attempt(self._delete), count > 0, why=self.if_empty),
            Action(
                "Undo",
                "Z Ctrl+Z",
                attempt(self._undo),
                self._pack.can_undo,
                why="There is no change to the file to undo.",
            ),
        ]
        return [
            Action("Edit", "Enter", attempt(self._open), count > 0, lit=True, why=self.if_empty),
            *(action._replace(repeats=False) for action in changes),
            Action("Title, author", "T", self._ask_heading),
        ]

    def _ask_heading(self) -> None:
        def change(new: dict[str, str]) -> None:
            try:
                self._session.set_heading(Heading(*new.values()))
            finally:
                self._move(0)  # The pack may have been read again, and be shorter.
            when = "are saved" if self.levels() else "will go with the levels that you save"
            self.note = Note(f"The title and the author {when}.", "good")

        values = dict(zip(("Title", "Author"), self._pack.heading, strict=True))
        self._app.open(FormDialog(self._app, "Name the pack", values, change, parent=self))

    def _open(self) -> None:
        if self._at != self._session.index:
            self._session.open(self.levels()[self._at], self._at)
        self.dismiss()

    def _swap(self, by: int) -> None:
        self._session.swap(self._at, self._at + by)
        self._at += by
        self.note = Note(f"Moved to place {self._at + 1}.", "good")

    def _delete(self) -> None:
        self._session.delete(self._at)
        self.note = Note(f"Deleted level {self._at + 1}. Undo brings it back.", "good")

    def _undo(self) -> None:
        self._session.undo_in_pack()
        self.note = Note("The latest change to the file is undone.", "good")


class DraftsDialog(_LevelList):
    title = "Drafts"
    if_empty = "There are no drafts."

    def __init__(self, app: App, session: EditorSession) -> None:
        super().__init__(app, session, 0, "A level that you leave unsaved is kept here.")
        session.keep_draft()
        self._drafts = list(kept_drafts().items())
        self._asked_about: Path | None = None

    def levels(self) -> Sequence[StoredLevel]:
        return [draft.level for _, draft in self._drafts]

    def buttons(self) -> list[Action]:
        some = bool(self._drafts)
        asked = some and self._asked_about == self._drafts[self._at][0]
        return [
            Action("Edit", "Enter", self._attempt(self._open), some, lit=True, why=self.if_empty),
            Action("Delete", "Delete", self._ask, some, why=self.if_empty),
            *(
                [Action("Yes, delete", "Y", self._attempt(self._delete), repeats=False)]
                if asked
                else []
            ),
        ]

    def _open(self) -> None:
        self._session.open_draft(*self._drafts[self._at])
        self.dismiss()

    def _ask(self) -> None:
        self._asked_about, draft = self._drafts[self._at]
        meant_for = f", meant for {os.path.basename(draft.pack)}," if draft.pack else ""
        self.note = Note(f"Delete draft {self._at + 1}{meant_for} for good?", "bad")

    def _delete(self) -> None:
        self._session.discard_draft(self._drafts.pop(self._at)[0])
        self.note = Note("Deleted.", "good")
