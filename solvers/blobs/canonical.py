"""One form for a blob puzzle, whatever the order of its rows and columns, and transposed or not.

A cell's value is 2 for a blob at the start, plus 1 for the target. The form is the greatest
matrix, read row by row. Choosing a row splits the columns into groups that are still free to be
reordered, and every choice that ties is followed.
"""

import itertools

from puzzlecore.games.blobs import Blobs
from puzzlecore.games.grid import Size

EXACT_SIDE = 8
MAX_TIES = 12
"""The most ties followed on a larger grid. The form is then a twin, but may not be unique."""

Row = tuple[int, ...]
Rest = tuple[Row, ...]


def canonical_puzzle(puzzle: Blobs) -> Blobs:
    rows, cols = puzzle.size
    matrix = [
        tuple(2 * ((r, c) in puzzle.start) + ((r, c) in puzzle.target) for c in range(cols))
        for r in range(rows)
    ]
    forms = [matrix] * (rows <= cols) + [list(zip(*matrix, strict=True))] * (rows >= cols)
    form = max(_greatest(each, exact=max(rows, cols) <= EXACT_SIDE) for each in forms)
    size = Size(len(form), len(form[0]))
    target, start = (
        frozenset((r, c) for r, c in size.cells() if form[r][c] & bit) for bit in (1, 2)
    )
    return Blobs(size, target, start)


def _greatest(matrix: list[Row], *, exact: bool) -> list[Row]:
    chosen: list[Row] = []
    groups = [slice(0, len(matrix[0]))]
    ties: list[Rest] = [tuple(matrix)]
    for _ in matrix:
        choices = [(_sorted_within(row, groups), row, rest) for rest in ties for row in set(rest)]
        chosen.append(best := max(choice[0] for choice in choices))
        following = {_after(row, rest, groups) for value, row, rest in choices if value == best}
        ties = sorted(following)[: None if exact else MAX_TIES]
        groups = _split(groups, best)
    return chosen


def _sorted_within(row: Row, groups: list[slice]) -> Row:
    return tuple(value for group in groups for value in sorted(row[group], reverse=True))


def _after(row: Row, rest: Rest, groups: list[slice]) -> Rest:
    """The other rows, with the columns ordered to suit this one. Sorting lets equal ties merge."""
    others = sorted(rest)
    others.remove(row)
    columns = list(zip(row, *others, strict=True))
    ordered = (column for group in groups for column in sorted(columns[group], reverse=True))
    return tuple(sorted(list(zip(*ordered, strict=True))[1:]))


def _split(groups: list[slice], row: Row) -> list[slice]:
    edges = {group.start for group in groups} | {len(row)}
    edges.update(col for col in range(1, len(row)) if row[col] != row[col - 1])
    return list(itertools.starmap(slice, itertools.pairwise(sorted(edges))))
