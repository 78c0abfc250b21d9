"""Totals of marks, overall and for each value of some fields."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import Any

from puzzlecli.tasks.mark.verdicts import VERDICTS, Mark
from puzzlecore.errors import InputError
from puzzlecore.jsontext import encode

MAX_GROUPS = 1_000_000
Z_95 = 1.959963984540054

RATES = ("credit", "win_rate", "win_rate_low", "win_rate_high")
TOTAL_FIELDS = ("answers", *VERDICTS, "unmarked", *RATES)


def wilson_interval(wins: int, tries: int) -> tuple[float, float]:
    """The 95% score interval for a rate (Wilson, 1927)."""
    square = Z_95 * Z_95
    spread = Z_95 * math.sqrt(wins * (tries - wins) / tries + square / 4)
    low, high = ((wins + square / 2 + side * spread) / (tries + square) for side in (-1, 1))
    return (low if wins else 0.0), (high if wins < tries else 1.0)


class Tally:
    def __init__(self) -> None:
        self._verdicts: Counter[str | None] = Counter()
        self._credit = 0.0

    def add(self, mark: Mark) -> None:
        self._verdicts[mark["verdict"]] += 1
        self._credit += mark["credit"] or 0

    def record(self) -> dict[str, Any]:
        """The totals. A row with no verdict is `unmarked`, and counts in nothing else."""
        counts = [self._verdicts[verdict] for verdict in VERDICTS]
        answers, wins = sum(counts), self._verdicts["best"] + self._verdicts["won"]
        rates: Sequence[float | None] = [None] * len(RATES)
        if answers:
            rates = self._credit / answers, wins / answers, *wilson_interval(wins, answers)
        values = (answers, *counts, self._verdicts[None], *rates)
        return dict(zip(TOTAL_FIELDS, values, strict=True))


class Groups:
    """A tally for each value of some fields, in the order in which they are met."""

    def __init__(self, names: Sequence[str]) -> None:
        self.names = names
        self._groups: dict[tuple[object, ...], tuple[Sequence[object], Tally]] = {}

    def add(self, values: Sequence[object], mark: Mark) -> None:
        key = tuple(each if isinstance(each, str) else (encode(each),) for each in values)
        if key not in self._groups:
            if len(self._groups) == MAX_GROUPS:
                raise InputError(f"--by may give up to {MAX_GROUPS:,} totals")
            self._groups[key] = values, Tally()
        self._groups[key][1].add(mark)

    def records(self) -> Iterator[dict[str, Any]]:
        for values, tally in self._groups.values():
            yield {**dict(zip(self.names, values, strict=True)), **tally.record()}
