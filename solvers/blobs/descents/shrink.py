"""Local search for a round that makes a picture from as few blobs as possible.

Fix the maps s and t. A blob at (r, c) may stand in the predecessor if both of its landings,
(s(r), c) and (r, t(c)), are in the picture. So each such cell is an edge between two blobs of the
picture, a predecessor is a set of edges that touches them all, and a large matching gives a small
one. Annealing looks for the maps.
"""

import numpy as np

from puzzlecore.compiling.kernels import (
    Ints,
    Words,
    accepts,
    inlined,
    kernel,
    popcount,
    random_below,
    trailing_zeros,
)
from puzzlecore.games.blobs import Picture, Round, is_valid
from puzzlecore.games.grid import Cell, Size
from puzzlecore.running.budget import Budget
from solvers.blobs.facts import COLS, ROWS, Step, lines_of
from solvers.stats import count_positions

FAULT_COST = 2
"""A blob that no edge touches weighs as much as this many pairs."""
HOT, COLD = 350, 150
"""The chance, in thousandths, that a change survives each unit that it loses."""
MAX_STAGE_STEPS = 10_000
"""The most steps taken between looks at the clock."""


@inlined
def _rate(lines: Ints, s: Ints, t: Ints, touched: Ints, unmatched: Ints) -> tuple[int, int]:
    """How many faults the maps have, and how many pairs of blobs a greedy matching joins."""
    for row in range(len(lines)):
        touched[row], unmatched[row] = 0, lines[row]
    pairs = edge_cols = faults = 0
    for row in range(len(lines)):
        goal, line, edges = s[row], lines[row], 0
        candidates = lines[goal]
        while candidates:
            col = trailing_zeros(candidates)
            candidates &= candidates - 1
            across = t[col]
            edge = (line >> across) & 1
            edges |= edge << col
            touched[row] |= edge << across
            pair = (unmatched[goal] >> col) & (unmatched[row] >> across) & 1
            pair &= (goal != row) | (across != col)
            unmatched[goal] ^= pair << col
            unmatched[row] ^= pair << across
            pairs += pair
        touched[goal] |= edges
        edge_cols |= edges
        faults += row == 0 and edges == 0
    faults += ~edge_cols & 1
    for row in range(len(lines)):
        faults += popcount(lines[row] & ~touched[row])
    return faults, pairs


@kernel
def _anneal(lines: Ints, maps: Ints, best: Ints, state: Words, steps: int, lenience: int) -> None:
    """Anneal `maps`, s and t end to end. `best` gets the best faultless ones, then their pairs."""
    rows, cols = len(lines), len(maps) - len(lines)
    s, t = maps[:rows], maps[rows:]
    touched, unmatched = np.empty(rows, np.int64), np.empty(rows, np.int64)
    faults, pairs = _rate(lines, s, t, touched, unmatched)
    for _ in range(steps):
        i = random_below(state, rows + cols)
        first, count = (0, rows) if i < rows else (rows, cols)
        j = first + random_below(state, count)
        old_i, old_j = maps[i], maps[j]
        if random_below(state, 4):
            maps[i], maps[j] = old_j, old_i
        else:
            maps[i] = j - first
        new_faults, new_pairs = _rate(lines, s, t, touched, unmatched)
        if not new_faults and new_pairs > best[-1]:
            best[-1] = new_pairs
            for k in range(rows + cols):
                best[k] = maps[k]
        loss = FAULT_COST * (new_faults - faults) - (new_pairs - pairs)
        if accepts(state, loss, lenience):
            faults, pairs = new_faults, new_pairs
        else:
            maps[j], maps[i] = old_j, old_i


def cost_of_step(blobs: Picture, size: Size) -> int:
    """A step's work in the annealer's units, which are about four nanoseconds."""
    return len(blobs) + 2 * size.rows + 10


def shrink(blobs: Picture, size: Size, seed: int, steps: int, budget: Budget) -> Step | None:
    """A valid predecessor with fewer blobs, if one is found."""
    maps = np.array([*range(size.rows), *range(size.cols)], np.int64)
    return anneal_from(maps, (HOT, COLD), blobs, size, seed, steps, budget, len(blobs))


def anneal_from(
    maps: Ints,
    leniences: tuple[int, int],
    blobs: Picture,
    size: Size,
    seed: int,
    steps: int,
    budget: Budget,
    to_beat: int,
) -> Step | None:
    """A valid predecessor with fewer blobs than `to_beat`, if one is found from these maps."""
    lines, (first, last) = np.array(lines_of(blobs, size, ROWS), np.int64), leniences
    best, state = np.zeros(len(maps) + 1, np.int64), np.array([seed], np.uint64)
    stages = max(10, steps // MAX_STAGE_STEPS)
    for stage in range(stages):
        if budget.expired() or best[-1] == len(blobs) // 2:
            break
        _anneal(lines, maps, best, state, steps // stages, first + (last - first) * stage // stages)
        count_positions(steps // stages)
    if len(blobs) - best[-1] >= to_beat:
        return None
    move = Round(tuple(best[: size.rows].tolist()), tuple(best[size.rows : -1].tolist()))
    before = _few_edges(blobs, size, move)
    return Step(before, move) if len(before) < to_beat else None


def _few_edges(blobs: Picture, size: Size, move: Round) -> Picture:
    """A small predecessor. The blob with the fewest choices goes first, by its best edge."""
    ends = {cell: move.of(frozenset({cell})) for cell in size.cells()}
    edges_at: dict[Cell, list[Cell]] = {blob: [] for blob in sorted(blobs)}
    for cell, landings in ends.items():
        if landings <= blobs:
            for blob in landings:
                edges_at[blob].append(cell)
    chosen: set[Cell] = set()
    waiting = set(blobs)
    # For each waiting blob, in order, how many of its edges touch only waiting blobs.
    choices = {blob: len(edges) for blob, edges in edges_at.items()}

    def choose(cells: list[Cell]) -> None:
        cell = max(
            cells, key=lambda cell: (len(ends[cell] & waiting), (cell[0] == 0) + (cell[1] == 0))
        )
        chosen.add(cell)
        for blob in ends[cell] & waiting:
            waiting.remove(blob)
            del choices[blob]
            for edge in edges_at[blob]:
                for other in ends[edge] & waiting:
                    choices[other] -= 1

    while waiting:
        choose(edges_at[min(choices, key=choices.__getitem__)])
    for axis in (ROWS, COLS):
        if all(cell[axis] for cell in chosen):
            choose([cell for cell in ends if cell[axis] == 0 and ends[cell] <= blobs])
    assert is_valid(frozenset(chosen))
    return frozenset(chosen)
