"""A blob round, put together a step at a time."""

from puzzlecore.games.blobs import Picture, Round
from puzzlecore.games.grid import Cell, Size

Line = tuple[int, int]
"""(0, row) for a row's vertical movers, and (1, column) for a column's horizontal movers."""


class PlannedRound:
    def __init__(self, blobs: Picture, size: Size) -> None:
        self.blobs, self._size = blobs, size
        self.lines = sorted({(axis, cell[axis]) for cell in blobs for axis in (0, 1)})
        self._steps: list[dict[Line, int]] = []
        """Where each line has been sent: after the split, and after each move since."""
        self._undone: list[dict[Line, int]] = []

    @property
    def is_split(self) -> bool:
        return bool(self._steps)

    @property
    def can_redo(self) -> bool:
        return bool(self._undone)

    @property
    def goals(self) -> dict[Line, int]:
        return self._steps[-1] if self._steps else {}

    @property
    def waiting(self) -> list[Line]:
        return [line for line in self.lines if line not in self.goals]

    @property
    def round(self) -> Round:
        rows, cols = (
            tuple(self.goals.get((axis, i), i) for i in range(count))
            for axis, count in enumerate(self._size)
        )
        return Round(rows, cols)

    def cell_of(self, blob: Cell, axis: int) -> Cell:
        """Where one half of a blob now stands."""
        goal = self.goals.get((axis, blob[axis]), blob[axis])
        return (blob[0], goal) if axis else (goal, blob[1])

    def split(self) -> None:
        if not self.is_split:
            self._push({})

    def send(self, line: Line, goal: int) -> None:
        if 0 <= goal < self._size[line[0]] and self.goals.get(line) != goal:
            self._push({**self.goals, line: goal})

    def leave_the_rest(self) -> None:
        if self.waiting:
            self._push({**self.goals, **{line: line[1] for line in self.waiting}})

    def arrange(self, move: Round) -> None:
        """Put a whole round in place, in steps that can be undone as if the player made them."""
        self.split()
        for axis, index in self.lines:
            if move[axis][index] != self.goals.get((axis, index), index):
                self.send((axis, index), move[axis][index])
        self.leave_the_rest()

    def undo(self) -> None:
        self._undone.append(self._steps.pop())

    def redo(self) -> None:
        self._steps.append(self._undone.pop())

    def _push(self, goals: dict[Line, int]) -> None:
        self._steps.append(goals)
        self._undone.clear()
