"""Undoing part of a play, to leave an opening that a beam can finish in a better way.

Cuts in distant columns can be made in either order. So the clicks in a few columns can be undone
from far back in a play, while the work done elsewhere stays.
"""

from typing import NamedTuple

from puzzlecore.compiling.kernels import Ints, lean_kernel
from puzzlecore.compiling.vectors import filled, in_lane, load, nonzero_lanes, store
from solvers.cloth.kernels.planes import (
    BANDANA,
    BUTTON,
    LAST_COLOUR,
    TORN,
    Constants,
    Lanes,
    cut_by,
    fall,
    flood,
    planes_at,
    rearrange,
    showing,
    store_state,
)


class Undo(NamedTuple):
    """Which clicks to leave out. So is any later one whose group is then not the same."""

    all_from: int = 0
    """Every click from this one on."""
    columns_from: int = 0
    """Every click from this one on whose group reaches into `columns`."""
    columns: int = 0
    """A bit for each column."""


class Replay(NamedTuple):
    state: Lanes
    """The start, which becomes the position after the opening."""
    clicks: Ints
    """The play's cell numbers. Those of the opening are moved to the front."""
    groups: Lanes
    """Room for a vector a click."""
    work: Ints
    no_bonuses: Ints


@lean_kernel
def play_opening(
    fixed: Constants, replay: Replay, undo: Undo, figures: tuple[int, int, int], noting: bool
) -> tuple[int, int, int]:
    """The score, meter and clicks made, from those `figures`, after the clicks that are kept.

    Call it first with `noting`, which keeps every click and notes its group.
    """
    score, meter, made = figures
    state, links, kept = replay.state, load(fixed.links, 0), 0
    for index in range(undo.all_from):
        number, planes = replay.clicks[index], planes_at(fixed, state, 0)
        height = fixed.rows - 1 - number // fixed.cols
        group = in_lane(filled(links, 1 << height), number % fixed.cols)
        code = 1
        while not nonzero_lanes(showing(planes, code) & group):
            code += 1
        if code <= LAST_COLOUR:
            group = flood(group, showing(planes, code), links)
        if noting:
            store(replay.groups, index * fixed.lanes, group)
        elif (
            code in (BUTTON, TORN)
            or nonzero_lanes(group ^ load(replay.groups, index * fixed.lanes))
            or (index >= undo.columns_from and nonzero_lanes(group) & undo.columns)
        ):
            continue
        if code <= BANDANA:
            removed, points, gain = cut_by(planes, code, group, links)
            if meter + gain >= fixed.full_meter:
                continue
            score, meter = score + points, meter + gain
            after, entered, _, _ = fall(fixed, state, 0, removed, score, group, replay.no_bonuses)
            store_state(fixed, state, 0, after, entered)
        else:
            rearrange(fixed, state, number, made + kept + 1, replay.work)
        replay.clicks[kept] = number
        kept += 1
    return score, meter, made + kept
