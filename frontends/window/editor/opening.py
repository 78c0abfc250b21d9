"""The ways into the editor: from the command line, from its chooser, and from play."""

import functools
from collections.abc import Callable

import pygame

from frontends.art import Moment, art_for, artwork_for
from frontends.editing import can_edit, editing_for
from frontends.editor.levels import OpenPack, PackOnDisk, StoredLevel
from frontends.editor.session import EditorSession, blank_level
from frontends.play.history import History
from frontends.play.messages import Note
from frontends.play.packs import Level
from frontends.play.session import Session
from frontends.window.app import App, Screen
from frontends.window.chooser import Card, Chooser
from frontends.window.editor.screen import EditorScreen
from frontends.window.raster import RasterCanvas, box_of
from frontends.window.ui import Action
from puzzlecore.errors import InputError, MachineError
from puzzlecore.games import GAMES, working_games
from puzzlecore.games.notation import read_gameid


class _GameChooser(Chooser):
    question = "Which game is the level for?"

    def _heading_actions(self) -> list[Action]:
        return [Action("Quit", "Q", self._app.quit)]


class Editor:
    def __init__(self, app: App, history: History, open_file: OpenPack) -> None:
        self._app, self._history, self._open_file = app, history, open_file
        self._sessions: list[EditorSession] = []

    def lost_levels(self) -> list[StoredLevel]:
        """The unsaved levels for which no draft could be written."""
        return [level for session in self._sessions for level in session.lost.values()]

    def show(
        self, level: StoredLevel, pack: PackOnDisk | None, leave: Callable[[], None] | None = None
    ) -> EditorSession:
        """Edit a level, in its place if the pack holds it. Raises InputError if none can."""
        session = EditorSession(self._open_file, level, pack)
        if pack and (index := _index_of(pack, level.gameid)) is not None:
            session.open(pack.levels[index], index)
        self._sessions.append(session)
        leave = leave or (lambda: self.show_chooser(session.pack))
        self._app.show(EditorScreen(self._app, session, leave))
        return session

    def show_from_play(
        self, session: Session, play: Screen, reopen: Callable[[str], None] | None
    ) -> None:
        """Edit the puzzle in play, in its own pack if that is a file. Back returns to play.

        `reopen` makes play read a pack again, once the editor has changed it.
        """
        if not (in_play := session.in_play):
            return
        level, pack = session.place.current or Level(in_play.puzzle.gameid, in_play.name), None

        def back() -> None:
            self._app.show(play)
            session.open(level)
            if pack and pack.can_undo and reopen:
                reopen(pack.path)

        try:
            editing_for(session.game)
            if session.place.pack and (path := session.place.pack.path):
                pack = self._open_file(path)
            trouble = ""
        except (InputError, MachineError) as error:
            trouble = str(error)
        if can_edit(session.game):
            status = self.show(
                StoredLevel(level.gameid, level.name, level.notes), pack, back
            ).status
        else:
            status = session.status
        if trouble:
            status.show_error(trouble)

    def start(self, game: str | None, pack: PackOnDisk | None) -> None:
        """Go on with a draft; or else edit the pack's first level; or else a blank board."""
        levels = (level for level in (pack.levels if pack else ()) if _suits(level, game))
        if level := next(levels, None):
            session = self.show(level, pack)
            session.status.note = Note("Levels lists the rest of this pack. New level adds one.")
            _resume_draft(session, game)
        elif game:
            self._start_blank(game, pack)
        else:
            self.show_chooser(pack)

    def _start_blank(self, game: str, pack: PackOnDisk | None) -> None:
        _resume_draft(self.show(blank_level(game), pack), game)

    def show_chooser(self, pack: PackOnDisk | None) -> None:
        cards = [self._card(game, pack) for game in working_games() if can_edit(game)]
        self._app.show(_GameChooser(self._app, cards, self._history, None))

    def _card(self, game: str, pack: PackOnDisk | None) -> Card:
        artwork = artwork_for(game)
        sample = read_gameid(artwork.sample)

        def draw(surface: pygame.Surface, area: pygame.Rect) -> None:
            art_for(sample).draw(RasterCanvas(surface), box_of(area), Moment(sample.start))

        start = functools.partial(self._start_blank, game, pack)
        return Card(GAMES[game].title, artwork.blurb, draw, start)


def _resume_draft(session: EditorSession, game: str | None) -> None:
    try:
        session.resume_draft(game)
    except (InputError, MachineError) as error:  # Its pack may have gone.
        session.status.show_error(str(error))


def _index_of(pack: PackOnDisk, gameid: str) -> int | None:
    sound = ((index, level) for index, level in enumerate(pack.levels) if not level.fault)
    return next((index for index, level in sound if level.gameid == gameid), None)


def _suits(level: StoredLevel, game: str | None) -> bool:
    if level.fault:
        return False
    own = read_gameid(level.gameid).game
    return game in (None, own) and can_edit(own)
