"""Keeping a batch varied: no twins and no dull puzzle, for as long as it can be."""

import hashlib
from collections.abc import Callable, Set
from typing import NamedTuple

from puzzlecore.games.puzzle import AnyPuzzle
from solvers.analysis import canonical


def fingerprint(gameid: str) -> int:
    """A hash that is small enough to keep millions of, and too long to be shared by chance."""
    return int.from_bytes(hashlib.blake2b(gameid.encode(), digest_size=11).digest())


def family_of(puzzle: AnyPuzzle) -> int:
    """The fingerprint that a puzzle shares with its twins."""
    return fingerprint(canonical(puzzle))


class Variety(NamedTuple):
    """What a user asks of a batch as a whole."""

    distinct: bool = False
    excluded: Set[int] = frozenset()
    """The families to leave out."""
    warn: Callable[[str], None] = lambda message: None


def twins_warning(made: int) -> str:
    return (
        f"after {made:,} there seem to be no more distinct puzzles, so the rest are turned or "
        "mirrored copies; --distinct stops instead"
    )


class Candidate(NamedTuple):
    identity: int
    family: int
    dull: bool


class Sieve:
    """The test of which draws join a batch. Its standards fall only when nothing meets them."""

    def __init__(self, variety: Variety) -> None:
        self._variety = variety
        self._identity_of_family: dict[int, int] = {}
        self._twins: set[int] = set()
        self._warned = False
        self.raise_standards()

    def raise_standards(self) -> None:
        self._takes_twins = self._takes_dull = self._met_twin = self._met_dull = False

    def admits(self, candidate: Candidate) -> bool:
        identity, family, dull = candidate
        first = self._identity_of_family.get(family)
        if family in self._variety.excluded or first == identity or identity in self._twins:
            return False
        if dull and not self._takes_dull:
            self._met_dull = True
            return False
        if first is None:
            self._identity_of_family[family] = identity
            return True
        if not self._takes_twins:
            self._met_twin = True
            return False
        if not self._warned:
            self._warned = True
            self._variety.warn(twins_warning(len(self._identity_of_family)))
        self._twins.add(identity)
        return True

    def lower_standards(self) -> bool:
        """Take twins, or failing that dull puzzles, if any were met. Returns whether it did."""
        if self._met_twin and not self._takes_twins:
            self._takes_twins = not self._variety.distinct
            return self._takes_twins
        if self._met_dull and not self._takes_dull:
            self._takes_dull, self._takes_twins, self._met_twin = True, False, False
            return True
        return False
