"""A batch of distinct puzzles: the same ones, in the same order, however many cores make them."""

import contextlib
import functools
import itertools
from collections.abc import Callable, Generator
from typing import TypeVar

from generators.recipe import AnyMade, AnyRecipe, HasCompiledTwin, Miss
from generators.variety import Candidate, Sieve, Variety, family_of, fingerprint
from puzzlecore.errors import ShortfallError
from puzzlecore.rng import Rng
from puzzlecore.running.budget import Budget, OutOfTimeError
from puzzlecore.running.parallel import Cores, ordered_map
from puzzlecore.words import counted
from solvers import refereed

T = TypeVar("T")

LARGE_SHARE = 500
"""With this many puzzles to make, a core is sure to gain by loading a kernel."""


def batch(
    recipe: AnyRecipe,
    seed: int,
    count: int,
    budget: Budget,
    cores: Cores,
    finish: Callable[[AnyMade], T],
    sieve: Sieve | None = None,
) -> Generator[T, None, None]:
    """Yield `finish(puzzle)`, run where the puzzle was made, for each of `count` puzzles.

    Draw number n depends on the seed and n alone. Misses and repeats are dropped here, in order.
    """
    sieve = sieve or Sieve(Variety())
    recipe, cores = _suited_to(count, recipe, cores)
    misses: list[Miss] = []
    made = repeats = 0

    def stop_if_due() -> None:
        if why := _reason_to_stop(made, misses, repeats, budget):
            tally = f"made {made:,} of {counted(count, 'puzzle')}"
            raise ShortfallError(f"{tally}: {why}{_closest(recipe, misses, budget)}")

    def while_waiting() -> None:
        # A worker that is loading cannot see the clock. The first draw may be compiling, though.
        if (made or misses) and budget.expired():
            stop_if_due()

    work = functools.partial(_draw, recipe, seed, budget, finish)
    draws = ordered_map(work, itertools.count(), cores, while_waiting=while_waiting)
    with contextlib.closing(draws):
        for drawn in draws:
            if isinstance(drawn, Miss) and not drawn.again:
                misses.append(drawn)
            elif not isinstance(drawn, Miss) and sieve.admits(drawn[0]):
                yield drawn[1]
                made, repeats = made + 1, 0
                misses.clear()
                if made == count:
                    return
            else:
                repeats += 1
                misses.clear()
                if repeats > _patience(made) and sieve.lower_standards():
                    repeats = 0
            stop_if_due()


def first_puzzle(recipe: AnyRecipe, seed: int, time_limit: float | None = None) -> AnyMade:
    """The puzzle that `generate` would give first. Raises ShortfallError."""
    [made] = batch(recipe, seed, 1, Budget.starting_now(time_limit), Cores(1), lambda made: made)
    return made


def _suited_to(count: int, recipe: AnyRecipe, cores: Cores) -> tuple[AnyRecipe, Cores]:
    """The recipe and cores for a batch. A large one goes straight to the kernel and to workers."""
    is_large = cores.scheduler is None and count >= LARGE_SHARE * cores.total
    if is_large and isinstance(recipe, HasCompiledTwin) and (twin := recipe.compiled_at_once()):
        return twin, Cores(cores.total)
    return recipe, cores


def _draw(
    recipe: AnyRecipe,
    seed: int,
    budget: Budget,
    finish: Callable[[AnyMade], T],
    number: int,
    jobs: int,
) -> tuple[Candidate, T] | Miss:
    # The rest of a chunk must not outlast the limit.
    made = Miss() if number and budget.expired() else recipe.draw(Rng(seed, number), budget)
    if isinstance(made, Miss):
        return made
    try:
        answer = refereed(made.puzzle, made.answer, budget if number else None)
    except OutOfTimeError:
        return Miss()
    candidate = Candidate(fingerprint(made.puzzle.gameid), family_of(made.puzzle), made.dull)
    return candidate, finish(made._replace(answer=answer))


def _patience(made: int) -> int:
    """The repeats to allow in a row. The last of n equally likely puzzles takes n draws to find."""
    return 300 + 20 * made


def _reason_to_stop(made: int, misses: list[Miss], repeats: int, budget: Budget) -> str | None:
    if misses and misses[-1].proved:
        return "these options allow none"
    if budget.expired():
        return "the time limit ran out"
    if repeats > _patience(made):
        return "these options seem to allow no more different ones"
    if budget.timed:
        return None
    # Options that have worked before earn more patience.
    if len(misses) >= min(4 + 4 * made, 24) if made else sum(miss.doubt for miss in misses) >= 1:
        return "the search gave up (--time-limit lets it go on)"
    return None


def _closest(recipe: AnyRecipe, misses: list[Miss], budget: Budget) -> str:
    reached = [miss.closest for miss in misses if miss.closest is not None]
    if recipe.band is None or not misses:
        return ""
    if not reached:
        return "" if budget.expired() else "; no board met all the options"
    closest = min(reached, key=recipe.band.distance)
    return f"; asked for Best {recipe.band}, and the closest reached was {closest}"
