"""Get It Out as text."""

from collections.abc import Collection

from click import style

from frontends.text.grid import FLOOR, WALL, framed, spare_mark
from puzzlecore.games.getitout import GetItOut, Position, door_to
from puzzlecore.games.grid import STEPS, Cell

NARRATED = False


def rules(puzzle: GetItOut) -> str:
    return (
        "Bring every ball out through the doors in the fewest moves. Rows and columns count from "
        "0 at the top left. A move is U, D, L or R: all the balls step one cell up, down, left or "
        "right together. A ball that steps through a door is gone; any ball may use any door, and "
        "several may leave at once. Door T3 is above column 3, B3 below it, L2 left of row 2 and "
        "R2 right of it. If any ball steps onto a closed cell, or into the wall where there is no "
        "door, the game is lost. Write a solution as letters, such as UULDR, and end it on the "
        "move that takes the last ball out."
    )


def what_is_left(puzzle: GetItOut, state: Position) -> str:
    row, col = min(state.balls)
    others = f", and {len(state.balls) - 1} more" if len(state.balls) > 1 else ""
    return f"a ball is still at {row},{col}{others}"


def legend(puzzle: GetItOut) -> str:
    return "O ball   ^ v < > door   ### closed cell"


def draw_spare(puzzle: GetItOut, spare: Collection[Cell]) -> str:
    return draw(puzzle, puzzle.start, spare)


def draw(puzzle: GetItOut, state: Position, spare: Collection[Cell] = ()) -> str:
    crashed = {crash.ball for crash in state.crashes}

    def draw_cell(cell: Cell) -> str:
        if cell in spare:
            return spare_mark("?O?")
        if cell in crashed:
            return style("!O!", fg="bright_white", bg="red", bold=True)
        if cell in state.balls:
            return style(" O ", fg="bright_cyan", bold=True)
        return FLOOR if cell in puzzle.floor else WALL

    doors = {door.outside(puzzle.size) for door in puzzle.doors}
    return framed(puzzle.size, draw_cell, doors, spare)


def narrate(puzzle: GetItOut, before: Position, move: str, after: Position) -> str:
    if loss := puzzle.loss(after):
        return f"  {loss}"
    down, right = STEPS[move]
    gone = {(row + down, col + right) for row, col in before.balls} - after.balls
    doors = ", ".join(map(str, sorted(door_to(cell, puzzle.size) for cell in gone)))
    return f"  out through {doors}; {len(after.balls)} left" if gone else ""
