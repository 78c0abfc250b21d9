"""Many records held as a few models, so that each need not be built and encoded."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from puzzlecli.records import Record


class AlikeRecords(NamedTuple):
    models: list[Record]
    rows: list[tuple[int, str, str]]
    """For each record: the index of its model, and the GameID and solution in which it differs."""

    def counted_models(self) -> Iterator[tuple[Record, int]]:
        """Each model, and how many records follow it."""
        counts = Counter(kind for kind, _, _ in self.rows)
        return ((self.models[kind], count) for kind, count in counts.items())

    def record(self, kind: int, gameid: str, solution: str) -> Record:
        """A model with no solution, or an empty one, stays so."""
        model = self.models[kind]
        return {**model, "gameid": gameid, "solution": model["solution"] and solution}
