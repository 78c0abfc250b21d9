"""Playing the level that is being edited."""

from collections.abc import Callable

from frontends.editor.levels import StoredLevel
from frontends.play.history import History
from frontends.play.packs import Level
from frontends.play.session import Session
from frontends.window.app import App
from frontends.window.play.screen import GameScreen
from frontends.window.widgets.ui import Action
from puzzlecore.games.notation import read_gameid


class TrialScreen(GameScreen):
    """The game's own screen, with a history of its own, so that a trial leaves no record."""

    leave_label = "Back"

    def __init__(self, app: App, level: StoredLevel, back: Callable[[], None]) -> None:
        session = Session(read_gameid(level.gameid).game, History(":memory:"))
        session.open(Level(level.gameid, level.name or "Trying your level"))
        super().__init__(app, session, back)

    def close(self) -> None:
        super().close()
        self.session.history.close()

    def _session_actions(self) -> list[Action]:
        return [Action("Edit", "E T", self._leave, lit=True)]
