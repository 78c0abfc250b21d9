"""The search that scoring asks for, in plain Python. `compiled.py` supplies the kernels' form.

Both give the same answers, as long as the compiled search has room for every position.
"""

from collections.abc import MutableSequence

from generators.getitout.shape import Shape
from puzzlecore.compiling.bits import lowest
from solvers.getitout.layout import CLOSED, DOOR, Layout

MAX_POSITIONS = 20_000
"""A board that has more is passed over, so that the ordinary solver can prove every find."""


def has_few_positions(shape: Shape) -> bool:
    """Whether no board of this shape can have more than MAX_POSITIONS."""
    return shape.size.area << shape.balls <= MAX_POSITIONS


class PlainSearch:
    def __init__(self, shape: Shape) -> None:
        self.shape = shape
        self.door_bits = [0] * shape.cell_count
        """By cell, what a ball that leaves there adds to the doors that the wins use."""
        self.fates: dict[int, tuple[int, int]] = {}
        self.floor = self.doors = 0
        self.win: tuple[int, ...] = ()


def take_up(board: Layout, search: PlainSearch) -> None:
    """Call this before searching a board that is new or has changed."""
    search.floor, search.doors = search.shape.floor_and_doors(board)
    search.fates.clear()


def fates(board: Layout, search: PlainSearch, offset: int) -> tuple[int, int]:
    """The balls that crash at an offset, and those that leave. The start's is the grid's length."""
    if (known := search.fates.get(offset)) is None:
        grid, deadly, leaving = board.grid, 0, 0
        for ball, start in enumerate(board.balls):
            cell = start + offset - len(grid)
            under = grid[cell] if 0 <= cell < len(grid) else CLOSED
            if under == CLOSED:
                deadly |= 1 << ball
            elif under == DOOR:
                leaving |= 1 << ball
        known = search.fates[offset] = deadly, leaving
    return known


def shortest_wins(
    board: Layout, search: PlainSearch, balls: int, most: int, counting: bool
) -> tuple[int, int, int]:
    """Best for these balls, or 0 if over `most`. If `counting`, also its solutions and doors."""
    floor, blocked, width = search.floor, ~(search.floor | search.doors), search.shape.size.cols + 2
    start = sum(1 << cell for ball, cell in enumerate(board.balls) if balls >> ball & 1)
    level: dict[int, tuple[int, int, tuple[int, ...]]] = {start: (1, 0, ())}
    seen: set[int] = set()
    while level and 0 not in level and most:
        seen.update(level)
        before, level, most = level, {}, most - 1
        for cells, (ways, exits, keys) in before.items():
            for key, moved in enumerate((cells >> width, cells << width, cells >> 1, cells << 1)):
                if moved & blocked or (left := moved & floor) in seen:
                    continue
                if known := level.get(left):
                    level[left] = known[0] + ways, known[1] | exits | moved ^ left, known[2]
                else:
                    level[left] = ways, exits | moved ^ left, (*keys, key)
    ways, exits, search.win = level.get(0, (0, 0, ()))
    doors = 0
    while exits:
        doors, exits = doors | search.door_bits[lowest(exits)], exits & (exits - 1)
    return len(search.win), ways, doors


def write_win(search: PlainSearch, keys: MutableSequence[int]) -> None:
    """The first of the wins that were last counted, in the order of the keys."""
    keys[: len(search.win)] = search.win


def take_work(search: PlainSearch) -> int:
    """The work done since the last call. Only the compiled search counts it."""
    return 0
