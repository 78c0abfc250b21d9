"""The definition of a step, one dot at a time. Tests hold the kernels to it, bit for bit."""

from collections import defaultdict
from dataclasses import dataclass

from puzzlecore.dots.kinds import BLACK, COINS, FILTER, HEADINGS
from puzzlecore.games.grid import Cell, Size
from puzzlecore.rng import draw

LEFT, RIGHT = -1, 1


@dataclass(eq=False, slots=True)
class Dot:
    kind: int
    row: int
    col: int
    heading: int


class PlainWorld:
    def __init__(self, size: Size, seed: int) -> None:
        self.size, self.seed, self.steps = size, seed, 0
        self.liquids: list[Dot] = []
        self.filters: dict[Cell, int] = {}
        self.sources: set[tuple[Cell, int]] = set()
        self.drains: set[tuple[Cell, int]] = set()
        self._bits = [[0] * size.cols for _ in range(size.rows)]
        """The OR of everything in each cell."""

    def _coin(self, stream: int, index: int) -> int:
        return RIGHT if draw(draw(self.seed, 0, self.steps), stream, index) & 1 else LEFT

    def _may_enter(self, kind: int, row: int, col: int) -> bool:
        on_field = 0 <= row < self.size.rows and 0 <= col < self.size.cols
        return on_field and not kind & self._bits[row][col]

    def place(self, kind: int, row: int, col: int) -> None:
        if not self._may_enter(kind, row, col):
            return
        self._bits[row][col] |= kind
        if kind & FILTER:
            self.filters[row, col] = kind
        else:
            # Two cells share a coin and read it oppositely, so that no side gets more by chance.
            pair, second = divmod(row * self.size.cols + col, 2)
            heading = self._coin(HEADINGS + kind, pair) * (-1 if second else 1)
            self.liquids.append(Dot(kind, row, col, heading))

    def _move(self, dot: Dot, down: int, across: int) -> bool:
        if not self._may_enter(dot.kind, dot.row + down, dot.col + across):
            return False
        self._bits[dot.row][dot.col] ^= dot.kind
        dot.row += down
        dot.col += across
        self._bits[dot.row][dot.col] |= dot.kind
        return True

    def step(self) -> None:
        self._drain()
        by_row = defaultdict(list)
        for dot in self.liquids:
            by_row[dot.row].append(dot)
        for row in sorted(by_row, reverse=True):
            resting = [dot for dot in by_row[row] if not self._move(dot, 1, 0)]
            first = self._coin(COINS, row)
            # Front-most first, so that a queue advances together. Each dot gets one try.
            resting.sort(key=lambda dot: (dot.heading != first, -dot.heading * dot.col))
            for dot in resting:
                if not self._move(dot, 0, dot.heading):
                    dot.heading = -dot.heading
            for dot in resting:
                self._move(dot, 1, 0)
        self.steps += 1
        for (row, col), kind in sorted(self.sources):
            self.place(kind, row, col)
        self._drain()

    def _drain(self) -> None:
        if not self.drains:
            return
        colours: dict[Cell, int] = defaultdict(int)
        for cell, colour in self.drains:
            colours[cell] |= colour
        kept = []
        for dot in self.liquids:
            cell = dot.row, dot.col
            if cell in colours and (dot.kind & colours[cell] or dot.kind == BLACK):
                self._bits[dot.row][dot.col] ^= dot.kind
            else:
                kept.append(dot)
        self.liquids = kept
