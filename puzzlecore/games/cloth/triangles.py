r"""Which triangles touch, and which ones a rotator turns.

    /\--/\--/      (r, c) points up when r + c is even. It touches the cells
   /00\/02\/       beside it, and the one across its flat side.
   \10/\12/\
    \/__\/__\
"""

from collections.abc import Sequence

from puzzlecore.games.grid import Cell, Size, size_of

Rows = Sequence[str]
"""The rows, top first."""

RINGS = (
    ((0, -1), (0, 1), (1, 0)),
    ((-1, -1), (0, 2), (1, -1)),
    ((-1, 1), (1, 1), (0, -2)),
    ((-1, 0), (1, 2), (1, -2)),
    ((-1, -2), (0, 3), (2, -1)),
    ((-1, 2), (2, 1), (0, -3)),
    ((-1, -3), (-1, 3), (2, 0)),
)
"""Around a rotator that points up, the offsets that a third of a turn takes each to the next."""


def points_up(cell: Cell) -> bool:
    return (cell[0] + cell[1]) % 2 == 0


def touching(cell: Cell, size: Size) -> list[Cell]:
    row, col = cell
    around = ((row, col - 1), (row, col + 1), (row + 1 if points_up(cell) else row - 1, col))
    return [other for other in around if size.holds(other)]


def group_at(board: Rows, cell: Cell) -> set[Cell]:
    """The cells joined to this one by pieces like its own."""
    size, piece = size_of(board), board[cell[0]][cell[1]]
    group, edge = {cell}, [cell]
    while edge:
        for row, col in touching(edge.pop(), size):
            if board[row][col] == piece and (row, col) not in group:
                group.add((row, col))
                edge.append((row, col))
    return group


def turn_about(cell: Cell, size: Size, *, giant: bool) -> dict[Cell, Cell]:
    """Where the new piece comes from, for each cell that a rotator turns."""
    sign = 1 if points_up(cell) else -1
    sources = {}
    for offsets in RINGS if giant else RINGS[:1]:
        cells = [(cell[0] + sign * down, cell[1] + sign * right) for down, right in offsets]
        ring = [each for each in cells if size.holds(each)]
        sources.update({each: ring[index - 1] for index, each in enumerate(ring)})
    return sources
