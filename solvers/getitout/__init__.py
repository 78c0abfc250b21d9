"""Get It Out: whether it can be won is always decided; Best is proved where the search can."""

from puzzlecore.answer import Answer, solved, unsolvable
from puzzlecore.games.getitout import GetItOut, Position
from puzzlecore.running.budget import Budget
from solvers.getitout import guided, levels
from solvers.getitout.beam import nearest_exits_first, shorten
from solvers.getitout.maze import Maze

ALGORITHMS = ("astar", "bfs")

FIXED_WORK = 600_000
"""States expanded when there is no time limit."""
FIXED_BEAM_WIDTH = 32


def solve(
    puzzle: GetItOut,
    state: Position,
    algorithm: str | None,
    budget: Budget,
    known: Answer[str] | None,
) -> Answer[str]:
    algorithm = algorithm or "astar"
    maze = Maze(puzzle, state)
    keys, stuck = nearest_exits_first(maze)
    if stuck:
        row, col = maze.starting_cells(stuck)[0]
        return unsolvable(algorithm, f"the ball at row {row}, column {col} can never get out")
    if algorithm == "astar":
        found = guided.search(maze, budget.share(0.7), FIXED_WORK)
    else:
        found = levels.search(levels.Board.of(puzzle, state), budget.share(0.7), FIXED_WORK // 2)
    if found.moves is not None:
        return solved(algorithm, found.moves, optimal=True)
    if known and len(known.moves) < len(keys):
        keys = "".join(known.moves)
    width = 2
    while len(keys) != found.at_least and not budget.spent(width, 2 * FIXED_BEAM_WIDTH):
        keys = shorten(maze, keys, width, budget)
        width *= 4
    return solved(algorithm, keys, optimal=len(keys) == found.at_least)
