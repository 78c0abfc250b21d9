"""The limits that a Get It Out board is built within."""

import functools

from puzzlecore.compiling.bits import bitset
from puzzlecore.games.grid import Size
from solvers.getitout.levels import Board, number_of, strides


class Shape:
    """Cells and doors are numbered as in `Board`."""

    def __init__(self, size: Size, balls: int, max_doors: int, corner_exits: bool) -> None:
        self.size, self.balls, self.max_doors = size, balls, max_doors
        self.strides = list(strides(size).values())
        self.cells = [number_of(cell, size) for cell in size.cells()]
        self.inside = bitset(self.cells)
        self.edge: dict[int, list[int]] = {stride: [] for stride in self.strides}
        """For each direction, the cells from which it leads off the board."""
        self.door_bits: dict[int, int] = {}
        """For each place in the wall, the doors that opening it opens."""
        for cell in self.cells:
            outward = [
                stride for stride in self.strides if not (self.inside >> (cell + stride)) & 1
            ]
            for stride in outward:
                self.edge[stride].append(cell)
                together = outward if corner_exits else [stride]
                self.door_bits[cell + stride] = bitset(cell + way for way in together)
        # Of the doors that open together, one stands for all when doors are counted.
        self._counted = bitset(bits.bit_length() - 1 for bits in self.door_bits.values())

    def door_count(self, doors: int) -> int:
        return (doors & self._counted).bit_count()

    def spread(self, cells: int) -> int:
        """The cells and their neighbours."""
        width = self.size.cols + 2
        return cells | (cells << 1) | (cells >> 1) | (cells << width) | (cells >> width)

    def tidy(self, board: Board) -> Board:
        """Drop the cells and doors that no ball could ever come to."""
        reached, floor = 0, bitset(board.balls)
        while floor != reached:
            reached, floor = floor, self.spread(floor) & board.floor
        return board._replace(floor=floor, doors=board.doors & self.spread(floor))


shape_of = functools.lru_cache(maxsize=8)(Shape)
