"""Blobs as text."""

from click import style

from frontends.text.grid import FLOOR, framed
from puzzlecore.games.blobs import Blobs, Picture, Round
from puzzlecore.games.grid import Cell
from puzzlecore.words import counted

NARRATED = True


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
