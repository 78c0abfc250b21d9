"""One step of a field that has powder, gas or heat."""

from puzzlecore.compiling.kernels import Words, lean_kernel
from puzzlecore.dots.arrays import (
    Arrays,
)
from puzzlecore.dots.fittings import Fittings
from puzzlecore.dots.form_motion import change_places, flow_row
from puzzlecore.dots.heating import run_heat
from puzzlecore.dots.pouring import drain_forms, pour_forms


@lean_kernel
def step_forms(
    arrays: Arrays,
    words: Words,
    forms: Words,
    fittings: Fittings,
    seeds: Words,
    steps: int,
    beyond_edge: Words,
    movers: Words,
) -> None:
    """A step of all but the flow of black liquid and black gas.

    `words` and `forms` are the planes, flat. `seeds` has this step's and the next's. `movers` is
    scratch. Gas takes the rows in the opposite order to the rest, so steps cannot
    share a pass over the field as those of liquids do.
    """
    rows, exchanged = len(arrays.has_liquid), False
    drain_forms(words, forms, fittings.drains)
    run_heat(arrays, words, forms, fittings.heat, steps, seeds[0])
    for turn in range(2 * rows):
        gas = turn >= rows
        row = turn - rows if gas else rows - 1 - turn
        # The exchanges keep one row ahead, which is the same as doing them all first.
        if not gas and row and arrays.has_liquid[row - 1]:
            exchanged = change_places(arrays, row - 1, movers[2], exchanged)
        else:
            exchanged = False
        if arrays.has_gas[row] if gas else arrays.has_liquid[row]:
            flow_row(arrays, row, gas, seeds[0], beyond_edge, movers)
    pour_forms(arrays, words, forms, fittings, seeds[1])
    drain_forms(words, forms, fittings.drains)
