"""Eat Ice Cream: where each of its parts is."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlecli.games import Game
from puzzlecore.games import icecream as rules
from puzzlecore.games.icecream import IceCream, Position

if TYPE_CHECKING:
    from frontends.art import Artwork
    from frontends.editor.tools import Editing
    from frontends.text import Text
    from frontends.web.part import WebPart
    from frontends.window.controls import MakeControls
    from generators import Generator
    from solvers import Solver
    from solvers.analysis import Analysis


def _solver() -> Solver[IceCream, Position, str]:
    from solvers import icecream

    return icecream


def _analysis() -> Analysis[IceCream]:
    from solvers.icecream.analysis import IceCreamAnalysis

    return IceCreamAnalysis()


def _generator() -> Generator[Position, str]:
    from generators import icecream

    return icecream


def _text() -> Text[IceCream, Position, str]:
    from frontends.text import icecream

    return icecream


def _art() -> Artwork[IceCream, Position, str]:
    from frontends.art.icecream import ARTWORK

    return ARTWORK


def _controls() -> MakeControls[IceCream, Position, str]:
    from frontends.window.controls.icecream import IceCreamControls

    return IceCreamControls


def _editing() -> Editing[IceCream]:
    from frontends.editor.tools.icecream import IceCreamEditing

    return IceCreamEditing()


def _web() -> WebPart:
    from frontends.web.views.icecream import WEB

    return WEB


GAME = Game[IceCream, Position, str](
    name="icecream",
    title="Eat Ice Cream",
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
