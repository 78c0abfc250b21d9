"""Timing commands and functions, and the row that a figure is reported in."""

import json
import os
import subprocess
import sys
import sysconfig
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

PUZZLECLI = os.path.join(sysconfig.get_path("scripts"), "puzzlecli")
CASES = Path(__file__).parent.parent / "tests" / "cases"
ANY_ANSWER = (0, 3, 4)

Record = dict[str, Any]


class Figure(NamedTuple):
    what: str
    measured: str
    baseline: str
    ratio: float
    target: str = ""
    met: bool | None = None

    def without_target(self) -> "Figure":
        return self._replace(target="", met=None)

    def __str__(self) -> str:
        ratio = f"{self.ratio:,.{0 if self.ratio >= 100 else 1 if self.ratio >= 10 else 2}f}"
        verdict = {True: "met", False: "NOT MET", None: ""}[self.met]
        cells = (self.what, self.measured, self.baseline, ratio, self.target, verdict)
        return f"| {' | '.join(cells)} |"


class Run(NamedTuple):
    seconds: float
    output: str


def run(*command: object, codes: Sequence[int] = (0,), piped: str | None = None) -> Run:
    # Installed programs run from cached bytecode, so let them write it.
    env = {name: value for name, value in os.environ.items() if name != "PYTHONDONTWRITEBYTECODE"}
    started = time.perf_counter()
    result = subprocess.run(
        list(map(str, command)), input=piped, stdout=subprocess.PIPE, text=True, env=env
    )
    if result.returncode not in codes:
        raise RuntimeError(f"{command} exited with {result.returncode}")
    return Run(time.perf_counter() - started, result.stdout)


def puzzlecli(*args: object, codes: Sequence[int] = (0,)) -> Run:
    return run(PUZZLECLI, *args, codes=codes)


class Solved(NamedTuple):
    seconds: float
    record: Record

    @property
    def proved(self) -> bool:
        return bool(self.record["optimal"]) or self.record["status"] == "unsolvable"


def solve(gameid: str, *options: object) -> Solved:
    """The whole `solve` command, whether it finds a win, proves that there is none or gives up."""
    seconds, output = puzzlecli("solve", "--gameid", gameid, "--json", *options, codes=ANY_ANSWER)
    return Solved(seconds, json.loads(output))


def read_cases(name: str) -> list[Record]:
    return [json.loads(line) for line in (CASES / f"{name}.jsonl").read_text().splitlines()]


def peak_megabytes(*args: object) -> float:
    """Through a small go-between, because a child starts out with its parent's peak."""
    script = (
        "import resource, subprocess, sys; subprocess.run(sys.argv[1:], check=True); "
        "print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)"
    )
    peak = int(run(sys.executable, "-c", script, PUZZLECLI, *args).output.split()[-1])
    return peak / (2**20 if sys.platform == "darwin" else 2**10)


def seconds_for(function: Callable[[], object]) -> float:
    started = time.perf_counter()
    function()
    return time.perf_counter() - started


def quickest(rounds: int, *functions: Callable[[], object]) -> list[float]:
    """Each function's least time. They take turns, so that a busy moment hits all alike."""
    times = [[seconds_for(function) for function in functions] for _ in range(rounds)]
    return [min(column) for column in zip(*times, strict=True)]


def middle_pair(
    rounds: int, first: Callable[[], object], second: Callable[[], object]
) -> tuple[float, float]:
    """The two times of the round with the median ratio.

    For runs of milliseconds, where one lucky run of either would decide a ratio of least times.
    """
    pairs = [(seconds_for(first), seconds_for(second)) for _ in range(rounds)]
    return sorted(pairs, key=lambda pair: pair[0] / pair[1])[rounds // 2]
