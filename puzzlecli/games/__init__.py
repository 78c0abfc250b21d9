"""`Game`, which is all that a game must supply, and beside it the games that are built in."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING, Generic, Literal, NamedTuple

from puzzlecore.games import Goal
from puzzlecore.games.puzzle import Move, P, Rules, State

if TYPE_CHECKING:
    from frontends.art import Artwork
    from frontends.editor.tools import Editing
    from frontends.text import Text
    from frontends.web.part import WebPart
    from frontends.window.controls import MakeControls
    from generators import Generator
    from solvers import Solver
    from solvers.analysis import Analysis


class Environment(NamedTuple):
    """The game in Gymnasium, where `puzzlecli.envs` registers it as `puzzlecli/NAME-v0`."""

    name: str
    actions: Literal["keys", "cells", "rounds"]
    most_steps: int = 500


@dataclass(frozen=True, kw_only=True)
class Game(Generic[P, State, Move]):
    """One game, whose puzzles are of the class `P`, which meets `Puzzle[State, Move]`.

    Each part is a function that imports it, so that a command loads only the parts that it uses.
    A package registers its game as an entry point in the group `puzzlecli.games`.
    """

    name: str
    """In lower case. GameIDs start with it."""
    title: str
    goal: Goal
    rules: Callable[[], Rules[P]]
    solver: Callable[[], Solver[P, State, Move]]
    generator: Callable[[], Generator[State, Move]]
    text: Callable[[], Text[P, State, Move]]
    art: Callable[[], Artwork[P, State, Move]]
    controls: Callable[[], MakeControls[P, State, Move]] | None = None
    """Without them, the four arrows play the moves "U", "D", "L" and "R"."""
    analysis: Callable[[], Analysis[P]] | None = None
    """Without one, a game of fewest moves is judged by plain searches over its rules."""
    editing: Callable[[], Editing[P]] | None = None
    """Without it, the editor says that it cannot edit this game."""
    web: Callable[[], WebPart] | None = None
    """Without it, a web page leaves this game's puzzles out, with a warning."""
    environment: Environment | None = None
    """Without one, `puzzlecli.envs` leaves this game out."""
