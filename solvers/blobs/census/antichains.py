"""One antichain from each class under reordering columns, for up to 7 columns and any height.

An antichain is a set of rows of which none contains another. Rows, ranks and canonical lists are as
in `listing`. That module tries orders of the rows, which suits few rows. This one tries orders of
the columns, which suits few columns.

Call the rows with the same number of blobs a layer. Reordering columns keeps each row in its layer.
So a list that is canonical up to its last layer can be beaten only by an order that leaves each
earlier layer as it is, and for most long lists the identity is the only such order.
"""

import functools
import itertools
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from puzzlecore.compiling.kernels import Bytes, Ints, inlined, kernel, popcount
from puzzlecore.games.grid import Size
from solvers.blobs.census.listing import ranked_rows

FREE_CANDIDATES = 20
"""A prefix's own lists go on with one of its last so many candidates. The rest are prefixes too."""

FIRST_CAPACITY = 1 << 19


class Antichains(NamedTuple):
    rows: Bytes
    """Each list, followed by bytes that mean nothing."""
    heights: Bytes


class _Rivals(NamedTuple):
    """The column orders that may yet beat the list, by its length. The identity is first."""

    orders: Ints
    counts: Ints
    layers: Ints
    """What each order makes of the last layer, as a sum of weights."""


@inlined
def _is_canonical(rows: Ints, depth: int, weights: Ints, rivals: _Rivals) -> bool:
    """Whether the list stays canonical with `rows[depth]`. If so, its rivals are recorded."""
    orders, counts, layers = rivals
    row, kept = rows[depth], 0
    same_layer = depth > 0 and popcount(row) == popcount(rows[depth - 1])
    for k in range(counts[depth]):
        layer = weights[row, orders[depth, k]]
        if same_layer:
            layer += layers[depth, k]
        elif layers[depth, k] != layers[depth, 0]:
            continue
        orders[depth + 1, kept], layers[depth + 1, kept] = orders[depth, k], layer
        if layer > layers[depth + 1, 0]:
            return False
        kept += 1
    counts[depth + 1] = kept
    return True


@kernel
def _extend(
    prefix: Ints, free: int, want_prefixes: bool, ranked: Ints, weights: Ints, out: Antichains
) -> int:
    """Count the lists that `prefix` owns, or else the prefixes, and store those that fit."""
    most_rows, order_count = out.rows.shape[1], weights.shape[1]
    rows = np.zeros(most_rows, np.int64)
    # By depth: the rows that may come next, and the range of them that is still to be tried.
    candidates = np.empty((most_rows + 1, len(ranked)), np.int64)
    candidate_count = np.zeros(most_rows + 1, np.int64)
    next_try, last_try = np.zeros(most_rows + 1, np.int64), np.zeros(most_rows + 1, np.int64)
    rivals = _Rivals(
        np.empty((most_rows + 1, order_count), np.int64),
        np.full(most_rows + 1, order_count, np.int64),
        np.empty((most_rows + 1, order_count), np.int64),
    )
    for order in range(order_count):
        rivals.orders[0, order], rivals.layers[0, order] = order, 0
    for row in ranked:
        candidates[0, candidate_count[0]] = row
        candidate_count[0] += 1
    depth = found = 0
    just_arrived = True
    while depth >= 0:
        if just_arrived:
            just_arrived = False
            count = candidate_count[depth] if depth < most_rows else 0
            next_try[depth], last_try[depth] = 0, count
            if want_prefixes:
                last_try[depth] = count - free
            elif depth == len(prefix):
                next_try[depth] = max(0, count - free)
            if depth >= len(prefix):
                if found < len(out.rows):
                    for k in range(depth):
                        out.rows[found, k] = rows[k]
                    out.heights[found] = depth
                found += 1
        i = next_try[depth]
        if i >= last_try[depth]:
            depth -= 1
            continue
        next_try[depth] += 1
        row = rows[depth] = candidates[depth, i]
        if depth < len(prefix) and row != prefix[depth]:
            continue
        if not _is_canonical(rows, depth, weights, rivals):
            continue
        kept = 0
        for j in range(i + 1, candidate_count[depth]):
            # A later row has as many blobs or more, so it cannot lie inside this one.
            candidates[depth + 1, kept] = candidates[depth, j]
            kept += (row & ~candidates[depth, j]) != 0
        depth += 1
        candidate_count[depth], just_arrived = kept, True
    return found


@functools.cache
def _tables(width: int) -> tuple[Ints, Ints]:
    """The rows in rank order, and the weight of each row under each order of the columns.

    A row outweighs all the later ones of its layer together, so the earlier list is the heavier.
    """
    ranked = ranked_rows(width)
    weight = np.zeros(1 << width, np.int64)
    for _, layer in itertools.groupby(ranked, int.bit_count):
        for place, row in enumerate(reversed(list(layer))):
            weight[row] = 1 << place
    cells = np.arange(1 << width)[:, None] >> np.arange(width) & 1
    orders = np.array(list(itertools.permutations(range(width))))
    return np.array(ranked, np.int64), weight[cells @ (1 << orders).T]


def _lists(limit: Size, prefix: Sequence[int], want_prefixes: bool) -> Antichains:
    start, capacity = np.array(prefix, np.int64), FIRST_CAPACITY
    while True:
        out = Antichains(np.empty((capacity, limit.rows), np.uint8), np.empty(capacity, np.uint8))
        found = _extend(start, FREE_CANDIDATES, want_prefixes, *_tables(limit.cols), out)
        if found <= capacity:
            return Antichains(out.rows[:found], out.heights[:found])
        capacity = found


def prefixes(limit: Size) -> list[bytes]:
    """Lists that between them own each canonical list of up to `limit.rows` rows once."""
    rows, heights = _lists(limit, (), want_prefixes=True)
    return [row[:height].tobytes() for row, height in zip(rows, heights, strict=True)]


def owned_by(limit: Size, prefix: Sequence[int]) -> Antichains:
    return _lists(limit, prefix, want_prefixes=False)
