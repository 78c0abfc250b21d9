"""A request, made ready to draw puzzles from."""

from typing import Generic, NamedTuple, Protocol, runtime_checkable

from generators.request import Band
from puzzlecore.answer import Answer
from puzzlecore.games.puzzle import Move, Puzzle, SomeMove, SomeState, State
from puzzlecore.rng import Rng
from puzzlecore.running.budget import Budget


class Made(NamedTuple, Generic[State, Move]):
    puzzle: Puzzle[State, Move]
    answer: Answer[Move]
    dull: bool = False
    """Whether a batch should take it only if the options allow nothing else."""
    difficulty: str | None = None
    """Its band, where the puzzle alone does not tell."""


class Miss(NamedTuple):
    closest: int | None = None
    """The Best that came nearest to the one asked for, if any puzzle was made at all."""
    doubt: float = 1
    """How much this tells against the options. A batch that has made nothing gives up at 1."""
    proved: bool = False
    """Whether no draw can ever succeed, so that even a time limit is not waited out."""
    again: bool = False
    """Whether it was a cheap draw that came out unfit. It counts as a repeat does."""


class Recipe(Protocol[State, Move]):
    """A source of puzzles. It must pickle, since draws run in other processes."""

    @property
    def band(self) -> Band | None:
        """The range of Best that every puzzle will have, if there is one."""

    def draw(self, rng: Rng, budget: Budget) -> Made[State, Move] | Miss:
        """Try for one puzzle, with about a second of work at most.

        The result depends on `rng` alone. The budget's deadline can only turn it into a miss.
        """


AnyMade = Made[SomeState, SomeMove]
AnyRecipe = Recipe[SomeState, SomeMove]


@runtime_checkable
class QuickRecipe(Protocol):
    """A recipe whose `draw` needs kernels may offer this too."""

    def draw_quickly(self, rng: Rng, budget: Budget, *, exact: bool) -> AnyMade | None:
        """A puzzle that fits the options, with any win, or None. It loads no kernel.

        If `exact`, it must be the puzzle that `draw` makes from the same `rng`.
        """


@runtime_checkable
class HasCompiledTwin(Protocol):
    """A recipe that turns to a kernel only after some work in plain Python may offer this."""

    def compiled_at_once(self) -> AnyRecipe | None:
        """A recipe for the very same puzzles that skips that work, if there is one."""
