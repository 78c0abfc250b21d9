"""Cloth: where each of its parts is."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlecli.games import Game
from puzzlecore.games import cloth as rules
from puzzlecore.games.cloth import Cloth, Position
from puzzlecore.games.grid import Cell

if TYPE_CHECKING:
    from frontends.art import Artwork
    from frontends.editor.tools import Editing
    from frontends.text import Text
    from frontends.web.part import WebPart
    from frontends.window.controls import MakeControls
    from generators import Generator
    from solvers import Solver
    from solvers.analysis import Analysis


def _solver() -> Solver[Cloth, Position, Cell]:
    from solvers import cloth

    return cloth


def _analysis() -> Analysis[Cloth]:
    from solvers.cloth.analysis import ClothAnalysis

    return ClothAnalysis()


def _generator() -> Generator[Position, Cell]:
    from generators import cloth

    return cloth


def _text() -> Text[Cloth, Position, Cell]:
    from frontends.text import cloth

    return cloth


def _art() -> Artwork[Cloth, Position, Cell]:
    from frontends.art.cloth import ARTWORK

    return ARTWORK


def _controls() -> MakeControls[Cloth, Position, Cell]:
    from frontends.window.controls.cloth import ClothControls

    return ClothControls


def _editing() -> Editing[Cloth]:
    from frontends.editor.tools.cloth import ClothEditing

    return ClothEditing()


def _web() -> WebPart:
    from frontends.web.views.cloth import WEB

    return WEB


GAME = Game[Cloth, Position, Cell](
    name="cloth",
    title="Cloth",
    goal="highest score",
    rules=lambda: rules,
    solver=_solver,
    analysis=_analysis,
    generator=_generator,
    text=_text,
    art=_art,
    controls=_controls,
    editing=_editing,
    web=_web,
)
