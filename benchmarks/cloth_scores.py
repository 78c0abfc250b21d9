"""Cloth's scores on full boards, against the best known. The last row takes five minutes."""

import statistics
from collections.abc import Iterator
from pathlib import Path

from benchmarks.measure import Figure, read_cases, solve


def figures(folder: Path) -> Iterator[Figure]:
    yield _scores("--algorithm", "greedy")
    yield _scores(least_mean=0.96)
    yield _scores("--time-limit", 10)
    yield _scores("--time-limit", 60, must_beat=True)


def _scores(*options: object, least_mean: float = 0, must_beat: bool = False) -> Figure:
    cases = read_cases("cloth-full")
    known = [case["best_known"] for case in cases]
    runs = [solve(case["gameid"], "--jobs", 2, *options) for case in cases]
    scores = [run.record["score"] or 0 for run in runs]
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
