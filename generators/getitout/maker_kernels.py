"""The compiled twin of `Maker.closest`, for boards with too few balls to come in as a huddle."""

from generators.getitout.grid_kernels import Frame, copy, mutate, reverse_play, tidy
from generators.getitout.level_kernels import NO_WIN, Levels, search, trace
from generators.getitout.maker import (
    AIM_WORK,
    ANNEALING_STEPS,
    LENIENCE,
    WALK_TRIES,
    WALKS,
    WORK_PER_BOARD,
    WORK_PER_DRAW,
)
from puzzlecore.compiling.kernels import (
    Bytes,
    Ints,
    Words,
    lean,
    lean_kernel,
    rng_below,
    rng_chance,
)

CLOSEST, CURRENT, TRIAL = GRIDS = range(3)


@lean
def _distance(best: int, low: int, high: int) -> int:
    return max(low - best, best - high, 0)


@lean
def _is_closer(best: int, closest: int, low: int, high: int, aim: int) -> bool:
    nearer = _distance(closest, low, high) - _distance(best, low, high)
    return closest == NO_WIN or nearer > 0 or (not nearer and abs(best - aim) < abs(closest - aim))


@lean
def _will_do(closest: int, low: int, high: int, aim: int, work: int) -> bool:
    return closest == aim or (low <= closest <= high and work > AIM_WORK * aim * aim)


@lean
def _accepts(state: Words, loss: int, step: int) -> bool:
    hot, cold = LENIENCE
    while loss > 0 and rng_chance(state, hot + (cold - hot) * step / ANNEALING_STEPS):
        loss -= 1
    return loss <= 0


@lean
def _closest(
    frame: Frame,
    levels: Levels,
    grids: Bytes,
    lists: Ints,
    state: Words,
    low: int,
    high: int,
    aim: int,
) -> int:
    trial, dearness = grids[TRIAL], 1 + frame.rows * frame.cols // 1000
    closest, work = NO_WIN, 0
    while work < WORK_PER_DRAW:
        length, made, current = aim + aim // 4, 0, NO_WIN
        for _ in range(WALK_TRIES):
            length, best = max(1, min(length, 4 * (frame.rows + frame.cols))), NO_WIN
            work += 10 * length
            rng_below(state, 1)  # The plain maker draws for a huddle here.
            if reverse_play(frame, trial, length, state, lists[0], lists[1], lists[2]):
                best, searched = search(frame, trial, levels, WORK_PER_BOARD)
                work += (searched + 10) * dearness
            if best == NO_WIN:
                length -= length // 16 + rng_below(state, 2)
            else:
                if _is_closer(best, closest, low, high, aim):
                    closest = best
                    copy(trial, grids[CLOSEST])
                if _will_do(closest, low, high, aim, work):
                    return closest
                if not made or abs(best - aim) < abs(current - aim):
                    current = best
                    copy(trial, grids[CURRENT])
                length, made = length + aim - best, made + 1
            if made == WALKS or work >= WORK_PER_DRAW:
                break
        for step in range(ANNEALING_STEPS + 1):
            if not made or work >= WORK_PER_DRAW or _will_do(closest, low, high, aim, work):
                return closest
            copy(grids[CURRENT], trial)
            if step == ANNEALING_STEPS or not mutate(frame, trial, state):
                continue
            best, searched = search(frame, trial, levels, WORK_PER_BOARD)
            work += (searched + 10) * dearness
            if best != NO_WIN and _accepts(state, abs(best - aim) - abs(current - aim), step):
                current = best
                copy(trial, grids[CURRENT])
                if _is_closer(best, closest, low, high, aim):
                    closest = best
                    copy(trial, grids[CLOSEST])
    return closest


@lean_kernel
def make(
    frame: Frame,
    levels: Levels,
    grids: Bytes,
    lists: Ints,
    ways: Ints,
    state: Words,
    low: int,
    high: int,
    aim: int,
) -> int:
    """The Best of the board left in `grids[CLOSEST]`, or NO_WIN if no walk made one.

    A board that is in the band is tidied, and its solution left in `ways`.
    """
    best = _closest(frame, levels, grids, lists, state, low, high, aim)
    if low <= best <= high:
        tidy(frame, grids[CLOSEST], lists[0])
        search(frame, grids[CLOSEST], levels, WORK_PER_BOARD)
        trace(frame, levels, best, ways)
    return best
