"""Simulated annealing, shared by the generators."""

from collections.abc import Callable, Iterator
from typing import NamedTuple, TypeVar

from puzzlecore.rng import Rng
from puzzlecore.running.budget import Budget

T = TypeVar("T")

REHEAT = 0.7
"""A run that goes on from a good find starts this share of the way from cold to hot."""


class Cooling(NamedTuple):
    """A compiled annealer's lenience, in thousandths, at the start of a run and at its end."""

    hot: int
    cold: int

    def reheated(self) -> "Cooling":
        return Cooling(self.cold + int((self.hot - self.cold) * REHEAT), self.cold)

    def leniences(self, slices: int, budget: Budget) -> Iterator[int]:
        """The lenience for each slice of a run, while there is time. There is always a first."""
        for done in range(slices):
            if done and budget.expired():
                return
            yield self.hot + (self.cold - self.hot) * done // slices


def anneal(
    start: T,
    mutate: Callable[[T], T | None],
    merit: Callable[[T], int],
    rng: Rng,
    steps: int,
    lenience: tuple[float, float],
) -> Iterator[T]:
    """Yield `start` and then whichever candidate stands after each step.

    `mutate` proposes a neighbour, or None for one that is not allowed. A candidate worse by `d`
    is accepted with chance `p ** d`, where `p` goes evenly from the first `lenience` to the
    second. Repeated draws stand in for `exp`, whose last digit differs between platforms.
    """
    current, current_merit = start, merit(start)
    yield current
    hot, cold = lenience
    for step in range(steps):
        candidate = mutate(current)
        if candidate is not None:
            candidate_merit, p = merit(candidate), hot + (cold - hot) * step / steps
            if all(rng.chance(p) for _ in range(current_merit - candidate_merit)):
                current, current_merit = candidate, candidate_merit
        yield current
