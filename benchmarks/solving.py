"""Start-up time, and the rate of solving a large file."""

import functools
import json
import sys
from collections.abc import Iterator
from pathlib import Path

from benchmarks import textbook
from benchmarks.measure import Figure, middle_pair, puzzlecli, quickest, run
from puzzlecore.rng import Rng

BASELINE_SAMPLE = 5000
GAMEIDS = {
    "ice cream, Best 152": "01703041322272830324251617290",
    "Get It Out, Best 68": "getitout:.x......xx/...xx.x.xx/..oxx...x./xx...xx.../xxx.o....o/"
    "..x....x../....xx..../x.xo.xxxox/.x....x.../...xx...xx:L0,L8",
}


def figures(folder: Path) -> Iterator[Figure]:
    for name, gameid in GAMEIDS.items():
        ours, floor = middle_pair(
            61,
            functools.partial(puzzlecli, "solve", "--gameid", gameid),
            lambda: run(sys.executable, "-c", "import click"),
        )
        yield Figure(
            f"`solve --gameid`, {name}",
            f"{ours * 1000:.0f} ms",
            f"`import click`: {floor * 1000:.0f} ms",
            ours / floor,
            "at most 1.5",
            ours / floor <= 1.5,
        )
    rng = Rng(1)
    gameids = [textbook.random_icecream(rng) for _ in range(500_000)]
    yield _large_file(folder, gameids[:50_000], rounds=5, target=10)
    yield _large_file(folder, gameids, rounds=3, target=20)


def _large_file(folder: Path, gameids: list[str], rounds: int, target: int) -> Figure:
    stride = len(gameids) // BASELINE_SAMPLE
    sample = gameids[::stride]
    source, results = folder / "ids.txt", folder / "solved.jsonl"
    source.write_text("\n".join(gameids))
    expected: dict[str, str | None] = {}
    ours, theirs = quickest(
        rounds,
        lambda: puzzlecli("solve", "--input", source, "--output", results, "--jobs", 1, codes=[3]),
        lambda: expected.update((gameid, textbook.solve_icecream(gameid)) for gameid in sample),
    )
    for record in map(json.loads, results.read_text().splitlines()[::stride]):
        path = expected[record["gameid"]]
        assert record["moves"] == (None if path is None else len(path))
    rate, baseline = len(gameids) / ours, len(sample) / theirs
    return Figure(
        f"`solve --input`, {len(gameids):,} random ice cream IDs, one core",
        f"{rate:,.0f}/s",
        f"textbook BFS: {baseline:,.0f}/s",
        rate / baseline,
        f"at least {target}",
        rate / baseline >= target,
    )
