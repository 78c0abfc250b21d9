"""Running the world in time with the frames, and the readings that go with that."""

import time
from collections.abc import Callable

from puzzlecore.dots.kinds import FORMS
from puzzlecore.dots.world import World

SPEEDS = (0.125, 0.25, 0.5, 1, 2, 4, 8, 16)
"""Steps to a frame."""
STEP_SECONDS = 0.008
"""The most of a frame spent on steps, so that a large field slows down and the window does not."""
READING_SECONDS = 0.5


class Pace:
    def __init__(self) -> None:
        self.playing, self.speed = True, 1.0
        self.frame_rate, self.dots = 0.0, 0
        self._part_step, self._frames, self._read_at = 0.0, 0, 0.0
        self._state_read: object = None

    def toggle(self) -> None:
        self.playing = not self.playing

    def change_speed(self, by: int) -> None:
        self.speed = SPEEDS[max(0, min(SPEEDS.index(self.speed) + by, len(SPEEDS) - 1))]

    def run_frame(self, step: Callable[[], None]) -> None:
        steps, self._part_step = divmod(self._part_step + self.speed, 1)
        deadline = time.perf_counter() + STEP_SECONDS
        for _ in range(int(steps)):
            step()
            if time.perf_counter() > deadline:
                break
        self._frames += 1

    def take_readings(self, world: World) -> bool:
        """Update the readings if due, and say so. Counting dots is too slow for every frame."""
        elapsed, state = time.perf_counter() - self._read_at, (world, world.steps, world.edits)
        if elapsed < READING_SECONDS or state == self._state_read:
            return False
        self._state_read = state
        self.frame_rate = self._frames / elapsed
        self.dots = sum(sum(world.counts(form).values()) for form in FORMS)
        self._frames, self._read_at = 0, self._read_at + elapsed
        return True
