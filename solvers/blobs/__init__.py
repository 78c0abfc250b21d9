"""Blobs: proved Best on small grids, and a short solution on large ones."""

import contextlib

from puzzlecore.answer import Answer, solved, unknown, unsolvable
from puzzlecore.errors import InputError
from puzzlecore.games.blobs import Blobs, Picture, Round
from puzzlecore.running.budget import Budget, OutOfTimeError
from solvers.allowance import AllowanceSpentError
from solvers.blobs import plain
from solvers.blobs.facts import BFS_LIMIT, Window, fewest_rounds, fits_bfs, obstacle

ALGORITHMS = ("bfs", "cpsat")


def solve(
    puzzle: Blobs,
    state: Picture,
    algorithm: str | None,
    budget: Budget,
    known: Answer[Round] | None,
) -> Answer[Round]:
    puzzle = Blobs(puzzle.size, puzzle.target, state)  # Any picture is the start of a puzzle.
    name = algorithm or ("bfs" if fits_bfs(puzzle.size) else "cpsat")
    if puzzle.won(puzzle.start):
        return solved(name, [], optimal=True)
    if reason := obstacle(puzzle):
        return unsolvable(name, reason)
    window = Window.around(puzzle)
    inner = window.inner(puzzle)
    if algorithm == "bfs" and not fits_bfs(inner.size):
        raise InputError(
            f"bfs takes {BFS_LIMIT}, but the target's rows and columns make {inner.size}; use cpsat"
        )

    if algorithm != "cpsat" and fits_bfs(inner.size):
        answer = _by_bfs(inner, budget)
    else:
        from solvers.blobs import methods  # numba is slow to import.

        answer = methods.by_cpsat(inner, budget, known and window.inner_rounds(known.moves))
    return answer._replace(moves=[window.outer_round(move) for move in answer.moves])


def _by_bfs(puzzle: Blobs, budget: Budget) -> Answer[Round]:
    try:
        rounds = _shortest(puzzle, budget)
    except OutOfTimeError:
        return unknown("bfs", "the time limit ran out")._replace(
            bound=fewest_rounds(puzzle.start, puzzle.target)
        )
    if rounds is None:
        return unsolvable("bfs", "a complete search from the start does not reach the target")
    return solved("bfs", rounds, optimal=True)


def _shortest(puzzle: Blobs, budget: Budget) -> list[Round] | None:
    if plain.is_small(puzzle.size):
        with contextlib.suppress(AllowanceSpentError):
            return plain.shortest(puzzle, budget)
    from solvers.blobs import methods  # numba is slow to import.

    return methods.by_kernel(puzzle, budget)
