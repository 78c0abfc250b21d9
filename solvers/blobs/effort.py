"""A model of a player who takes a blob target apart, from the end. It is not fitted to people.

The player looks at pairs of lines, in a random order, for one that lies inside another, and takes
it out without asking what that leaves. Lone blobs are paired off at once. In a knot the player
swaps the goals of two lines, over and over, until one round would make every blob.
"""

import itertools

from puzzlecore.games.blobs import Picture, Round
from puzzlecore.games.grid import Cell, Size
from puzzlecore.rng import Rng
from puzzlecore.running.budget import Budget
from solvers.blobs.facts import COLS, ROWS, lines_of
from solvers.effort import too_much

CHANCE_OF_KEEPING_WORSE = 0.05


def take_apart(blobs: Picture, size: Size, rng: Rng, budget: Budget) -> int | None:
    """How many pairs of lines, and rounds, the player tries."""
    tries = 0
    while any(line & (line - 1) for axis in (ROWS, COLS) for line in lines_of(blobs, size, axis)):
        looks, smaller = _take_out_a_line(blobs, size, rng)
        tries += looks
        move = Round.standing_still(size)
        while smaller is None:
            tries += 1
            if too_much(tries, budget):
                return None
            changed = _with_two_lines_swapped(move, blobs, rng)
            (now, _), (then, sources) = (_made_by(each, blobs) for each in (move, changed))
            if then >= now or rng.chance(CHANCE_OF_KEEPING_WORSE):
                move = changed
            if then == len(blobs) > len(sources):
                smaller = sources
        blobs = smaller
    return tries + len(blobs) - 1


def _take_out_a_line(blobs: Picture, size: Size, rng: Rng) -> tuple[int, Picture | None]:
    lines = [lines_of(blobs, size, axis) for axis in (ROWS, COLS)]
    pairs = [
        (axis, inner, outer)
        for axis in (ROWS, COLS)
        for inner, outer in itertools.permutations(range(size[axis]), 2)
        if lines[axis][inner] and lines[axis][outer]
    ]
    for looks, (axis, inner, outer) in enumerate(rng.shuffled(pairs), start=1):
        part, whole = lines[axis][inner], lines[axis][outer]
        if not part & ~whole and (outer or part != whole):
            taken = {cell for cell in blobs if cell[axis] == outer and (part >> cell[1 - axis]) & 1}
            return looks, blobs - taken
    return len(pairs), None


def _with_two_lines_swapped(move: Round, blobs: Picture, rng: Rng) -> Round:
    axis, goals = rng.below(2), [list(each) for each in move]
    first, second = rng.sample(sorted({cell[axis] for cell in blobs}), 2)
    goals[axis][first], goals[axis][second] = goals[axis][second], goals[axis][first]
    return Round(tuple(goals[ROWS]), tuple(goals[COLS]))


def _made_by(move: Round, blobs: Picture) -> tuple[int, Picture]:
    """How many of the blobs the round can make, and from which few."""
    ends: dict[Cell, set[Cell]] = {}
    for row, col in sorted(blobs):
        source = move.rows.index(row), col
        if (other := (source[0], move.cols[col])) in blobs:
            ends[source] = {(row, col), other}
    made: set[Cell] = set()
    sources = []
    for least_new in (2, 1):
        for source, pair in ends.items():
            if len(pair - made) >= least_new:
                made |= pair
                sources.append(source)
    return len(made), frozenset(sources)
