"""On a small grid, pick from every picture whose Best is in the band."""

import functools
from collections.abc import Sequence
from typing import cast

import numpy as np

from generators.blobs import Recipe, greatest_best
from generators.blobs.picking import pick
from generators.hardest import MAX_COUNT, Find
from generators.recipe import Made, Miss
from generators.request import Band
from puzzlecore.compiling.kernels import Ints
from puzzlecore.games.blobs import Blobs, Picture, Round
from puzzlecore.games.grid import Size
from puzzlecore.rng import Rng
from puzzlecore.running.budget import Budget, OutOfTimeError
from solvers.blobs import bfs
from solvers.blobs.bfs_kernels import UNSEEN


def draw(recipe: Recipe, rng: Rng, budget: Budget) -> Made[Picture, Round] | Miss:
    try:
        search = bfs.table(recipe.size, budget)
    except OutOfTimeError:
        return Miss()
    pictures = _in_band(recipe.size, recipe.band)
    if recipe.unique:
        pictures, most = _with_one_solution(recipe.size, recipe.band)
        if not len(pictures):
            return Miss(most, proved=True)
    return pick(recipe, search, cast(Sequence[int], pictures), rng)


def hardest(size: Size, rng: Rng, budget: Budget) -> list[Find]:
    try:
        search = bfs.table(size, budget)
    except OutOfTimeError:
        return []
    finds: list[Find] = []
    for best in reversed(np.unique(search.depth[search.depth != UNSEEN]).tolist()):
        pictures = np.flatnonzero(search.depth == best).tolist()
        for number in rng.sample(pictures, min(len(pictures), MAX_COUNT - len(finds))):
            finds.append(Find(best, Blobs(size, search.picture(number)).gameid))
    return finds


@functools.lru_cache(maxsize=8)
def _in_band(size: Size, band: Band) -> Ints:
    """One picture from each class."""
    search, depths = bfs.table(size, Budget()), range(greatest_best(size) + 1)
    return np.concatenate([search.classes_at(depth) for depth in depths if band.holds(depth)])


@functools.lru_cache(maxsize=8)
def _with_one_solution(size: Size, band: Band) -> tuple[Ints, int]:
    """Such pictures in the band, and the greatest Best of any, as far as the band goes."""
    from solvers.blobs.counting import table_ways

    depth, ways, most = bfs.table(size, Budget()).depth, table_ways(size), 0
    # The one way to a picture passes through another such, so the first level with none ends it.
    while most < band.high:
        ways.deepen(most + 1, Budget())
        if not np.any((ways.counts == 1) & (depth == most + 1)):
            break
        most += 1
    pictures = _in_band(size, band)
    return np.compress(ways.counts[pictures] == 1, pictures), most
