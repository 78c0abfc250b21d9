"""Several steps of the liquids in one pass over the field."""

from puzzlecore.compiling.kernels import Words, lean_kernel
from puzzlecore.dots.arrays import Arrays
from puzzlecore.dots.fittings import Fittings
from puzzlecore.dots.motion import move_row
from puzzlecore.dots.pouring import run_drains, run_sources


@lean_kernel
def step_liquids(
    arrays: Arrays,
    words: Words,
    fittings: Fittings,
    seeds: Words,
    beyond_edge: Words,
    movers: Words,
) -> None:
    """Some steps of all but black. `words` is the planes, flat. `seeds` has one for each step, and
    one for the step after. `movers` is scratch: for each heading, three planes of a row.

    A row's turn touches only it and the row below, which has then finished the step and can meet
    its sources and drains. So each step can follow one row behind the step before, and a field too
    large for the cache is fetched once for them all.
    """
    rows, steps = len(arrays.has_liquid), len(seeds) - 1
    run_drains(words, fittings.drains, 0, rows)
    for front in range(rows - 1, -1 - steps, -1):
        for step in range(max(0, -1 - front), min(steps, rows - front)):
            row = front + step
            if row >= 0 and arrays.has_liquid[row]:
                move_row(arrays, row, seeds[step], beyond_edge, movers)
            if row + 1 < rows:
                run_sources(arrays, words, fittings.sources[0], row + 1, seeds[step + 1])
                run_drains(words, fittings.drains, row + 1, row + 2)
