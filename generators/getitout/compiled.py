"""What `Maker.closest` gives, from its compiled twin, for a batch that is worth loading it."""

import functools
import itertools
import threading

import numpy as np

from generators.getitout.grid_kernels import BALL, COUNTED, DOOR, FLOOR, INSIDE, Frame
from generators.getitout.level_kernels import NO_WIN, SEEN, Levels
from generators.getitout.maker import Rated
from generators.getitout.maker_kernels import CLOSEST, GRIDS, make
from generators.getitout.shape import Shape
from generators.recipe import Made
from generators.request import Band
from puzzlecore.answer import solved
from puzzlecore.compiling.bits import members
from puzzlecore.games.getitout import GetItOut, Position, door_to
from puzzlecore.games.grid import KEYS
from puzzlecore.rng import Rng
from solvers.getitout.levels import Board, cell_of

_HAS_FLOOR, _HAS_DOOR, _HAS_BALL = (
    bytes(flags & flag for flags in range(256)) for flag in (FLOOR, DOOR, BALL)
)


def closest(shape: Shape, band: Band, aim: int, rng: Rng) -> Made[Position, str] | Rated | None:
    """A board that is in the band comes as the finished puzzle."""
    return _maker_for(shape, threading.get_ident()).closest(band, aim, rng)


class _CompiledMaker:
    def __init__(self, shape: Shape) -> None:
        self._size = size = shape.size
        cells, sets = (size.rows + 2) * (size.cols + 2), 1 << shape.balls
        self._cells = [cell_of(number, size) for number in range(cells)]
        self._doors = [door_to(cell, size) for cell in self._cells]
        self._frame = _frame_of(shape, cells)
        self._positions = sets * size.area
        self._levels = Levels(
            spots=np.zeros((2 * cells, SEEN + -(-sets // 64)), np.int64),
            groups=np.empty((self._positions, 3), np.int64),
            states=np.empty((self._positions, 2), np.int64),
            latest_group=np.zeros(sets, np.int64),
            balls=np.zeros(shape.balls, np.int64),
            exits=np.zeros(2 * cells, np.int64),
            counters=np.zeros(4, np.int64),
        )
        self._grids = np.zeros((len(GRIDS), cells), np.uint8)
        self._lists = np.zeros((3, 4 * cells), np.int64)
        self._ways, self._state = np.zeros(self._positions, np.int64), np.zeros(1, np.uint64)

    def closest(self, band: Band, aim: int, rng: Rng) -> Made[Position, str] | Rated | None:
        self._state[0] = rng.state
        arrays = self._grids, self._lists, self._ways, self._state
        high = int(min(band.high, band.low + self._positions))
        best = make(self._frame, self._levels, *arrays, band.low, high, aim)
        rng.state = self._state.item()
        if best == NO_WIN:
            return None
        grid = self._grids[CLOSEST].tobytes()
        puzzle = GetItOut(
            self._size,
            frozenset(itertools.compress(self._cells, grid.translate(_HAS_FLOOR))),
            frozenset(itertools.compress(self._doors, grid.translate(_HAS_DOOR))),
            Position(frozenset(itertools.compress(self._cells, grid.translate(_HAS_BALL)))),
        )
        if not band.holds(best):
            return Rated(Board.of(puzzle), best)
        keys = "".join([KEYS[way] for way in self._ways[:best].tolist()])
        return Made(puzzle, solved("bfs", keys, optimal=True))


@functools.lru_cache(maxsize=8)
def _maker_for(shape: Shape, thread: int) -> _CompiledMaker:
    """One for each thread, since the kernel writes to its arrays without Python's lock."""
    return _CompiledMaker(shape)


def _frame_of(shape: Shape, cells: int) -> Frame:
    blank, together = np.zeros(cells, np.uint8), np.zeros((cells, 4), np.int64)
    blank[shape.cells] = INSIDE
    for place, bits in shape.door_bits.items():
        together[place] = (list(members(bits)) * 4)[:4]
        blank[place] = COUNTED * shape.door_count(1 << place)
    return Frame(*shape.size, shape.balls, shape.max_doors, blank, together)
