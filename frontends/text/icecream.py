"""Eat Ice Cream as text."""

from collections.abc import Collection

from click import style

from frontends.text.grid import FLOOR, WALL, framed, spare_mark
from puzzlecore.games.grid import Cell, Size
from puzzlecore.games.icecream import CONE_KEY, SIDE, IceCream, Position

NARRATED = False

CONES = {"up": "^", "left": "<", "right": ">", "down": "v"}


def rules(puzzle: IceCream) -> str:
    words = {"U": "up", "D": "down", "L": "left", "R": "right"}
    steps = ", ".join(f"{words[way]} for {key}" for key, way in CONE_KEY[puzzle.facing].items())
    return (
        "Bring the mouth and the cone onto one cell in the fewest moves. Rows and columns count "
        "from 0 at the top left. A move is U, D, L or R: the mouth steps one cell up, down, left "
        f"or right, and at the same time the cone, which faces {puzzle.facing}, steps {steps}. "
        "Nothing happens if either step would leave the board, or if the mouth would enter a "
        "black square. If only the cone would enter one, it stays and the mouth still steps. "
        "Passing through each other is no win. Write a solution as letters, such as UULDR, and "
        "end it on the move that wins."
    )


def what_is_left(puzzle: IceCream, state: Position) -> str:
    mouth, cone = ("{},{}".format(*divmod(cell, SIDE)) for cell in state)
    return f"the mouth is at {mouth} and the cone at {cone}"


def legend(puzzle: IceCream) -> str:
    return f"M mouth   {CONES[puzzle.facing]} cone, facing {puzzle.facing}   ### black square"


def draw_spare(puzzle: IceCream, spare: Collection[Cell]) -> str:
    return draw(puzzle, puzzle.start, spare)


def draw(puzzle: IceCream, state: Position, spare: Collection[Cell] = ()) -> str:
    mouth, cone = state

    def draw_cell(cell: Cell) -> str:
        number = cell[0] * SIDE + cell[1]
        rim = "?" if cell in spare else ("#" if number in puzzle.walls else " ")
        if number == mouth == cone:
            return style("(M)", fg="black", bg="bright_green")
        if number == mouth:
            return style(f"{rim}M{rim}", fg="bright_white", bg="red", bold=True)
        if number == cone:
            return style(f"{rim}{CONES[puzzle.facing]}{rim}", fg="black", bg="bright_yellow")
        if cell in spare:
            return spare_mark("#?#")
        return WALL if number in puzzle.walls else FLOOR

    return framed(Size(SIDE, SIDE), draw_cell)


def narrate(puzzle: IceCream, before: Position, move: str, after: Position) -> str:
    if before == after:
        return "  nothing happens"
    mouth, cone = after
    return f"  mouth to {mouth:02}, cone {'stays at' if cone == before[1] else 'to'} {cone:02}"
