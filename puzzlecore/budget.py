"""How much time and how many cores a search may use."""

import math
import time
from typing import NamedTuple


class OutOfTimeError(Exception):
    """For a search that has nothing to show until it is complete."""


class Budget(NamedTuple):
    """With no deadline a search stops on a fixed amount of work, so that its answer repeats."""

    deadline: float | None = None
    """By `time.time`, the one clock that means the same in another process."""
    jobs: int = 1

    @classmethod
    def starting_now(cls, time_limit: float | None, jobs: int = 1) -> "Budget":
        return cls(None if time_limit is None else time.time() + time_limit, jobs)

    @property
    def timed(self) -> bool:
        return self.deadline is not None

    def seconds_left(self) -> float:
        return math.inf if self.deadline is None else max(0.0, self.deadline - time.time())

    def expired(self) -> bool:
        return self.deadline is not None and time.time() >= self.deadline

    def spent(self, work_done: float, fixed_work: float) -> bool:
        """Whether to stop: on the clock if there is a deadline, and otherwise on work done."""
        return self.expired() if self.timed else work_done >= fixed_work

    def share(self, fraction: float) -> "Budget":
        """A budget for one stage of a search, leaving time for the stages after it."""
        if self.deadline is None:
            return self
        return Budget(time.time() + self.seconds_left() * fraction, self.jobs)
