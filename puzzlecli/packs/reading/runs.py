"""Runs of lines that each hold a GameID and nothing else, for a solver that takes many at once."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from puzzlecli.packs.entries import Entry
from puzzlecli.packs.line import UNDOUBTED_GAMEID, read_entry

LONGEST_RUN = 8192
SHORTEST_FIRST_RUN = 4000
"""Fewer would not repay loading the code that solves them."""
SHORTEST_RUN = 800


class Run(NamedTuple):
    gameids: list[str]


class RunFinder:
    def __init__(self, gameid_pattern: str) -> None:
        self._is_plain = re.compile(f"(?={UNDOUBTED_GAMEID})(?:{gameid_pattern})\n").fullmatch
        self._shortest = SHORTEST_FIRST_RUN

    def items(self, lines: Iterator[tuple[int, str]]) -> Iterator[Run | Entry | str]:
        """The runs among consecutive lines, and what `read_entry` makes of the other lines."""
        held: list[str] = []
        number = 0
        try:
            for number, line in lines:
                if not self._is_plain(line):
                    yield from self._release(held, number - 1)
                    yield read_entry(number, line)
                    continue
                held.append(line[:-1])
                if len(held) == LONGEST_RUN:
                    yield from self._release(held, number)
        except UnicodeError:  # The lines before the fault are still answered.
            yield from self._release(held, number)
            raise
        yield from self._release(held, number)

    def _release(self, held: list[str], last_number: int) -> Iterator[Run | Entry | str]:
        if len(held) >= self._shortest:
            self._shortest = SHORTEST_RUN
            yield Run(held.copy())
        else:
            yield from map(read_entry, range(last_number + 1 - len(held), last_number + 1), held)
        held.clear()
