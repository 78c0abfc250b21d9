"""One window that goes between the chooser and the games."""

import functools
from typing import TYPE_CHECKING, Self

from frontends.play import daily
from frontends.play.copies import Copy
from frontends.play.history import History, default_path
from frontends.play.history.grading import Grader
from frontends.play.history.progress import CHALLENGES, challenge_campaign
from frontends.play.history.recent import remember_pack
from frontends.play.packs import Pack, PackFile, PackReader, campaign_with_classics
from frontends.play.session import Session
from frontends.window.app import App
from frontends.window.chooser import Card, Chooser, game_card
from frontends.window.play.pack_opener import PackOpener
from frontends.window.play.screen import GameScreen
from frontends.window.sandbox.card import draw_card, draw_challenge_card
from puzzlecore.dots.scenes import NAMES
from puzzlecore.errors import MachineError
from puzzlecore.games import working_games
from puzzlecore.games.notation import read_gameid
from puzzlecore.words import counted

if TYPE_CHECKING:
    from frontends.editor.levels import OpenPack, StoredLevel
    from frontends.window.editor.opening import Editor
    from frontends.window.sandbox.field_screen import FieldScreen
    from frontends.window.sandbox.opening import Sandbox
    from puzzlecore.dots.scene import Scene


class MainWindow:
    def __init__(
        self, read_pack: PackReader | None = None, open_pack_file: "OpenPack | None" = None
    ) -> None:
        """Without `read_pack` no file can be opened, and without `open_pack_file` none edited."""
        self._open_pack_file = open_pack_file
        self.history = History(default_path())
        try:
            self.app = App(self.history.setting("window_size"))
        except MachineError:
            self.history.close()
            raise
        self._opening_size = self.app.window.size
        self._own_packs: list[Pack] = []
        self._edited: dict[str | None, Copy[str] | None] = {}
        """The level to go back to, by the path of a pack that is being read again."""
        self._opener = read_pack and PackOpener(self.app, self.history, read_pack, self._play_pack)
        self.grader, self._graded_for = Grader(self.history), (self.app.screen, self.app.dialog)
        self.app.background = self._work_in_background

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.grader.close()
        if self._opener:
            self._opener.close()
        if (size := self.app.window.size) != self._opening_size:
            self.history.save_setting("window_size", size)
        self.app.close()
        if editor := self._loaded_editor():
            editor.searches.close()
        self.history.close()

    def _work_in_background(self) -> bool:
        self.history.catch_up()
        if (shown := (self.app.screen, self.app.dialog)) != self._graded_for:
            self._graded_for = shown  # Whatever has just opened may show stars.
            self.grader.look_for_work()
        editor = self._loaded_editor()
        arrived = bool(editor and editor.searches.update())
        return arrived | self.grader.update() | bool(self._opener and self._opener.update())

    def show_game(self, game: str) -> Session:
        """Show a game's screen. The caller gives its session a puzzle."""
        session = Session(game, self.history)
        session.own_packs = self._own_packs
        screen = GameScreen(self.app, session, self.show_chooser, opener=self._opener)
        if self._open_pack_file:
            reopen = self._reopen if self._opener else None
            screen.edit = lambda: self.editor.show_from_play(session, screen, reopen)
        self.app.show(screen)
        return session

    def _reopen(self, path: str, level: Copy[str] | None) -> None:
        assert self._opener
        self._edited[path] = level
        self._opener.open(path)

    def open_pack_in(self, session: Session, file: PackFile) -> None:
        if file.pack.path:
            remember_pack(self.history, file.pack.path, file.pack.title)
        edited = self._edited.pop(file.pack.path, None)
        gameids = [level.gameid for level in file.pack.levels]
        session.open_pack(file.pack, edited.index_in(gameids) if edited else None)
        if file.left_out:
            count = counted(file.left_out, "unreadable puzzle")
            session.status.show_error(f"{count} left out ({file.faults[0]})")

    def _play_pack(self, file: PackFile) -> None:
        self.open_pack_in(self.show_game(read_gameid(file.pack.levels[0].gameid).game), file)

    def show_chooser(self) -> None:
        sandbox = Card("Sandbox", "Paint liquids, powders and gases.", draw_card, self.show_sandbox)
        challenges = Card(
            "Challenges",
            "Steer the dots with a few pieces.",
            draw_challenge_card,
            lambda: self.sandbox.list_challenges(),
            challenge_campaign() if self.history.totals(CHALLENGES).played else None,
        )
        cards = [*map(self._card, working_games()), sandbox, challenges]
        self.app.show(Chooser(self.app, cards, self.history, self._opener))

    @functools.cached_property
    def editor(self) -> "Editor":
        """The editor, which only a window that was given `open_pack_file` has."""
        from frontends.window.editor.opening import Editor  # Play does not wait for it to load.

        assert self._open_pack_file
        return Editor(self.app, self.history, self._open_pack_file)

    def lost_levels(self) -> "list[StoredLevel]":
        return editor.lost_levels() if (editor := self._loaded_editor()) else []

    def _loaded_editor(self) -> "Editor | None":
        return self.editor if "editor" in vars(self) else None

    @functools.cached_property
    def sandbox(self) -> "Sandbox":
        from frontends.window.sandbox.opening import Sandbox  # The games do not wait for it.

        return Sandbox(self.app, self.history, self.show_chooser)

    def show_sandbox(self, scene: "Scene | None" = None, name: str = NAMES[0]) -> "FieldScreen":
        """Show a scene or a challenge. With neither, show the sandbox as it was left."""
        return self.sandbox.show_scene(scene.build(), name) if scene else self.sandbox.show_field()

    def _card(self, game: str) -> Card:
        todays = self.history.dailies(game).get(daily.today().isoformat())
        return game_card(game, lambda: self.show_game(game).resume())._replace(
            campaign=campaign_with_classics(game),
            open_daily=lambda: self.show_game(game).open_daily(),
            daily_won=bool(todays and self.history.bests(todays).won),
        )
