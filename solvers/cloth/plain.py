"""Every play of a tiny puzzle, by the rules alone, so that nothing has to be compiled."""

from puzzlecore.games.cloth import Cloth, Position
from puzzlecore.games.cloth.ranks import BUTTON, COLOURS, PIECES, TORN
from puzzlecore.games.cloth.triangles import group_at
from puzzlecore.games.grid import Cell
from puzzlecore.running.budget import Budget, OutOfTimeError
from solvers.allowance import Allowance
from solvers.cloth.facts import (
    SHALLOW_CLICKS,
    likely_depth,
)
from solvers.stats import count_positions

MAX_CELLS = 24

ALLOWANCE = Allowance(500_000)
"""The work allowed, counted in cells over all the positions visited."""


def is_tiny(puzzle: Cloth) -> bool:
    return puzzle.size.area <= MAX_CELLS and likely_depth(puzzle) <= SHALLOW_CLICKS


def best_of_all(puzzle: Cloth, budget: Budget) -> list[Cell]:
    """The best win; or else the play that fills most with its last click; or else no clicks.

    Among equals it picks as the beam kernel does. Raises AllowanceSpentError or OutOfTimeError.
    """
    best: tuple[tuple[bool, int], list[Cell]] = (False, -1), []
    level: dict[Position, list[Cell]] = {puzzle.start: []}
    ALLOWANCE.spend(0)
    while level:
        parents, level = level, {}
        count_positions(len(parents))
        for state, clicks in parents.items():
            if budget.expired():
                raise OutOfTimeError
            for cell in _clicks(puzzle, state):
                effect = puzzle.effect(state, cell)
                wins = state.meter + effect.meter >= puzzle.full_meter
                if wins or state.clicks + 1 == puzzle.click_limit:
                    worth = state.score + effect.points if wins else state.meter + effect.meter
                    if (wins, worth) > best[0]:
                        best = (wins, worth), [*clicks, cell]
                else:
                    ALLOWANCE.spend(puzzle.size.area**2 // 4)
                    level.setdefault(puzzle.step(state, cell), [*clicks, cell])
    return best[1]


def _clicks(puzzle: Cloth, state: Position) -> list[Cell]:
    """One cell of each group, in the kernel's order: by piece, then by column, bottom first."""
    rows, cols = puzzle.size
    clicks: list[Cell] = []
    seen: set[Cell] = set()
    for cell in ((row, col) for col in range(cols) for row in reversed(range(rows))):
        if cell not in seen and (piece := state.at(cell)) not in (BUTTON, TORN):
            clicks.append(cell)
            if piece in COLOURS:
                seen |= group_at(state.board, cell)
    return sorted(clicks, key=lambda cell: PIECES.index(state.at(cell)))
