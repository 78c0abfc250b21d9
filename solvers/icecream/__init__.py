"""Shortest wins for Eat Ice Cream. With 10,000 states, every answer is a proof."""

import sys
from collections.abc import Sequence

from puzzlecore.answer import Answer, unsolvable
from puzzlecore.games.icecream import IceCream, Position
from puzzlecore.running.budget import Budget
from solvers.icecream.guided import search
from solvers.icecream.levels import shortest_win

ALGORITHMS = ("astar", "bfs")

QUICK_WORK = 200
"""Most puzzles fall to A* within this many steps. Past it, whole levels at once are cheaper."""

MANY, MANY_AT_FIRST = 600, 3000
"""How many puzzles repay a search in numpy, and how many repay loading it too."""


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


def solve_many(puzzles: Sequence[IceCream]) -> list[Answer[str]] | None:
    if len(puzzles) < (MANY if "numpy" in sys.modules else MANY_AT_FIRST):
        return None
    from solvers.icecream.lockstep import search_all
    from solvers.icecream.referee import winners

    gameids = [puzzle.gameid for puzzle in puzzles]
    wins, given_up = search_all(gameids, QUICK_WORK)
    algorithms = ["astar"] * len(gameids)
    for index in given_up:
        puzzle = puzzles[index]
        wins[index], algorithms[index] = shortest_win(puzzle, puzzle.start), "bfs"
    verdicts = winners(gameids, [moves or "" for moves in wins]).tolist()
    for gameid, moves, won in zip(gameids, wins, verdicts, strict=True):
        if won != (moves is not None):
            raise AssertionError(f"the search is wrong about {gameid}: it found {moves!r}")
    return list(map(_answer, algorithms, wins))


def _answer(algorithm: str, moves: str | None) -> Answer[str]:
    if moves is None:
        return unsolvable(algorithm, "no reachable position has the mouth on the cone")
    return Answer("solved", algorithm, moves, True)
