"""Judging blob puzzles."""

from puzzlecore.games.blobs import USUAL_START, Blobs
from puzzlecore.running.budget import Budget, OutOfTimeError
from solvers.analysis import Analysis
from solvers.blobs.canonical import canonical_puzzle
from solvers.blobs.effort import take_apart
from solvers.blobs.facts import Window, fits_bfs
from solvers.effort import mean_of_runs


class BlobsAnalysis(Analysis[Blobs]):
    counts_solutions = True

    def canonical(self, puzzle: Blobs) -> str:
        return canonical_puzzle(puzzle).gameid

    def solutions(self, puzzle: Blobs, best: int, budget: Budget) -> int | None:
        if best <= 1:
            return 1
        inner = Window.around(puzzle).inner(puzzle)
        if not fits_bfs(inner.size):
            return None
        from solvers.blobs.counting import count_solutions  # numba is slow to import.

        try:
            return count_solutions(inner, best, budget)
        except OutOfTimeError:
            return None

    def effort(self, puzzle: Blobs, budget: Budget) -> int | None:
        """The model's effort, or None from another start, since it works back to one blob."""
        puzzle = canonical_puzzle(puzzle)
        if puzzle.start != USUAL_START:
            return None
        return mean_of_runs(lambda rng: take_apart(puzzle.target, puzzle.size, rng, budget))
