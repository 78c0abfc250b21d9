"""What the finished shards of a census add up to."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple


class Tally(NamedTuple):
    shards: int
    cores_by_size: Mapping[str, int]
    without_witness: int
    """How many of the cores went to the fallback."""
    unresolved: tuple[str, ...]
    antichains_by_width: Mapping[str, int]
    """How many lists were looked through for cores, on a long grid."""

    def plus(self, other: "Tally") -> "Tally":
        return Tally(
            self.shards + other.shards,
            _added(self.cores_by_size, other.cores_by_size),
            self.without_witness + other.without_witness,
            self.unresolved + other.unresolved,
            _added(self.antichains_by_width, other.antichains_by_width),
        )


def _added(first: Mapping[str, int], second: Mapping[str, int]) -> dict[str, int]:
    counts = Counter(first)
    counts.update(second)
    return dict(counts)


NOTHING_YET = Tally(0, {}, 0, (), {})
