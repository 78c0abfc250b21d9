"""A batch of distinct puzzles: the same ones, in the same order, however many cores make them."""

import contextlib
import functools
import hashlib
import itertools
from collections.abc import Callable, Generator
from typing import TypeVar

from generators.recipe import AnyMade, AnyRecipe, Made, Miss
from puzzlecore.errors import ShortfallError
from puzzlecore.rng import Rng
from puzzlecore.running.budget import Budget, OutOfTimeError
from puzzlecore.running.parallel import Cores, ordered_map
from puzzlecore.words import counted
from solvers import refereed

T = TypeVar("T")


def batch(
    recipe: AnyRecipe,
    seed: int,
    count: int,
    budget: Budget,
    cores: Cores,
    finish: Callable[[AnyMade], T],
) -> Generator[T, None, None]:
    """Yield `finish(puzzle)`, run where the puzzle was made, for each of `count` puzzles.

    Draw number n depends on the seed and n alone. Misses and repeats are dropped here, in order.
    """
    if not count:
        return
    seen: set[int] = set()
    misses: list[Miss] = []
    repeats = 0

    def stop_if_due() -> None:
        if why := _reason_to_stop(len(seen), misses, repeats, budget):
            made = f"made {len(seen):,} of {counted(count, 'puzzle')}"
            raise ShortfallError(f"{made}: {why}{_closest(recipe, misses, budget)}")

    def while_waiting() -> None:
        # A worker that is loading cannot see the clock. The first draw may be compiling, though.
        if (seen or misses) and budget.expired():
            stop_if_due()

    work = functools.partial(_draw, recipe, seed, budget, finish)
    draws = ordered_map(work, itertools.count(), cores, while_waiting=while_waiting)
    with contextlib.closing(draws):
        for drawn in draws:
            if isinstance(drawn, Miss):
                misses.append(drawn)
            elif drawn[0] in seen:
                repeats += 1
                misses.clear()
            else:
                seen.add(drawn[0])
                yield drawn[1]
                if len(seen) == count:
                    return
                repeats = 0
                misses.clear()
            stop_if_due()


def first_puzzle(recipe: AnyRecipe, seed: int, time_limit: float | None = None) -> AnyMade:
    """The puzzle that `generate` would give first. Raises ShortfallError."""
    [made] = batch(recipe, seed, 1, Budget.starting_now(time_limit), Cores(1), lambda made: made)
    return made


def _draw(
    recipe: AnyRecipe,
    seed: int,
    budget: Budget,
    finish: Callable[[AnyMade], T],
    number: int,
    jobs: int,
) -> tuple[int, T] | Miss:
    # The rest of a chunk must not outlast the limit.
    made = Miss() if number and budget.expired() else recipe.draw(Rng(seed, number), budget)
    if isinstance(made, Miss):
        return made
    try:
        answer = refereed(*made, budget if number else None)
    except OutOfTimeError:
        return Miss()
    # A clash of fingerprints would only skip a puzzle, and the same one on every run.
    fingerprint = hashlib.blake2b(made.puzzle.gameid.encode(), digest_size=7).digest()
    return int.from_bytes(fingerprint), finish(Made(made.puzzle, answer))


def _reason_to_stop(made: int, misses: list[Miss], repeats: int, budget: Budget) -> str | None:
    if misses and misses[-1].proved:
        return "these options allow none"
    if budget.expired():
        return "the time limit ran out"
    # Finding the last of n equally likely puzzles takes n draws on average.
    if repeats > 300 + 20 * made:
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
        return "" if budget.expired() else "; no board at all fitted the options"
    closest = min(reached, key=recipe.band.distance)
    return f"; asked for Best {recipe.band}, and the closest reached was {closest}"
