"""The groups of every colour at once, for kernels."""

from puzzlecore.compiling.kernels import lean
from puzzlecore.compiling.vectors import Vector, filled, nonzero_lanes
from solvers.cloth.kernels.planes import Planes, count, first_cell, leftward, rightward

Joins = tuple[Vector, Vector]
"""The cells in one group with the cell on their right, and with the cell below them."""

SMALL_GROUP = 6


@lean
def coloured(planes: Planes) -> Vector:
    return (planes[0] | planes[1] | planes[2]) & ~planes[3]


@lean
def joins_of(planes: Planes, links: Vector) -> Joins:
    a, b, c, d = planes
    unlike_right = a ^ leftward(a) | b ^ leftward(b) | c ^ leftward(c) | leftward(d)
    unlike_below = a ^ (a << 1) | b ^ (b << 1) | c ^ (c << 1) | d << 1
    return coloured(planes) & ~unlike_right, coloured(planes) & links & ~unlike_below


@lean
def _joined_to(cells: Vector, joins: Joins) -> tuple[Vector, Vector, Vector]:
    """The cells joined to these across each of a triangle's three sides."""
    east, south = joins
    upright = (cells & south) >> 1 | (cells << 1) & south
    return rightward(cells & east), leftward(cells) & east, upright


@lean
def _spread(cells: Vector, joins: Joins) -> Vector:
    first, second, third = _joined_to(cells, joins)
    return cells | first | second | third


@lean
def group_of(cells: Vector, joins: Joins) -> Vector:
    while True:
        more = _spread(cells, joins)
        cells = _spread(more, joins)
        if not nonzero_lanes(more ^ cells):
            return cells


@lean
def lone(joins: Joins) -> Vector:
    """The cells that are joined to no other."""
    east, south = joins
    return ~(east | rightward(east) | south | south >> 1)


@lean
def inner_cells(cells: Vector, joins: Joins, size: int, marked: Vector) -> tuple[Vector, Vector]:
    """Some cells of each group of `size` or more, and of few others; and the cells near `marked`.

    Each round strips the cells that have under two neighbours left. A triangle has three sides, so
    k rounds use up no group of more than 2 ** (k + 1) - 2. If a group with cells left has a marked
    cell, one of those left is near.
    """
    used_up = 2
    while used_up < size and used_up < 64:
        first, second, third = _joined_to(cells, joins)
        cells &= first & second | third & (first | second)
        marked, used_up = _spread(marked, joins), 2 * used_up + 2
    return cells, marked


@lean
def largest_group(planes: Planes, joins: Joins) -> int:
    """The size of the largest group, or SMALL_GROUP if that is more."""
    cells, _ = inner_cells(coloured(planes), joins, SMALL_GROUP + 1, joins[0])
    largest = SMALL_GROUP
    while nonzero_lanes(cells):
        group = group_of(first_cell(cells), joins)
        cells &= ~group
        largest = max(largest, count(group))
    return largest


@lean
def flat_groups(planes: Planes, joins: Joins) -> Vector:
    """The lone triangles, and the groups of two side by side."""
    inner, _ = inner_cells(coloured(planes), joins, 3, joins[0])
    return coloured(planes) & ~(_spread(inner, joins) | joins[1] | joins[1] >> 1)


@lean
def large_regions(cells: Vector, links: Vector, size: int) -> Vector:
    """Those of the cells that are in a connected set of `size` or more."""
    joins = cells & leftward(cells), cells & links & cells << 1
    inner, _ = inner_cells(cells, joins, size, cells)
    large = filled(cells, 0)
    while nonzero_lanes(inner):
        region = group_of(first_cell(inner), joins)
        inner &= ~region
        if count(region) >= size:
            large |= region
    return large
