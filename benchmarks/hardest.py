"""`generate --hardest` for 25 s on two cores, beside what a moment's hunt finds."""

import json
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measure import Figure, puzzlecli

SECONDS = 25
SEEDS = (101, 102, 103)


def figures(folder: Path) -> Iterator[Figure]:
    yield _hunt(("icecream", "--facing", "up"), target=150)
    yield _hunt(("getitout",), target=100)


def _hunt(options: tuple[str, ...], target: int) -> Figure:
    def hunt(seed: int, seconds: float) -> tuple[int, float]:
        limits = ("--seed", seed, "--time-limit", seconds, "--jobs", 2)
        run = puzzlecli("generate", *options, "--hardest", "--json", *limits)
        return json.loads(run.output)[0]["moves"], run.seconds

    moment, _ = hunt(SEEDS[0], 0.001)
    bests, seconds = zip(*(hunt(seed, SECONDS) for seed in SEEDS), strict=True)
    return Figure(
        f"`{' '.join(options)}`, {SECONDS} s, {len(SEEDS)} seeds",
        f"Best {', '.join(map(str, bests))}; at most {max(seconds):.1f} s",
        f"the least search: {moment}",
        min(bests) / moment,
        f"Best {target}",
        min(bests) >= target,
    )
