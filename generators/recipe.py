"""A request, made ready to draw puzzles from."""

from typing import NamedTuple, Protocol

from generators.request import Band
from puzzlecore.answer import Answer
from puzzlecore.budget import Budget
from puzzlecore.games.puzzle import AnyPuzzle
from puzzlecore.rng import Rng


class Made(NamedTuple):
    puzzle: AnyPuzzle
    answer: Answer


class Miss(NamedTuple):
    closest: int | None = None
    """The Best that came nearest to the one asked for, if any puzzle was made at all."""
    doubt: float = 1
    """How much this tells against the options. A batch that has made nothing gives up at 1."""
    proved: bool = False
    """Whether no draw can ever succeed, so that even a time limit is not waited out."""


class Recipe(Protocol):
    """Picklable, since draws run in other processes."""

    @property
    def band(self) -> Band | None:
        """The range of Best that every puzzle will have, if there is one."""

    def draw(self, rng: Rng, budget: Budget) -> Made | Miss:
        """Try for one puzzle, with about a second of work at most.

        The result depends on `rng` alone. The budget's deadline can only turn it into a miss.
        """
