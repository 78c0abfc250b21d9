"""Start-up time, and the rate of solving a large pack in each form."""

import functools
import json
import sys
from collections.abc import Iterator
from pathlib import Path

from benchmarks import textbook
from benchmarks.measure import PUZZLECLI, Figure, middle_pair, puzzlecli, quickest, run
from puzzlecore.rng import Rng

PUZZLES, BASELINE_SAMPLE = 200_000, 5000
PLAIN, PIPE = "a plain list", "a pipe"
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
    yield from _large_packs(folder)


def _forms(gameids: list[str]) -> dict[str, str]:
    """The same puzzles in each form. All but the first two carry fields of their owner's."""
    records = [
        {"gameid": gameid, "name": f"Level {number}", "year": number % 7}
        for number, gameid in enumerate(gameids)
    ]
    rows = (f"icecream:{each['gameid']},{each['name']},{each['year']}" for each in records)
    return {
        PLAIN: "\n".join(gameids),
        PIPE: "\n".join(gameids),
        "a list with comments": "\n".join(f"{r['gameid']}  # name: {r['name']}" for r in records),
        "JSON Lines": "\n".join(map(json.dumps, records)),
        "a JSON array": json.dumps(records),
        "CSV": "\n".join(["gameid,name,year", *rows]),
    }


def _large_packs(folder: Path) -> Iterator[Figure]:
    rng, stride = Rng(1), PUZZLES // BASELINE_SAMPLE
    gameids = [textbook.random_icecream(rng) for _ in range(PUZZLES)]
    source, results = folder / "pack", folder / "solved.jsonl"
    expected: dict[str, str | None] = {}
    for form, text in _forms(gameids).items():
        source.write_text(text)
        command = ["solve", "--input", "-" if form == PIPE else source, "--output", results]
        piped = text if form == PIPE else None
        ours, theirs = quickest(
            3,
            functools.partial(run, PUZZLECLI, *command, "--jobs", 1, codes=[3], piped=piped),
            lambda: expected.update((g, textbook.solve_icecream(g)) for g in gameids[::stride]),
        )
        for record in map(json.loads, results.read_text().splitlines()[::stride]):
            path = expected[record["gameid"]]
            assert record["moves"] == (None if path is None else len(path))
            assert ("name" in record) == (form not in (PLAIN, PIPE))
        rate, baseline = PUZZLES / ours, BASELINE_SAMPLE / theirs
        target = 16 if form == PLAIN else 12
        yield Figure(
            f"`solve --input`, {PUZZLES:,} random ice cream puzzles from {form}, one core",
            f"{rate:,.0f}/s",
            f"textbook BFS: {baseline:,.0f}/s",
            rate / baseline,
            f"at least {target}",
            rate / baseline >= target,
        )
