"""Par: the score of a steady player who sees the board, and never the bolts or the seed.

The player's picture of the board is one integer. It has a plane of bits for each colour, a plane
has a run of bits for each column, bottom first, and a clear bit parts each run from the next.
"""

import functools
from collections.abc import Callable, Iterator
from typing import NamedTuple

from puzzlecore.compiling.bits import bitset, lowest
from puzzlecore.games.cloth import Cloth, Position
from puzzlecore.games.cloth.ranks import BANDANA, BUTTON, COLOURS, PIECES, TORN
from puzzlecore.games.cloth.rules import BANDANA_POINTS
from puzzlecore.games.cloth.triangles import Rows, points_up
from puzzlecore.games.grid import Cell, Size, size_of
from puzzlecore.running.budget import Budget
from solvers.cloth.greedy import Outcome, play_out

ANY_WIN = 0
"""Par where the player does not fill the meter."""

CUTS_WEIGHED = 8
"""How many of the best-scoring cuts the player pictures the fall of."""
POINT_WORTH, CLUSTER_WORTH = 1, 2
"""The worth of a point now, and of each triangle left touching two of its own colour."""

_DIGITS = {
    piece: str.maketrans({other: "01"[other == piece] for other in PIECES + " "})
    for piece in PIECES
}


def par(puzzle: Cloth, budget: Budget) -> int | None:
    """The puzzle's Par, or None if the time ran out."""
    if (outcome := play_by_sight(puzzle, budget)) is None:
        return None
    return outcome.end.score if puzzle.won(outcome.end) else ANY_WIN


def play_by_sight(
    puzzle: Cloth, budget: Budget, resigns: Callable[[Position], bool] = lambda state: False
) -> Outcome | None:
    """The player's game, until it is won or the clicks are used up. None if the time ran out."""

    def choose(state: Position) -> Cell | None:
        to_cut, clicks_left = puzzle.full_meter - state.meter, puzzle.click_limit - state.clicks
        return None if resigns(state) else choose_click(state.board, to_cut, clicks_left)

    return play_out(puzzle, choose, budget)


class _Cut(NamedTuple):
    points: int
    meter: int
    clicked: int
    removed: int


def choose_click(board: Rows, to_cut: int, clicks_left: int) -> Cell:
    """The player's click. The arguments are all that it knows."""
    layout = _layout(size_of(board))
    text = " ".join(map("".join, zip(*board, strict=True)))
    text = " ".join(reversed(text.split()))  # The last character is then column 0's bottom.
    planes = {piece: int(text.translate(_DIGITS[piece]), 2) for piece in PIECES if piece in text}
    colours = sum(planes.get(colour, 0) << (i * layout.plane) for i, colour in enumerate(COLOURS))
    cuts = sorted(_cuts(layout, colours, planes), reverse=True)
    if not cuts:
        return layout.cell(min(lowest(planes[each]) for each in "RGS" if each in planes))
    if winning := [cut for cut in cuts if cut.meter >= to_cut]:
        return layout.cell(winning[0].clicked)
    # Points are no use without a win, so a cut that falls behind the clicks comes second.
    pace = min(to_cut // clicks_left, max(cut.meter for cut in cuts))

    def worth(cut: _Cut) -> int:
        clusters = layout.clustered(layout.fallen(colours, cut.removed)).bit_count()
        return POINT_WORTH * cut.points + CLUSTER_WORTH * clusters

    in_time = [cut for cut in cuts if cut.meter >= pace]
    return layout.cell(max(in_time[:CUTS_WEIGHED], key=worth).clicked)


def _cuts(layout: "_Layout", colours: int, planes: dict[str, int]) -> Iterator[_Cut]:
    """Each Autobandana and group. Lone triangles count only where there is little else."""
    buttons, bandanas = planes.get(BUTTON, 0), planes.get(BANDANA, 0)
    while bandanas:
        cell = bandanas & -bandanas
        bandanas ^= cell
        taken = (cell | layout.beside(cell)) & layout.cells & ~planes.get(TORN, 0)
        yield _Cut(BANDANA_POINTS, taken.bit_count(), lowest(cell), taken)
    seeds = layout.clustered(colours)
    if seeds.bit_count() < CUTS_WEIGHED:
        seeds = (colours & layout.beside(colours)) or colours
    for shift in range(0, seeds.bit_length(), layout.plane):
        plane, left = (colours >> shift) & layout.cells, (seeds >> shift) & layout.cells
        while left:
            group = left & -left
            while (grown := group | (rim := layout.beside(group)) & plane) != group:
                group = grown
            left &= ~group
            count, doubling = group.bit_count(), rim & buttons
            points = (2 * count - 2) << doubling.bit_count()
            yield _Cut(points, count, lowest(group), group | doubling)


class _Layout:
    """Where the cells of one size of board lie among the bits."""

    def __init__(self, size: Size) -> None:
        self._rows, self._run = size.rows, size.rows + 1
        self.plane = self._run * (size.cols + 1)
        self._each_plane = bitset(i * self.plane for i in range(len(COLOURS)))
        bit = {(row, col): col * self._run + size.rows - 1 - row for row, col in size.cells()}
        self.cells = bitset(bit.values())
        self._bottoms = bitset(col * self._run for col in range(size.cols))
        self._tops = self._bottoms << size.rows
        ups = bitset(at for cell, at in bit.items() if points_up(cell) and cell[0] < size.rows - 1)
        self._ups = ups * self._each_plane
        """The triangles that touch the one below them."""

    def cell(self, bit: int) -> Cell:
        col, height = divmod(bit, self._run)
        return self._rows - 1 - height, col

    def beside(self, bits: int) -> int:
        run, ups = self._run, self._ups
        return bits << run | bits >> run | (bits & ups) >> 1 | (bits << 1) & ups

    def clustered(self, bits: int) -> int:
        """The triangles that touch two or three of their own colour."""
        left, right = bits << self._run, bits >> self._run
        flat = (bits & self._ups) >> 1 | (bits << 1) & self._ups
        return bits & (left & right | (left | right) & flat)

    def fallen(self, colours: int, removed: int) -> int:
        """The board after a cut, with nothing where the unknown pieces enter."""
        while removed:
            # Taking 1 from each column sets the bits below its lowest gap.
            marked = removed | self._tops
            below = (marked - self._bottoms) & ~marked
            stays, falls = below * self._each_plane, (self.cells & ~below) * self._each_plane
            colours = colours & stays | (colours >> 1) & falls
            removed = (removed >> 1) & self.cells & ~below
        return colours


_layout = functools.lru_cache(maxsize=16)(_Layout)
