"""The kinds of action, and the move that each stands for."""

from collections.abc import Callable
from typing import Any, Protocol

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from puzzlecore.games.blobs import Round
from puzzlecore.games.cloth import Cloth, Position
from puzzlecore.games.cloth.ranks import BUTTON, TORN
from puzzlecore.games.grid import KEYS, Size
from puzzlecore.games.puzzle import AnyPuzzle, SomeState

Action = int | NDArray[np.int64]
Mask = NDArray[np.int8]


class Actions(Protocol):
    @property
    def space(self) -> spaces.Space[Any]: ...

    def move(self, action: Action) -> object:
        """The move for an action, which the rules then take or refuse."""

    def mask(self, puzzle: AnyPuzzle, state: SomeState) -> Mask | None:
        """1 for each action that changes the position. None if actions cannot be listed."""


class Keys:
    def __init__(self, size: Size) -> None:
        self.space = spaces.Discrete(len(KEYS))
        self._key_of = dict(enumerate(KEYS))
        self._masks: dict[tuple[object, ...], Mask] = {}

    def move(self, action: Action) -> object:
        return self._key_of.get(int(action), "")

    def mask(self, puzzle: AnyPuzzle, state: SomeState) -> Mask:
        legal: tuple[object, ...] = tuple(puzzle.legal_moves(state))
        if legal not in self._masks:
            self._masks[legal] = np.array([key in legal for key in KEYS], np.int8)
        return self._masks[legal].copy()


class Cells:
    def __init__(self, size: Size) -> None:
        self.space, self._cols = spaces.Discrete(size.area), size.cols

    def move(self, action: Action) -> object:
        return divmod(int(action), self._cols)

    def mask(self, puzzle: object, state: object) -> Mask:
        """Every cell of a group counts, where `legal_moves` would give only one."""
        assert isinstance(puzzle, Cloth)
        assert isinstance(state, Position)
        clickable = [piece not in (BUTTON, TORN) for piece in "".join(state.board)]
        return np.array(clickable, np.int8) * np.int8(not puzzle.over(state))


class Rounds:
    def __init__(self, size: Size) -> None:
        self.space = spaces.MultiDiscrete([size.rows] * size.rows + [size.cols] * size.cols)
        self._rows = size.rows

    def move(self, action: Action) -> object:
        goals = np.ravel(action).astype(int).tolist()
        return Round(tuple(goals[: self._rows]), tuple(goals[self._rows :]))

    def mask(self, puzzle: AnyPuzzle, state: SomeState) -> None:
        return None


KINDS: dict[str, Callable[[Size], Actions]] = {"keys": Keys, "cells": Cells, "rounds": Rounds}
