"""Which colour a search saves, which buttons it digs for, and how much each feature matters."""

import functools
import itertools
import json
from pathlib import Path
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from puzzlecore.rng import Rng
from solvers.cloth.beam import Problem
from solvers.cloth.facts import (
    meter_left,
)
from solvers.cloth.kernels.evaluation import FEATURES, SCORE, Aim
from solvers.cloth.kernels.planes import BUTTON

Style = NDArray[np.float64]
"""A row for each of STYLE_ROWS, and a column for early, middle and late in the game.

Only + - * and / are used on it, since those give the same bits on every platform.
"""

STYLE_ROWS = (*FEATURES, "pace", "foresight")
PACE, FORESIGHT = len(FEATURES), len(FEATURES) + 1
"""`pace` holds the clicks to allow for each triangle, how far to run ahead in mid-game, and how
far short of the meter to stop. `foresight` holds how a piece's bonus fades with its depth."""

STYLES_PATH = Path(__file__).with_name("styles.json")
"""The solver's weights, which `python -m benchmarks.tune_cloth SECONDS` writes."""
FIRST_STYLES_PATH = Path(__file__).with_name("first_styles.json")
"""The generator's weights. They are never tuned, since a seed must keep giving the same boards."""

WEIGHT_UNIT = 256
LOOKAHEAD = 8
MAX_BUTTONS, MAX_DIGS = 6, 4


class Styles(NamedTuple):
    four_colours: Style
    seven_colours: Style
    step: Style
    """The size of a small change to each entry."""

    def for_colours(self, colours: int) -> Style:
        return (self.four_colours * (7 - colours) + self.seven_colours * (colours - 4)) / 3


@functools.cache
def styles(path: Path = STYLES_PATH) -> Styles:
    """The styles in a file. A feature that it leaves out has no weight."""
    tables = json.loads(path.read_text())
    return Styles(
        *(
            np.array([tables[name].get(row, [0.0] * 3) for row in STYLE_ROWS])
            for name in Styles._fields
        )
    )


def jitter(step: Style, rng: Rng) -> Style:
    """A step up or down in every entry of the rows that have steps."""
    up = [[row[0] and rng.below(2) for _ in row] for row in step.tolist()]
    return np.where(up, step, -step)


class Goal(NamedTuple):
    colour: int
    buttons: tuple[tuple[int, int], ...] = ()
    """The buttons to dig for, each as its column and its place in that bolt."""


JUST_FILL = Goal(colour=15)
"""The goal of saving no colour, since no piece has that code: the surest way to a win."""


def goals(problem: Problem) -> list[Goal]:
    """Every colour, with every set of buttons that might be dug out in time."""
    to_cut = meter_left(problem.puzzle)
    reach = min(to_cut, problem.depth * 4 // 3)
    found = np.argwhere(problem.fixed.bolt[:, :reach] >> 4 == BUTTON).tolist()
    nearest = sorted(((col, place) for col, place in found), key=lambda button: button[1])
    digs = [
        buttons
        for count in range(MAX_DIGS + 1)
        for buttons in itertools.combinations(nearest[:MAX_BUTTONS], count)
        if sum(dict(buttons).values()) <= to_cut * 3 // 4
    ]
    colours = range(1, problem.fixed.colours + 1)
    return [JUST_FILL, *(Goal(colour, buttons) for buttons in digs for colour in colours)]


def _progress(problem: Problem, style: Style) -> NDArray[np.float64]:
    """The share of the game that is done after each click."""
    puzzle, clicks_per_triangle = problem.puzzle, style[PACE, 0]
    # A search from the middle of a game keeps to the timetable of the whole.
    horizon = min(puzzle.click_limit, puzzle.full_meter * clicks_per_triangle) - 1
    clicks = np.arange(problem.clicks_made, puzzle.click_limit) + 1
    return np.minimum(clicks / max(horizon, 1), 1)


def weights_of(problem: Problem, goal: Goal, style: Style) -> NDArray[np.int64]:
    done = _progress(problem, style)
    left = 1 - done
    early, middle, late = style[:PACE].T
    weights = np.outer(left * left, early) + np.outer(2 * done * left, middle)
    weights += np.outer(done * done, late)
    # Each button doubles the last cut, and so halves what other points count for.
    weights[:, SCORE] /= 1 << len(goal.buttons)
    return np.asarray(weights * WEIGHT_UNIT, np.int64)


def aim_of(problem: Problem, goal: Goal, style: Style) -> Aim:
    fixed, done = problem.fixed, _progress(problem, style)
    _, bend, shortfall = style[PACE]
    if goal == JUST_FILL:
        shortfall = -0.1
    pace = (fixed.full_meter - 1) * (1 - shortfall) * done * (1 + bend * (1 - done))
    wanted = np.zeros(fixed.lanes, problem.start.dtype)
    for col, place in goal.buttons:
        wanted[col] = place + 1
    entry_bonuses = _entry_bonuses(
        fixed.bolt & 15 == goal.colour, min(max(style[FORESIGHT, 0], 0), 1)
    )
    return Aim(
        goal.colour,
        wanted,
        entry_bonuses,
        weights_of(problem, goal, style),
        pace.astype(np.int64),
    )


def _entry_bonuses(is_saved: NDArray[np.bool_], fade: float) -> NDArray[np.int64]:
    cols, places = is_saved.shape
    padded = np.zeros((cols, places + LOOKAHEAD + 1), np.int64)
    padded[:, :places] = is_saved
    coming, share = np.zeros((cols, places + 1), np.int64), 64.0
    for ahead in range(LOOKAHEAD):
        coming += int(share) * padded[:, ahead : ahead + places + 1]
        share *= fade
    return np.diff(coming)
