"""Taking a census of a blob grid, and its record."""

from collections.abc import Callable
from typing import Literal, NotRequired, TypedDict

from puzzlecli.records import SCHEMA
from puzzlecli.terminal import Progress
from puzzlecore.compiling.kernels import excusing_compilation
from puzzlecore.games.blobs import count_valid
from puzzlecore.games.grid import Size
from puzzlecore.running.budget import Budget
from puzzlecore.running.parallel import Cores
from puzzlecore.words import counted
from solvers.blobs.census import by_bfs, by_cores
from solvers.blobs.census.sizes import core_sizes, covers_every_width, is_long

Verdict = Literal["holds", "fails", "unknown"]

OUT_OF_TIME = "the time limit was reached"

MAX_COUNTED_CELLS = 10_000
"""The count for this many has 3,011 digits. Python reads no JSON number with over 4,300."""


class CensusRecord(TypedDict):
    """See docs/census.md for the meaning of each field."""

    schema: int
    size: str
    method: str
    configurations: int | None
    verdict: Verdict
    every_width: NotRequired[bool]
    reason: NotRequired[str]
    share_done: NotRequired[float]
    reachable: NotRequired[int | None]
    by_rounds: NotRequired[list[int] | None]
    cores: NotRequired[int]
    cores_by_size: NotRequired[dict[str, int]]
    without_witness: NotRequired[int]
    unresolved: NotRequired[list[str]]
    antichains_by_width: NotRequired[dict[str, int]]


def census_by_bfs(size: Size, budget: Budget) -> CensusRecord:
    budget = excusing_compilation(budget, by_bfs.warm_up)
    valid = count_valid(size)
    with Progress("Searching", lambda: valid, " reached") as progress:
        by_rounds = by_bfs.count_by_rounds(size, budget, _showing(progress))
    record = _record(size, "bfs")
    if by_rounds is None:
        _leave_open(record, OUT_OF_TIME, progress.done, valid)
    elif missed := valid - sum(by_rounds):
        record["verdict"] = "fails"
        record["reason"] = f"a complete search missed {counted(missed, 'valid configuration')}"
    elif covers_every_width(size):
        record["every_width"] = True
    record["reachable"] = None if by_rounds is None else sum(by_rounds)
    record["by_rounds"] = by_rounds
    return record


def census_by_cores(
    size: Size, budget: Budget, cores: Cores, checkpoint: str | None = None
) -> CensusRecord:
    """Never `fails`: a core with no smaller predecessor may yet be reached from a larger one."""
    budget = excusing_compilation(budget, lambda: by_cores.warm_up(size))
    census = by_cores.CoreCensus(size, checkpoint)
    progress = Progress("Checking cores", lambda: len(census.shards), " shards")
    progress.done = census.tally.shards
    with progress:
        census.run(budget, cores, _showing(progress))
    tally, record = census.tally, _record(size, "cores")
    if not census.finished:
        _leave_open(record, OUT_OF_TIME, tally.shards, len(census.shards))
    elif tally.unresolved:
        stuck = counted(len(tally.unresolved), "configuration")
        _leave_open(record, f"no smaller predecessor was found for {stuck}", 1, 1)
    elif covers_every_width(size):
        record["every_width"] = True
    record["cores"] = sum(tally.cores_by_size.values())
    record["cores_by_size"] = {
        name: count
        for name in map(str, core_sizes(size))
        if (count := tally.cores_by_size.get(name))
    }
    record["without_witness"] = tally.without_witness
    record["unresolved"] = sorted(tally.unresolved)
    if is_long(size):
        record["antichains_by_width"] = dict(sorted(tally.antichains_by_width.items()))
    return record


def _showing(progress: Progress) -> Callable[[int], None]:
    return lambda done: setattr(progress, "done", done)


def _record(size: Size, method: str) -> CensusRecord:
    return {
        "schema": SCHEMA,
        "size": str(size),
        "method": method,
        "configurations": count_valid(size) if size.area <= MAX_COUNTED_CELLS else None,
        "verdict": "holds",
    }


def _leave_open(record: CensusRecord, reason: str, done: int, total: int) -> None:
    record["verdict"], record["reason"] = "unknown", reason
    # Rounded down, so that 1.0 means that nothing is left.
    record["share_done"] = done * 10**6 // total / 10**6
