"""How each game looks. Art draws on a `Canvas`, so every kind of picture comes from one source."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, Protocol, cast

from frontends.art.canvas import Canvas
from frontends.art.geometry import Box, Point
from frontends.art.on_paper import OnPaper
from puzzlecore.games import GAMES
from puzzlecore.games.grid import Size
from puzzlecore.games.puzzle import AnyPuzzle, Move, P, Puzzle, SomeMove, SomeState, State


class Step(NamedTuple, Generic[State, Move]):
    """A change to animate. A move that did nothing has before == after."""

    before: State
    move: Move
    after: State
    at: float = 0.0
    undone: bool = False


class Moment(NamedTuple, Generic[State, Move]):
    """A position, and perhaps a step on its way to or from it."""

    state: State
    step: Step[State, Move] | None = None
    progress: float = 1.0
    """How far the step has gone, from `before` at 0 to `after` at 1."""


class Grid(NamedTuple):
    """Where a board's rows and columns are drawn."""

    size: Size
    first: Point
    """The centre of the cell in row 0 and column 0."""
    step: Point
    """The distances across to the next column, and down to the next row."""
    frame: Box
    """The box around all that is drawn."""

    def centre(self, cell: Point) -> Point:
        return self.first[0] + cell[1] * self.step[0], self.first[1] + cell[0] * self.step[1]


class Art(ABC, Generic[State, Move]):
    """The drawing and animation of one puzzle."""

    natural_size: tuple[int, int] = (480, 480)
    """The board's size in a picture, in pixels."""
    solution_pace = 1.0
    """How many times its animation's length each move of a solution is given."""

    def seconds_for(self, step: Step[State, Move]) -> float:
        """The length of a step's animation."""
        return 0.12

    def grid(self, area: Box) -> Grid | None:
        """Where `draw` puts the rows and columns. Art that says so gets labels and zoom."""
        return None

    @abstractmethod
    def draw(self, canvas: Canvas, area: Box, moment: Moment[State, Move]) -> None:
        """Draw the board as large as fits, in the middle of the area."""


@dataclass(frozen=True, kw_only=True)
class Artwork(Generic[P, State, Move]):
    """A game's art, and the words that are shown with it."""

    art: Callable[[P], Art[State, Move]]
    blurb: str
    sample: str
    """The GameID on its card in the chooser."""
    help: Sequence[str]
    """The rules, in paragraphs."""
    on_paper: OnPaper[P, Move] | None = None
    """Without this, a printed sheet gives `help` as the rules, and its key gives just the moves."""


class _HasArt(Protocol):
    art: Callable[[], Artwork[AnyPuzzle, SomeState, SomeMove]]


def artwork_for(game: str) -> Artwork[AnyPuzzle, SomeState, SomeMove]:
    return cast("_HasArt", GAMES[game]).art()


def art_for(puzzle: Puzzle[State, Move]) -> Art[State, Move]:
    artwork = cast("Artwork[Puzzle[State, Move], State, Move]", artwork_for(puzzle.game))
    return artwork.art(puzzle)
