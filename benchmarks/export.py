"""Exporting a pack of all four games, and how that grows with its size."""

import functools
import json
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measure import Figure, peak_megabytes, puzzlecli, quickest
from puzzlecli import generate

PER_GAME = 250
TIMES = 10


def figures(folder: Path) -> Iterator[Figure]:
    games = ("icecream", "getitout", "blobs", "cloth")
    records = [record for game in games for record in generate(game, count=PER_GAME, seed=1)]
    small, large = folder / "small.jsonl", folder / "large.jsonl"
    small.write_text("".join(json.dumps(record) + "\n" for record in records))
    # Other seeds, so that no board of the larger pack is one that a back end has kept.
    more = (generate(game, count=PER_GAME * TIMES, seed=2, jobs=2) for game in games)
    large.write_text("".join(json.dumps(record) + "\n" for batch in more for record in batch))
    for suffix in ("pdf", "html"):
        jobs = [
            ("export", "--input", pack, "--output", folder / f"out.{suffix}")
            for pack in (small, large)
        ]
        check = functools.partial(puzzlecli, "validate", "--input", small, "--replay-only")
        seconds, baseline = quickest(2, functools.partial(puzzlecli, *jobs[0]), check)
        yield Figure(
            f"1,000 puzzles of four games, as {suffix.upper()}",
            f"{seconds:.1f} s",
            f"`validate --replay-only`: {baseline:.1f} s",
            seconds / baseline,
            "10 s",
            seconds < 10,
        )
        longer, (less, most) = puzzlecli(*jobs[1]).seconds, (peak_megabytes(*job) for job in jobs)
        yield Figure(
            "10,000",
            f"{longer:.1f} s, {most:.0f} MB",
            f"1,000: {seconds:.1f} s, {less:.0f} MB",
            longer / seconds,
            "at most 11",
            max(longer / seconds, most / less) <= 11,
        )
