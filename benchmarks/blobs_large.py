"""Large blob targets: the whole command, beside the slower descent alone."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from benchmarks.measure import Figure, read_cases, solve
from puzzlecore.games.blobs import USUAL_START, Blobs, Round, parse
from puzzlecore.games.grid import Size
from puzzlecore.rng import Rng
from puzzlecore.running.budget import Budget
from solvers.blobs.descents.backward import work_backwards
from solvers.blobs.facts import Window

MOST_SECONDS, MOST_MISSED = 10, 1
SIDES_AND_ROUNDS = ((20, 9), (24, 9), (28, 8), (28, 9), (32, 8), (32, 9))
CHOICES = 6
"""Of this many random rounds, the one that makes the most blobs is played."""


def figures(folder: Path) -> Iterator[Figure]:
    cases = read_cases("blobs-large")
    solve(cases[0]["gameid"])  # Compiles.
    known = [(parse(case["gameid"].removeprefix("blobs:"), print), case["known"]) for case in cases]
    yield _row("`blobs-large.jsonl`", known)
    rng = Rng(1)
    played = [(_played(Size(side, side), count, rng), count) for side, count in SIDES_AND_ROUNDS]
    yield _row("Seeded targets like them", played)


def _row(what: str, targets: Sequence[tuple[Blobs, int]]) -> Figure:
    near = proved = near_before = 0
    slowest = 0.0
    for puzzle, known in targets:
        seconds, record = solve(puzzle.gameid, "--jobs", 1)
        near += record["status"] == "solved" and record["moves"] <= known + 1
        proved += record["optimal"]
        slowest = max(slowest, seconds)
        rounds = work_backwards(Window.around(puzzle).inner(puzzle), Budget(), None)
        near_before += rounds is not None and len(rounds) <= known + 1
    needed = len(targets) - MOST_MISSED
    return Figure(
        f"{what}, within a round of the known solution",
        f"{near} of {len(targets)}, {proved} proved; slowest {slowest:.1f} s",
        f"without belief propagation: {near_before}",
        near / max(near_before, 1),
        f"{needed}, in at most {MOST_SECONDS} s each",
        near >= needed and slowest <= MOST_SECONDS,
    )


def _played(size: Size, rounds: int, rng: Rng) -> Blobs:
    blobs = USUAL_START
    for _ in range(rounds):
        moves = [
            Round(*(tuple(rng.below(count) for _ in range(count)) for count in size))
            for _ in range(CHOICES)
        ]
        blobs = max((move.of(blobs) for move in moves), key=len)
    return Blobs(size, blobs)
