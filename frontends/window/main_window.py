"""One window that goes between the chooser and the games."""

from typing import TYPE_CHECKING, Self

import pygame

from frontends.art import Moment, artwork_for
from frontends.play.history import History, default_path
from frontends.play.session import Session
from frontends.window.app import App
from frontends.window.chooser import Card, Chooser
from frontends.window.game_screen import GameScreen
from frontends.window.raster import RasterCanvas, box_of
from frontends.window.sandbox.card import draw_card
from puzzlecore.dots.scenes import NAMES, path_of
from puzzlecore.errors import MachineError
from puzzlecore.games import GAMES, working_games
from puzzlecore.games.notation import read_gameid

if TYPE_CHECKING:
    from frontends.window.sandbox.screen import SandboxScreen
    from puzzlecore.dots.scene import Scene


class MainWindow:
    def __init__(self) -> None:
        self.history = History(default_path())
        try:
            self.app = App(self.history.setting("window_size"))
        except MachineError:
            self.history.close()
            raise
        self._opening_size = self.app.window.size
        self._sandbox: SandboxScreen | None = None

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        if (size := self.app.window.size) != self._opening_size:
            self.history.save_setting("window_size", size)
        self.app.close()
        self.history.close()

    def show_game(self, game: str) -> Session:
        """Show a game's screen. The caller gives its session a puzzle."""
        session = Session(game, self.history)
        self.app.show(GameScreen(self.app, session, self.show_chooser))
        return session

    def show_chooser(self) -> None:
        sandbox = Card(
            "Sandbox", "Paint liquids, and watch them mix.", draw_card, self.show_sandbox
        )
        self.app.show(Chooser(self.app, [*map(self._card, working_games()), sandbox]))

    def show_sandbox(self, scene: "Scene | None" = None, name: str = NAMES[0]) -> "SandboxScreen":
        """Show the sandbox, as it was left if it has been open before."""
        # The games do not wait for these to load.
        from frontends.window.sandbox.screen import SandboxScreen
        from puzzlecore.dots.scene import open_scene

        if self._sandbox is None:
            scene = scene or open_scene(path_of(name))
            self._sandbox = SandboxScreen(self.app, scene, name, self.show_chooser)
        self.app.show(self._sandbox)
        return self._sandbox

    def _card(self, game: str) -> Card:
        artwork = artwork_for(game)
        sample = read_gameid(artwork.sample)

        def draw(surface: pygame.Surface, area: pygame.Rect) -> None:
            artwork.art(sample).draw(RasterCanvas(surface), box_of(area), Moment(sample.start))

        return Card(GAMES[game].title, artwork.blurb, draw, lambda: self.show_game(game).resume())
