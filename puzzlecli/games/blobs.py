"""Blobs: where each of its parts is."""

from __future__ import annotations

from typing import TYPE_CHECKING

from puzzlecli.games import Game
from puzzlecore.games import blobs as rules
from puzzlecore.games.blobs import Blobs, Picture, Round

if TYPE_CHECKING:
    from frontends.art import Artwork
    from frontends.editor.tools import Editing
    from frontends.text import Text
    from frontends.web.part import WebPart
    from frontends.window.controls import MakeControls
    from generators import Generator
    from solvers import Solver
    from solvers.analysis import Analysis


def _solver() -> Solver[Blobs, Picture, Round]:
    from solvers import blobs

    return blobs


def _analysis() -> Analysis[Blobs]:
    from solvers.blobs.analysis import BlobsAnalysis

    return BlobsAnalysis()


def _generator() -> Generator[Picture, Round]:
    from generators import blobs

    return blobs


def _text() -> Text[Blobs, Picture, Round]:
    from frontends.text import blobs

    return blobs


def _art() -> Artwork[Blobs, Picture, Round]:
    from frontends.art.blobs import ARTWORK

    return ARTWORK


def _controls() -> MakeControls[Blobs, Picture, Round]:
    from frontends.window.controls.blobs import BlobsControls

    return BlobsControls


def _editing() -> Editing[Blobs]:
    from frontends.editor.tools.blobs import BlobsEditing

    return BlobsEditing()


def _web() -> WebPart:
    from frontends.web.views.blobs import WEB

    return WEB


GAME = Game[Blobs, Picture, Round](
    name="blobs",
    title="Blobs",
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
