"""SplitMix64, so that a seed means the same on every platform and Python version."""

import os
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")

MASK64 = 2**64 - 1
GOLDEN_GAMMA = 0x9E3779B97F4A7C15
MAX_SEED = 2**53 - 1
"""JavaScript reads JSON numbers whole up to here."""


def mix(z: int) -> int:
    """The SplitMix64 output function."""
    z = (z ^ (z >> 30)) * 0xBF58476D1CE4E5B9 & MASK64
    z = (z ^ (z >> 27)) * 0x94D049BB133111EB & MASK64
    return z ^ (z >> 31)


def draw(seed: int, stream: int, index: int) -> int:
    """The `index`-th number of one of a seed's streams, with no need to step through the rest."""
    return mix((mix(seed) + GOLDEN_GAMMA * ((stream << 32) + index + 1)) & MASK64)


def fresh_seed() -> int:
    return int.from_bytes(os.urandom(8)) & MAX_SEED


class Rng:
    """The stream for `(seed, index)`. Both are mixed, so neighbouring streams are unrelated."""

    __slots__ = ("state",)

    def __init__(self, seed: int, index: int = 0) -> None:
        self.state = draw(seed, 0, index)

    def below(self, bound: int) -> int:
        """An integer from 0 to `bound - 1`."""
        self.state = state = (self.state + GOLDEN_GAMMA) & MASK64
        return (mix(state) * bound) >> 64

    def between(self, low: int, high: int) -> int:
        """An integer from `low` to `high`, both included."""
        return low + self.below(high - low + 1)

    def chance(self, probability: float) -> bool:
        return self.below(2**53) < probability * 2**53

    def choice(self, items: Sequence[T]) -> T:
        return items[self.below(len(items))]

    def sample(self, items: Iterable[T], count: int) -> list[T]:
        pool = list(items)
        for i in range(count):
            j = i + self.below(len(pool) - i)
            pool[i], pool[j] = pool[j], pool[i]
        return pool[:count]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        return self.sample(items, len(items))
