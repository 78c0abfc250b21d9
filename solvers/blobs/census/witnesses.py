"""The search for witnesses whose maps s and t are permutations. Nothing here is trusted.

Fix t, and write A for the core's rows. The largest predecessor has `A[s(r)] & t⁻¹(A[r])` as row r.
It yields the core if every `A[r]` lies within `t⁻¹(A[s⁻¹(r)]) | t(A[s(r)])`. That ties each row
only to its two neighbours in a cycle of s, so s is built one cycle at a time.
"""

import functools
import itertools
from typing import NamedTuple

import numpy as np

from puzzlecore.compiling.kernels import Bytes, Ints, inlined, kernel, popcount, trailing_zeros
from puzzlecore.games.grid import Size
from solvers.blobs.census.checking import Witnesses

PERMUTATION_STRIDE = 10_007
"""A prime above any side, so that steps of it visit every permutation, dissimilar ones first."""

QUICK_STEPS = 150
"""The steps for a t's first try. For a tall core, another t is cheaper than backtracking."""

PATIENT_STEPS = 1 << 20
"""The steps for a t's second try, which are enough for every s with up to 8 rows."""


class _Scratch(NamedTuple):
    pushed: Ints
    """t of each row."""
    pulled: Ints
    """The inverse of t, of each row."""
    holders: Ints
    """The rows whose `pushed` has each column."""
    path: Ints
    """The rows in the order in which s was chosen for them."""
    head: Ints
    """Where the cycle of each place in the path began."""
    options: Ints
    """The values of s that are still to be tried at each place in the path."""
    goals: Ints


@inlined
def _prepare(cores: Bytes, n: int, orders: Bytes, order: int, scratch: _Scratch) -> None:
    height, width = cores.shape[1], orders.shape[1]
    for col in range(width):
        scratch.holders[col] = 0
    for row in range(height):
        line, pushed, pulled = cores[n, row], 0, 0
        for col in range(width):
            goal = orders[order, col]
            pushed |= ((line >> col) & 1) << goal
            pulled |= ((line >> goal) & 1) << col
            scratch.holders[goal] |= ((line >> col) & 1) << row
        scratch.pushed[row], scratch.pulled[row] = pushed, pulled


@inlined
def _find_row_map(cores: Bytes, n: int, width: int, steps: int, scratch: _Scratch) -> bool:
    """Look for an s that makes a witness with the prepared t, and leave it in `scratch.goals`."""
    pushed, pulled, holders, path, head, options, goals = scratch
    height = cores.shape[1]
    untaken = (1 << height) - 1
    depth = path[0] = head[0] = 0
    options[0] = untaken
    for _ in range(steps):
        if not options[depth]:
            if not depth:
                return False
            depth -= 1
            untaken |= 1 << goals[path[depth]]
            continue
        row, goal = path[depth], trailing_zeros(options[depth])
        options[depth] &= options[depth] - 1
        if not cores[n, goal] & pulled[row]:
            continue
        goals[row] = goal
        missing = cores[n, goal] & ~pulled[row]
        left = untaken & ~(1 << goal)
        if goal != path[head[depth]]:
            path[depth + 1], head[depth + 1] = goal, head[depth]
            allowed = left
            while missing:
                allowed &= holders[trailing_zeros(missing)]
                missing &= missing - 1
        elif missing & ~pushed[goals[goal]]:
            continue
        elif left:
            path[depth + 1], head[depth + 1] = trailing_zeros(left), depth + 1
            allowed = left
        else:
            columns = saved = 0
            for each in range(height):
                line = cores[n, goals[each]] & pulled[each]
                columns |= line
                saved += popcount(cores[n, each]) - popcount(line)
            if saved and popcount(columns) == width:
                return True
            continue
        if allowed:
            depth += 1
            options[depth], untaken = allowed, left
    return False


@kernel
def _search(cores: Bytes, orders: Bytes, found: Witnesses, scratch: _Scratch) -> None:
    # Neighbouring cores share most of their rows, so the last t that served is tried first.
    order = PERMUTATION_STRIDE % len(orders)
    for n in range(len(cores)):
        for attempt in range(2 * len(orders)):
            steps = QUICK_STEPS if attempt < len(orders) else PATIENT_STEPS
            _prepare(cores, n, orders, order, scratch)
            if _find_row_map(cores, n, orders.shape[1], steps, scratch):
                for row in range(cores.shape[1]):
                    goal = found.row_maps[n, row] = scratch.goals[row]
                    found.before[n, row] = cores[n, goal] & scratch.pulled[row]
                for col in range(orders.shape[1]):
                    found.col_maps[n, col] = orders[order, col]
                break
            order = (order + PERMUTATION_STRIDE) % len(orders)


@functools.cache
def _permutations(count: int) -> Bytes:
    return np.array(list(itertools.permutations(range(count))), np.uint8)


def find_witnesses(cores: Bytes, size: Size) -> Witnesses:
    """A witness for each core. One that has none gets zeros, which the check rejects."""
    col_maps = np.zeros((len(cores), size.cols), np.uint8)
    found = Witnesses(np.zeros_like(cores), np.zeros_like(cores), col_maps)
    scratch = _Scratch(*np.zeros((len(_Scratch._fields), max(size)), np.int64))
    _search(cores, _permutations(size.cols), found, scratch)
    return found
