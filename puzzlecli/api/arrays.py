"""Positions as numpy arrays."""

import functools
from collections.abc import Sequence
from typing import cast

import numpy as np
from numpy.typing import NDArray

from puzzlecore.games.grid import Size
from puzzlecore.games.puzzle import AnyPuzzle, Plane, SomeState

Array = NDArray[np.uint8] | NDArray[np.float32]


class Encoder:
    """Makes one puzzle's arrays. The planes that never change are filled only once."""

    def __init__(self, puzzle: AnyPuzzle) -> None:
        self._puzzle = puzzle
        fixed, changing = puzzle.fixed_planes(), puzzle.planes(puzzle.start)
        shape = len(fixed) + len(changing), *puzzle.size
        has_shares = any(isinstance(plane, float) for plane in (*fixed, *changing))
        self._base: Array = np.zeros(shape, np.float32) if has_shares else np.zeros(shape, np.uint8)
        self._first_changing = len(fixed)
        _fill(self._base, 0, fixed)

    def array(self, state: SomeState) -> Array:
        array = self._base.copy()
        _fill(array, self._first_changing, self._puzzle.planes(state))
        return array


def padded(array: Array, size: Size) -> Array:
    """The board at the top left of a larger one, with one more plane, which is 1 off the board."""
    planes, rows, cols = array.shape
    larger = cast("Array", np.zeros((planes + 1, *size), array.dtype))
    larger[:planes, :rows, :cols] = array
    larger[planes] = 1
    larger[planes, :rows, :cols] = 0
    return larger


def _fill(array: Array, first: int, planes: Sequence[Plane]) -> None:
    for index, plane in enumerate(planes, start=first):
        if isinstance(plane, float | int):
            array[index] = plane
        else:
            for row, col in plane:
                array[index, row, col] = 1


encoder_for = functools.lru_cache(maxsize=16)(Encoder)
