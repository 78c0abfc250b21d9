"""One window that goes between the chooser and the games."""

import functools
from typing import Self

from frontends.play.history import History, default_path
from frontends.play.session import Session
from frontends.window.app import App
from frontends.window.chooser import Card, Chooser
from frontends.window.game_screen import GameScreen
from frontends.window.views import Moment, view_for
from puzzlecore.games import GAMES
from puzzlecore.games.notation import read_gameid


class Arcade:
    def __init__(self) -> None:
        self.app = App()
        self.history = History(default_path())

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *exception: object) -> None:
        self.app.close()
        self.history.close()

    def start(self, game: str) -> Session:
        """Show a game's screen. The caller gives its session a puzzle."""
        session = Session(game, self.history)
        self.app.show(GameScreen(self.app, session, self.choose))
        return session

    def choose(self) -> None:
        self.app.show(Chooser(self.app, [self._card(game) for game in GAMES]))

    def _card(self, game: str) -> Card:
        view = view_for(game)
        sample = read_gameid(view.sample)
        draw = functools.partial(view.art(sample).draw, moment=Moment(sample.start))
        return Card(GAMES[game], view.blurb, draw, lambda: self.start(game).carry_on())
