"""The definition of a step, one dot at a time. Tests hold the kernels to it, bit for bit."""

from collections import defaultdict
from dataclasses import dataclass

from puzzlecore.dots.kinds import BLACK, COINS, FILTER, FORMS, HEADINGS, Form
from puzzlecore.games.grid import Cell, Size
from puzzlecore.rng import draw

LEFT, RIGHT, UP, DOWN = -1, 1, -1, 1
POWDER_BIT = 16
"""The bit that all powders share, and that nothing else has."""

WEIGHT: dict[Form, int] = {"gas": 0, "liquid": 1, "powder": 2}
HEATED: dict[Form, Form] = {"powder": "liquid", "liquid": "gas", "gas": "gas"}


@dataclass(eq=False, slots=True)
class Dot:
    kind: int
    row: int
    col: int
    heading: int
    """A powder has no use for its heading, but keeps it for when it melts."""
    form: Form = "liquid"

    @property
    def bits(self) -> int:
        return self.kind | POWDER_BIT if self.form == "powder" else self.kind


class PlainWorld:
    def __init__(self, size: Size, seed: int) -> None:
        self.size, self.seed, self.steps = size, seed, 0
        self.dots: list[Dot] = []
        self.filters: dict[Cell, int] = {}
        self.sources: set[tuple[Cell, int, Form]] = set()
        self.drains: set[tuple[Cell, int]] = set()
        self.heat: dict[Cell, str] = {}
        """The "heater" or "chiller" in each cell that has one."""
        self._bits = [[0] * size.cols for _ in range(size.rows)]
        """The OR of everything in each cell."""

    def _coin(self, stream: int, index: int) -> int:
        return RIGHT if draw(draw(self.seed, 0, self.steps), stream, index) & 1 else LEFT

    def _may_enter(self, bits: int, row: int, col: int) -> bool:
        on_field = 0 <= row < self.size.rows and 0 <= col < self.size.cols
        return on_field and not bits & self._bits[row][col]

    def place(self, kind: int, row: int, col: int, form: Form = "liquid") -> None:
        dot = Dot(kind, row, col, RIGHT, form)
        if not self._may_enter(dot.bits, row, col):
            return
        self._bits[row][col] |= dot.bits
        if kind & FILTER:
            self.filters[row, col] = kind
        else:
            # Two cells share a coin and read it oppositely, so that no side gets more by chance.
            pair, second = divmod(row * self.size.cols + col, 2)
            dot.heading = self._coin(HEADINGS + kind, pair) * (-1 if second else 1)
            self.dots.append(dot)

    def step(self) -> None:
        self._drain()
        self._heat_and_chill()
        if any(dot.form != "liquid" for dot in self.dots):
            self._change_places()
        self._flow([dot for dot in self.dots if dot.form != "gas"], DOWN)
        self._flow([dot for dot in self.dots if dot.form == "gas"], UP)
        self.steps += 1
        for (row, col), kind, form in sorted(
            self.sources, key=lambda source: (FORMS.index(source[2]), source[1])
        ):
            self.place(kind, row, col, form)
        self._drain()

    def _change_form(self, dot: Dot, form: Form) -> None:
        self._bits[dot.row][dot.col] ^= dot.bits
        dot.form = form
        self._bits[dot.row][dot.col] |= dot.bits

    def _heat_and_chill(self) -> None:
        if not self.heat:
            return
        reached = [dot for dot in self.dots if (dot.row, dot.col) in self.heat]
        # One liquid at most can freeze in a cell: the highest kind, and of black the coin's pick.
        reached.sort(key=lambda dot: (-dot.kind, dot.heading != self._coin(COINS, dot.row)))
        for dot in reached:
            if self.heat[dot.row, dot.col] == "heater":
                self._change_form(dot, HEATED[dot.form])
            elif dot.form == "gas":
                self._change_form(dot, "liquid")
            elif dot.form == "liquid" and self._may_enter(POWDER_BIT, dot.row, dot.col):
                self._change_form(dot, "powder")

    def _change_places(self) -> None:
        """Exchange each dot with a lighter one of its colour below it, from the bottom up.

        A dot is exchanged once a step at most, and the headings stay in their cells. Black dots
        need no exchange, since they pass through each other.
        """
        waiting = {(dot.row, dot.col, dot.kind): dot for dot in self.dots if dot.kind != BLACK}
        for row, col, kind in sorted(waiting, reverse=True):
            upper, lower = waiting[row, col, kind], waiting.get((row + 1, col, kind))
            if lower is None or WEIGHT[upper.form] <= WEIGHT[lower.form]:
                continue
            if upper.form == "powder" and not self._may_enter(POWDER_BIT, row + 1, col):
                continue
            for each in (row, row + 1):
                self._bits[each][col] ^= upper.bits ^ lower.bits
            upper.row, lower.row = lower.row, upper.row
            upper.heading, lower.heading = lower.heading, upper.heading
            del waiting[row, col, kind]

    def _move(self, dot: Dot, down: int, across: int) -> bool:
        bits = dot.bits
        if not self._may_enter(bits, dot.row + down, dot.col + across):
            return False
        self._bits[dot.row][dot.col] ^= bits
        dot.row += down
        dot.col += across
        self._bits[dot.row][dot.col] |= bits
        return True

    def _flow(self, dots: list[Dot], way: int) -> None:
        """Move the dots that go this way, DOWN or UP, taking first the row that is furthest on."""
        by_row = defaultdict(list)
        for dot in dots:
            by_row[dot.row].append(dot)
        for row in sorted(by_row, reverse=way == DOWN):
            resting = [dot for dot in by_row[row] if not self._move(dot, way, 0)]
            first = self._coin(COINS, row)
            for side in (first, -first):
                self._slip([d for d in resting if d.form == "powder" and d.row == row], side)
            sliding = [dot for dot in resting if dot.form != "powder"]
            # Front-most first, so that a queue advances together. Each dot gets one try.
            sliding.sort(key=lambda dot: (dot.heading != first, -dot.heading * dot.col))
            for dot in sliding:
                if not self._move(dot, 0, dot.heading):
                    dot.heading = -dot.heading
            for dot in sliding:
                self._move(dot, way, 0)

    def _slip(self, powders: list[Dot], side: int) -> None:
        """Move a row's powders down a diagonal. They all look beside them before any moves."""
        for dot in [d for d in powders if self._may_enter(d.bits, d.row, d.col + side)]:
            self._move(dot, DOWN, side)

    def _drain(self) -> None:
        if not self.drains:
            return
        colours: dict[Cell, int] = defaultdict(int)
        for cell, colour in self.drains:
            colours[cell] |= colour
        kept = []
        for dot in self.dots:
            cell = dot.row, dot.col
            if cell in colours and (dot.kind & colours[cell] or dot.kind == BLACK):
                self._bits[dot.row][dot.col] ^= dot.bits
            else:
                kept.append(dot)
        self.dots = kept
