"""The breadth-first search in plain Python, so that a small grid needs nothing compiled.

It meets pictures in the same order as `bfs_kernels`, and so gives the same rounds.
"""

import functools
from collections.abc import Iterator

from puzzlecore.games.blobs import USUAL_START, Blobs, Picture, Round, count_valid
from puzzlecore.games.grid import Size
from puzzlecore.running.budget import Budget, OutOfTimeError
from solvers.allowance import Allowance
from solvers.blobs.facts import fits_bfs
from solvers.blobs.trail import Trail, kept_by_size, symmetries_of
from solvers.stats import count_positions

MAX_CELLS = 16
PICTURES_BEFORE_NUMPY = 150
"""A table that grows past this is worth the time that numpy takes to import."""

ALLOWANCE = Allowance(3_000_000)
"""The pairs of halves that searches from other starts may try, since no table serves those."""
PAIRS_PER_PICTURE = 150
"""Looking at a new picture takes as long as trying this many pairs."""


def is_small(size: Size) -> bool:
    return size.area <= MAX_CELLS and fits_bfs(size)


class _PlainSearch(Trail):
    def __init__(self, size: Size, start: Picture) -> None:
        super().__init__(size, start)
        self.parent, self.queue = {self._start: self._start}, [self._start]

    def _before(self, number: int) -> int:
        return self.parent[number]

    def _halves(self, picture: int, within: int = -1) -> Iterator[list[int]]:
        """Every picture inside `within` that moving the rows makes, and then the columns."""
        for shifts, mask in self._axes:
            halves = [0]
            for blobs in filter(None, [(picture >> shift) & mask for shift in shifts]):
                places = [blobs << goal for goal in shifts if not (blobs << goal) & ~within]
                halves = list({half | placed: None for placed in places for half in halves})
            yield halves

    def _halves_of_round(self, before: int, after: int) -> tuple[int, int] | None:
        if 2 * before.bit_count() >= after.bit_count():
            verticals, horizontals = self._halves(before, after)
            for vertical in verticals:
                if (missing := after & ~vertical).bit_count() <= before.bit_count():
                    for horizontal in horizontals:
                        if not missing & ~horizontal:
                            return vertical, horizontal
        return None


class Table(_PlainSearch):
    """The search from the usual start. It queues one picture of each symmetry class."""

    def __init__(self, size: Size) -> None:
        super().__init__(size, USUAL_START)
        self.symmetries = symmetries_of(size)
        self._byte_images = [(_images(cells[:8]), _images(cells[8:])) for cells in self.symmetries]
        self._seen = bytearray(1 << size.area)
        self._depths, self._head = [0], 0
        """The depth of each queued picture, and the next one to expand."""

    @property
    def _finished(self) -> bool:
        return self._head == len(self.queue) or len(self.parent) == count_valid(self.size)

    def _twins(self, picture: int) -> list[int]:
        return [low[picture & 255] | high[picture >> 8] for low, high in self._byte_images]

    def _expand_next(self, budget: Budget) -> None:
        if budget.expired():
            raise OutOfTimeError
        picture, parent = self.queue[self._head], self.parent
        verticals, horizontals = self._halves(picture)
        twins = self._twins(picture)
        for after in self._unseen(verticals, horizontals):
            if after not in parent:
                self.queue.append(after)
                self._depths.append(self._depths[self._head] + 1)
                for twin, before in zip(self._twins(after), twins, strict=True):
                    parent[twin], self._seen[twin] = before, True
        self._head += 1

    def _unseen(self, verticals: list[int], horizontals: list[int]) -> list[int]:
        if self._head < PICTURES_BEFORE_NUMPY:
            return [v | h for v in verticals for h in horizontals if not self._seen[v | h]]
        import numpy as np

        pairs = np.bitwise_or.outer(verticals, horizontals).ravel()
        unseen: list[int] = pairs[~np.frombuffer(self._seen, bool)[pairs]].tolist()
        return unseen

    def complete_depth(self, depth: int, budget: Budget) -> None:
        """Search on until every picture of this depth is known. Raises OutOfTimeError."""
        while not self._finished and self._depths[self._head] < depth:
            self._expand_next(budget)

    def classes_at(self, depth: int) -> list[int]:
        """One picture from each symmetry class."""
        return [each for each, at in zip(self.queue, self._depths, strict=True) if at == depth]

    def shortest(self, target: int, budget: Budget) -> list[Round] | None:
        while target not in self.parent and not self._finished:
            self._expand_next(budget)
        return self.rounds_to(target) if target in self.parent else None


def _images(cells: list[int]) -> list[int]:
    """The picture that each value of some bits makes when they are sent to `cells`."""
    images = [0]
    for cell in cells:
        images += [image | 1 << cell for image in images]
    return images


class _SearchTowards(_PlainSearch):
    def shortest(self, target: int, budget: Budget) -> list[Round] | None:
        @functools.cache
        def may_lead_there(picture: int) -> bool:
            """A line's blobs move as one, so each line must fit in some line of the target."""
            ALLOWANCE.spend(PAIRS_PER_PICTURE)
            return all(
                any(not (picture >> line) & mask & ~(target >> goal) for goal in shifts)
                for shifts, mask in self._axes
                for line in shifts
            )

        if move := self.round_between(self._start, target):
            return [move]
        for picture in self.queue:
            if budget.expired():
                raise OutOfTimeError
            verticals, horizontals = (
                list(filter(may_lead_there, halves)) for halves in self._halves(picture)
            )
            ALLOWANCE.spend(len(verticals) * len(horizontals) + PAIRS_PER_PICTURE)
            for after in [v | h for v in verticals for h in horizontals]:
                if after not in self.parent and may_lead_there(after):
                    self.parent[after] = picture
                    self.queue.append(after)
                    if self._halves_of_round(after, target):
                        self.parent[target] = after
                        return self.rounds_to(target)
        return None


table = kept_by_size(Table)
"""The search from the usual start, as far as this thread has taken it."""


def shortest(puzzle: Blobs, budget: Budget) -> list[Round] | None:
    """What `bfs.shortest` gives. Raises OutOfTimeError or AllowanceSpentError."""
    size, start = puzzle.size, puzzle.start
    search = table(size) if start == USUAL_START else _SearchTowards(size, start)
    # A table is kept between puzzles, and its pictures count only when they are first met.
    counted = len(search.queue) - 1
    try:
        return search.shortest(search.number(puzzle.target), budget)
    finally:
        count_positions(len(search.queue) - counted)
