"""On a small grid, pick from every picture whose Best is in the band.

The plain table and the compiled one list the same pictures in the same order.
"""

import functools
from typing import TYPE_CHECKING

from generators.blobs import Recipe, greatest_best
from generators.hardest import MAX_COUNT, Find
from generators.recipe import Made, Miss
from generators.request import Band
from puzzlecore.answer import solved
from puzzlecore.compiling.bits import bitset, members
from puzzlecore.games.blobs import Blobs, Picture, Round
from puzzlecore.games.grid import Size
from puzzlecore.rng import Rng
from puzzlecore.running.budget import Budget, OutOfTimeError
from solvers.blobs import plain
from solvers.blobs.trail import symmetries_of

if TYPE_CHECKING:
    from solvers.blobs.bfs import Search

TRIES = 2000

_symmetries = functools.lru_cache(maxsize=8)(symmetries_of)


def draw(recipe: Recipe, rng: Rng, budget: Budget) -> Made[Picture, Round] | Miss:
    size, band = recipe.size, recipe.band
    table = plain.table(size) if plain.is_small(size) and not recipe.unique else _compiled(size)
    try:
        table.complete_depth(int(min(band.high, greatest_best(size))), budget)
    except OutOfTimeError:
        return Miss()
    classes = _in_band(table, band)
    if recipe.unique:
        classes, most = _with_one_solution(size, band)
        if not classes:
            return Miss(most, proved=True)
    for _ in range(TRIES):
        # Each class is as likely as another, so that a batch soon meets the small ones too.
        picture, cells = rng.choice(classes), rng.choice(_symmetries(size))
        number = bitset(cells[cell] for cell in members(picture))
        if recipe.suits(target := table.picture(number)):
            return Made(Blobs(size, target), solved("bfs", table.rounds_to(number), optimal=True))
    return Miss(doubt=1 / 4)


def hardest(size: Size, rng: Rng, budget: Budget) -> list[Find]:
    table, finds = _compiled(size), list[Find]()
    try:
        table.complete_depth(greatest_best(size), budget)
    except OutOfTimeError:
        return []
    for best in range(greatest_best(size), -1, -1):
        pictures = (table.depth == best).nonzero()[0].tolist()
        for number in rng.sample(pictures, min(len(pictures), MAX_COUNT - len(finds))):
            finds.append(Find(best, Blobs(size, table.picture(number)).gameid))
    return finds


def _compiled(size: Size) -> "Search":
    from solvers.blobs import bfs  # numba is slow to import.

    return bfs.table_search(size)


@functools.lru_cache(maxsize=8)
def _in_band(table: "plain.Table | Search", band: Band) -> list[int]:
    """One picture from each class."""
    depths = filter(band.holds, range(greatest_best(table.size) + 1))
    return [int(picture) for depth in depths for picture in table.classes_at(depth)]


@functools.lru_cache(maxsize=8)
def _with_one_solution(size: Size, band: Band) -> tuple[list[int], int]:
    """The band's pictures with one solution, and the greatest Best of any up to the band's top."""
    from solvers.blobs.counting import table_ways

    table, ways, most = _compiled(size), table_ways(size), 0
    # The one way to a picture passes through another such, so the first level with none ends it.
    while most < band.high:
        ways.deepen(most + 1, Budget())
        if not ((ways.counts == 1) & (table.depth == most + 1)).any():
            break
        most += 1
    return [picture for picture in _in_band(table, band) if ways.counts[picture] == 1], most
