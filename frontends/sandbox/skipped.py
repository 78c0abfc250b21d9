"""The cells that a stroke left unpainted, since something there collides with its dot."""

import numpy as np
from numpy.typing import NDArray

from frontends.sandbox.strokes import Patch
from puzzlecore.dots.counting import cells_holding
from puzzlecore.dots.kinds import BLACK, FILTER, Material
from puzzlecore.dots.world import World


def can_collide(material: Material) -> bool:
    return material.role == "dot" and (material.kind != BLACK or material.form == "powder")


def holes(world: World, material: Material, patch: Patch) -> NDArray[np.bool_]:
    """Which cells of a patch lack the material."""
    if not (can_collide(material) and patch.mask.size):
        return np.zeros_like(patch.mask)
    return patch.mask & ~cells_holding(world.arrays, material.kind, material.form, patch.rect)


class Skipped:
    """The holes in the latest stroke, within the smallest patch that holds them all."""

    def __init__(self) -> None:
        self.patch, self.count = Patch((0, 0), np.zeros((0, 0), bool)), 0
        self._until_step: int | None = None

    def note(self, world: World, material: Material, patch: Patch) -> None:
        """Take in a part of the stroke. It may fill the holes of an earlier part."""
        self.forget_if_stale(world)
        missed = holes(world, material, patch)
        if self.count or missed.any():
            self.patch = self.patch.overlaid(patch, missed)
            self.count = int(np.count_nonzero(self.patch.mask))
        self._until_step = None if material.kind & FILTER else world.steps

    def forget_if_stale(self, world: World) -> None:
        """A hole in a filter lasts. One among moving dots means nothing once they have moved."""
        if self.count and self._until_step not in (None, world.steps):
            self.forget()

    def forget(self) -> None:
        self.patch, self.count = Patch((0, 0), np.zeros((0, 0), bool)), 0
