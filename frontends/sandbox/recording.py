"""Recording a world as a GIF, which a thread writes as the frames come."""

import queue
from concurrent.futures import ThreadPoolExecutor

import numpy as np
from PIL import Image

from frontends.imagefiles import Frame, write_gif
from frontends.sandbox.looks import PALETTE
from frontends.sandbox.plain_render import render
from puzzlecore.dots.world import World
from puzzlecore.running.files import PartialFile

FRAME_SECONDS, WINDOW_FRAMES = 0.03, 2
"""A GIF's frame, and how many of the window's go to one."""
MAX_FRAMES, LONGEST_SIDE = 2000, 800
MAX_WAITING = 200


class Recording:
    def __init__(self, path: str, world: World) -> None:
        """Begin with the world as it is. Raises MachineError if the file cannot be written."""
        PartialFile(path).discard()
        self.path, self.frames = path, 0
        longest = max(world.size)
        zoom = LONGEST_SIDE // longest or LONGEST_SIDE / longest
        self._size = [max(1, round(cells * zoom)) for cells in world.size]
        self._waiting: queue.SimpleQueue[Frame | None] = queue.SimpleQueue()
        self._changes, self._state = 0, (world, world.steps, world.edits)
        self._add(world)
        writer = ThreadPoolExecutor(1)
        self._written = writer.submit(write_gif, path, iter(self._waiting.get, None))
        writer.shutdown(wait=False)

    @property
    def must_end(self) -> bool:
        """Whether it has reached its limit, or writing has failed."""
        return self.frames >= MAX_FRAMES or self._written.done()

    def watch(self, world: World) -> None:
        """Call for each of the window's frames. Time in which nothing changes is left out."""
        if (state := (world, world.steps, world.edits)) != self._state:
            self._changes, self._state = self._changes + 1, state
            if self._changes >= WINDOW_FRAMES and self._waiting.qsize() < MAX_WAITING:
                self._add(world)

    def finish(self) -> None:
        """Wait for the file. Raises MachineError if it could not be written."""
        if self._changes:
            self._add(self._state[0])
        self._waiting.put(None)
        self._written.result()

    def _add(self, world: World) -> None:
        # Only the cells that are shown are read, so a large field costs little more than a small.
        rows, cols = (
            np.arange(n) * cells // n for n, cells in zip(self._size, world.size, strict=True)
        )
        image = Image.fromarray(render(world, rows, cols, -(-max(world.size) // max(self._size))))
        image.putpalette([part for colour in PALETTE for part in colour])
        self._waiting.put(Frame(image, FRAME_SECONDS))
        self.frames, self._changes = self.frames + 1, 0
