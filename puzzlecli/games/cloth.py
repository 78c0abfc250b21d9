"""Cloth: where each of its parts is."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlecli.games import Game
from puzzlecore.games import cloth as rules
from puzzlecore.games.cloth import Cloth, Position
from puzzlecore.games.grid import Cell

if TYPE_CHECKING:
    from frontends.text import Text
    from generators import Generator
    from solvers import Solver


def _solver() -> Solver[Cloth, Position, Cell]:
    from solvers import cloth

    return cloth


def _generator() -> Generator[Position, Cell]:
    from generators import cloth

    return cloth


def _text() -> Text[Cloth, Position, Cell]:
    from frontends.text import cloth

    return cloth


GAME = Game[Cloth, Position, Cell](
    name="cloth",
    title="Cloth",
    goal="highest score",
    rules=lambda: rules,
    solver=_solver,
    generator=_generator,
    text=_text,
)
