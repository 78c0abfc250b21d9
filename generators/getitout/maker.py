"""Making a Get It Out board of a given Best: a few walks, then annealing if short cuts spoil them.

A batch turns from the plain run of this to the compiled one at any point, and must give the same
puzzles. So up to FEW_BALLS, work is reckoned from Best alone, and no search is cut short.
"""

from typing import NamedTuple

from generators.getitout.mutate import copy_board, mutate
from generators.getitout.portable import below, portable
from generators.getitout.shape import Frame, Shape
from generators.getitout.walk import WalkMemory, reverse_play
from generators.request import Band
from puzzlecore.rng import Rng
from puzzlecore.running.budget import Budget
from solvers.getitout.layout import Layout
from solvers.getitout.levels import Board, search

FEW_BALLS = 8
"""The more balls there are beyond this, the more often they come in as a huddle."""
WALKS = 3
"""Boards to choose from before annealing."""
WALK_TRIES = 300
ANNEALING_STEPS = 4000
HOT, COLD = 300, 100
"""The chance in a thousand of accepting the loss of one move, at the first step and the last."""
WORK_PER_BOARD = 20_000
"""With many balls, a board whose Best takes more than this to prove is passed over."""
WORK_PER_DRAW = 200_000
"""`reach` takes on a draw that falls short."""
AIM_WORK = 12
"""Times the aim squared. It only spreads a batch over the band, so is not worth a long search."""
UNBOUNDED = 1 << 40
OUT_OF_TIME = -1


class Rated(NamedTuple):
    board: Board
    best: int
    solution: str | None = None


class Goal(NamedTuple):
    low: int
    high: int
    aim: int
    aim_work: int
    """After this much work, any Best from low to high will do."""

    @classmethod
    def of(cls, band: Band, aim: int) -> "Goal":
        low, high = (int(min(end, UNBOUNDED)) for end in (band.low, band.high))
        return cls(low, high, min(aim, UNBOUNDED), min(AIM_WORK * aim**2, UNBOUNDED))


class Boards(NamedTuple):
    closest: Layout
    current: Layout
    trial: Layout
    walk: WalkMemory

    @classmethod
    def of(cls, shape: Shape) -> "Boards":
        blank = shape.blank_layout
        return cls(blank(), blank(), blank(), WalkMemory.of(shape))


class PlainRater(NamedTuple):
    shape: Shape
    budget: Budget


def make_plainly(
    shape: Shape, band: Band, aim: int, rng: Rng, budget: Budget
) -> tuple[Rated | None, int]:
    """The board nearest to the band, and within it to the aim; and the work done."""
    return _run_plainly(shape, Goal.of(band, aim), rng, budget)


def first_walk(shape: Shape, aim: int, rng: Rng) -> Rated | None:
    return _run_plainly(shape, Goal.of(Band(1), aim)._replace(aim_work=0), rng, Budget())[0]


def _run_plainly(shape: Shape, goal: Goal, rng: Rng, budget: Budget) -> tuple[Rated | None, int]:
    boards = Boards.of(shape)
    best, work = make(shape.frame, boards, PlainRater(shape, budget), goal, rng)
    return (Rated(shape.board_of(boards.closest), best) if best else None), work


def rate(rater: PlainRater, board: Layout) -> tuple[int, int]:
    """Best or 0, and the steps of the search. A kernel passes its search as `rater`."""
    shape, budget = rater
    if budget.expired():
        return 0, OUT_OF_TIME
    most_work = UNBOUNDED if shape.balls <= FEW_BALLS else WORK_PER_BOARD
    found = search(shape.board_of(board), Budget(), most_work, trace=False)
    return (0 if found.moves is None else found.at_least or 0), found.work


@portable
def make(frame: Frame, boards: Boards, rater: PlainRater, goal: Goal, rng: Rng) -> tuple[int, int]:
    """Fill in `boards.closest`. Gives its Best, or 0 if no walk made a board, and the work done."""
    trial, aim, longest = boards.trial, goal.aim, 4 * (frame.rows + frame.cols)
    cost_per_step = 1 + len(frame.cells) // 1000 + len(trial.balls) // 16
    closest = current = work = walks = tries = step = 0
    length = aim + aim // 4
    while work < WORK_PER_DRAW and not _will_do(goal, closest, work):
        walking, laid_out = walks < WALKS and tries < WALK_TRIES, True
        if walking:
            length = max(1, min(length, longest))
            work, tries = work + 10 * length, tries + 1
            huddle = below(rng, len(trial.balls)) >= FEW_BALLS
            laid_out = reverse_play(frame, trial, boards.walk, length, huddle, rng)
        elif not walks:
            break
        else:
            copy_board(boards.current, trial)
            mutate(frame, trial, rng)
            step += 1
        best = 0
        if laid_out:
            best, steps = rate(rater, trial)
            if steps == OUT_OF_TIME:
                break
            work += (10 + (steps if len(trial.balls) > FEW_BALLS else closest)) * cost_per_step
        loss = abs(best - aim) - abs(current - aim)
        if walking:
            # Each walk's length corrects for the last, which fell short, overshot or got stuck.
            accepted = not walks or loss < 0
            length += (aim - best) if best else -(length // 16 + below(rng, 2))
            walks += best > 0
        else:
            accepted = best > 0 and _accepts(loss, step, rng)
        if best and accepted:
            current = best
            copy_board(trial, boards.current)
        if best and (not closest or _miss(goal, best) < _miss(goal, closest)):
            closest = best
            copy_board(trial, boards.closest)
        if step == ANNEALING_STEPS:
            length, walks, tries, step = aim + aim // 4, 0, 0, 0
    return closest, work


@portable
def _miss(goal: Goal, best: int) -> tuple[int, int]:
    return max(goal.low - best, best - goal.high, 0), abs(best - goal.aim)


@portable
def _will_do(goal: Goal, best: int, work: int) -> bool:
    return best > 0 and (
        best == goal.aim or (goal.low <= best <= goal.high and work > goal.aim_work)
    )


@portable
def _accepts(loss: int, step: int, rng: Rng) -> bool:
    while loss > 0 and below(rng, 1000) < HOT - (HOT - COLD) * step // ANNEALING_STEPS:
        loss -= 1
    return loss <= 0
