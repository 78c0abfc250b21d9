"""How closely a time limit holds, and how soon `generate` refuses what nothing satisfies."""

import json
from collections.abc import Iterator, Sequence
from pathlib import Path

from benchmarks.getitout import HARD_MAZE
from benchmarks.measure import ANY_ANSWER, Figure, puzzlecli
from generators.cloth import random_board
from puzzlecore.games.blobs import Blobs
from puzzlecore.games.cloth import Cloth, Position
from puzzlecore.games.cloth.ranks import RANKS
from puzzlecore.games.grid import Size
from puzzlecore.games.notation import MAX_SOLUTION_CHARS
from puzzlecore.rng import Rng

LIMIT = 3
OVERRUN_SHARE, OVERRUN_SECONDS = 0.1, 0.5
"""A time limit may be overrun by the larger of these two."""
MAZE_LIMIT = 1.5
"""The default search proves every Get It Out board that we have within the usual limit."""

Command = Sequence[object]

IMPOSSIBLE = {
    "icecream": ("--moves 500", "--moves 192", "--moves 92 --facing down", "--moves 30 --walls 1"),
    "getitout": (
        "--moves 5000",
        "--moves 140",
        "--size 3x3 --moves 14",
        "--size 1x9 --balls 1 --moves 10",
        "--balls 30 --moves 1",
        "--size 64x64 --balls 64 --moves 5000",
        "--size 8x8 --balls 64 --doors 1",
    ),
    "blobs": ("--moves 5", "--size 4x5 --moves 6", "--size 6x6 --moves 7", "--size 1x32 --moves 9"),
    "cloth": (
        "--meter 100 --clicks 2",
        "--meter 600 --clicks 35 --rank ultimate",
        "--size 32x32 --meter 100000 --clicks 2000 --rank ultimate",
    ),
}
MOST_REFUSAL_RATIO = 3
"""A refusal is compared with the making of one cloth board, which is mostly numba's start."""
REFUSALS_WITHOUT_TARGET = {"cloth"}


def figures(folder: Path) -> Iterator[Figure]:
    for what, commands in timed_commands(folder).items():
        yield _overrun(what, commands)
    on_maze = ("solve",), ("solve", "--algorithm", "bfs"), ("validate",), ("show", "--solve")
    commands = [(*command, "--gameid", HARD_MAZE) for command in on_maze]
    yield _overrun("`solve`, `validate` and `show --solve`, Get It Out", commands, MAZE_LIMIT)
    # One whole play of the largest cloth board cannot be cut short, so the manual excepts it.
    largest = _cloth(Size(32, 32), 6000, 2000)
    commands = [*_each_cloth_algorithm(largest), ("show", "--solve", "--gameid", largest)]
    yield _overrun("`solve` and `show --solve`, 32x32 cloth", commands).without_target()
    for game, requests in IMPOSSIBLE.items():
        figure = _refusal(game, requests)
        yield figure.without_target() if game in REFUSALS_WITHOUT_TARGET else figure


def timed_commands(folder: Path) -> dict[str, list[Command]]:
    """Each has far more work than fits in the limit."""
    target = _noise(Size(32, 32))
    cloth = _cloth(Size(12, 14), 100, 35)
    (pair := folder / "pair.txt").write_text(f"{cloth}\n{_noise(Size(24, 24))}\n")
    (long := folder / "long.jsonl").write_text(json.dumps(_long_win()))
    return {
        "`solve`, Get It Out by A*": [("solve", "--gameid", HARD_MAZE, "--algorithm", "astar")],
        "`solve`, blobs": [
            ("solve", "--gameid", target),
            ("solve", "--gameid", _noise(Size(12, 12), from_noise=True)),
        ],
        "`solve`, cloth": _each_cloth_algorithm(cloth),
        "`solve --input`, a puzzle for each of two workers": [
            ("solve", "--input", pair, "--jobs", 2)
        ],
        "`validate`": [("validate", "--gameid", each) for each in (target, cloth)],
        f"`validate`, {MAX_SOLUTION_CHARS:,} moves of 64 balls": [
            ("validate", "--input", long, "--optimal")
        ],
        "`show --solve`": [("show", "--solve", "--gameid", each) for each in (target, cloth)],
        "`generate`": [
            ("generate", *options.split(), "--count", 10**7, "--seed", 1, "--json")
            for options in (
                "icecream",
                "getitout --moves 90",
                "blobs --size 4x5",
                "blobs --size 6x6 --moves 6",
                "blobs --size 32x32 --difficulty expert",
                "cloth --rank ultimate",
                "cloth --size 32x32 --clicks 2000 --rank ultimate",
            )
        ],
        "`generate --hardest`": [
            ("generate", *options.split(), "--hardest", "--seed", 1, "--json")
            for options in (
                "icecream",
                "icecream --count 1000",
                "getitout",
                "getitout --count 1000",
                "getitout --size 64x64 --balls 64 --count 1000",
            )
        ],
        "`census`": [("census", "--size", "8x8", "--jobs", jobs) for jobs in (1, 2)],
    }


def _each_cloth_algorithm(gameid: str) -> list[Command]:
    names = "beam", "cpsat", "greedy"
    return [("solve", "--gameid", gameid, "--algorithm", name) for name in names]


def _overrun(what: str, commands: list[Command], limit: float = LIMIT) -> Figure:
    times = [_seconds_once_compiled(*each, "--time-limit", limit) for each in commands]
    allowed = limit + max(OVERRUN_SHARE * limit, OVERRUN_SECONDS)
    return Figure(
        f"{what}; slowest of {len(commands)}" if len(commands) > 1 else what,
        f"{max(times):.2f} s",
        f"the limit: {limit} s",
        max(times) / limit,
        f"at most {allowed:g} s",
        max(times) <= allowed,
    )


def _seconds_once_compiled(*args: object, codes: Sequence[int] = ANY_ANSWER) -> float:
    """A time limit does not count compiling, so a first run, which may compile, is not timed."""
    puzzlecli(*args, codes=codes)
    return puzzlecli(*args, codes=codes).seconds


def _refusal(game: str, requests: Sequence[str]) -> Figure:
    baseline = min(puzzlecli("generate", "cloth", "--seed", 1).seconds for _ in range(2))
    slowest = max(
        _seconds_once_compiled("generate", game, *options.split(), "--seed", 1, codes=(4,))
        for options in requests
    )
    return Figure(
        f"`generate {game}` gives up; slowest of {len(requests)}",
        f"{slowest:.2f} s",
        f"making one cloth board: {baseline:.2f} s",
        slowest / baseline,
        f"at most {MOST_REFUSAL_RATIO}",
        slowest / baseline <= MOST_REFUSAL_RATIO,
    )


def _open_maze(balls: list[tuple[int, int]], doors: str) -> str:
    rows = ("".join("o" if (row, col) in balls else "." for col in range(64)) for row in range(64))
    return f"getitout:{'/'.join(rows)}:{doors}"


def _long_win() -> dict[str, str]:
    """A row of balls goes down and up again, and at last leaves."""
    doors = ",".join(f"T{along}" for along in range(64))
    gameid = _open_maze([(1, col) for col in range(64)], doors)
    return {"gameid": gameid, "solution": "DU" * (MAX_SOLUTION_CHARS // 2 - 1) + "UU"}


def _noise(size: Size, *, from_noise: bool = False) -> str:
    rng = Rng(1)
    target = frozenset(cell for cell in size.cells() if not sum(cell) or rng.below(2))
    start = rng.sample(sorted(target), 3) if from_noise else [(0, 0)]
    return Blobs(size, target, frozenset(start)).gameid


def _cloth(size: Size, meter: int, clicks: int) -> str:
    start = Position.fresh(random_board(RANKS["able"], size, Rng(1)))
    return Cloth(RANKS["able"], 1, meter, clicks, start).gameid
