"""Carrying a board on to a Best that the maker fell short of, by annealing."""

from generators.anneal import Cooling
from generators.getitout.annealer import Annealer, warm_up
from generators.getitout.climb import Slice
from generators.getitout.maker import Rated
from generators.getitout.scoring import Wish
from generators.getitout.shape import Shape
from generators.request import Band
from puzzlecore.compiling.kernels import excusing_compilation
from puzzlecore.rng import Rng
from puzzlecore.running.budget import Budget

MOST_SLICES, SLICE_WORK = 16, 2_500_000
CELLS_PER_SLICE = 2
"""A tiny board has few layouts to try."""
COOLINGS = (Cooling(500, 330), Cooling(450, 150), Cooling(200, 50))
"""Each suits some boards best, so a round has them all in turn."""
MOST_ROUNDS = 4


def reach(shape: Shape, closest: Rated, band: Band, rng: Rng, budget: Budget) -> Rated:
    """A board in the band, or else the closest to it."""
    budget = excusing_compilation(budget, warm_up)
    aim = band.low if closest.best < band.low else int(band.high)
    slices = min(MOST_SLICES, 1 + shape.size.area // CELLS_PER_SLICE)
    for _ in range(MOST_ROUNDS):
        before = band.distance(closest.best)
        for cooling in COOLINGS:
            annealer = Annealer(shape, closest.board, rng)
            for lenience in cooling.leniences(slices, budget):
                rated, _ = annealer.run(Wish(aim, aim), Slice(lenience, SLICE_WORK))
                if rated.best and band.distance(rated.best) < band.distance(closest.best):
                    closest = rated
                if band.holds(closest.best) or budget.expired():
                    return closest
        # Go on only if another round like this one would get there.
        if 2 * band.distance(closest.best) > before:
            break
    return closest
