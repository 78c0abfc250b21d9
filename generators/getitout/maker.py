"""Making a Get It Out board of a given Best, in plain Python: a few walks, then annealing.

`maker_kernels.py` is its twin. A change here, or in `walk.py` or `mutate.py`, is needed there too.
"""

from collections.abc import Iterator
from typing import NamedTuple

from generators.anneal import anneal
from generators.getitout.mutate import mutate
from generators.getitout.shape import Shape
from generators.getitout.walk import reverse_play
from generators.request import Band
from puzzlecore.rng import Rng
from puzzlecore.running.budget import Budget
from solvers.getitout.levels import Board, search

FEW_BALLS = 8
"""The more balls there are beyond this, the more often they come in as a huddle."""
WALKS = 3
"""Boards to choose from before annealing."""
WALK_TRIES = 300
ANNEALING_STEPS = 4000
LENIENCE = (0.3, 0.1)
WORK_PER_BOARD = 20_000
"""A board whose Best takes more than this to prove is passed over."""
WORK_PER_DRAW = 200_000
"""The hunt's annealer takes on a draw that falls short."""
AIM_WORK = 12
"""Times the aim squared. It only spreads a batch over the band, so is not worth a long search."""


class Rated(NamedTuple):
    board: Board
    best: int


class Maker:
    """Boards that tend towards one Best, until a fixed amount of work is done."""

    def __init__(self, shape: Shape, aim: int, rng: Rng) -> None:
        self._shape, self._aim, self._rng = shape, aim, rng
        self.work = 0

    def closest(self, band: Band, budget: Budget) -> Rated | None:
        """The candidate nearest to the band, and within it to the aim."""
        closest, aim = None, self._aim

        def off(rated: Rated) -> tuple[float, int]:
            return band.distance(rated.best), abs(rated.best - aim)

        for rated in self.candidates():
            if budget.expired():
                break
            if closest is None or off(rated) < off(closest):
                closest = rated
            if closest.best == aim or (band.holds(closest.best) and self.work > AIM_WORK * aim**2):
                break
        return closest

    def candidates(self) -> Iterator[Rated]:
        while self.work < WORK_PER_DRAW:
            walked = []
            for rated in self._walks():
                walked.append(rated)
                yield rated
            if not walked:
                return
            start = max(walked, key=self._merit)
            for rated in anneal(
                start, self._mutate, self._merit, self._rng, ANNEALING_STEPS, LENIENCE
            ):
                yield rated
                if self.work >= WORK_PER_DRAW:
                    return

    def _walks(self) -> Iterator[Rated]:
        """Each walk's length corrects for the last, which fell short, overshot or got stuck."""
        longest = 4 * sum(self._shape.size)
        length, made = self._aim + self._aim // 4, 0
        for _ in range(WALK_TRIES):
            length = max(1, min(length, longest))
            self.work += 10 * length
            huddle = not self._rng.chance(FEW_BALLS / self._shape.balls)
            board = reverse_play(self._shape, length, huddle, self._rng)
            if rated := board and self._rate(board):
                yield rated
                length += self._aim - rated.best
                made += 1
            else:
                length -= length // 16 + self._rng.below(2)
            if made == WALKS or self.work >= WORK_PER_DRAW:
                return

    def _mutate(self, rated: Rated) -> Rated | None:
        board = mutate(self._shape, rated.board, self._rng)
        return board and self._rate(board)

    def _merit(self, rated: Rated) -> int:
        return -abs(rated.best - self._aim)

    def _rate(self, board: Board) -> Rated | None:
        found = search(board, Budget(), WORK_PER_BOARD, trace=False)
        # Large boards and many balls make each step of the search dearer.
        self.work += (found.work + 10) * (
            1 + self._shape.size.area // 1000 + len(board.balls) // 16
        )
        if found.moves is None or found.at_least is None:
            return None
        return Rated(board, found.at_least)
