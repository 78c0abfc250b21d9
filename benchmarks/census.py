"""The blob census: the exact tables, and 7x7, 6x20 and 8x8 by cores."""

import contextlib
import json
from collections.abc import Iterator
from pathlib import Path

import numpy as np

from benchmarks.measure import Figure, Record, puzzlecli, quickest, seconds_for
from puzzlecore.games.blobs import USUAL_START, count_valid
from puzzlecore.games.grid import Size
from puzzlecore.rng import Rng
from puzzlecore.running.budget import Budget, OutOfTimeError
from solvers.blobs import bfs
from solvers.blobs.bfs_kernels import UNSEEN
from solvers.blobs.census import by_bfs, by_cores, listing
from solvers.blobs.census.shards import picture_of
from solvers.blobs.models import smaller_predecessor
from solvers.cpsat import Effort

BASELINE_SECONDS = 20
CPSAT_SAMPLE = 30


def figures(folder: Path) -> Iterator[Figure]:
    by_bfs.warm_up()
    by_cores.warm_up(Size(7, 7))
    by_cores.warm_up(Size(6, 20))
    yield _table(Size(4, 4), target=2)
    yield _table(Size(4, 5), target=15)
    yield _cores(Size(7, 7), target=45)
    yield _scaling(Size(6, 20), target=10)
    yield _scaling(Size(8, 8), target=3600)


def _census(size: Size, *options: object) -> tuple[float, Record]:
    seconds, output = puzzlecli("census", "--size", size, "--json", *options)
    return seconds, json.loads(output)


def _table(size: Size, target: float) -> Figure:
    [seconds] = quickest(3, lambda: _census(size))
    plain = bfs.Search(size, USUAL_START, symmetric=False)

    def search_plainly() -> None:
        with contextlib.suppress(OutOfTimeError):
            for _ in plain.slices(Budget.starting_now(BASELINE_SECONDS)):
                if np.count_nonzero(plain.depth != UNSEEN) == count_valid(size):
                    return

    baseline = seconds_for(search_plainly)
    cut_short = "stopped unfinished at " if baseline >= BASELINE_SECONDS else ""
    return Figure(
        f"`census --size {size}`, start-up included",
        f"{seconds:.1f} s",
        f"the search alone, with no symmetry: {cut_short}{baseline:.1f} s",
        baseline / seconds,
        f"{target} s",
        seconds <= target,
    )


def _cores(size: Size, target: float) -> Figure:
    seconds, record = _census(size, "--jobs", 2)
    sample = Rng(1).sample(listing.cores(size).tolist(), CPSAT_SAMPLE)
    effort = Effort(Budget(), 1e9)
    sampled = seconds_for(
        lambda: [smaller_predecessor(picture_of(lines), size, effort) for lines in sample]
    )
    baseline = sampled / CPSAT_SAMPLE * record["cores"]
    return Figure(
        f"`census --size {size}`, two cores",
        f"{seconds:.1f} s",
        f"CP-SAT once for each core, from {CPSAT_SAMPLE} of them: {baseline:,.0f} s",
        baseline / seconds,
        f"{target} s",
        seconds <= target,
    )


def _scaling(size: Size, target: float) -> Figure:
    one_core, two_cores = (_census(size, "--jobs", jobs)[0] for jobs in (1, 2))
    return Figure(
        f"`census --size {size}`, two cores",
        f"{two_cores:,.1f} s",
        f"one core: {one_core:,.1f} s",
        one_core / two_cores,
        f"{target:,} s",
        two_cores <= target,
    )
