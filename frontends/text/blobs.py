"""Blobs as text."""

from click import style

from frontends.text.grid import FLOOR, framed
from puzzlecore.games.blobs import Blobs, Picture, Round
from puzzlecore.games.grid import Cell
from puzzlecore.words import counted

NARRATED = True


def rules(puzzle: Blobs) -> str:
    rows, cols = puzzle.size
    still = puzzle.write_moves([Round.standing_still(puzzle.size)])
    return (
        "Make the blobs cover exactly the target's cells in the fewest rounds. Rows and columns "
        "count from 0 at the top left. In a round you choose a row s(r) for each row r, and a "
        "column t(c) for each column c; two may share a choice, and a line may choose itself. "
        "Each blob at (r, c) is then replaced by two, at (s(r), c) and (r, t(c)). Blobs that "
        f"land on one cell become one. Write a round as the {rows} numbers s(0),s(1),..., a "
        f"slash, and the {cols} numbers t(0),t(1),...; so {still} moves nothing. Write a "
        "solution as rounds separated by spaces, and end it on the round that wins."
    )


def what_is_left(puzzle: Blobs, state: Picture) -> str:
    if stray := state - puzzle.target:
        return "the blob at {},{} is off the target".format(*min(stray))
    return "the target's cell {},{} has no blob".format(*min(puzzle.target - state))


def legend(puzzle: Blobs) -> str:
    return "O blob   ( ) target   (O) blob on target"


def draw(puzzle: Blobs, state: Picture) -> str:
    def draw_cell(cell: Cell) -> str:
        if cell in puzzle.target:
            filled = cell in state
            return style("(O)", fg="bright_green", bold=True) if filled else style("( )", fg="cyan")
        return style(" O ", fg="bright_yellow", bold=True) if cell in state else FLOOR

    return framed(puzzle.size, draw_cell)


def narrate(puzzle: Blobs, before: Picture, move: Round, after: Picture) -> str:
    lines = [""]
    for axis, (movers, name) in enumerate((("vertical", "row"), ("horizontal", "column"))):
        occupied = sorted({cell[axis] for cell in before})
        moved = [f"{name} {i} to {move[axis][i]}" for i in occupied if move[axis][i] != i]
        rest = "; the rest stay" if len(moved) < len(occupied) else ""
        lines.append(f"  {movers} movers: {', '.join(moved) + rest if moved else 'all stay'}")
    lines.append(f"  {counted(len(after), 'blob')}\n{draw(puzzle, after)}\n")
    return "\n".join(lines)
