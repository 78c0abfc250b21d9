"""Carrying a board on to a Best that plain Python fell short of, with the hunt's annealer."""

from generators.getitout import Rated
from generators.getitout.hunt import annealed, warm_up
from generators.getitout.shape import Shape
from generators.request import Band
from puzzlecore.budget import Budget
from puzzlecore.compiled import excusing_compilation
from puzzlecore.rng import Rng

MOST_SLICES = 16
CELLS_PER_SLICE = 2
"""A tiny board has few layouts to try."""
HEATS = ((500, 330), (450, 150), (200, 50))
"""Lenience, from start to end. Each suits some boards best, so a round has them all in turn."""
MOST_ROUNDS = 4


def reach(shape: Shape, closest: Rated, band: Band, rng: Rng, budget: Budget) -> Rated:
    """A board in the band, or else the closest to it."""
    budget = excusing_compilation(budget, warm_up)
    aim = band.low if closest.best < band.low else int(band.high)
    slices = min(MOST_SLICES, 1 + shape.size.area // CELLS_PER_SLICE)
    for _ in range(MOST_ROUNDS):
        before = band.distance(closest.best)
        for heat in HEATS:
            for rated in annealed(shape, closest.board, rng, slices, heat, aim):
                if band.distance(rated.best) < band.distance(closest.best):
                    closest = rated
                if band.holds(closest.best) or budget.expired():
                    return closest
        # Go on only if another round like this one would get there.
        if 2 * band.distance(closest.best) > before:
            break
    return closest
