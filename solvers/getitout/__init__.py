"""Get It Out: whether it can be won is always decided; Best is proved where the search can.

A plain search comes first, since it settles a small puzzle sooner than numba loads. Then comes the
compiled search. If that has to stop, both plain searches run in full, so that the default proves
whatever a named algorithm proves, and last a beam shortens the win that could not be proved best.
The searches run one after another, so that only one holds memory at a time.
"""

from puzzlecore.answer import Answer, solved, unsolvable
from puzzlecore.games.getitout import GetItOut, Position
from puzzlecore.running.budget import Budget
from solvers.astar import Search
from solvers.getitout import guided, levels
from solvers.getitout.beam import nearest_exits_first, shorten
from solvers.getitout.maze import Maze

ALGORITHMS = ("astar", "bfs")

QUICK_WORK = {"astar": 100_000, "bfs": 50_000}
"""What a plain search does before the compiled one is worth loading."""
FIXED_WORK = {"astar": 600_000, "bfs": 300_000}
"""What a plain search does when there is no time limit."""
BEAM_WIDTHS = (2, 8, 32, 128, 512, 2048)
FIXED_BEAM_WIDTH = 32
LEAST_SECONDS_FOR_KERNEL = 1.0
"""Loading numba cannot be cut short, so a shorter limit goes to the plain searches."""


def solve(
    puzzle: GetItOut,
    state: Position,
    algorithm: str | None,
    budget: Budget,
    known: Answer[str] | None,
) -> Answer[str]:
    """With no algorithm named, each is tried until one proves Best, so that none is stronger."""
    name, maze = algorithm or "astar", Maze(puzzle, state)
    keys, stuck = nearest_exits_first(maze)
    if stuck:
        row, col = maze.starting_cells(stuck)[0]
        return unsolvable(name, f"the ball at row {row}, column {col} can never get out")

    def plain_search(name: str, budget: Budget, work: int) -> Search:
        if name == "astar":
            return guided.search(maze, budget, work)
        return levels.search(levels.Board.of(puzzle, state), budget, work)

    if not keys:
        return solved(name, keys, optimal=True)
    at_least = 0
    if algorithm != "astar" and budget.seconds_left() >= LEAST_SECONDS_FOR_KERNEL:
        found = plain_search(name, budget.share(0.2).repeatable(), QUICK_WORK[name])
        if found.moves is not None:
            return solved(name, found.moves, optimal=True)
        from solvers.getitout import dominance

        name, budget = "bfs", dominance.once_compiled(budget)
        keys, at_least = dominance.search(maze, keys, budget.share(0.9))
        at_least = max(at_least, found.at_least or 0)
    names, for_proof = [algorithm] if algorithm else ALGORITHMS, budget.share(0.7)
    for each in names:
        if at_least < len(keys):
            share = for_proof.share(1 if each == names[-1] else 0.7)
            found = plain_search(each, share, FIXED_WORK[each])
            if found.moves is not None:
                return solved(each, found.moves, optimal=True)
            at_least = max(at_least, found.at_least or 0)
    return _best_so_far(name, maze, keys, known, at_least, budget)


def _best_so_far(
    name: str, maze: Maze, keys: str, known: Answer[str] | None, at_least: int, budget: Budget
) -> Answer[str]:
    if known and len(known.moves) < len(keys):
        keys = "".join(known.moves)
    for width in BEAM_WIDTHS:
        if at_least < len(keys) and not budget.spent(width, 2 * FIXED_BEAM_WIDTH):
            keys = shorten(maze, keys, width, budget)
    if at_least == len(keys):
        return solved(name, keys, optimal=True)
    return solved(name, keys, optimal=False)._replace(bound=at_least)
