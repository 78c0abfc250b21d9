"""A world that is being painted, with undo."""

from typing import NamedTuple

from frontends.sandbox.resizing import resized
from frontends.sandbox.skipped import Skipped
from frontends.sandbox.strokes import Patch
from puzzlecore.dots import layers
from puzzlecore.dots.kinds import Material
from puzzlecore.dots.world import World
from puzzlecore.games.grid import Size

MAX_UNDO, MAX_UNDO_BYTES = 100, 200_000_000


class Snapshot(NamedTuple):
    size: Size
    seed: int
    steps: int
    layers: dict[str, bytes]
    remarks: dict[str, object]
    is_drawing: bool

    @classmethod
    def of(cls, world: World, is_drawing: bool = False) -> "Snapshot":
        # Level 0, since compressing on a large field would hold up the stroke.
        state = layers.compressed(world, level=0)
        return cls(world.size, world.seed, world.steps, state, world.remarks, is_drawing)

    def restored(self) -> World:
        world = layers.restored(self.size, self.seed, self.steps, self.layers)
        world.remarks = self.remarks
        return world

    @property
    def length(self) -> int:
        return sum(map(len, self.layers.values()))


class Editor:
    """A world and its edits. Undo takes back an edit, and the flow since then too."""

    def __init__(self, world: World) -> None:
        self.world = world
        self.drawing: World | None = None
        """The world that was last painted on. Looking through other scenes does not change it."""
        self.past: list[Snapshot] = []
        self.future: list[Snapshot] = []
        self.skipped = Skipped()
        self.replacing = False
        """Whether paint takes the place of all that is in a cell, and so skips none."""

    def begin_edit(self) -> None:
        self.skipped.forget()
        self.past.append(self._snapshot())
        self.future.clear()
        while len(self.past) > 1 and (
            len(self.past) > MAX_UNDO or sum(each.length for each in self.past) > MAX_UNDO_BYTES
        ):
            del self.past[0]

    def paint(self, material: Material, patch: Patch) -> None:
        patch = patch.within(self.world.size)
        if self.replacing:
            self.world.paint(Material("eraser"), *patch)
        self.world.paint(material, *patch)
        self.skipped.note(self.world, material, patch)
        self.drawing = self.world

    def replace(self, world: World) -> None:
        self.begin_edit()
        self.world = world

    def resize(self, size: Size) -> None:
        was_drawing = self.world is self.drawing
        self.replace(resized(self.world, size))
        if was_drawing:
            self.drawing = self.world

    def clear(self) -> None:
        self.replace(World(self.world.size, self.world.seed))

    def undo(self) -> None:
        self.future.append(self._snapshot())
        self._restore(self.past.pop())

    def redo(self) -> None:
        self.past.append(self._snapshot())
        self._restore(self.future.pop())

    def _snapshot(self) -> Snapshot:
        return Snapshot.of(self.world, self.world is self.drawing)

    def _restore(self, snapshot: Snapshot) -> None:
        self.world = snapshot.restored()
        self.skipped.forget()
        if snapshot.is_drawing:
            self.drawing = self.world
