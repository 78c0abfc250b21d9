"""Blobs: proved Best on small grids, and a short solution on large ones."""

from puzzlecore.answer import Answer, solved, unsolvable
from puzzlecore.errors import InputError
from puzzlecore.games.blobs import Blobs, Picture, Round
from puzzlecore.running.budget import Budget
from solvers.blobs.facts import BFS_LIMIT, Window, fits_bfs, obstacle

ALGORITHMS = ("bfs", "cpsat")


def solve(
    puzzle: Blobs,
    state: Picture,
    algorithm: str | None,
    budget: Budget,
    known: Answer[Round] | None,
) -> Answer[Round]:
    puzzle = Blobs(puzzle.size, puzzle.target, state)  # Any picture is the start of a puzzle.
    plain = algorithm or ("bfs" if fits_bfs(puzzle.size) else "cpsat")
    if puzzle.won(puzzle.start):
        return solved(plain, [], optimal=True)
    if reason := obstacle(puzzle):
        return unsolvable(plain, reason)
    window = Window.around(puzzle)
    inner = window.inner(puzzle)
    if algorithm == "bfs" and not fits_bfs(inner.size):
        raise InputError(
            f"bfs takes {BFS_LIMIT}, but the target's rows and columns make {inner.size}; use cpsat"
        )

    from solvers.blobs import methods  # numba is slow to import.

    if algorithm != "cpsat" and fits_bfs(inner.size):
        answer = methods.by_bfs(inner, budget)
    else:
        answer = methods.by_cpsat(inner, budget, known and window.inner_rounds(known.moves))
    return answer._replace(moves=[window.outer_round(move) for move in answer.moves])
