"""A grid of cells in a frame, with its rows and columns numbered."""

from collections.abc import Callable, Collection

from click import style

from puzzlecore.games.grid import Cell, Size

FLOOR = style(" . ", fg="bright_black")
WALL = style("###", fg=244, bg=244)


def spare_mark(text: str) -> str:
    return style(text, fg="black", bg="bright_magenta", bold=True)


def framed(
    size: Size,
    draw_cell: Callable[[Cell], str],
    gaps: Collection[Cell] = (),
    spare: Collection[Cell] = (),
) -> str:
    """Cells are three characters wide. `gaps` are the cells just off the board with no wall."""

    def wall(cell: Cell, solid: str, gap: str) -> str:
        if cell in spare:
            return spare_mark(gap.replace(" ", "?") if len(gap) > 1 else "?")
        return style(gap, fg="green", bold=True) if cell in gaps else solid

    def across(row: int, gap: str) -> str:
        return f"   +{''.join(wall((row, col), '---', gap) for col in range(size.cols))}+"

    lines = [style("   " + "".join(f"{col:>3}" for col in range(size.cols)), dim=True)]
    lines.append(across(-1, " ^ "))
    for row in range(size.rows):
        cells = "".join(draw_cell((row, col)) for col in range(size.cols))
        left, right = wall((row, -1), "|", "<"), wall((row, size.cols), "|", ">")
        lines.append(f"{style(f'{row:>2}', dim=True)} {left}{cells}{right}")
    lines.append(across(size.rows, " v "))
    return "\n".join(lines)
