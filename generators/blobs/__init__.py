"""Blob puzzles: from the table of every picture on a small grid, or else by forward play."""

from typing import NamedTuple

from generators.hardest import Find, Hunter
from generators.recipe import Made, Miss
from generators.request import DIFFICULTIES, UNIQUE, Band, Option, Request
from puzzlecore.errors import InputError
from puzzlecore.games.blobs import MAX_SIDE, Blobs, Picture, Round
from puzzlecore.games.grid import Size
from puzzlecore.rng import Rng
from puzzlecore.running.budget import Budget
from solvers.blobs.facts import BFS_LIMIT, PROVABLE_CELLS, fits_bfs, is_knotted
from solvers.blobs.plain import is_small

USUAL_SIZE, USUAL_DIFFICULTY = Size(4, 4), "medium"

OPTIONS = (
    Option("size", "size", "The grid (default 4x4).", high=MAX_SIDE, usual=USUAL_SIZE),
    UNIQUE,
)


def greatest_best(size: Size) -> int:
    """On a grid that has a table, no target takes more rounds than doubling needs to fill it.

    The census of each such grid proves that, and saves making a table to learn it.
    """
    return (size.area - 1).bit_length()


def plan(request: Request) -> "Recipe":
    size = request.options.get("size", USUAL_SIZE)
    unique = request.options.get("unique", False)
    if unique and not fits_bfs(size):
        raise InputError(f"--unique needs solutions to be counted, which is done for {BFS_LIMIT}")
    if request.moves:
        if size.area > PROVABLE_CELLS:
            raise InputError(
                f"--moves needs Best to be proved, which cannot be promised on {size}; "
                f"use --difficulty, or a grid of up to {PROVABLE_CELLS} cells"
            )
        return Recipe(request.moves, size, None, unique)
    # No target that takes more than two rounds has only one solution.
    difficulty = request.difficulty or ("easy" if unique else USUAL_DIFFICULTY)
    filling = _filling_rounds(size)
    rounds = max(1, filling - 2 + DIFFICULTIES.index(difficulty))
    band = Band(rounds, rounds) if difficulty in ("easy", "medium") else Band(filling)
    # A knot needs three rows and three columns.
    return Recipe(band, size, (difficulty == "expert") if min(size) > 2 else None, unique)


def _filling_rounds(size: Size) -> int:
    """How many doublings fill at least half the grid."""
    return max(1, size.area.bit_length() - 1)


def difficulty_of(puzzle: Blobs, best: int) -> str:
    spare_rounds = _filling_rounds(puzzle.size) - best
    if spare_rounds > 0:
        return "medium" if spare_rounds == 1 else "easy"
    return "expert" if is_knotted(puzzle.target, puzzle.size) else "hard"


def hunter(request: Request) -> Hunter[Picture, Round]:
    size = plan(request).size
    if not fits_bfs(size):
        raise InputError(
            f"--hardest needs the table of every target, which is made for {BFS_LIMIT}"
        )
    return _Hunter(size)


class _Hunter(NamedTuple):
    """A hunt of one run, since the table gives the exact answer."""

    size: Size
    fixed_runs: int = 1

    def quick_puzzle(self, rng: Rng) -> Made[Picture, Round]:
        from generators.blobs import forward

        return forward.by_doubling(self.size, rng)

    def warm_up(self) -> None:
        from solvers.blobs import bfs  # numba is slow to import.

        bfs.table(Size(2, 2), Budget())

    def run(self, rng: Rng, budget: Budget, start: Find | None) -> list[Find]:
        from generators.blobs import table

        return table.hardest(self.size, rng, budget)


class Recipe(NamedTuple):
    band: Band
    size: Size
    knotted: bool | None
    """Whether the containment rule must fail to take the target apart. None for either."""
    unique: bool = False

    def suits(self, target: Picture) -> bool:
        return self.knotted is None or self.knotted == is_knotted(target, self.size)

    def draw(self, rng: Rng, budget: Budget) -> Made[Picture, Round] | Miss:
        # Imported here, since numba and CP-SAT are slow to import.
        if fits_bfs(self.size):
            if self.band.low > (greatest := greatest_best(self.size)):
                return Miss(greatest, proved=True)
            from generators.blobs import table

            return table.draw(self, rng, budget)
        from generators.blobs import forward

        return forward.draw(self, rng, budget)

    def draw_quickly(self, rng: Rng, budget: Budget, *, exact: bool) -> Made[Picture, Round] | None:
        """Forward play that no solver has checked. On a small grid `draw` is as quick."""
        if exact or self.unique or is_small(self.size):
            return None
        from generators.blobs import forward

        made = forward.draw(self, rng, budget, with_solver=False)
        return made if isinstance(made, Made) else None
