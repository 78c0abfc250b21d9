"""Playing a solution: placing its pieces, and stepping until it has won or lost."""

from collections import defaultdict

import numpy as np
from numpy.typing import NDArray

from puzzlecore.dots import layers
from puzzlecore.dots.challenges.rules import Challenge, Pieces, cells_of
from puzzlecore.dots.kinds import FITTINGS, Material
from puzzlecore.dots.painting import scatter
from puzzlecore.dots.world import World
from puzzlecore.rng import draw
from puzzlecore.words import counted

DENSITY_STREAM = 2
"""Steps draw from stream 0 of the scene's seed, and the scene's own paint from stream 1."""


def with_pieces(start: World, pieces: Pieces) -> World:
    """A copy of `start` with the pieces painted on it in order, by the painting rule.

    Nothing is replaced, so a heater or chiller skips a cell that has either. A cell that is paid
    for once is painted once, or black dots could be stacked in it for nothing.
    """
    world = layers.restored(start.size, start.seed, start.steps, layers.compressed(start, 1))
    world.remarks, world.challenge = start.remarks, start.challenge
    painted: dict[Material, NDArray[np.bool_]] = defaultdict(lambda: np.zeros(start.size, bool))
    for number, (material, top, left, height, width, density) in enumerate(pieces):
        area, mask = np.s_[top : top + height, left : left + width], np.ones((height, width), bool)
        if density < 1:
            scatter(mask, draw(world.seed, DENSITY_STREAM, number), density)
        mask &= ~painted[material][area]
        painted[material][area] |= mask
        if material.role in FITTINGS:
            mask &= world.arrays.heat[area] == 0
        world.paint(material, (top, left), mask)
    return world


class Run:
    """One try at a challenge. To rewind, make another: `start` is never changed.

    Goals are judged after each step, and not before the first. Pieces that the budget does not
    allow are not placed, and the run is lost at once.
    """

    def __init__(self, start: World, challenge: Challenge, pieces: Pieces) -> None:
        self.challenge, self.cells = challenge, cells_of(pieces)
        self.won = False
        self.reason = challenge.refusal(pieces)
        """Why the run is lost, or None if it is not."""
        self.world = with_pieces(start, [] if self.reason else pieces)
        self.steps = 0
        """The steps of this run. The world's own count includes any before its scene was saved."""

    @property
    def over(self) -> bool:
        return self.won or self.reason is not None

    @property
    def counts(self) -> list[int]:
        """What each goal's rectangle holds now."""
        return [goal.count(self.world) for goal in self.challenge.goals]

    def advance(self, steps: int = 1) -> None:
        """Take this many steps, or stop at the one that wins or loses."""
        for _ in range(steps):
            if self.over:
                return
            self.world.advance()
            self.steps += 1
            self.won = all(goal.holds(goal.count(self.world)) for goal in self.challenge.goals)
            if not self.won and self.steps == self.challenge.within:
                self.reason = f"after {counted(self.steps, 'step')}, {'; '.join(self._unmet())}"

    def finish(self) -> "Run":
        self.advance(self.challenge.within)
        return self

    def _unmet(self) -> list[str]:
        goals = enumerate(zip(self.challenge.goals, self.counts, strict=True), start=1)
        return [
            f"goal {number} wants {goal.wanted} and has {count:,}"
            for number, (goal, count) in goals
            if not goal.holds(count)
        ]
