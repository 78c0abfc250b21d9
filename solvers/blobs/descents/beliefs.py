"""Belief propagation, to guess a round that makes a picture from about half as many blobs.

The unknowns are each line's goal, and which cells of the predecessor hold a blob. A choice is
weighed down for each blob that it needs, and far more for each blob of the picture that it leaves
unmade. Each line keeps a chance for every goal, and so tries all of them at once where annealing
tries one. Every sweep adds weight to the goals that are already likely, until one is left.

Only the four exactly rounded operations are used, in a fixed order, so a guess repeats anywhere.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from puzzlecore.compiling.kernels import Ints, lean_kernel
from puzzlecore.games.blobs import Picture
from puzzlecore.games.grid import Size
from puzzlecore.rng import Rng
from puzzlecore.running.budget import Budget

Floats = NDArray[np.float64]

BLOB_WEIGHT, UNMADE_WEIGHT = 0.05, 0.0005
"""What a choice's weight is multiplied by for a blob of the predecessor, and for one not made."""
HARDENING = 12.0
"""A certain goal's weight grows by about e to this power over all the sweeps."""
EPSILON = 1e-4
"""A term that keeps all odds finite, and small enough that a product of 64 of them is too."""
SWEEPS_PER_SLICE = 50
"""The sweeps made between looks at the clock."""


class _Beliefs(NamedTuple):
    """What each line believes. An array's first two indices are an axis, and a line along it."""

    makes: Floats
    """The odds that this line's movers make each blob of the picture."""
    holds: Floats
    """How much the line's movers favour a blob in each of its cells."""
    weights: Floats
    """The weight that earlier sweeps gave each goal."""
    chances: Floats
    """Each goal's chance."""


@lean_kernel
def _sweep(
    cells: Ints, sides: Ints, beliefs: _Beliefs, by_blob: Floats, by_cell: Floats, hardening: float
) -> None:
    """Revise each line's beliefs from the others'. `by_blob` and `by_cell` are scratch space."""
    blobs = cells.shape[1]
    made, worth, gain = by_blob[0], by_blob[1], by_blob[2]
    odds, filled, taken = by_cell[0], by_cell[1], by_cell[2]
    # `made` is one over the chance that no line makes the blob.
    for blob in range(blobs):
        made[blob] = 1.0
    for axis in range(2):
        for line in range(sides[axis]):
            for blob in range(blobs):
                made[blob] *= 1 + beliefs.makes[axis, line, blob]
    for turn in range(2 * len(odds)):
        axis, line = turn & 1, turn >> 1
        if line >= sides[axis]:
            continue
        goals, places = cells[axis], cells[1 - axis]
        makes, holds = beliefs.makes[axis, line], beliefs.holds[axis, line]
        weights, chances = beliefs.weights[axis, line], beliefs.chances[axis, line]
        for i in range(len(odds)):
            odds[i] = BLOB_WEIGHT * beliefs.holds[1 - axis, i, line]
            chances[i], filled[i], taken[i] = weights[i], 0.0, 0.0
        for blob in range(blobs):
            made[blob] /= 1 + makes[blob]
            worth[blob] = made[blob] / (made[blob] - 1 + UNMADE_WEIGHT)
        for blob in range(blobs):
            gain[blob] = 1 + odds[np.uint64(places[blob])] * worth[blob]
            chances[np.uint64(goals[blob])] *= gain[blob]
        total = 0.0
        for chance in chances:
            total += chance
        for i in range(len(chances)):
            chances[i] /= total
            weights[i] *= 1 + hardening * chances[i]
        # Beliefs move half way to their new values, since whole steps make them swing.
        for blob in range(blobs):
            chance, place = chances[np.uint64(goals[blob])], np.uint64(places[blob])
            empty = chance / gain[blob]
            filled[place] += empty * worth[blob]
            taken[place] += chance - empty
            makes[blob] = (makes[blob] + empty * odds[place] / (1 + EPSILON - chance + empty)) / 2
            made[blob] *= 1 + makes[blob]
        for i in range(len(holds)):
            holds[i] = (holds[i] + filled[i] / (1 + EPSILON - taken[i])) / 2


def cost_of_sweep(blobs: Picture, size: Size) -> int:
    """A sweep's work, in the annealer's units."""
    return 2 * sum(size) * (len(blobs) + max(size))


def likely_goals(blobs: Picture, size: Size, rng: Rng, sweeps: int, budget: Budget) -> Ints:
    """The rows' goals and then the columns'. They may leave a few blobs unmade."""
    side, sides = max(size), np.array(size, np.int64)
    noise = np.array([1 + rng.below(300) / 1000 for _ in range(2 * side * side)])
    weights = noise.reshape(2, side, side)
    for axis, count in enumerate(size):
        weights[axis, :, count:] = 0
    # A blob whose row and column both stay put makes one blob, but would be counted as making two.
    np.fill_diagonal(weights[rng.below(2)], EPSILON * EPSILON)
    makes = np.full((2, side, len(blobs)), 1 / side)
    beliefs = _Beliefs(makes, np.ones_like(weights), weights, np.zeros_like(weights))
    cells = np.array(sorted(blobs), np.int64).T.copy()
    by_blob, by_cell = np.empty((3, len(blobs))), np.empty((3, side))
    for sweep in range(sweeps):
        if sweep % SWEEPS_PER_SLICE == 0 and budget.expired():
            break
        _sweep(cells, sides, beliefs, by_blob, by_cell, HARDENING / sweeps)
    return np.concatenate(
        [beliefs.chances[axis, :count, :count].argmax(axis=1) for axis, count in enumerate(size)]
    )
