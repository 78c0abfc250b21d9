"""A field of dots. Making, painting and reading one needs only numpy; a step loads the kernels."""

import numpy as np
from numpy.typing import NDArray

from puzzlecore.dots import counting, painting
from puzzlecore.dots.arrays import (
    BLOCK_CELLS,
    CHILLER,
    HAS_DRAIN,
    HEATER,
    WORDS,
    Arrays,
    aligned_words,
)
from puzzlecore.dots.fittings import Fittings
from puzzlecore.dots.kinds import FITTINGS, FORMS, KINDS, LIQUIDS, WHITE, Form, Material, Rect
from puzzlecore.games.grid import Cell, Size
from puzzlecore.rng import draw

STEPS_PER_SWEEP = 16


class World:
    def __init__(self, size: Size, seed: int, steps: int = 0) -> None:
        self.size, self.seed, self.steps = size, seed, steps
        self.arrays = Arrays.empty(*size)
        self.remarks: dict[str, object] = {}
        """The fields of its scene that are the user's own."""
        self.challenge: object = None
        """The "challenge" of its scene, as JSON. It is saved with the scene."""
        self.liquids_only = True
        """Whether it has never had powder, gas or heat, and so can take the quicker step."""
        self.edits = 0
        """A count of the calls to `paint`, so that a reader can tell when to look again."""
        blocks = self.arrays.planes.shape[1]
        beyond = np.arange(blocks * BLOCK_CELLS) >= size.cols
        self._beyond_edge = np.packbits(beyond, bitorder="little").view("<u8").astype(np.uint64)
        self._movers = aligned_words(3, blocks * 3 * WORDS)
        self._fittings: Fittings | None = None

    def _step_seed(self) -> np.uint64:
        return np.uint64(draw(self.seed, 0, self.steps))

    def paint(self, material: Material, corner: Cell, mask: NDArray[np.bool_]) -> None:
        """Paint the cells of `mask`, which has its top left at `corner` and lies on the field."""
        self.edits += 1
        (role, kind, form), arrays = material, self.arrays
        area = tuple(slice(start, start + n) for start, n in zip(corner, mask.shape, strict=True))
        if role == "source":
            arrays.sources_of(form)[area][mask] |= 1 << kind
        elif role == "drain":
            arrays.drains[area][mask] |= HAS_DRAIN | kind & WHITE
        elif role in FITTINGS:
            arrays.heat[area][mask] = HEATER if role == "heater" else CHILLER
        else:
            painting.paint(arrays, material, corner, mask, self.steps, int(self._step_seed()))
        if role == "eraser":
            for layer in (*map(arrays.sources_of, FORMS), arrays.drains, arrays.heat):
                layer[area][mask] = 0
        if role != "dot":
            self._fittings = None
        if role in FITTINGS or form != "liquid":
            self.liquids_only = False

    @property
    def fittings(self) -> Fittings:
        self._fittings = self._fittings or Fittings.of(self.arrays)
        return self._fittings

    def advance(self, steps: int = 1) -> None:
        step = self._step_liquids if self.liquids_only else self._step_forms
        for done in range(0, steps, STEPS_PER_SWEEP):
            end = self.steps + min(STEPS_PER_SWEEP, steps - done)
            seeds = np.array([draw(self.seed, 0, n) for n in range(self.steps, end + 1)], np.uint64)
            step(self.fittings, seeds)
            self.steps = end

    def _step_liquids(self, fittings: Fittings, seeds: NDArray[np.uint64]) -> None:
        from puzzlecore.dots.black import step_black
        from puzzlecore.dots.sweep import step_liquids

        arrays, words = self.arrays, self.arrays.planes.reshape(-1)
        step_liquids(arrays, words, fittings, seeds, self._beyond_edge, self._movers)
        step_black(
            arrays.black, False, fittings.black_sources, fittings.black_drains, seeds, self.steps
        )

    def _step_forms(self, fittings: Fittings, seeds: NDArray[np.uint64]) -> None:
        from puzzlecore.dots.black import step_black
        from puzzlecore.dots.form_step import step_forms

        arrays, drains = self.arrays, fittings.black_drains
        flat = arrays.planes.reshape(-1), arrays.forms.reshape(-1)
        scratch = self._beyond_edge, self._movers

        def flow_black(seeds: NDArray[np.uint64], first: int) -> None:
            step_black(arrays.black, False, fittings.black_sources, drains, seeds, first)
            step_black(arrays.black_gas, True, fittings.black_gas_sources, drains, seeds, first)

        if len(drains):
            flow_black(seeds[:1], self.steps)  # No step, but the drains come before the heat.
        for done in range(len(seeds) - 1):
            step_forms(arrays, *flat, fittings, seeds[done : done + 2], self.steps + done, *scratch)
            flow_black(seeds[done : done + 2], self.steps + done)

    def counts(self, form: Form = "liquid", rect: Rect | None = None) -> dict[int, int]:
        """How many dots of a form there are, of each kind present. Filters go with the liquids."""
        if form != "liquid" and self.liquids_only:
            return {}
        kinds = KINDS if form == "liquid" else LIQUIDS
        return counting.count(self.arrays, self.steps, kinds, form, rect or (0, 0, *self.size))

    def count(self, kind: int, form: Form, rect: Rect) -> int:
        """How many dots of just this kind and form there are in a rectangle on the field."""
        return counting.count(self.arrays, self.steps, [kind], form, rect).get(kind, 0)

    def dots_at(self, cell: Cell, form: Form = "liquid") -> dict[int, int]:
        return self.counts(form, (*cell, 1, 1))

    def fittings_at(self, cell: Cell) -> list[Material]:
        """The cell's sources, its drain, and its heater or chiller."""
        arrays = self.arrays
        found = [
            Material("source", kind, form)
            for form in FORMS
            for kind in LIQUIDS
            if arrays.sources_of(form)[cell] >> kind & 1
        ]
        if drain := int(arrays.drains[cell]):
            found.append(Material("drain", drain & WHITE))
        if heat := arrays.heat[cell]:
            found.append(Material("heater" if heat == HEATER else "chiller"))
        return found
