"""A pack as it is published, on paper or on the web."""

from collections.abc import Sequence
from typing import NamedTuple

from puzzlecore.answer import AnyAnswer
from puzzlecore.games.puzzle import AnyPuzzle

MAX_PUZZLES = 20_000
MAX_LARGE_PER_PAGE = 2


class Item(NamedTuple):
    """A puzzle and its labels. They are the user's text, whole and perhaps not yet escaped."""

    puzzle: AnyPuzzle
    answer: AnyAnswer
    """An answer that the rules have checked. Its length or score is Best if it is `optimal`."""
    par: int | None = None
    """The score to aim for, in a game that has one. At 0, any win makes it."""
    name: str = ""
    notes: str = ""
    author: str = ""
    pack: str = ""
    """The pack that it is from, where a publication joins several."""
    by_solver: bool = True
    """Whether the solver found the answer. If not, it came with the pack or only sets Par."""


class Publication(NamedTuple):
    title: str
    items: Sequence[Item]
    with_answers: bool = True
    """Whether the solutions are printed. Best and Par are given either way."""
    author: str = ""
    notes: str = ""
    sheets: Sequence[Sequence[int]] = ()
    """In a class set, the numbers of the items on each sheet, counted from 1."""
    with_sandbox: bool = False
    """Whether a page also has the sandbox, with its built-in scenes and challenges."""
