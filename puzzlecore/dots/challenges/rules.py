"""What a challenge is: its goals, its budget, and the cells that a solution spends."""

import hashlib
import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np

from puzzlecore.dots.kinds import COLOUR_NAMES, FITTINGS, WHITE, Form, Material, Rect, describe
from puzzlecore.dots.layers import checksum
from puzzlecore.dots.scene_fields import Stroke
from puzzlecore.dots.world import World
from puzzlecore.words import counted

Pieces = Sequence[Stroke]
"""A solution: what the player places, in order."""


class Goal(NamedTuple):
    """A number of dots, of just this kind and form, that a rectangle must hold."""

    kind: int
    form: Form
    rect: Rect
    at_least: int = 0
    at_most: int | None = None

    def count(self, world: World) -> int:
        return world.count(self.kind, self.form, self.rect)

    def holds(self, count: int) -> bool:
        return self.at_least <= count and (self.at_most is None or count <= self.at_most)

    @property
    def wanted(self) -> str:
        """The goal in words, such as "at least 300 red liquid" or "no blue gas"."""
        if self.at_most is None:
            amount = f"at least {self.at_least:,}"
        elif self.at_least == self.at_most:
            amount = f"exactly {self.at_most:,}" if self.at_most else "no"
        elif self.at_least:
            amount = f"{self.at_least:,} to {self.at_most:,}"
        else:
            amount = f"at most {self.at_most:,}"
        return f"{amount} {describe(self.kind, self.form)}"


class Challenge(NamedTuple):
    """A scene's task. The field that it starts from is a `World`, kept beside it."""

    within: int
    budget: Mapping[Material, int]
    """The cells allowed of each piece."""
    goals: Sequence[Goal]
    solution: Pieces | None = None
    """The author's solution, if the scene stores one."""

    @property
    def par(self) -> int | None:
        """The cells of the stored solution, which stars are measured against."""
        return None if self.solution is None else cells_of(self.solution)

    def left(self, pieces: Pieces) -> dict[Material, int]:
        """The cells that remain of each piece in the budget. One that is overspent is below 0."""
        used = cells_by_material(pieces)
        return {material: cells - used.get(material, 0) for material, cells in self.budget.items()}

    def refusal(self, pieces: Pieces) -> str | None:
        """Why the budget does not allow these pieces, or None if it does."""
        for number, piece in enumerate(pieces, start=1):
            if piece.material not in self.budget:
                return f"entry {number}: the budget has no {piece_name(piece.material)}"
        for material, used in cells_by_material(pieces).items():
            if used > (allowed := self.budget[material]):
                return (
                    f"the solution covers {counted(used, 'cell')} with {piece_name(material)}, "
                    f"and the budget allows {allowed:,}"
                )
        return None

    def identity(self, start: World) -> str:
        """The name under which stars are kept: "dots:" and 32 hexadecimal digits.

        It covers the starting field with its seed, `within`, the budget and the goals. Names,
        notes, the stored solution, the order of lists and saving the scene do not change it.
        """
        budget, goals = (
            sorted(map(json.dumps, each)) for each in (self.budget.items(), self.goals)
        )
        text = json.dumps([checksum(start), self.within, budget, goals])
        return f"dots:{hashlib.sha256(text.encode()).hexdigest()[:32]}"


def cells_by_material(pieces: Pieces) -> dict[Material, int]:
    """The cells that each material's rectangles cover.

    Where two of one material overlap, the cell counts once. It counts even if painting skips it,
    or a `density` leaves it empty, so the cost depends on neither the field nor the seed.
    """
    by_material = defaultdict(list)
    for piece in pieces:
        by_material[piece.material].append(piece)
    return {material: _area(own) for material, own in by_material.items()}


def cells_of(pieces: Pieces) -> int:
    return sum(cells_by_material(pieces).values())


def _area(pieces: Pieces) -> int:
    rows = max(piece.top + piece.height for piece in pieces)
    covered = np.zeros((rows, max(piece.left + piece.width for piece in pieces)), bool)
    for _, top, left, height, width, _ in pieces:
        covered[top : top + height, left : left + width] = True
    return int(np.count_nonzero(covered))


def piece_name(material: Material) -> str:
    """A piece in words, such as "wall", "red filter", "blue gas source" or "heater"."""
    role, kind, form = material
    if role == "dot":
        return describe(kind, form)
    if role == "source":
        return f"{describe(kind, form)} source"
    return role if role in (*FITTINGS, "eraser") else f"{COLOUR_NAMES[kind & WHITE]} drain"
