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

    def plus(self, other: "Tally") -> "Tally":
        counts = Counter(self.cores_by_size)
        counts.update(other.cores_by_size)
        return Tally(
            self.shards + other.shards,
            dict(counts),
            self.without_witness + other.without_witness,
            self.unresolved + other.unresolved,
        )


NOTHING_YET = Tally(0, {}, 0, ())
