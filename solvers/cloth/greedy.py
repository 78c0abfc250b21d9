"""Play with no looking ahead, and the baseline: always the click that scores most."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from puzzlecore.answer import Answer, solved, unknown
from puzzlecore.games.cloth import Cloth, Position
from puzzlecore.games.cloth.ranks import BUTTON, COLOURS, TORN
from puzzlecore.games.grid import Cell
from puzzlecore.running.budget import Budget


class Outcome(NamedTuple):
    clicks: list[Cell]
    end: Position


def play_out(
    puzzle: Cloth, choose: Callable[[Position], Cell | None], budget: Budget
) -> Outcome | None:
    """A game, until it ends or `choose` gives up. None if the time ran out."""
    state, clicks = puzzle.start, []
    while not puzzle.over(state) and state.clicks < puzzle.click_limit:
        if budget.expired():
            return None
        if (cell := choose(state)) is None:
            break
        clicks.append(cell)
        state = puzzle.step(state, cell)
    return Outcome(clicks, state)


def by_greedy_clicks(puzzle: Cloth, budget: Budget) -> Answer[Cell]:
    if not (outcome := play_out(puzzle, lambda state: max(_choices(puzzle, state))[-1], budget)):
        return unknown("greedy", "the time limit ran out")
    clicks, state = outcome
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
