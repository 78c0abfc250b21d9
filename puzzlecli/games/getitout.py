"""Get It Out: where each of its parts is."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlecli.games import Game
from puzzlecore.games import getitout as rules
from puzzlecore.games.getitout import GetItOut, Position

if TYPE_CHECKING:
    from frontends.art import Artwork
    from frontends.editor.tools import Editing
    from frontends.text import Text
    from frontends.web.part import WebPart
    from frontends.window.controls import MakeControls
    from generators import Generator
    from solvers import Solver
    from solvers.analysis import Analysis


def _solver() -> Solver[GetItOut, Position, str]:
    from solvers import getitout

    return getitout


def _analysis() -> Analysis[GetItOut]:
    from solvers.getitout.analysis import GetItOutAnalysis

    return GetItOutAnalysis()


def _generator() -> Generator[Position, str]:
    from generators import getitout

    return getitout


def _text() -> Text[GetItOut, Position, str]:
    from frontends.text import getitout

    return getitout


def _art() -> Artwork[GetItOut, Position, str]:
    from frontends.art.getitout import ARTWORK

    return ARTWORK


def _controls() -> MakeControls[GetItOut, Position, str]:
    from frontends.window.controls.getitout import GetItOutControls

    return GetItOutControls


def _editing() -> Editing[GetItOut]:
    from frontends.editor.tools.getitout import GetItOutEditing

    return GetItOutEditing()


def _web() -> WebPart:
    from frontends.web.views.getitout import WEB

    return WEB


GAME = Game[GetItOut, Position, str](
    name="getitout",
    title="Get It Out",
    goal="fewest moves",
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
