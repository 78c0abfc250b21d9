"""Solving blob puzzles: the whole command, with its kernels already compiled."""

import json
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measure import Figure, puzzlecli, solve
from puzzlecore.games.blobs import USUAL_START, Blobs
from puzzlecore.games.grid import Size
from puzzlecore.rng import Rng

SAMPLE = 8


def figures(folder: Path) -> Iterator[Figure]:
    solve("blobs:oo/oo", "--algorithm", "cpsat")
    start_up = min(solve("blobs:oo/oo").seconds for _ in range(3))
    rng = Rng(1)

    def slowest(what: str, gameids: list[str], target: float) -> Figure:
        runs = [min(solve(each), solve(each), key=lambda run: run.seconds) for each in gameids]
        assert all(run.record["status"] != "unknown" for run in runs)
        seconds = max(run.seconds for run in runs)
        proved = sum(run.proved for run in runs)
        return Figure(
            f"Slowest of {len(runs)} {what}",
            f"{seconds:.2f} s, {proved} proved",
            f"a 2x2 target: {start_up:.2f} s",
            seconds / start_up,
            f"{target} s",
            seconds <= target,
        )

    def random_puzzle(size: Size, target: int, start: int = 0) -> str:
        pictures = (frozenset(rng.sample(size.cells(), count)) for count in (target, start))
        return Blobs(size, next(pictures), next(pictures) or USUAL_START).gameid

    for size, target in ((Size(4, 4), 1), (Size(4, 5), 5)):
        counts = range(size.area - SAMPLE + 1, size.area + 1)
        gameids = [random_puzzle(size, count, start) for count in counts for start in (0, 2)]
        yield slowest(f"{size} targets, half from other starts", gameids, target)
    halves = [random_puzzle(Size(12, 12), 72) for _ in range(SAMPLE)]
    yield slowest("half-full 12x12 targets", halves, 10)
    options = ("--size", "24x24", "--count", SAMPLE // 4, "--seed", 1, "--json")
    generated = [
        record["gameid"]
        for name in ("easy", "medium", "hard", "expert")
        for record in json.loads(
            puzzlecli("generate", "blobs", "--difficulty", name, *options).output
        )
    ]
    yield slowest("generated 24x24 targets", generated, 10)
