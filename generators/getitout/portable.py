"""What lets the maker and the annealer be written once, and run plain or compiled.

One puzzle should not wait for numba, and a batch should not wait for Python. A portable function
keeps to what numba can compile, and does not import it. `compiled.py` registers them all, and
supplies its own form of the three helpers below and of `searching.py`. Both ways draw the same
random numbers.
"""

from collections.abc import Callable, MutableSequence
from typing import Any, TypeVar

from puzzlecore.rng import Rng

Function = TypeVar("Function", bound=Callable[..., Any])

PORTABLE: list[Callable[..., Any]] = []


def portable(function: Function) -> Function:
    PORTABLE.append(function)
    return function


def below(rng: Rng, bound: int) -> int:
    """`rng.below`. In a kernel, `rng` is an array that holds the stream's state."""
    return rng.below(bound)


def copy_items(source: MutableSequence[int], target: MutableSequence[int]) -> None:
    target[:] = source


def fill(items: MutableSequence[int], value: int) -> None:
    items[:] = [value] * len(items)
