"""Proving Best on large Get It Out boards, by default and by A* alone."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from benchmarks.measure import Figure, read_cases, solve
from puzzlecore.games.getitout import Door, GetItOut, Position
from puzzlecore.games.grid import Size
from puzzlecore.rng import Rng
from solvers.getitout.beam import nearest_exits_first
from solvers.getitout.maze import Maze

HARD_MAZE = Path(__file__).with_name("hard_maze.txt").read_text().strip()
"""From moving balls and doors at random, and keeping each change that made more work to prove."""
MOST_SECONDS = 5
SEEDED_BOARDS = 3


def figures(folder: Path) -> Iterator[Figure]:
    cases = read_cases("getitout-large")
    solve(cases[0]["gameid"])  # Compiles.
    yield _proofs("`getitout-large.jsonl`", [(case["gameid"], case["best"]) for case in cases])
    yield _proofs("Seeded boards like them", [(gameid, None) for gameid in _seeded_boards()])
    yield _proofs("A board made to be hard", [(HARD_MAZE, None)])


def _proofs(what: str, boards: Sequence[tuple[str, int | None]]) -> Figure:
    proved, seconds = _solve_each(boards)
    plain_proved, plain_seconds = _solve_each(boards, "--algorithm", "astar")
    return Figure(
        f"{what}, by default",
        f"{proved} of {len(boards)} proved; slowest {seconds:.1f} s",
        f"`astar`: {plain_proved} proved; slowest {plain_seconds:.1f} s",
        plain_seconds / seconds,
        f"all proved, in at most {MOST_SECONDS} s each",
        proved == len(boards) and seconds <= MOST_SECONDS,
    )


def _solve_each(boards: Sequence[tuple[str, int | None]], *options: str) -> tuple[int, float]:
    """How many boards are proved, to their Best where that is known, and the longest time."""
    proved, slowest = 0, 0.0
    for gameid, best in boards:
        seconds, record = solve(gameid, "--jobs", 1, *options)
        proved += record["optimal"] and best in (None, record["moves"])
        slowest = max(slowest, seconds)
    return proved, slowest


def _seeded_boards() -> list[str]:
    """Open boards with 64 balls and a door at about half the places, all of which can be won."""
    rng, size, gameids = Rng(1), Size(64, 64), list[str]()
    while len(gameids) < SEEDED_BOARDS:
        doors = [Door(side, along) for side in "TBLR" for along in range(64) if rng.below(2)]
        start = Position(frozenset(rng.sample(size.cells(), 64)))
        puzzle = GetItOut(size, frozenset(size.cells()), frozenset(doors), start)
        _, stuck = nearest_exits_first(Maze(puzzle, start))
        if not stuck:
            gameids.append(puzzle.gameid)
    return gameids
