"""How much time and how many cores a search may use."""

import math
import time
from typing import NamedTuple

MOST_FOR_START_UP = 0.25
"""The share of a limit that start-up may take from it, so that a short one still gets a search."""

_start_up_owed = False


def count_start_up() -> None:
    """Take this process's start and exit out of its first time limit. Not for the API's caller."""
    global _start_up_owed
    _start_up_owed = True


class OutOfTimeError(Exception):
    """The deadline passed in a search that has nothing to show until it is complete."""


class Budget(NamedTuple):
    """A search's limits. With no deadline it stops on fixed work, so that its answer repeats."""

    deadline: float | None = None
    """When to stop, by `time.time`: the one clock that means the same in another process."""
    jobs: int = 1
    by_work: bool = False
    """Whether to stop on fixed work even so. The deadline then only cuts a search short."""
    most_work: float = math.inf
    """The most work that an answer is worth to the caller, in the search's own units."""

    @classmethod
    def starting_now(cls, time_limit: float | None, jobs: int = 1) -> "Budget":
        global _start_up_owed
        if time_limit is None:
            return cls(None, jobs)
        # Processor time, since waiting for input is no part of start-up. Twice, because stopping
        # the workers and exiting take about as long again.
        owed = min(2 * time.process_time(), time_limit * MOST_FOR_START_UP) if _start_up_owed else 0
        _start_up_owed = False
        return cls(time.time() + time_limit - owed, jobs)

    @property
    def timed(self) -> bool:
        return self.deadline is not None and not self.by_work

    def seconds_left(self) -> float:
        return math.inf if self.deadline is None else max(0.0, self.deadline - time.time())

    def expired(self) -> bool:
        return self.deadline is not None and time.time() >= self.deadline

    def spent(self, work_done: float, fixed_work: float) -> bool:
        """Whether to stop: on the clock if there is a deadline, and otherwise on work done."""
        if work_done > self.most_work:
            return True
        return self.expired() or (not self.timed and work_done >= fixed_work)

    def share(self, fraction: float) -> "Budget":
        """A budget for one stage of a search, leaving time for the stages after it."""
        if self.deadline is None:
            return self
        return self._replace(deadline=time.time() + self.seconds_left() * fraction)

    def sooner(self, seconds: float) -> "Budget":
        """A budget that leaves time for work that cannot be cut short."""
        return self if self.deadline is None else self._replace(deadline=self.deadline - seconds)

    def repeatable(self) -> "Budget":
        """A budget that gives what a search would with no deadline, unless that passes first."""
        return self._replace(by_work=True)
