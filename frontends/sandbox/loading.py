"""Getting the sandbox's kernels ready behind the window."""

import threading
from concurrent.futures import Future

import numpy as np

from frontends.play.jobs import BackgroundJobs
from puzzlecore.dots.kinds import BLUE, Material
from puzzlecore.dots.world import World
from puzzlecore.games.grid import Size


class KernelLoader:
    """The loader compiles in another process, which holds up no frame and can be killed."""

    def __init__(self) -> None:
        self.ready = False
        # If no worker can run, the thread compiles instead.
        self._jobs = BackgroundJobs(lambda message: self._load(None))
        self._loaded: Future[None] | None = None

    def poll(self) -> bool:
        """Begin or go on, and say whether the kernels have just become ready."""
        if self._loaded is None:
            if not self._jobs.busy:
                self._jobs.start(_call_every_kernel, self._load)
            self._jobs.poll()
        elif not self.ready and self._loaded.done():
            self._loaded.result()
            self.ready = True
            return True
        return False

    def pause(self) -> None:
        """Stop compiling at once. The next `poll` goes on from the kernels that were finished."""
        self._jobs.close()

    def _load(self, compiled: None) -> None:
        self._jobs.close()
        loaded = self._loaded = Future()

        def load() -> None:
            try:
                _call_every_kernel()
            except Exception as error:
                loaded.set_exception(error)
            else:
                loaded.set_result(None)

        # A daemon, since quitting would wait for an executor's thread.
        threading.Thread(target=load, daemon=True).start()


def _call_every_kernel() -> None:
    from frontends.sandbox.render import render  # numba is slow to import.

    world = World(Size(2, 2), 0)
    world.paint(Material("source", BLUE), (0, 0), np.ones((1, 1), bool))
    world.advance()
    world.paint(Material("heater"), (0, 0), np.ones((1, 1), bool))
    world.advance()  # Powder, gas and heat have kernels of their own.
    first = np.zeros(1, np.int64)
    render(world, first, first, 1, (0,) * 256, np.zeros((1, 1), np.uint32))
