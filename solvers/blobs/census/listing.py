"""One core from each class under reordering rows and columns, by orderly generation.

A row is a byte, with column c as bit c. Rows are ranked by their number of blobs and then by value.
A list of rows is canonical if it rises in rank and no reordering of the columns, followed by
sorting, gives an earlier list. The first rows of a canonical list are canonical themselves, so a
repeat is rejected at the first row that shows it. proofs/census.md has the proof.
"""

import functools
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from puzzlecore.compiling.bits import bitset
from puzzlecore.compiling.kernels import Bytes, Ints, Words, inlined, kernel, popcount
from puzzlecore.games.grid import Size

FIRST_CAPACITY = 1 << 16


class _Relabelling(NamedTuple):
    """The state of the canonical test, by the number of rows that it has placed."""

    groups: Ints
    """The columns, as an ordered list of the groups that those rows do not tell apart."""
    group_count: Ints
    placed: Ints
    next_try: Ints


@inlined
def _least_value(row: int, groups: Ints, depth: int, count: int) -> int:
    """The row with its blobs moved to the first columns of each group."""
    value = offset = 0
    for k in range(count):
        value |= ((1 << popcount(groups[depth, k] & row)) - 1) << offset
        offset += popcount(groups[depth, k])
    return value


@inlined
def _split_groups(row: int, groups: Ints, depth: int, count: int) -> int:
    made = 0
    for k in range(count):
        inside, outside = groups[depth, k] & row, groups[depth, k] & ~row
        groups[depth + 1, made] = inside
        made += inside != 0
        groups[depth + 1, made] = outside
        made += outside != 0
    return made


@inlined
def _is_canonical(rows: Ints, length: int, state: _Relabelling) -> bool:
    """Try every order of the rows that can match the list so far, looking for one that beats it."""
    groups, group_count, placed, next_try = state
    depth = next_try[0] = 0
    while depth >= 0:
        i = next_try[depth]
        if i == length or popcount(rows[i]) > popcount(rows[depth]):
            depth -= 1
            continue
        next_try[depth] += 1
        if (placed[depth] >> i) & 1:
            continue
        value = _least_value(rows[i], groups, depth, group_count[depth])
        if value < rows[depth]:
            return False
        if value == rows[depth] and depth + 1 < length:
            group_count[depth + 1] = _split_groups(rows[i], groups, depth, group_count[depth])
            placed[depth + 1] = placed[depth] | (1 << i)
            depth += 1
            next_try[depth] = 0
    return True


@kernel
def _extend(prefix: Ints, height: int, width: int, ranked: Ints, parts: Words, out: Bytes) -> int:
    """Count the canonical lists as long as `out` is wide, and store those that fit in it."""
    length, found = out.shape[1], 0
    rows = np.zeros(height, np.int64)
    # By depth: the rows that may come next, and the pairs of columns that are still to be parted.
    candidates = np.empty((height + 1, len(ranked)), np.int64)
    candidate_count, next_try = np.zeros(height + 1, np.int64), np.zeros(height + 1, np.int64)
    unparted = np.zeros(height + 1, np.uint64)
    # Bit c is set while columns c and c + 1 are equal.
    tied = np.full(height + 1, (1 << (width - 1)) - 1, np.int64)
    state = _Relabelling(
        np.full((height, width + 1), (1 << width) - 1, np.int64),
        np.ones(height, np.int64),
        np.zeros(height, np.int64),
        np.zeros(height, np.int64),
    )
    for row in ranked:
        candidates[0, candidate_count[0]] = row
        candidate_count[0] += 1
        unparted[0] |= parts[row]
    depth = 0
    while depth >= 0:
        i = next_try[depth]
        if candidate_count[depth] - i < height - depth:
            depth -= 1
            continue
        next_try[depth] += 1
        row = rows[depth] = candidates[depth, i]
        if depth < len(prefix) and row != prefix[depth]:
            continue
        if (row >> 1) & ~row & tied[depth]:  # Swapping two equal columns would lower the row.
            continue
        unparted[depth + 1] = beyond_reach = unparted[depth] & ~parts[row]
        kept = 0
        if depth + 1 < height:
            for j in range(i + 1, candidate_count[depth]):
                later = candidates[depth, j]
                # A later row has as many blobs or more, so it cannot lie inside this one.
                if row & ~later:
                    candidates[depth + 1, kept] = later
                    kept += 1
                    beyond_reach &= ~parts[later]
        if beyond_reach or kept < height - depth - 1 or not _is_canonical(rows, depth + 1, state):
            continue
        if depth + 1 < length:
            tied[depth + 1] = tied[depth] & ~(row ^ (row >> 1))
            depth += 1
            candidate_count[depth], next_try[depth] = kept, 0
            continue
        if found < len(out):
            for k in range(length):
                out[found, k] = rows[k]
        found += 1
    return found


def ranked_rows(width: int) -> list[int]:
    return sorted(range(1 << width), key=lambda row: (row.bit_count(), row))


@functools.cache
def _tables(width: int) -> tuple[Ints, Words]:
    """The rows in rank order, and for each the pairs of columns (a, b) with a blob in a alone."""
    pairs = Size(width, width).cells()
    parts = [
        bitset(a * width + b for a, b in pairs if (row >> a) & (~row >> b) & 1)
        for row in range(1 << width)
    ]
    return np.array(ranked_rows(width)[1:], np.int64), np.array(parts, np.uint64)


def cores_among(antichains: Bytes, width: int) -> Bytes:
    """The antichains in which no column lies inside another."""
    parts = _tables(width)[1]
    parted = np.bitwise_or.reduce(parts[antichains], axis=1)
    kept: Bytes = antichains[parted == np.bitwise_or.reduce(parts)]
    return kept


def _lists(size: Size, prefix: Sequence[int], length: int) -> Bytes:
    capacity = FIRST_CAPACITY
    while True:
        out = np.empty((capacity, length), np.uint8)
        found = _extend(np.array(prefix, np.int64), *size, *_tables(size.cols), out)
        if found <= capacity:
            return out[:found]
        capacity = found


def prefixes(size: Size, length: int) -> Bytes:
    """The first rows of every canonical core, and some lists that turn out to begin none."""
    return _lists(size, (), length)


def cores(size: Size, prefix: Sequence[int] = ()) -> Bytes:
    """The canonical cores that begin with `prefix`. Both sides must be from 2 to 8."""
    return _lists(size, prefix, size.rows)
