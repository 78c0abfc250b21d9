"""Shortest wins for Eat Ice Cream. With 10,000 states, every answer is a proof."""

from puzzlecore.answer import Answer, solved, unsolvable
from puzzlecore.games.icecream import IceCream, Position
from puzzlecore.running.budget import Budget
from solvers.icecream.guided import search
from solvers.icecream.levels import shortest_win

ALGORITHMS = ("astar", "bfs")

QUICK_WORK = 200
"""Most puzzles fall to A* within this many steps. Past it, whole levels at once are cheaper."""


def solve(
    puzzle: IceCream,
    state: Position,
    algorithm: str | None,
    budget: Budget,
    known: Answer[str] | None,
) -> Answer[str]:
    if algorithm != "bfs":
        found = search(puzzle, state) if algorithm else search(puzzle, state, QUICK_WORK)
        if found.moves is not None or found.at_least is None:
            return _answer("astar", found.moves)
    return _answer("bfs", shortest_win(puzzle, state))


def _answer(algorithm: str, moves: str | None) -> Answer[str]:
    if moves is None:
        return unsolvable(algorithm, "no reachable position has the mouth on the cone")
    return solved(algorithm, moves, optimal=True)
