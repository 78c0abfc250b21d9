"""The annealing loop, which changes a Get It Out board until `count_flaws` finds none."""

from typing import NamedTuple

from generators.getitout.maker import UNBOUNDED, Rated
from generators.getitout.mutate import cell_near_floor, copy_board, move_ball, mutate
from generators.getitout.portable import below, portable
from generators.getitout.scoring import HOPELESS, NO_BALL, Routes, Verdict, Wish, count_flaws
from generators.getitout.searching import PlainSearch, take_work
from generators.getitout.shape import Frame, Shape
from puzzlecore.rng import Rng
from solvers.getitout.layout import Layout
from solvers.getitout.levels import Board

MORE_CHANGES, MORE_CHANGES_IN_DESIGN = 40, 25
"""The chance in a hundred of one more change, since one alone often leaves no win."""
MOVE_SPARE = 50
"""The chance in a hundred that a change moves a ball that is known to be spare."""


class Slice(NamedTuple):
    """A stretch of annealing. Only one that is limited by trials alone can be run plainly."""

    lenience: int
    """Each flaw more is accepted with this chance in a thousand."""
    work: int = UNBOUNDED
    trials: int = UNBOUNDED


class PlainAnnealer:
    """Finds the boards that the compiled `Annealer` does, on a shape that has few positions."""

    def __init__(self, shape: Shape, start: Board, rng: Rng) -> None:
        self._shape, self._rng = shape, Rng(0)
        self._rng.state = rng.below(2**63)
        self._boards = shape.layout_of(start), shape.layout_of(start), shape.layout_of(start)
        self._search, self._routes = PlainSearch(shape), Routes.of(shape)

    def run(self, wish: Wish, stretch: Slice) -> tuple[Rated, int]:
        memory = self._shape.frame, self._boards, self._search, self._routes
        flaws, best, _ = climb(*memory, self._rng, wish, stretch)
        return Rated(self._shape.board_of(self._boards[0]), best), flaws


@portable
def climb(
    frame: Frame,
    boards: tuple[Layout, Layout, Layout],
    search: PlainSearch,
    routes: Routes,
    rng: Rng,
    wish: Wish,
    stretch: Slice,
) -> Verdict:
    """Go on from the second board, and leave the one with the fewest flaws in the first."""
    closest, current, trial = boards
    more_changes = MORE_CHANGES_IN_DESIGN if (wish.unique or wish.tight) else MORE_CHANGES
    least = verdict = count_flaws(frame, current, search, routes, wish, HOPELESS)
    copy_board(current, closest)
    work, trials = take_work(search), 0
    while least.flaws and work < stretch.work and trials < stretch.trials:
        copy_board(current, trial)
        changing = True
        if verdict.spare_ball != NO_BALL and below(rng, 100) < MOVE_SPARE:
            move_ball(frame, trial, verdict.spare_ball, cell_near_floor(frame, trial, rng))
            changing = below(rng, 100) < more_changes
        while changing:
            mutate(frame, trial, rng)
            changing = below(rng, 100) < more_changes
        # Drawing what loss will be accepted first lets a bad board be dropped half judged.
        allowed = verdict.flaws
        while below(rng, 1000) < stretch.lenience:
            allowed += 1
        tried = count_flaws(frame, trial, search, routes, wish, allowed)
        work, trials = work + take_work(search) + 20 + len(current.grid) // 32, trials + 1
        if tried.best and tried.flaws <= allowed:
            verdict = tried
            copy_board(trial, current)
            if verdict.flaws < least.flaws:
                least = verdict
                copy_board(current, closest)
    return least
