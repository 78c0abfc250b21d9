"""The rate of generating, and how it scales with cores and with the size of the batch."""

import functools
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from benchmarks import textbook
from benchmarks.measure import Figure, peak_megabytes, puzzlecli, quickest, seconds_for
from puzzlecore.rng import Rng

LEAST_TWO_CORE_SHARE = 0.85
"""Two cores must reach this share of the rate of two separate runs at once."""


def figures(folder: Path) -> Iterator[Figure]:
    yield from _game(folder, "icecream", 100_000, textbook.medium_icecream, least_rate=1000)
    puzzlecli("generate", "getitout", "--count", 800, "--seed", 1, "--jobs", 1)  # Compiles.
    yield from _game(folder, "getitout", 8000, textbook.medium_getitout, least_ratio=5)


def _game(
    folder: Path,
    game: str,
    count: int,
    naive: Callable[[Rng], object],
    least_rate: int = 0,
    least_ratio: int = 0,
) -> Iterator[Figure]:
    size = ("--size", "10x10") if game == "getitout" else ()  # The baseline's.

    def job(count: int, jobs: int, seed: int = 1) -> tuple[object, ...]:
        options = (*size, "--count", count, "--seed", seed, "--jobs", jobs)
        return "generate", game, *options, "--output", folder / f"{seed}.jsonl"

    def in_halves() -> None:
        """Two runs that share nothing show what the machine's second core is worth."""
        with ThreadPoolExecutor(2) as threads:
            list(threads.map(lambda seed: puzzlecli(*job(count // 2, 1, seed)), (1, 2)))

    baseline = 200 / seconds_for(lambda: [naive(Rng(1, index)) for index in range(200)])
    jobs = job(count // 10, 1), job(count, 1), job(count, 2)
    runs = (functools.partial(puzzlecli, *job) for job in jobs)
    tenth, one_core, two_cores, halves = quickest(3, *runs, in_halves)
    rate, speed_up = count / one_core, one_core / two_cores
    yield Figure(
        f"`generate {game}`, medium, one core",
        f"{rate:,.0f}/s",
        f"random tries: {baseline:,.0f}/s",
        rate / baseline,
        f"at least {least_ratio}" if least_ratio else f"{least_rate:,}/s",
        rate >= max(least_rate, least_ratio * baseline),
    )
    yield Figure(
        f"`generate {game}`, two cores",
        f"{count / two_cores:,.0f}/s",
        f"one core: {rate:,.0f}/s",
        speed_up,
    )
    yield Figure(
        "The same",
        f"{count / two_cores:,.0f}/s",
        f"two separate runs at once: {count / halves:,.0f}/s",
        halves / two_cores,
        f"at least {LEAST_TWO_CORE_SHARE}",
        halves / two_cores >= LEAST_TWO_CORE_SHARE,
    )
    growth = one_core / tenth
    yield Figure(
        f"`generate {game}`, {count:,} puzzles",
        f"{one_core:.1f} s, {peak_megabytes(*jobs[1]):.0f} MB",
        f"a tenth as many: {tenth:.2f} s, {peak_megabytes(*jobs[0]):.0f} MB",
        growth,
        "at most 11",
        growth <= 11,
    )
