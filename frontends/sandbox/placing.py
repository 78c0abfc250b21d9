"""A player's pieces on a challenge's field, with undo."""

import numpy as np
from numpy.typing import NDArray

from frontends.sandbox.skipped import Skipped, can_collide, holes
from frontends.sandbox.strokes import Patch
from puzzlecore.dots.challenges.fields import MAX_PIECES
from puzzlecore.dots.challenges.rules import Challenge, Pieces, cells_of, piece_name
from puzzlecore.dots.challenges.run import Run, with_pieces
from puzzlecore.dots.kinds import FITTINGS, Material, Rect
from puzzlecore.dots.scene_fields import Stroke
from puzzlecore.dots.world import World
from puzzlecore.errors import InputError
from puzzlecore.words import counted

Mask = NDArray[np.bool_]


class Placing:
    """The pieces, and any run of them. A change of pieces rewinds the run."""

    def __init__(self, start: World, challenge: Challenge, pieces: Pieces = ()) -> None:
        self.start, self.challenge = start, challenge
        self.past: list[Pieces] = []
        self.future: list[Pieces] = []
        self.skipped = Skipped()
        self.run: Run | None = None
        self._is_new_edit = True
        self._set(pieces)

    @property
    def world(self) -> World:
        return self.run.world if self.run else self._still

    def started(self) -> Run:
        self.skipped.forget()
        self.run = self.run or Run(self.start, self.challenge, self.pieces)
        return self.run

    def rewind(self) -> None:
        self.run = None

    def begin_edit(self) -> None:
        self.rewind()
        self.skipped.forget()
        self._is_new_edit = True

    def paint(self, material: Material, patch: Patch) -> None:
        """Place pieces, or with the eraser take them back. A skipped cell costs nothing.

        Raises InputError, and places none, if the budget does not cover them all.
        """
        self.rewind()
        patch = patch.within(self.start.size)
        masks = {each: self.mask_of(each) for each in self.challenge.budget}
        if material.role == "eraser":
            for mask in masks.values():
                mask[patch.area_from()] &= ~patch.mask
        elif material in masks:
            masks[material][patch.area_from()] |= self._room(material, patch)
        pieces = [Stroke(m, *rect, 1.0) for m, mask in masks.items() for rect in rectangles(mask)]
        if (left := self.challenge.left(pieces).get(material, 0)) < 0:
            needed = counted(self.left[material] - left, "cell")
            raise InputError(
                f"that takes {needed} of {piece_name(material)}, "
                f"and the budget has {self.left[material]:,} left"
            )
        if len(pieces) > MAX_PIECES:
            raise InputError(f"a solution has a limit of {MAX_PIECES:,} rectangles")
        self._change_to(pieces)
        self.skipped.note(self._still, material, patch)

    def mask_of(self, material: Material) -> Mask:
        mask = np.zeros(self.start.size, bool)
        for own, top, left, height, width, _ in self.pieces:
            mask[top : top + height, left : left + width] |= own == material
        return mask

    def _room(self, material: Material, patch: Patch) -> Mask:
        """The cells of the patch where the piece would add something."""
        if material.role in FITTINGS:
            free: Mask = self._still.arrays.heat[patch.area_from()] == 0
            return patch.mask & free
        if not can_collide(material):
            return patch.mask
        trial = with_pieces(self._still, [])
        trial.paint(material, *patch)
        return holes(self._still, material, patch) & ~holes(trial, material, patch)

    def clear(self) -> None:
        self.begin_edit()
        self._change_to([])

    def undo(self) -> None:
        self.begin_edit()
        self.future.append(self.pieces)
        self._set(self.past.pop())

    def redo(self) -> None:
        self.begin_edit()
        self.past.append(self.pieces)
        self._set(self.future.pop())

    def _change_to(self, pieces: Pieces) -> None:
        if list(pieces) == list(self.pieces):
            return
        if self._is_new_edit:
            self.past.append(self.pieces)
            self.future, self._is_new_edit = [], False
        self._set(pieces)

    def _set(self, pieces: Pieces) -> None:
        self.pieces, self._still = pieces, with_pieces(self.start, pieces)
        self.left, self.cells = self.challenge.left(pieces), cells_of(pieces)


def rectangles(mask: Mask) -> list[Rect]:
    """Rectangles that cover just the mask: the runs of each row, joined to like runs below."""
    found: list[Rect] = []
    ending: dict[tuple[int, int, int], int] = {}
    rows, edges = np.nonzero(np.diff(mask, axis=1, prepend=False, append=False))
    for row, (left, end) in zip(rows[::2].tolist(), edges.reshape(-1, 2).tolist(), strict=True):
        at = ending[row + 1, left, end] = ending.pop((row, left, end), len(found))
        top = found[at][0] if at < len(found) else row
        found[at : at + 1] = [(top, left, row + 1 - top, end - left)]
    return found
