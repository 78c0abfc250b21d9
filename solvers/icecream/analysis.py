"""Judging Eat Ice Cream puzzles."""

from collections.abc import Sequence

from puzzlecore.games import icecream
from puzzlecore.games.grid import SYMMETRIES, transformed
from puzzlecore.games.icecream import CELLS, FACINGS, SIDE, SIZE, IceCream, Position
from puzzlecore.running.budget import Budget
from solvers.analysis import Analysis, Piece, Reach
from solvers.effort import explore
from solvers.icecream.levels import Layout, state_of

_MIRRORED = {"left": "right", "right": "left"}
_CELL_MAPS = [
    (
        symmetry.mirrors,
        [
            row * SIDE + col
            for row, col in (transformed(cell, SIZE, symmetry) for cell in SIZE.cells())
        ],
    )
    for symmetry in SYMMETRIES
]


class IceCreamAnalysis(Analysis[IceCream]):
    counts_solutions = has_pieces = True

    def canonical(self, puzzle: IceCream) -> str:
        """The least twin. Turning the board keeps the facing, which is relative to the keys."""
        mouth, cone = puzzle.start
        facings = puzzle.facing, _MIRRORED.get(puzzle.facing, puzzle.facing)
        forms = [(facings[mirrors], to[mouth], to[cone], to) for mirrors, to in _CELL_MAPS]
        least = min(forms)[:3]
        walls = min(
            sorted(form[3][wall] for wall in puzzle.walls) for form in forms if form[:3] == least
        )
        return icecream.spell(FACINGS.index(least[0]), least[1:], walls)

    def solutions(self, puzzle: IceCream, best: int, budget: Budget) -> int:
        return wins_within(puzzle.facing, puzzle.walls, puzzle.start, best)[1]

    def pieces(self, puzzle: IceCream) -> Sequence[Piece]:
        cells = (divmod(wall, SIDE) for wall in sorted(puzzle.walls))
        return [Piece(f"wall {row},{col}", (row, col)) for row, col in cells]

    def spare(self, puzzle: IceCream, best: int, solutions: int, budget: Budget) -> list[Piece]:
        return [
            piece
            for piece, wall in zip(self.pieces(puzzle), sorted(puzzle.walls), strict=True)
            if wins_within(puzzle.facing, puzzle.walls - {wall}, puzzle.start, best)
            == (best, solutions)
        ]

    def reach(self, puzzle: IceCream, solvable: bool, budget: Budget) -> Reach:
        reached, winnable = Layout(puzzle.facing, puzzle.walls).reach(state_of(puzzle.start))
        return Reach(reached.bit_count(), (reached ^ winnable).bit_count())

    def effort(self, puzzle: IceCream, budget: Budget) -> int | None:
        """The effort on the canonical form, so that twins have the same."""
        return explore(icecream.parse(self.canonical(puzzle), lambda warning: None), _gap, budget)


def wins_within(facing: str, walls: frozenset[int], start: Position, most: int) -> tuple[int, int]:
    """Best and the number of solutions, or (CELLS * CELLS, 0) if Best is above `most`."""
    return Layout(facing, walls).count_wins(state_of(start), most) or (CELLS * CELLS, 0)


def _gap(position: Position) -> int:
    mouth, cone = position
    return abs(mouth // SIDE - cone // SIDE) + abs(mouth % SIDE - cone % SIDE)
