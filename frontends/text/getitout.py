"""Get It Out as text."""

from click import style

from frontends.text.grid import FLOOR, WALL, framed
from puzzlecore.games.getitout import GetItOut, Position, door_to
from puzzlecore.games.grid import STEPS, Cell

NARRATED = False


def legend(puzzle: GetItOut) -> str:
    return "O ball   ^ v < > door   ### closed cell"


def draw(puzzle: GetItOut, state: Position) -> str:
    crashed = {crash.ball for crash in state.crashes}

    def draw_cell(cell: Cell) -> str:
        if cell in crashed:
            return style("!O!", fg="bright_white", bg="red", bold=True)
        if cell in state.balls:
            return style(" O ", fg="bright_cyan", bold=True)
        return FLOOR if cell in puzzle.floor else WALL

    return framed(puzzle.size, draw_cell, {door.outside(puzzle.size) for door in puzzle.doors})


def narrate(puzzle: GetItOut, before: Position, move: str, after: Position) -> str:
    if loss := puzzle.loss(after):
        return f"  {loss}"
    down, right = STEPS[move]
    gone = {(row + down, col + right) for row, col in before.balls} - after.balls
    doors = ", ".join(map(str, sorted(door_to(cell, puzzle.size) for cell in gone)))
    return f"  out through {doors}; {len(after.balls)} left" if gone else ""
