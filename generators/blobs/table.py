"""On a small grid, pick from every picture whose Best is in the band."""

import functools

import numpy as np

from generators.blobs import Recipe
from generators.hardest import MAX_COUNT, Find
from generators.recipe import Made, Miss
from generators.request import Band
from puzzlecore.answer import solved
from puzzlecore.compiling.kernels import Ints
from puzzlecore.games.blobs import Blobs, Picture, Round
from puzzlecore.games.grid import Size
from puzzlecore.rng import Rng
from puzzlecore.running.budget import Budget, OutOfTimeError
from solvers.blobs import bfs
from solvers.blobs.bfs_kernels import UNSEEN

TRIES = 2000


def draw(recipe: Recipe, rng: Rng, budget: Budget) -> Made[Picture, Round] | Miss:
    try:
        search = bfs.table(recipe.size, budget)
    except OutOfTimeError:
        return Miss()
    pictures = _in_band(recipe.size, recipe.band)
    for _ in range(TRIES):
        number = int(pictures[rng.below(len(pictures))])
        if recipe.suits(target := search.picture(number)):
            answer = solved("bfs", search.rounds_to(number), optimal=True)
            return Made(Blobs(recipe.size, target), answer)
    return Miss(doubt=1 / 4)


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
    depth = bfs.table(size, Budget()).depth
    return np.flatnonzero((depth >= min(band.low, UNSEEN)) & (depth <= min(band.high, UNSEEN - 1)))
