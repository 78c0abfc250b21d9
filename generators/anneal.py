"""Simulated annealing, shared by the generators."""

from collections.abc import Callable, Iterator
from typing import TypeVar

from puzzlecore.rng import Rng

T = TypeVar("T")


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
