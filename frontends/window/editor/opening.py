"""The ways into the editor: from the command line, from its chooser, and from play."""

import functools
from collections.abc import Callable

from frontends.editor.levels import OpenPack, PackOnDisk, StoredLevel
from frontends.editor.searches import Searches
from frontends.editor.session import EditorSession, blank_level
from frontends.editor.tools import can_edit, editing_for
from frontends.play.copies import Copy, copy_at
from frontends.play.history import History
from frontends.play.messages import Note, errors_shown_by
from frontends.play.packs import Level
from frontends.play.session import Session
from frontends.window.app import App, Screen
from frontends.window.chooser import Chooser, game_card
from frontends.window.editor.screen import EditorScreen
from frontends.window.widgets.ui import Action
from puzzlecore.errors import InputError, MachineError
from puzzlecore.games import working_games
from puzzlecore.games.notation import read_gameid
from puzzlecore.running.files import same_file

Reopen = Callable[[str, Copy[str] | None], None]
"""A function that makes play read a pack again, and go to this level if it is there."""


class _GameChooser(Chooser):
    question = "Which game is the level for?"

    def _heading_actions(self) -> list[Action]:
        return [Action("Quit", "Q", self._app.quit)]


class Editor:
    def __init__(self, app: App, history: History, open_file: OpenPack) -> None:
        self._app, self._history, self._read_file = app, history, open_file
        self.searches = Searches()
        self._sessions: list[EditorSession] = []

    def lost_levels(self) -> list[StoredLevel]:
        """The unsaved levels for which no draft could be written."""
        return [level for session in self._sessions for level in session.lost.values()]

    def _open_file(self, path: str) -> PackOnDisk:
        """A pack that awaits an answer is shared, or that answer would be a change on disk."""
        for saved in self.searches.unanswered:
            if same_file(saved.pack.path, path):
                if saved.pack.reload():
                    self.searches.follow(saved.pack, lambda index: None)
                return saved.pack
        return self._read_file(path)

    def show(
        self,
        level: StoredLevel,
        pack: PackOnDisk | None,
        index: int | None = None,
        leave: Callable[[], None] | None = None,
    ) -> EditorSession:
        """Edit a level, or the pack's level at `index`. Raises InputError if it has no editor."""
        session = EditorSession(self._open_file, self.searches, level, pack)
        if pack and index is not None:
            session.open(pack.levels[index], index)
        self._sessions.append(session)
        leave = leave or (lambda: self.show_chooser(session.pack))
        self._app.show(EditorScreen(self._app, session, leave))
        return session

    def show_from_play(self, session: Session, play: Screen, reopen: Reopen | None) -> None:
        """Edit the puzzle in play, in its own pack if that is a file. Back returns to play."""
        if not (in_play := session.in_play):
            return
        level = session.place.current or Level(in_play.puzzle.gameid, in_play.name)
        (played, place), pack, index = session.place, None, None
        try:
            editing_for(session.game)
            if played and played.path:
                pack = self._open_file(played.path)
            trouble = ""
        except (InputError, MachineError) as error:
            trouble = str(error)
        if not can_edit(session.game):
            session.status.show_error(trouble)
            return
        if pack and played and place is not None:
            copy = copy_at([each.gameid for each in played.levels], place)
            index = copy.index_in(_gameids(pack))
        as_opened = pack and (pack.heading, [*pack.levels])

        def back() -> None:
            self._app.show(play)
            session.open(level)
            if pack and reopen and (pack.can_undo or as_opened != (pack.heading, [*pack.levels])):
                last = editing.index if editing.pack is pack else None
                reopen(pack.path, None if last is None else copy_at(_gameids(pack), last))

        editing = self.show(StoredLevel(level.gameid, level.name, level.notes), pack, index, back)
        if trouble:
            editing.status.show_error(trouble)

    def start(self, game: str | None, pack: PackOnDisk | None) -> None:
        """Go on with a draft; or else edit the pack's first level; or else a blank board."""
        levels = pack.levels if pack else ()
        index = next((n for n, level in enumerate(levels) if _suits(level, game)), None)
        if index is not None:
            session = self.show(levels[index], pack, index)
            session.status.note = Note("Levels lists the rest of this pack. New level adds one.")
            _resume_draft(session, game)
        elif game:
            self._start_blank(game, pack)
        else:
            self.show_chooser(pack)

    def _start_blank(self, game: str, pack: PackOnDisk | None) -> None:
        _resume_draft(self.show(blank_level(game), pack), game)

    def show_chooser(self, pack: PackOnDisk | None) -> None:
        games = filter(can_edit, working_games())
        cards = [game_card(g, functools.partial(self._start_blank, g, pack)) for g in games]
        self._app.show(_GameChooser(self._app, cards, self._history, None))


def _resume_draft(session: EditorSession, game: str | None) -> None:
    with errors_shown_by(session.status.show_error):  # Its pack may have gone.
        session.resume_draft(game)


def _gameids(pack: PackOnDisk) -> list[str]:
    return ["" if level.fault else level.gameid for level in pack.levels]


def _suits(level: StoredLevel, game: str | None) -> bool:
    if level.fault:
        return False
    own = read_gameid(level.gameid).game
    return game in (None, own) and can_edit(own)
