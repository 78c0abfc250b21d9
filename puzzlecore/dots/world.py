"""A field of dots. Making, painting and reading one needs only numpy; a step loads the kernels."""

from collections import Counter

import numpy as np
from numpy.typing import NDArray

from puzzlecore.dots import painting
from puzzlecore.dots.arrays import (
    BLOCK_CELLS,
    BONDS,
    FILTERS,
    HAS_DRAIN,
    LEFTWARD,
    RIGHTWARD,
    WORDS,
    Arrays,
)
from puzzlecore.dots.fittings import Fittings
from puzzlecore.dots.kinds import BLACK, BLUE, FILTER, GREEN, KINDS, RED, WHITE, Material
from puzzlecore.games.grid import Cell, Size
from puzzlecore.rng import draw

STEPS_PER_SWEEP = 16


class World:
    def __init__(self, size: Size, seed: int, steps: int = 0) -> None:
        self.size, self.seed, self.steps = size, seed, steps
        self.arrays = Arrays.empty(*size)
        self.remarks: dict[str, object] = {}
        """The fields of its scene that are the user's own."""
        self.edits = 0
        """A count of the calls to `paint`, so that a reader can tell when to look again."""
        blocks = self.arrays.planes.shape[1]
        beyond = np.arange(blocks * BLOCK_CELLS) >= size.cols
        self._beyond_edge = np.packbits(beyond, bitorder="little").view("<u8").astype(np.uint64)
        self._movers = np.empty((2, blocks * 3 * WORDS), np.uint64)
        self._fittings: Fittings | None = None

    def _step_seed(self) -> np.uint64:
        return np.uint64(draw(self.seed, 0, self.steps))

    def paint(self, material: Material, corner: Cell, mask: NDArray[np.bool_]) -> None:
        """Paint the cells of `mask`, which has its top left at `corner` and lies on the field."""
        self.edits += 1
        (role, kind), arrays = material, self.arrays
        area = tuple(slice(start, start + n) for start, n in zip(corner, mask.shape, strict=True))
        if role == "source":
            arrays.sources[area][mask] |= 1 << kind
        elif role == "drain":
            arrays.drains[area][mask] |= HAS_DRAIN | kind & WHITE
        else:
            kind = kind if role == "dot" else painting.ERASE
            painting.paint(arrays, kind, corner, mask, self.steps, int(self._step_seed()))
        if role == "eraser":
            arrays.sources[area][mask] = arrays.drains[area][mask] = 0
        if role != "dot":
            self._fittings = None

    def advance(self, steps: int = 1) -> None:
        from puzzlecore.dots.black import step_black
        from puzzlecore.dots.sweep import step_liquids

        arrays, words = self.arrays, self.arrays.planes.reshape(-1)
        fittings = self._fittings = self._fittings or Fittings.of(arrays)
        for done in range(0, steps, STEPS_PER_SWEEP):
            end = self.steps + min(STEPS_PER_SWEEP, steps - done)
            seeds = np.array([draw(self.seed, 0, n) for n in range(self.steps, end + 1)], np.uint64)
            step_liquids(arrays, words, fittings, seeds, self._beyond_edge, self._movers)
            step_black(arrays, fittings, seeds, self.steps)
            self.steps = end

    def slot_of(self, row: int) -> int:
        return (row - self.steps) % len(self.arrays.air)

    def counts(self) -> dict[int, int]:
        """How many dots there are of each kind that is present."""
        air = self.arrays.air
        black = sum(int(air[slot].sum()) for slot in np.flatnonzero(self.arrays.has_black))
        return _counts(self.arrays.planes, black + int(self.arrays.floor.sum()))

    def dots_at(self, cell: Cell) -> dict[int, int]:
        row, col = cell
        block, place = divmod(col, BLOCK_CELLS)
        words = (
            self.arrays.planes[row, block, :, place // 64] >> np.uint64(place % 64)
        ) & np.uint64(1)
        on_floor = row == self.size.rows - 1
        black = self.arrays.floor if on_floor else self.arrays.air[self.slot_of(row)]
        return _counts(words.reshape(1, 1, -1, 1), int(black[:, col].sum()))


def _counts(planes: NDArray[np.uint64], black: int) -> dict[int, int]:
    counts = Counter({BLACK: black})
    # In bands of rows, so that the temporary arrays stay in the cache.
    for band in np.array_split(planes, -(-planes.size // 200_000)):
        each = np.ascontiguousarray(np.moveaxis(band, 2, 0))
        r, g, b = each[RIGHTWARD : RIGHTWARD + 3] | each[LEFTWARD : LEFTWARD + 3]
        rg, rb, gb = each[BONDS : BONDS + 3]
        shown = {RED: r & ~(rg | rb), GREEN: g & ~(rg | gb), BLUE: b & ~(rb | gb), WHITE: rg & rb}
        shown |= {RED | GREEN: rg & ~rb, RED | BLUE: rb & ~rg, GREEN | BLUE: gb & ~rg}
        r, g, b, is_filter = each[FILTERS:]
        if is_filter.any():
            for kind in KINDS[FILTER:]:
                red_green = (r if kind & RED else ~r) & (g if kind & GREEN else ~g)
                shown[kind] = is_filter & red_green & (b if kind & BLUE else ~b)
        counts.update({kind: int(np.bitwise_count(cells).sum()) for kind, cells in shown.items()})
    return dict(sorted((+counts).items()))
