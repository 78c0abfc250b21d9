"""Annealing a play: undo its clicks in a few columns, finish it with a narrow beam, and repeat."""

from typing import NamedTuple

from puzzlecore.compiling.kernels import Ints, Words, lean, lean_kernel, random_below
from solvers.cloth.kernels.beam import Beam, Shortcuts, place_start, search, trace
from solvers.cloth.kernels.evaluation import Aim
from solvers.cloth.kernels.openings import Replay, Undo, play_opening
from solvers.cloth.kernels.planes import Constants, Lanes

WIDEST = 4
"""A repair's beam has from 1 to this many positions."""
MOST_COLUMNS = 3
MOST_LAST = 4
"""How many of the last clicks may be undone, whatever their columns."""
MOST_UNDONE = 12
REACH = 35
"""How many clicks back an undoing may start."""
LENIENCE = 50
"""The most that one repair may lose at first, in thousandths of the score. It falls to 0."""


class Plays(NamedTuple):
    """Two plays. Each has room for a cell number a click, and ends with its length."""

    current: Ints
    best: Ints


@lean
def _copy(source: Ints, target: Ints) -> None:
    for index in range(len(source)):
        target[index] = source[index]


@lean
def _rewind(start: Lanes, clicks: Ints, replay: Replay) -> None:
    _copy(start, replay.state)
    _copy(clicks, replay.clicks)


@lean_kernel
def anneal(
    fixed: Constants,
    aim: Aim,
    variants: Ints,
    beam: Beam,
    shortcuts: Shortcuts,
    start: Lanes,
    figures: tuple[int, int, int],
    replay: Replay,
    plays: Plays,
    worth: int,
    most_work: int,
    rng: Words,
) -> tuple[int, int]:
    """Improve the current play, which has that `worth`. Returns the best worth, and the work.

    `variants` are tables of weights, so that the same opening is not always finished alike.
    """
    current, best, work, is_noted = plays.current, worth, 0, False
    # A kernel would be compiled once more for a literal True or False.
    yes, no = bool(len(variants)), not len(variants)
    while work < most_work and not beam.stop[0]:
        length = current[-1]
        if not is_noted:
            _rewind(start, current, replay)
            play_opening(fixed, replay, Undo(length, 0, 0), figures, yes)
            is_noted = True
        span = 1 + random_below(rng, MOST_COLUMNS)
        undo = Undo(
            max(0, length - 1 - random_below(rng, MOST_LAST)),
            length - 1 - random_below(rng, min(length, REACH)),
            ((1 << span) - 1) << random_below(rng, fixed.cols + span - 1) >> (span - 1),
        )
        _rewind(start, current, replay)
        after = play_opening(fixed, replay, undo, figures, no)
        kept = after[2] - figures[2]
        work += length
        if length - kept > MOST_UNDONE:
            continue
        weights = variants[random_below(rng, len(variants))]
        width = 1 + random_below(rng, WIDEST)
        ending = Aim(aim.colour, aim.wanted, aim.entry_bonuses, weights[kept:], aim.pace[kept:])
        narrow = Beam(
            beam.states, beam.worth_trying, beam.figures, beam.heap[:width], beam.recent,
            beam.trail[kept:], beam.children, beam.work, beam.stop,
        )  # fmt: skip
        place_start(fixed, narrow, replay.state, after[0], after[1])
        finish = search(fixed, ending, narrow, shortcuts, after[2], no)
        work += finish.clicks_tried
        lenience = LENIENCE * max(0, most_work - work) // most_work
        may_lose = max(0, worth) // 8 * random_below(rng, lenience + 1) // 125
        if finish.worth >= worth - may_lose:
            _copy(replay.clicks, current)
            trace(narrow, finish, current[kept:])
            worth, current[-1], is_noted = finish.worth, kept + finish.click + 1, False
            if worth >= best:
                best = worth
                _copy(current, plays.best)
    return best, work
