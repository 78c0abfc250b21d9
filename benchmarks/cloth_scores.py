"""Cloth's scores on full boards, against the best known. The last row takes five minutes."""

import json
import statistics
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measure import Figure, puzzlecli

CASES = Path(__file__).parent.parent / "tests" / "cases" / "cloth-full.jsonl"


def figures(folder: Path) -> Iterator[Figure]:
    yield _scores("--algorithm", "greedy")
    yield _scores(least_mean=0.96)
    yield _scores("--time-limit", 10, least_mean=1)
    yield _scores("--time-limit", 60, must_beat=True)


def _scores(*options: object, least_mean: float = 0, must_beat: bool = False) -> Figure:
    cases = [json.loads(line) for line in CASES.read_text().splitlines()]
    known = [case["best_known"] for case in cases]
    runs = [
        puzzlecli(
            "solve", "--gameid", case["gameid"], "--json", "--jobs", 2, *options, codes=(0, 4)
        )
        for case in cases
    ]
    scores = [json.loads(run.output)["score"] or 0 for run in runs]
    mean = statistics.mean(ours / best for ours, best in zip(scores, known, strict=True))
    listed = ", ".join(str(score or "lost") for score in scores)
    target, met = "", None
    if must_beat:
        target, met = "above 1", sum(scores) > sum(known)
    elif least_mean:
        target, met = f"mean {least_mean:.0%}", mean >= least_mean
    return Figure(
        f"Five full boards, `{' '.join(map(str, ('solve', *options)))}`",
        f"{listed}; mean {mean:.1%}; at most {max(run.seconds for run in runs):.1f} s",
        f"best known: {', '.join(map(str, known))}",
        sum(scores) / sum(known),
        target,
        met,
    )
