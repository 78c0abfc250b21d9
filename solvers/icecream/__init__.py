"""Shortest wins for Eat Ice Cream. With 10,000 states, every answer is a proof."""

from collections.abc import Sequence

from puzzlecore.answer import Answer, solved, unsolvable
from puzzlecore.games.icecream import IceCream, Position, parse
from puzzlecore.games.notation import BARE_DIGITS
from puzzlecore.running.budget import Budget
from solvers.icecream.guided import search
from solvers.icecream.levels import shortest_win

ALGORITHMS = ("astar", "bfs")

QUICK_WORK = 200
"""Most puzzles fall to A* within this many steps. Past it, whole levels at once are cheaper."""

PLAIN_GAMEID = f"[0-9]{{{BARE_DIGITS}}}"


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


def solve_many(gameids: Sequence[str]) -> list[Answer[str]]:
    # numpy takes longer to import than one puzzle takes from start to finish.
    from solvers.icecream.lockstep import search_all
    from solvers.icecream.referee import winners

    wins, given_up = search_all(gameids, QUICK_WORK)
    algorithms = ["astar"] * len(gameids)
    for index in given_up:
        puzzle = parse(gameids[index], lambda warning: None)
        wins[index], algorithms[index] = shortest_win(puzzle, puzzle.start), "bfs"
    verdicts = winners(gameids, [moves or "" for moves in wins]).tolist()
    for gameid, moves, won in zip(gameids, wins, verdicts, strict=True):
        if won != (moves is not None):
            raise AssertionError(f"the search is wrong about {gameid}: it found {moves!r}")
    return list(map(_answer, algorithms, wins))


def _answer(algorithm: str, moves: str | None) -> Answer[str]:
    if moves is None:
        return unsolvable(algorithm, "no reachable position has the mouth on the cone")
    return solved(algorithm, moves, optimal=True)
