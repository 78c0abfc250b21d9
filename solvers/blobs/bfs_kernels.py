"""Breadth-first search over every picture of a small grid. Cell (r, c) is bit `r * cols + c`.

A round's result is `vertical | horizontal`, and the two halves are chosen freely of each other.
So a picture's successors are every pair from two short lists.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from puzzlecore.compiling.kernels import Bytes, Ints, inlined, kernel, popcount, trailing_zeros

UNSEEN = 255
BARRED = 254
"""The depth given to a picture from which the target is known to be out of reach."""


class Scratch(NamedTuple):
    listed: Bytes
    """Whether each picture is in the list being built. All are clear between uses."""
    vertical: Ints
    horizontal: Ints
    spare: Ints


@inlined
def _halves(
    picture: int, count: int, stride: int, mask: int, within: int, scratch: Scratch, out: Ints
) -> int:
    """List every picture inside `within` that sending each line to some line can make."""
    listed, spare = scratch.listed, scratch.spare
    out[0], size = 0, 1
    for line in range(count):
        blobs = (picture >> (line * stride)) & mask
        if not blobs:
            continue
        grown = 0
        for goal in range(count):
            placed = blobs << (goal * stride)
            if placed & ~within:
                continue
            for i in range(size):
                half = out[i] | placed
                spare[grown] = half
                grown += 1 - listed[half]
                listed[half] = 1
        for i in range(grown):
            out[i] = spare[i]
            listed[spare[i]] = 0
        size = grown
    return size


@kernel
def list_halves(
    picture: int, rows: int, cols: int, within: int, scratch: Scratch
) -> tuple[int, int]:
    column = 0
    for row in range(rows):
        column |= 1 << (row * cols)
    verticals = _halves(picture, rows, cols, (1 << cols) - 1, within, scratch, scratch.vertical)
    if not verticals:
        return 0, 0
    return verticals, _halves(picture, cols, 1, column, within, scratch, scratch.horizontal)


@kernel
def halves_of_round(
    before: int, after: int, rows: int, cols: int, scratch: Scratch
) -> tuple[int, int]:
    """The two halves of a round from one picture to another, or (-1, -1)."""
    if 2 * popcount(before) >= popcount(after):
        verticals, horizontals = list_halves(before, rows, cols, after, scratch)
        for vertical in scratch.vertical[:verticals]:
            missing = after & ~vertical
            if popcount(missing) <= popcount(before):
                for horizontal in scratch.horizontal[:horizontals]:
                    if not missing & ~horizontal:
                        return vertical, horizontal
    return -1, -1


@inlined
def permuted(picture: int, cells: Ints) -> int:
    image = 0
    while picture:
        image |= 1 << cells[trailing_zeros(picture)]
        picture &= picture - 1
    return image


@inlined
def _drop_barred(halves: Ints, count: int, depth: Bytes) -> int:
    kept = 0
    for i in range(count):
        halves[kept] = halves[i]
        kept += depth[halves[i]] != BARRED
    return kept


@kernel
def expand(
    queue: Ints,
    ends: Ints,
    rows: int,
    cols: int,
    symmetries: Ints,
    target: int,
    depth: Bytes,
    parent: NDArray[np.int32],
    scratch: Scratch,
    work: int,
) -> bool:
    """Go on with a search for about `work` steps. `ends` holds the queue's head and tail.

    One picture of each symmetry class is queued, and the whole class is marked. If `target` is
    not negative, the search stops, returning True, on queueing a picture one round from it.
    """
    head, tail, met = ends[0], ends[1], False
    while head < tail and work > 0 and not met:
        picture = queue[head]
        head += 1
        verticals, horizontals = list_halves(picture, rows, cols, -1, scratch)
        work -= 4 * horizontals
        verticals = _drop_barred(scratch.vertical, verticals, depth)
        horizontals = _drop_barred(scratch.horizontal, horizontals, depth)
        work -= verticals * horizontals
        first_new = tail
        for vertical in scratch.vertical[:verticals]:
            for horizontal in scratch.horizontal[:horizontals]:
                after = vertical | horizontal
                if depth[after] == UNSEEN:
                    queue[tail] = after
                    tail += 1
                    for cells in symmetries:
                        image = permuted(after, cells)
                        depth[image] = depth[picture] + 1
                        parent[image] = permuted(picture, cells)
        if target >= 0:
            work -= 500 * (tail - first_new)
            for i in range(first_new, tail):
                if halves_of_round(queue[i], target, rows, cols, scratch)[0] >= 0:
                    parent[target] = queue[i]
                    met = True
                    break
    ends[0], ends[1] = head, tail
    return met
