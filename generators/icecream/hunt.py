"""Annealing black squares for the deepest layout, with a search that takes microseconds.

For each cell of the mouth, the cone's cells are the bits of two words, five rows in each. The
mouth's cells lie in a padded array, so that one vector holds eight of them and a step is an offset.
"""

import numpy as np

from generators.anneal import Cooling
from generators.hardest import Find
from generators.icecream import deepest_puzzle
from puzzlecore.compiling.kernels import Ints, Words, accepts, lean, lean_kernel, random_below
from puzzlecore.compiling.vectors import Vector, filled, load, nonzero_lanes, store
from puzzlecore.games import icecream
from puzzlecore.games.grid import STEPS
from puzzlecore.games.icecream import CELLS, CONE_KEY, SIDE
from puzzlecore.rng import Rng
from puzzlecore.running.budget import Budget

PITCH, FIRST, SPAN = SIDE + 1, 16, 112
"""The mouth at (r, c) is item FIRST + r * PITCH + c, and SPAN items hold them all."""
HALF = CELLS // 2
HALF_MASK = (1 << HALF) - 1
LEFT_EDGE = sum(1 << cell for cell in range(0, HALF, SIDE))
RIGHT_EDGE = LEFT_EDGE << (SIDE - 1)

SLICES, SLICE_STEPS = 64, 2500
COOLING = {"up": Cooling(880, 720), "down": Cooling(750, 500)}
SIDEWAYS_COOLING = Cooling(800, 600)

Halves = tuple[Vector, Vector]


@lean
def _from_the_way(low: Vector, high: Vector, way: int) -> Halves:
    """The cells from which one step U, D, L or R leads into these."""
    whole = filled(low, HALF_MASK)
    if way == 0:
        return (low << SIDE) & whole, ((high << SIDE) | (low >> (HALF - SIDE))) & whole
    if way == 1:
        return ((low >> SIDE) | (high << (HALF - SIDE))) & whole, high >> SIDE
    if way == 2:
        inside = filled(low, HALF_MASK & ~LEFT_EDGE)
        return (low << 1) & inside, (high << 1) & inside
    inside = filled(low, HALF_MASK & ~RIGHT_EDGE)
    return (low >> 1) & inside, (high >> 1) & inside


@lean
def _before(level: Words, at: int, walls: Halves, way: int) -> Halves:
    """The cone's cells that lead into a level: by stepping that way, or by being blocked."""
    low, high = load(level[0], at), load(level[1], at)
    stepping, blocked = _from_the_way(low, high, way), _from_the_way(walls[0], walls[1], way)
    return stepping[0] | low & blocked[0], stepping[1] | high & blocked[1]


@lean
def _depth(walls: Ints, strides: Ints, work: Words) -> int:
    """The greatest Best on a layout. `strides` are the mouth's, for each way that the cone goes."""
    low = high = 0
    for wall in walls:
        low |= (wall < HALF) << (wall % HALF)
        high |= (wall >= HALF) << (wall % HALF)
    unseen = work[2]
    for cell in range(CELLS):
        at, half = FIRST + cell + cell // SIDE, cell // HALF
        clear = (~(high if half else low) >> (cell % HALF)) & 1
        won = clear << (cell % HALF)
        work[0, half, at], work[0, 1 - half, at] = won, 0
        unseen[0, at] = HALF_MASK * clear & ~low & ~(0 if half else won)
        unseen[1, at] = HALF_MASK * clear & ~high & ~(won if half else 0)
    none = filled(load(work, 0), 0)
    blocks, depth = (filled(none, low), filled(none, high)), 0
    while True:
        level, following, found = work[depth & 1], work[~depth & 1], none
        for at in range(FIRST, FIRST + SPAN, 8):
            up = _before(level, at + strides[0], blocks, 0)
            down = _before(level, at + strides[1], blocks, 1)
            left = _before(level, at + strides[2], blocks, 2)
            right = _before(level, at + strides[3], blocks, 3)
            for half in range(2):
                fresh = load(unseen[half], at)
                new = (up[half] | down[half] | left[half] | right[half]) & fresh
                store(following[half], at, new)
                store(unseen[half], at, fresh ^ new)
                found |= new
        if not nonzero_lanes(found):
            return depth
        depth += 1


@lean_kernel
def anneal_walls(
    walls: Ints, best: Ints, strides: Ints, work: Words, state: Words, steps: int, lenience: int
) -> int:
    """Anneal `walls`, leave the deepest layout met in `best`, and return its depth."""
    depth, deepest = _depth(walls, strides, work), -1
    for _ in range(steps + 1):
        if depth > deepest:
            deepest = depth
            for n in range(len(walls)):
                best[n] = walls[n]
        moved = random_below(state, len(walls))
        old, new = walls[moved], random_below(state, CELLS)
        if random_below(state, 5) < 2:
            new = (old + (random_below(state, 3) - 1) * SIDE + random_below(state, 3) - 1) % CELLS
        taken = False
        for wall in walls:
            taken |= wall == new
        if not taken:
            walls[moved] = new
            tried = _depth(walls, strides, work)
            if accepts(state, depth - tried, lenience):
                depth = tried
            else:
                walls[moved] = old
    return deepest


def run(
    facings: tuple[str, ...], count: int, rng: Rng, budget: Budget, start: Find | None
) -> list[Find]:
    """One run of the hunt, with `count` black squares."""
    facing, cells = rng.choice(facings), rng.sample(range(CELLS), count)
    if start:
        puzzle = icecream.parse(start.gameid, warn=lambda message: None)
        facing, cells = puzzle.facing, sorted(puzzle.walls)
    cooling = COOLING.get(facing, SIDEWAYS_COOLING)
    keys = {way: key for key, way in CONE_KEY[facing].items()}
    strides = np.array([STEPS[keys[way]][0] * PITCH + STEPS[keys[way]][1] for way in "UDLR"])
    walls, best = np.array(cells, np.int64), np.array(cells, np.int64)
    work = np.zeros((3, 2, SPAN + 2 * FIRST), np.uint64)
    state, layouts = np.array([rng.below(2**63)], np.uint64), {}
    for lenience in (cooling.reheated() if start else cooling).leniences(SLICES, budget):
        depth = anneal_walls(walls, best, strides, work, state, SLICE_STEPS, lenience)
        layouts[frozenset(best.tolist())] = depth
    return [Find(depth, deepest_puzzle(facing, each).gameid) for each, depth in layouts.items()]
