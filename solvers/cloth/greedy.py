"""The baseline: always the click that scores most."""

from collections.abc import Iterator

from puzzlecore.answer import Answer, solved, unknown
from puzzlecore.games.cloth import Cloth, Position
from puzzlecore.games.cloth.ranks import BUTTON, COLOURS, TORN
from puzzlecore.games.grid import Cell
from puzzlecore.running.budget import Budget


def by_greedy_clicks(puzzle: Cloth, budget: Budget) -> Answer[Cell]:
    state, clicks = puzzle.start, []
    while not puzzle.over(state) and state.clicks < puzzle.click_limit:
        if budget.expired():
            return unknown("greedy", "the time limit ran out")
        *_, cell = max(_choices(puzzle, state))
        clicks.append(cell)
        state = puzzle.step(state, cell)
    if puzzle.won(state):
        return solved("greedy", clicks, optimal=False)
    return unknown("greedy", f"greedy play fills only {state.meter} of {puzzle.full_meter}")


def _choices(puzzle: Cloth, state: Position) -> Iterator[tuple[int, int, Cell]]:
    """Points, meter and a cell, once for each group."""
    seen: set[Cell] = set()
    for cell in puzzle.size.cells():
        if cell not in seen and state.at(cell) not in (BUTTON, TORN):
            effect = puzzle.effect(state, cell)
            if state.at(cell) in COLOURS:
                seen |= effect.removed
            yield effect.points, effect.meter, cell
